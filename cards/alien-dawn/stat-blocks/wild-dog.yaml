format: 1
kind: creature
name: Wild dog
icon: wolf-howl
background: Pets gone feral, or rabid. The pack is out hunting every day.
encounter: common
number_met: "1–10"
attributes: {STR: 9, HLH: 7, END: 10, WIL: 4, OBS: 10, PER: 10, INT: 7, COR: 8, AGL: 10, DEX: 6, LAB: 5, EDC: 0}
land: 23
water: 5
movement_number: 15
attack_level: random
defends_as: average
effect_modifier: lower
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 20
bdp: 120
wdp: 6
attacks:
  - {name: Bite, count: 1, dv: 7, type: edge, sst: 7}
skills:
  Ambush: {level: 7, sst: 7}
  Tracking: {level: 8, sst: 9}
  Foraging: {level: 9, sst: 8}
  Camouflage: {level: 8, sst: 6}
specials:
  - "**Rabies:** 1 dog in 6 carries it."
