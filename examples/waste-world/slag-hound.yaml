format: 1
game: waste-world
kind: creature
name: Slag Hound
icon: wolf-head
hook: If you can see one, it is the one you are meant to be looking at.
background: >-
  A pack hunter of the spoil heaps, crusted with the ore it rolls in. One barks from the front
  while the rest come round behind.
attributes: {ST: 2, DX: 1, IN: -3, PW: 0, LF: 14, MR: 8}
skills: {Bite: 3, Spit: 1, Dodge: 2, Tracking: 4}
weapons:
  - {name: Hot spit, icon: burning-meteor, skill: Spit, damage: 1M+1, close_range: 4, range: 10, type: S}
  - {name: Bite, skill: Bite, damage: 1M+2, bare: true}
abilities:
  - {name: Ore crust, ar: 3}
drawbacks:
  - {name: Fears water, note: will not cross a stream}
notes: This creature and all its figures are made up, not the game’s own.
