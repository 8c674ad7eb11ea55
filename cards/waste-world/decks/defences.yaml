format: 1
title: Defences
template: waste-world/defence.html
colour: "#2c5566"
back: scales
icon: girder
origin: stated
rows_of: [defence-rolls]
deal: {player: 1, gm: 1}
common:
  icons: {Dodge: player-dodge, Parry: crossed-swords}
how_to:
  - "When an attack that you know of hits you, play one of these and roll."
  - "Each of your successes cancels one of the attacker’s. If none is left, you are unhurt."
  - "Your **AR** comes off any damage that gets through."
  - "At 0 LF or less, you cannot defend."
