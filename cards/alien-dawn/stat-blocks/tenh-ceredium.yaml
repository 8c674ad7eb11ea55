format: 1
kind: creature
name: Tenh-Ceredium
icon: tank-slug
background: "Stage I, the “slugs”: shapeless, short-lived slaves, sealed in tanks to steer the aliens’ machines by thought."
group: alien
attributes: {STR: 2, HLH: 8, END: 9, WIL: 9, OBS: 5, PER: 2, INT: 10, COR: 2, AGL: 3, DEX: 7, LAB: 10, EDC: 6}
harmless: true
land: 0
water: 5
movement_number: 13
defends_as: weak
body_shape: slug
effect_modifier: normal
rdv: {bullet: 0, impact: 0, edge: 0, puncture: 0}
edp: 26
bdp: 60
wdp: 27
skills:
  Driving: {level: 15, sst: 11}
  Swimming: 10
specials:
  - "**Tennua:** dies out of this fluid, and never drowns."
  - "**Driving:** a vehicle’s sensors raise its OBS to 10, and COR plays no part."
  - "**Override:** any Bectraa or Drazil can seize the controls."
reconstructed: [land, water, movement_number, defends_as, effect_modifier, rdv]
