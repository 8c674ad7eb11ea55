format: 1
kind: creature
name: Glass scorpion
icon: scorpion
role: strong
hook: You can see what it last ate, and who.
notes: Send one for every two characters. It lies under the sand, and strikes the last in line from behind.
attributes: {ST: 3, DX: 2, IN: -3, PW: 0, LF: 18, MR: 7}
skills: {Pincers: 3, Sting: 1, Dodge: 0, Stealth: 4}
weapons:
  - {name: Pincers, damage: 1M+2}
  - {name: Sting, damage: 2M, bare: true}
abilities:
  - {name: Glass shell, ar: 5}
reconstructed: all
method: This foe is ours, and not the game’s own.
