format: 1
kind: creature
name: Alter being
icon: carrion-ghoul
background: A ragged, greenish carrion eater in the shape of a short human, all teeth and claws. Seldom alone.
encounter: rare
number_met: "2+"
attributes: {STR: 10, HLH: 0, END: 8, WIL: 6, OBS: 6, PER: 8, INT: 8, COR: 7, AGL: 7, DEX: 7, LAB: 0, EDC: 0}
land: 15
water: 3
movement_number: 11
attack_level: all
defends_as: humanoid
effect_modifier: normal
rdv: {bullet: 1, impact: 2, edge: 2, puncture: 0}
edp: 30
bdp: 100
wdp: 15
attacks:
  - {name: Bite, count: 1, dv: 10, type: edge, sst: 5}
  - {name: Claw, count: 1, dv: 11, type: edge, sst: 8}
specials:
  - "**Bite** also drains 1d6+1 EDP and 1d6−2 WDP."
  - "**Claw** also drains 1d6−2 WDP."
  - "**Radiation** cannot harm it. On 1 in 6 it gives 2d6 rads to all within 3 m."
