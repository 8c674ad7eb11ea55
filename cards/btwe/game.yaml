format: 1
title: BTWE
author: Robert Bersch
credit: An unofficial aid for BTWE, version 1.8, by Robert Bersch (1998).
colour: "#8a5a00"

chapters: [combat, hazards, vehicles, characters]

screen:
  - title: Combat
    widths: [31, 38, 31]
    columns:
      - [turn-order, attacking, roll-modifiers]
      - [action-costs, luck-uses]
      - [lethality, wounds, weapon-ratings]
  - title: Hazards and vehicles
    widths: [36, 31, 33]
    columns:
      - [hazard-damage, carrying]
      - [reading-a-d10, mounted-weapons]
      - [vehicle-speeds, vehicle-figures]
  - title: Edges and skills
    widths: [55, 45]
    columns:
      - [edge-list]
      - [skill-list, skill-levels]

quick_reference:
  title: Quick reference
  columns:
    - [turn-order, action-costs, luck-uses, carrying]
    - [attacking, roll-modifiers, lethality, wounds]
