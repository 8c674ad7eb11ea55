format: 1
kind: creature
name: Giant spider
icon: spider-face
squares: 2
background: Nearly 2 m long, it waits overhead in caves and gloomy woods.
encounter: uncommon
number_met: "1"
attributes: {STR: 4, HLH: 4, END: 7, WIL: 6, OBS: 8, PER: 8, INT: 5, COR: 7, AGL: 8, DEX: 9, LAB: 2, EDC: 0}
land: 20
water: 1
movement_number: 14
attack_level: random
defends_as: average
body_shape: spider
effect_modifier: normal
rdv: {bullet: 0, impact: 0, edge: 1, puncture: 2}
edp: 30
bdp: 170
wdp: 12
attacks:
  - {name: Bite, count: 1, dv: 11, type: edge, sst: 8}
skills:
  Ambush: {level: 10, sst: 8}
specials:
  - "**Venom,** if any, brings sleep or drains EDP: 1d6, 2d6, 3d6, or 1d6 a turn."
  - "**Web** takes a fifth off a walker’s speed. Once wrapped, a victim needs STR 12 or more to break out."
