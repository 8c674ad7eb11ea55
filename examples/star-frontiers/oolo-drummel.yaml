format: 1
game: star-frontiers
name: Oolo Drummel
role: medic
hook: Grows an extra arm for surgery, and another for the bill.
race: Dralasite
icon: dralasite
psa: Biosocial
new: true
attributes: {STR: 50, STA: 60, DEX: 45, RS: 35, INT: 50, LOG: 60, PER: 55, LDR: 45}
skills: {Medical: 1, Projectile Weapons: 1}
weapons: [Needler pistol, Doze grenade x3]
gear: [Medkit]
starting_credits: 312
credits: 82
xp: 0
background: Ran the sick bay of an ore freighter until the crew tired of the jokes, and now wants patients who cannot leave.
secret: Signed a death certificate for a passenger who then walked off the ship.
