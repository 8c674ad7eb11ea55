format: 1
kind: creature
name: Funnel worm
icon: funnel-worm
size: giant
type: carnivore
number_met: "1"
move: slow
attributes: {RS: 35, STA: 200}
attack: 45
damage: 3d10
recovered_from: Technomage
