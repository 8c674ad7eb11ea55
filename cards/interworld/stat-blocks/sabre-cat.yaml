format: 1
kind: creature
name: Sabre cat
icon: sabre-tooth
role: dangerous foe
hook: Hunts the paths to gateways, on Earths where the ice never went back.
mass: 140
attributes: {IN: 5, WL: 12, PER: 18, FT: 14}
attacks:
  - {name: Claws, level: 5, note: Cutting}
  - {name: Pounce and bite, like: foot, level: 5, note: "Stabbing. Needs a run, or a fallen target"}
specials:
  - Opens with an ambush on whoever walks last.
  - Fears fire, and leaves once it has lost half of its Hit Points.
reconstructed: all
method: This foe is ours, as the rulebook has none.
