format: 1
title: Star Frontiers
author: TSR
credit: An unofficial aid for Star Frontiers, by TSR (1982).
colour: "#0d5c8c"

chapters: [combat, weapons, movement, creatures, characters]

screen:
  - title: Combat
    columns:
      - [ranged-procedure]
      - [melee-procedure, punching]
      - [hits-and-knockouts, martial-arts]
  - title: Weapons and structures
    columns:
      - [melee-weapons]
      - [structural-damage]
      - [structural-points, explosives]
    across: [ranged-weapons, basic-weapons]
  - title: Movement and encounters
    columns:
      - [movement, endurance, stacking]
      - [load, wounds, robots]
      - [racial-abilities]
    across: [bestiary]

quick_reference:
  title: Quick reference
  columns:
    - [ranged-procedure, movement, load, wounds]
    - [melee-procedure, hits-and-knockouts, punching, skill-costs]
