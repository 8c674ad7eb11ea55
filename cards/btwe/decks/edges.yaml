format: 1
title: Edges
template: btwe/edge-card.html
colour: "#8a5a00"
back: sparks
icon: bolt
origin: stated
rows_of: [edge-list]
how_to:
  - "A new Neo picks **4 points** of Edges. Each 10 taken off an attribute buys one more."
  - "Our ruling (†): take an Edge once, and never with its Very or Rapid form."
  - "Keep your cards by your sheet, and pencil your own figures at the foot."
  - "**LN** is lethalness, **RC** range class, **AN** ammo number, **SZ** size and **AP** an action point."
