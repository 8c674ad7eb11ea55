format: 1
kind: creature
name: City enforcer
role: strong
hook: Has a warrant for everyone outside the wall.
notes: Send one for every two characters. They work in pairs, and one fires while the other moves.
attributes: {ST: 1, DX: 2, IN: 1, PW: 0, LF: 12, MR: 5}
skills: {Rifle: 3, Bludgeon: 3, Dodge: 2, Awareness: 2}
weapons:
  - {name: Assault rifle, skill: Rifle}
  - {name: Club, skill: Bludgeon}
armour: [Ceramic armor]
reconstructed: all
method: This foe is ours, and not the game’s own.
