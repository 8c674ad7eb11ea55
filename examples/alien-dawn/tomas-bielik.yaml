format: 1
game: alien-dawn
name: Tomas Bielik
icon: gunner
race: Human
age: 34
handedness: right
blood_type: O+
background: >-
  The gunner of a tank that no longer exists. He carried its machinegun four hundred kilometres
  home, and talks to it when he thinks he is alone.
attributes:
  {STR: 12, HLH: 11, END: 11, WIL: 8, OBS: 9, PER: 6, INT: 6, COR: 8, AGL: 7, DEX: 6, LAB: 6, EDC: 6}
movement_roll: 4
movement: 12
rads: 85
skills:
  Machinegun: {level: 10, sst: 9}
  Large Calibre Gun: {level: 9, sst: 8}
  Heavy Weapons: {level: 7, sst: 8}
  Weighted Weapon: {level: 8, sst: 8}
  Unarmed Melee: {level: 7, sst: 7}
  Throw Grenade: {level: 6, sst: 7}
  Moving in Armour: {level: 9, sst: 9}
  Driving: {level: 5, sst: 7}
weapons:
  - {name: C6, rounds: 180}
  - War hammer
encumbrance_modifier: -1
armour:
  - {name: Flak jacket, covers: torso, bullet: 3, impact: 2, edge: 3, puncture: 2, encumbrance: 55}
  - {name: Crew helmet, covers: head, bullet: 1, impact: 3, edge: 2, puncture: 2, encumbrance: 12}
barter_points: 150
food_points: 9000
water: 3 litres
gear:
  - {name: Hand grenade, quantity: 2, weight: 0.4}
  - {name: Cleaning kit, weight: 0.5}
  - {name: Crew photograph, note: "Four faces, one still living"}
secret: He was outside the tank when it was hit, because he had run.
