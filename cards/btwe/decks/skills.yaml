format: 1
title: Skills
template: btwe/skill-card.html
colour: "#23607a"
back: lattice
icon: target
origin: stated
rows_of: [skill-list]
how_to:
  - "A new Neo has **1d10 + 2** points. A level costs 1, up to level 4; level 0 costs ½."
  - "Ring your level, and pencil in the total. Later levels go on adding 5 each."
  - "Roll **d100**, at or under the total. **95 or more** fails."
  - "Anyone may try a skill untrained."
