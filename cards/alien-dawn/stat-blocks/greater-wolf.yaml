format: 1
kind: creature
name: Greater wolf
icon: wolf-head
background: An outsize timber wolf, up to 1.5 m at the shoulder. The pack trails its quarry for days and howls to keep it awake.
encounter: uncommon
number_met: "1–8"
attributes: {STR: 10, HLH: 9, END: 12, WIL: 9, OBS: 5, PER: 10, INT: 9, COR: 7, AGL: 7, DEX: 7, LAB: 5, EDC: 0}
land: 20
water: 3
movement_number: 10
attack_level: random
defends_as: average
effect_modifier: lower
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 35
bdp: 250
wdp: 12
attacks:
  - {name: Bite, count: 1, dv: 11, type: edge, sst: 8}
skills:
  Foraging: {level: 10, sst: 9}
