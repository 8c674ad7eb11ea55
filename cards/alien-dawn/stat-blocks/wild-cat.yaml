format: 1
kind: creature
name: Wild cat
icon: lion
background: "Any cat big enough to hunt people: a panther, a grassland lion, a forest tiger or a cougar of the dry hills."
encounter: uncommon
number_met: "1–2"
attributes: {STR: 9, HLH: 7, END: 10, WIL: 4, OBS: 10, PER: 10, INT: 7, COR: 8, AGL: 10, DEX: 6, LAB: 5, EDC: 0}
land: 30
water: 5
movement_number: 15
attack_level: random
defends_as: average
effect_modifier: lower
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 20
bdp: 150
wdp: 6
attacks:
  - {name: Bite, count: 1, dv: 11, type: edge, sst: 7}
  - {name: Claw, count: 1, dv: 8, type: edge, sst: 6}
skills:
  Ambush: {level: 10, sst: 10}
  Tracking: {level: 9, sst: 9}
  Foraging: {level: 10, sst: 8}
  Camouflage: {level: 7, sst: 6}
specials:
  - "**Pounce:** if it makes its Ambush SST, it opens with 4 claws rather than 1."
