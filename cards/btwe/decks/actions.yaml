format: 1
title: Actions
template: btwe/action-card.html
colour: "#9c2f24"
back: zigzag
icon: clock
origin: stated
rows_of: [action-costs]
how_to:
  - "You have **1 action point** (AP) a turn, before Edges. It buys one whole action, or two halves."
  - "In initiative order, lay down cards worth one point, and resolve them."
  - "Those with points left then go round again, in the same order."
  - "Leave **Dodge** face up until the turn ends."
