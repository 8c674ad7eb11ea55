format: 1
kind: creature
name: City enforcer
icon: riot-helmet
role: strong
hook: Has a warrant for everyone outside the wall.
notes: Send three for every four characters. One fires while the others move.
attributes: {ST: 1, DX: 2, IN: 1, PW: 0, LF: 12, MR: 5}
skills: {Rifle: 3, Bludgeon: 3, Dodge: 2, Awareness: 2}
weapons:
  - {name: Assault rifle, skill: Rifle}
  - {name: Club, skill: Bludgeon}
armour: [Ceramic armor]
reconstructed: all
method: This foe is ours, and not the game’s own.
