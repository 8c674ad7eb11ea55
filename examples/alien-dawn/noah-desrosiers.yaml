format: 1
game: alien-dawn
name: Noah Desrosiers
icon: pit-fighter
race: Human
age: 27
handedness: left
blood_type: A+
background: >-
  Three years a labourer in a Bectraa camp, where he learned the language and fought in the arena
  for his meals. He walked out during the harvest feast, with the spear.
attributes:
  {STR: 10, HLH: 8, END: 12, WIL: 10, OBS: 8, PER: 8, INT: 9, COR: 10, AGL: 10, DEX: 7, LAB: 9, EDC: 5}
movement_roll: 6
movement: 15
rads: 20
skills:
  Spear: {level: 13, sst: 11}
  Net: {level: 7, sst: 8}
  Unarmed Melee: {level: 9, sst: 9}
  Disarm: {level: 7, sst: 8}
  Draw Weapon: {level: 6, sst: 7}
  Moving in Armour: {level: 9, sst: 10}
  Speak Bectraa: {level: 8, sst: 8}
  Traditions: {level: 5, sst: 6}
  Agriculture: {level: 5, sst: 6}
weapons: [Spear, Net]
shield: Small
armour:
  - {name: Dracosaun hide, covers: [chest, ribs, shoulder, lower arm], bullet: 1, impact: 2, edge: 3, puncture: 1, encumbrance: 35}
barter_points: 40
food_points: 3000
water: 2 litres
gear:
  - {name: Arena token, note: Any Bectraa will know what it means}
  - {name: Blanket, weight: 1.5}
secret: The camp’s Okna let him go, and expects a favour.
