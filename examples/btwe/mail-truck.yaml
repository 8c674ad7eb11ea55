format: 1
game: btwe
kind: vehicle
name: The Last Post
icon: mdi-truck
background: A mail truck with a gun ring cut in its roof, and a boiler plate over every window.
structure: 60
armour: 1
speed: 100
maneuverability: -10
capacity: 4 and 800 kg
range: 450 km
driver: Jink Halcyon-2
drive: 81
features: [A winch on the front bumper., Runs on anything that will burn.]
weapons:
  - {name: Light machine gun, mount: Roof ring}
cargo:
  - {name: Fuel can, quantity: 4, weight: 18}
  - {name: Mail sack, quantity: 6, weight: 12}
notes: The rulebook’s vehicle lists are lost, so the truck’s figures are this example’s own.
