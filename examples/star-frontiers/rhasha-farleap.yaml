format: 1
game: star-frontiers
name: Rhasha Farleap
role: scout
hook: Takes the quick way down from everything.
race: Yazirian
icon: yazirian
sex: female
hand: right
psa: Biosocial
attributes: {STR: 35, STA: 45, DEX: 65, RS: 60, INT: 65, LOG: 50, PER: 40, LDR: 40}
racial_ability: 10
skills: {Environmental: 2, Beam Weapons: 2, Melee Weapons: 1}
weapons: [Laser rifle, Sonic sword]
gear: [Envirokit, Standard pack, Sun goggles, {name: Rope, mass: 1}]
seu: 50
credits: 140
xp: 5
background: Walked out of a desert alone after a survey went wrong, and has named the sand shark that took the others as her life-enemy.
secret: She chose the camp site.
