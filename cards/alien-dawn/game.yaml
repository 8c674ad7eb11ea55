format: 1
title: Alien Dawn
author: Michael Ball
credit: "An unofficial aid for The Guide to Adventure: Alien Dawn, by Michael Ball (1996)."
colour: "#b5401a"
theme: {font: Chakra Petch, emblem: alien-fire, frame: cut}

chapters:
  - turn-and-melee
  - shooting
  - weapons
  - damage-and-healing
  - hazards
  - explosives
  - vehicles
  - creatures
  - characters
  - campaign

screen:
  - title: Melee
    columns:
      - [phase-cards, melee-attack, surprise, natural-weapons]
      - [to-hit, melee-modifiers, shields]
      - [defences, balance, melee-tactics]
  - title: Shooting
    columns:
      - [shot, range-bands, aim, shotguns, stun-penalties]
      - [shooting-modifiers, automatic-fire, spray-fire, sustained-fire]
      - [grenades, scatter, scatter-distance, drawing, shields]
  - title: Damage and recovery
    columns:
      - [applying-damage, damage-effects, stun-penalties, effect-modifiers]
      - [willpower-saves, shock, bleeding]
      - [injuries, healing, drugs]
  - title: Vehicles and explosions
    columns:
      - [vehicle-hit, internal-hits, structure-hits, atgm-defences]
      - [vehicle-damage, vehicle-systems, indirect-fire]
      - [explosions, round-types, mines]

quick_reference:
  title: Quick reference
  columns:
    - [phase-cards, melee-attack, to-hit, melee-modifiers, stun-penalties]
    - [defences, balance, drawing, damage-effects]
    - [shot, range-bands, aim, automatic-fire, applying-damage, willpower-saves]
