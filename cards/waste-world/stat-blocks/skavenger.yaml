format: 1
kind: creature
name: Skavenger
icon: gas-mask
role: weak
hook: Wants your boots, and can wait until you have finished with them.
notes: Send one or two for each character. They shoot from cover, and charge whoever is reloading.
attributes: {ST: 0, DX: 1, IN: 0, PW: 0, LF: 8, MR: 5}
skills: {Rifle: 1, Bludgeon: 1, Dodge: 1, Scavenging: 3}
weapons:
  - {name: Crossbow, skill: Rifle}
  - {name: Club, skill: Bludgeon}
armour: [Hides]
reconstructed: all
method: This foe is ours, and not the game’s own.
