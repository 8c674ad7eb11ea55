format: 1
title: Star Frontiers
author: TSR
credit: An unofficial aid for Star Frontiers, by TSR (1982).
colour: "#0d5c8c"

chapters: [combat, weapons, movement, creatures, characters]

screen:
  - title: Combat
    columns:
      - [ranged-procedure, range-bands, animal-speeds]
      - [melee-procedure, punching, target-sizes, martial-arts]
      - [hits-and-knockouts, combat-details, rulings]
  - title: Weapons and structures
    columns:
      - [melee-weapons, explosives]
      - [structural-damage, structural-points]
      - [suits-and-screens]
    across: [ranged-weapons]
  - title: Movement and characters
    columns:
      - [movement, endurance, stacking]
      - [load, wounds, skill-costs]
      - [racial-abilities, racial-modifiers]
  - title: Creatures and robots
    columns: [[robots], [creature-speeds]]
    across: [bestiary]

quick_reference:
  title: Quick reference
  columns:
    - [ranged-procedure, rulings, load, wounds]
    - [melee-procedure, hits-and-knockouts, combat-details, movement, endurance, skill-costs]
