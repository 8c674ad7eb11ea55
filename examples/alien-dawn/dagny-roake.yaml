format: 1
game: alien-dawn
name: Dagny Roake
race: Human
age: 38
handedness: left
blood_type: A-
background: >-
  A ranger before the war, and the last of her patrol after it. She knows every ford and
  fire road north of the lakes, and trusts horses more than engines.
attributes:
  {STR: 11, HLH: 10, END: 11, WIL: 9, OBS: 10, PER: 9, INT: 8, COR: 9, AGL: 8, DEX: 8, LAB: 6, EDC: 6}
movement_roll: 3
movement: 14
rads: 60
skills:
  Hafted Weapon: {level: 13, sst: 10}
  Rifle: {level: 10, sst: 9}
  Throw Weapon: {level: 6, sst: 7}
  Moving in Armour: {level: 8, sst: 9}
  Riding: {level: 9, sst: 9}
  Draw Weapon: {level: 5, sst: 7}
  Tracking: 9
  Foraging: 7
  First Aid: 4
  Swimming: 5
weapons:
  - {name: Bastard sword, quality: superior}
  - Dagger
  - {name: C7, rounds: 52}
shield: Round (wood)
encumbrance_modifier: -1
armour:
  - {name: Kevlar vest, covers: torso, bullet: 4, impact: 1, edge: 2, puncture: 2, encumbrance: 40}
  - {name: Leather coat, covers: [torso, upper arm, elbow, lower arm], bullet: 0, impact: 1, edge: 1, puncture: 1, encumbrance: 25}
  - {name: Helmet, covers: head, bullet: 3, impact: 3, edge: 3, puncture: 3, encumbrance: 15}
drugs:
  Pentaline: {doses: 13, resistance: 1}
barter_points: 340
food_points: 9000
water: 4 litres
gear:
  - {name: Binoculars, weight: 0.8, value: 120}
  - {name: Rope, weight: 2.5, note: 30 m}
  - {name: Ration pack, quantity: 3, weight: 0.6}
  - Pentaline x6
secret: She led the patrol into the ambush, and knew the road was watched.
