format: 1
kind: creature
name: Sathar trooper
icon: sathar-trooper
size: medium
type: Sathar
number_met: "2–8"
move: slow
attributes: {RS: 40, STA: 45}
attack: 30
damage: 3d10
running_modifier: -10
gun: Laser rifle
gun_chance: 40
special_attack: Sets its rifle to 4 SEU
special_defense: None
home_world: Unknown
background: Carries a sonic knife for close work. It never speaks, and never surrenders.
reconstructed: all
method: This foe is ours, and not the game’s own.
