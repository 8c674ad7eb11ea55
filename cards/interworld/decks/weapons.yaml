format: 1
title: Weapons
template: interworld/weapon-card.html
colour: "#8f2430"
back: lattice
icon: crossed-swords
origin: stated
rows_of: [melee-weapons, ranged-weapons, shotguns]
how_to:
  - "Give each player the cards for what they carry, and pencil in their own figures."
  - "**To hit:** (IN + AG) ÷ 2 + 5 a skill level + the card’s modifiers, on d100."
  - "In melee, a Strength above 10 adds dice by Carrying Capacity."
  - "As an option, re-roll one damage die for each skill level."
