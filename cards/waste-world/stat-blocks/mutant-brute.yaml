format: 1
kind: creature
name: Mutant brute
icon: muscle-fat
role: strong
hook: Has not stopped growing, and is not happy about it.
notes: Send one for every two characters. It charges whoever is loudest.
attributes: {ST: 4, DX: 0, IN: -2, PW: 0, LF: 26, MR: 5}
skills: {Bludgeon: 4, Unarmed Combat: 3, Dodge: 0}
weapons:
  - {name: Sledgehammer, skill: Bludgeon}
abilities:
  - {name: Horny hide, ar: 3}
reconstructed: all
method: This foe is ours, and not the game’s own.
