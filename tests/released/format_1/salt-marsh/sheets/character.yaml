format: 1
title: Wader
template: wader.html
attributes:
  ARM: {name: Strength, min: 1, max: 12}
  EYE: {name: Sight, min: 1, max: 12}
derived:
  breath: {label: Breath, formula: 2 * ARM + up(EYE / 2)}
lists:
  crafts:
    catalogues: [crafts]
    shorthand: rank
    fields:
      rank: {type: integer, min: 1}
    derived:
      target: attributes[uses] + rank
