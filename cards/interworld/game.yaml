format: 1
title: Interworld
author: Rodford E. Smith
credit: An unofficial aid for Interworld Basic Rules, by Rodford E. Smith (1996).
colour: "#5a3d9a"
theme: {font: Marcellus, emblem: kaleidoscope, frame: double}

fight:
  conditions: {In shock: lightning-bolt, Stunned: player-pain, Prone: falling, Unconscious: mdi-sleep}

chapters: [action, combat, weapons, injury, hazards, characters, psionics, magic, skills]

screen:
  - title: Combat
    columns:
      - [success-rolls, action-chart, attacking, fight-rulings]
      - [melee-modifiers, defending, tactics, ambush]
      - [range, conditions, aiming]
    widths: [39, 37, 24]
  - title: Weapons and armour
    columns:
      - [melee-weapons, strength-damage, damage-modifiers]
      - [ranged-weapons, shotguns]
      - [personal-armour, armour-hits]
  - title: Injury, effort and hazards
    columns:
      - [taking-damage, stun, knockback, healing, drugging]
      - [activity, exhaustion, overloading, movement, jumping]
      - [falling, explosives, blast, drug-safety]
  - title: Psionics and magic
    columns:
      - [powers, using-powers, casting]
      - [domination, spell-difficulty, magic-modifiers]
    widths: [66, 34]

quick_reference:
  title: Quick reference
  columns:
    - [success-rolls, action-chart, attacking, defending, conditions, fight-rulings]
    - [tactics, armour-hits, taking-damage, stun, activity, overloading]
