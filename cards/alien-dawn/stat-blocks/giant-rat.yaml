format: 1
kind: creature
name: Giant rat
icon: sewer-rat
background: Over a metre long and nearly 60 kg, it lives wherever its small cousins do.
encounter: uncommon
number_met: "3+"
attributes: {STR: 6, HLH: 9, END: 7, WIL: 4, OBS: 6, PER: 9, INT: 9, COR: 4, AGL: 6, DEX: 2, LAB: 8, EDC: 0}
land: 18
water: 6
movement_number: 11
attack_level: random
defends_as: weak
effect_modifier: normal
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 30
bdp: 80
wdp: 20
attacks:
  - {name: Bite, count: 1, dv: 12, type: edge, sst: 8}
skills:
  Foraging: {level: 9, sst: 10}
specials:
  - "**Bite** also drains 1d6−1 EDP."
  - "**Rabies:** 2 rats in 6 carry it."
