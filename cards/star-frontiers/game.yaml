format: 1
title: Star Frontiers
author: TSR
credit: An unofficial aid for Star Frontiers, by TSR (1982).
colour: "#0d5c8c"
theme: {font: Orbitron, emblem: satellite, frame: leaf}

fight:
  conditions: {Wounded: bleeding-hearts, Stunned: player-pain, Prone: falling, Unconscious: mdi-sleep}

chapters: [combat, weapons, movement, creatures, characters]

screen:
  - title: Combat
    columns:
      - [ranged-procedure, range-bands, animal-speeds, creature-speeds]
      - [melee-procedure, punching, target-sizes, martial-arts]
      - [hits-and-knockouts, rulings]
  - title: Weapons and structures
    columns:
      - [melee-weapons, explosives, combat-details]
      - [structural-damage, structural-points]
      - [suits-and-screens, robots]
    across: [ranged-weapons]
  - title: Movement and encounters
    columns:
      - [movement, endurance, stacking]
      - [load, wounds, skill-costs]
      - [racial-abilities, racial-modifiers]
    across: [bestiary]

quick_reference:
  title: Quick reference
  columns:
    - [ranged-procedure, rulings, load, wounds]
    - [melee-procedure, hits-and-knockouts, combat-details, movement, endurance, skill-costs]
