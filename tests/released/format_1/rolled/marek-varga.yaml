format: 1
game: alien-dawn
name: Marek Varga
role: marksman
hook: Missed once, at the worst possible time.
attributes: {STR: 7, HLH: 5, END: 9, WIL: 10, OBS: 11, PER: 10, INT: 9, COR: 11, AGL: 8, DEX: 7, LAB: 6, EDC: 6}
race: Human
age: 28
handedness: right
blood_type: O+
barter_points: 90
food_points: 9000
movement_roll: 6
skills:
  Rifle: 11
  Camouflage: 8
  Ambush: 7
  Hafted Weapon: 6
  Gunsmith: 7
  Forward Observer: 4
  Moving in Armour: 6
  First Aid: 6
  Riding: 6
weapons: [C7, Bayonet]
gear: {Magazine: 3, Camouflage net: 1}
method: Rolled by a house method; the game’s own rules for making characters are lost.
seed: 5
