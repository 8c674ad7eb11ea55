format: 1
game: alien-dawn
name: Osei Quartey
race: Human
age: 52
handedness: right
blood_type: O-
background: >-
  A country vet who became the settlement’s doctor because nobody else would. He is also its
  universal donor, and is tired of hearing about it.
attributes:
  {STR: 7, HLH: 8, END: 7, WIL: 10, OBS: 9, PER: 9, INT: 10, COR: 7, AGL: 6, DEX: 9, LAB: 11, EDC: 12}
movement_roll: 2
movement: 11
skills:
  General Medicine: {level: 11, sst: 10}
  First Aid: {level: 10, sst: 10}
  Veterinary: {level: 12, sst: 11}
  Disease: {level: 7, sst: 9}
  Pharmacology: {level: 6, sst: 8}
  Quarterstaff: {level: 6, sst: 6}
  Moving in Armour: {level: 4, sst: 6}
  Riding: {level: 6, sst: 7}
weapons: [Quarterstaff]
armour:
  - {name: Waxed coat, covers: [torso, arms], bullet: 0, impact: 1, edge: 1, puncture: 0, encumbrance: 15}
barter_points: 410
food_points: 6000
water: 2 litres
gear:
  - {name: Surgical roll, weight: 1.5, value: 300}
  - Pentaline x12
  - Markinol x8
  - Antibiotic A x5
  - Transfusion tubing
secret: Half the pills in the bottle marked Antibiotic A are chalk.
