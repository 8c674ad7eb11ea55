format: 1
title: Fire types
template: waste-world/fire-type.html
colour: "#6b5a14"
back: targets
icon: shells
origin: stated
rows_of: [weapon-types]
deal: {player: 1, gm: 1}
common:
  icons: {S: hunting-rifle, X: pistol, F: mp5, O: machine-gun}
  modes: {Shot: One shot, Either: One shot or a burst, Burst: Always a burst}
  texts:
    S: One shot a turn, with no burst die.
    X: &either A 1 on the burst die empties it, hit or miss. If you fire one shot, only a fumble does.
    F: *either
    O: On a hit, roll each 6 again and add it, for as long as the sixes last.
how_to:
  - "Take the card for your gun’s type: **S**, **X**, **F** or **O**."
  - "For a burst, name your targets, then roll a d6 with the d20."
  - "If the d20 hits, the d6 gives the number of hits. Each has the d20’s successes."
  - "Deal them out singly, nearest target first."
  - "Turn the card over while the gun is empty."
