format: 1
title: Hazards
template: btwe/hazard-card.html
colour: "#4a6420"
back: triangles
icon: drop
origin: stated
rows_of: [hazard-damage]
how_to:
  - "Put the card in front of whoever is exposed, until they get clear."
  - "At each interval, roll a **d10** and read off the Hit Points lost. Rounding a half up is our ruling."
  - "At **0** Hit Points a character is unconscious, and at **−5** dead."
  - "For a random hazard, shuffle and draw."
