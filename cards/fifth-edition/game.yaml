format: 1
title: Fifth edition
author: Wizards of the Coast LLC
credit: Includes material from the SRD 5.1, by Wizards of the Coast LLC, under CC BY 4.0.
# The licence asks for these very words.
notice: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
where_to_get: >-
  The spells, monsters and magic items are free: get 5e-SRD-Spells.json, 5e-SRD-Monsters.json and
  5e-SRD-Magic-Items.json from github.com/5e-bits/5e-database, in its folder src/2014/en.
colour: "#5a2a7a"
theme: {font: Cinzel, emblem: dragon, frame: round}

fight:
  distance: 5 ft.
  conditions:
    Prone: falling
    Grappled: hand
    Restrained: chain
    Poisoned: poison-cloud
    Frightened: player-despair
    Stunned: player-pain

chapters: [play, equipment, characters, monsters]

screen:
  - title: Running the game
    columns:
      - [a-turn, difficulty, cover]
      - [skills, dying]
      - [armour, travel]
    zoom: 110
  - title: Weapons and foes
    columns:
      - [weapons]
      - [challenge]
    widths: [3, 1]

quick_reference:
  title: Quick reference
  columns:
    - [a-turn, rolling, dying]
    - [actions, cover, difficulty, resting]
  zoom: 130
