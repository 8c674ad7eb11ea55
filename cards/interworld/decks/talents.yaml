format: 1
title: Talents
template: interworld/talent-card.html
colour: "#9a5b00"
back: sparks
icon: spark
origin: stated
rows_of: [special-talents]
how_to:
  - "Each point of **Special Talent** is a 10% chance of one roll on the talent table."
  - "Roll d100, and take the card with that number. Do not draw at random, as the odds differ."
  - "Roll any dice on the card once, and pencil in the result."
  - "For **Psionics**, go on to the deck of powers."
