format: 1
title: Talents
template: interworld/talent-card.html
colour: "#9a5b00"
back: sparks
icon: clover
origin: stated
rows_of: [special-talents]
how_to:
  - "Each point of **Special Talent** is a 10% chance of one roll on the talent table."
  - "Roll d100, and take the card whose range holds it. The odds differ, so do not draw blind."
  - "Roll the dice of a lasting bonus once, and pencil in the result."
  - "For **Psionics**, go on to the deck of powers."
