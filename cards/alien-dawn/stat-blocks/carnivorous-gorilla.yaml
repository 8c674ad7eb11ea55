format: 1
kind: creature
name: Carnivorous gorilla
icon: snarling-ape
background: A meat-eating ape of the rain forest, as tall as a man and twice as heavy. One male heads the troop and defends it.
encounter: rare
number_met: "2–30"
attributes: {STR: 14, HLH: 10, END: 12, WIL: 7, OBS: 8, PER: 9, INT: 6, COR: 6, AGL: 11, DEX: 6, LAB: 2, EDC: 0}
land: 18
water: 5
movement_number: 11
attack_level: random
defends_as: humanoid
effect_modifier: normal
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 35
bdp: 225
wdp: 20
attacks:
  - {name: Bite, count: 1, dv: 8, type: edge, sst: 8}
  - {name: Claw, count: 2, dv: 8, type: impact, sst: 6}
skills:
  Foraging: {level: 8, sst: 9}
