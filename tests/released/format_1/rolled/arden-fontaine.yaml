format: 1
game: star-frontiers
name: Arden Fontaine
role: sapper
hook: Was a miner until the mine became a lake.
attributes: {STR: 30, STA: 30, DEX: 55, RS: 40, INT: 60, LOG: 60, PER: 55, LDR: 55}
psa: Military
sex: male
hand: left
credits: 6
xp: 0
new: true
starting_credits: 316
race: Human
skills: {Demolitions: 1, Thrown Weapons: 1}
weapons: {Doze grenade: 4, Smoke grenade: 2}
gear: [{name: TD-19, quantity: 2}, Standard pack]
seed: 5
