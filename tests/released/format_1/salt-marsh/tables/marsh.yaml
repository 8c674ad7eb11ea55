format: 1
title: In the marsh
tables:
  tides:
    title: Tides
    dice: d6
    columns:
      roll: range
      tide: text
      depth: integer
      hours: {formula: 2 * depth + 1}
    rows:
      - [1-4, Ebb, 1]
      - [5-6, Flood, 3]
  crafts:
    title: Crafts
    columns:
      craft: text
      uses: {type: choice, choices: [ARM, EYE]}
    rows:
      - [Punting, ARM]
      - [Fowling, EYE]
