format: 1
kind: creature
name: Street thug
icon: street-thug
size: medium
type: Human
number_met: "2–8"
move: medium
attributes: {RS: 40, STA: 35}
attack: 23
damage: 1d10
special_attack: Club knocks out on 10 or 20
special_defense: None
home_world: Any port
background: Hired by the hour, and runs when wounded.
reconstructed: all
method: This foe is ours, and not the game’s own.
