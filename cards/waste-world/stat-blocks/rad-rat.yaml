format: 1
kind: creature
name: Rad rat
icon: giant-rat
role: weak
hook: The size of a dog, and glows just enough to count.
notes: Send two for each character. They scatter once half are down.
attributes: {ST: -1, DX: 1, IN: -3, PW: -2, LF: 4, MR: 6}
skills: {Bite: 1, Dodge: 1, Stealth: 3}
weapons:
  - {name: Bite, damage: 1M, bare: true}
drawbacks:
  - {name: Fears fire, note: will not come within 2 m of a flame}
reconstructed: all
method: This foe is ours, and not the game’s own.
