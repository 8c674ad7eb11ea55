format: 1
game: alien-dawn
name: Ilse Marchetti
icon: sapper
race: Human
age: 44
handedness: right
blood_type: AB+
background: >-
  She used to blast road cuttings for the province. Now she takes the same roads apart ahead of
  the alien convoys, and keeps the settlement’s still running on weekends.
attributes:
  {STR: 8, HLH: 8, END: 8, WIL: 11, OBS: 8, PER: 7, INT: 8, COR: 8, AGL: 7, DEX: 11, LAB: 10, EDC: 10}
movement_roll: 1
movement: 12
skills:
  Explosives: {level: 11, sst: 10}
  Combat Engineer: {level: 9, sst: 9}
  Mechanic: {level: 8, sst: 9}
  Electronics: {level: 6, sst: 8}
  Welding: {level: 6, sst: 8}
  Driving: {level: 7, sst: 8}
  Crossbow: {level: 7, sst: 7}
  Weighted Weapon: {level: 4, sst: 6}
  Moving in Armour: {level: 5, sst: 7}
weapons:
  - {name: Light crossbow, rounds: 12}
  - Club
armour:
  - {name: Welder’s leathers, covers: [torso, arms, thigh], bullet: 0, impact: 1, edge: 2, puncture: 1, encumbrance: 30}
barter_points: 275
food_points: 6000
water: 2 litres
gear:
  - {name: Dynamite, quantity: 6, weight: 0.2, note: DV 125 a stick}
  - {name: Exploder and wire, weight: 3}
  - {name: Tool bag, weight: 5, value: 200}
secret: Her son works willingly at an alien mine, and she will not blow that road.
