format: 1
kind: creature
name: War machine
icon: war-walker
role: deadly
hook: Nobody has told it that the war is over, and lived.
notes: One is a match for a whole party. It never leaves the ground that it was set to guard.
attributes: {ST: 5, DX: 1, IN: 0, PW: -3, LF: 50, MR: 3}
skills: {Heavy Weapons: 4, Claw: 3, Dodge: 0, Awareness: 4}
weapons:
  - {name: Machine gun, skill: Heavy Weapons}
  - {name: Claw, damage: 2M}
abilities:
  - {name: Hull, ar: 8}
drawbacks:
  - {name: Machine, note: never heals and is wrecked at 0 LF}
reconstructed: all
method: This foe is ours, and not the game’s own.
