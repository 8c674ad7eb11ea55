format: 1
kind: creature
name: Bear
icon: roaring-bear
squares: 2
background: Lives anywhere but desert and sleeps half the year. Only hunger turns it on people; an adult often has a cub or two along.
encounter: uncommon
number_met: "1–2"
attributes: {STR: 10, HLH: 7, END: 9, WIL: 5, OBS: 6, PER: 10, INT: 7, COR: 6, AGL: 7, DEX: 5, LAB: 4, EDC: 0}
land: 17
water: 8
movement_number: 13
attack_level: random
defends_as: average
effect_modifier: lower
rdv: {bullet: 0, impact: 0, edge: 1, puncture: 0}
edp: 40
bdp: 350
wdp: 12
attacks:
  - {name: Bite, count: 1, dv: 10, type: edge, sst: 5}
  - {name: Claw, count: 1, dv: 10, type: edge, sst: 6}
skills:
  Foraging: {level: 10, sst: 8}
