format: 1
game: interworld
kind: creature
name: Cave bear
icon: roaring-bear
background: Asleep across the only way out, and a light sleeper.
mass: 400
tough: true
toughness_roll: 4
attributes: {IN: 4, PER: 12, FT: 16}
move: 90
attacks:
  - {name: Paw, level: 6}
  - {name: Hug and bite, like: foot, note: Only after a paw has hit}
specials:
  - Shakes off blunt blows whenever it has an action to spare.
  - Will stop for food, if there is enough of it.
