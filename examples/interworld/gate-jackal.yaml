format: 1
game: interworld
kind: creature
name: Gate jackal
icon: fox
background: Packs of them wait by gateways for travellers who come through dazed.
mass: 22
attributes: {IN: 4, WL: 6, PER: 18}
move: 120
attacks:
  - {name: Bite, level: 3}
specials:
  - One feints in front while the others circle for the +20 from behind.
  - The pack scatters when two have fallen.
