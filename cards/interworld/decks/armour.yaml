format: 1
title: Armour
template: interworld/armour-card.html
colour: "#2c5f6e"
back: scales
icon: breastplate
origin: stated
rows_of: [personal-armour]
how_to:
  - "Take the **Armor Points** off a hit, then the **Structure Points**. The rest reaches the wearer."
  - "A hit of more than half the Armor Points wears them down by the excess."
  - "**Flexible** armour protects with Structure alone, and a third of that against blunt blows."
  - "Cross off points in pencil as they are lost."
