format: 1
title: Actions
template: waste-world/action.html
back: treads
icon: bolt
origin: stated
rows_of: [action-list]
extras: 1
deal: {player: 1, gm: 1}
common:
  icons:
    Attack: crossed-pistols
    Charge: axe-swing
    Draw weapon: revolver
    Move and attack: submachine-gun
    Reload: bullets
    Run: run-fast
    Other: lever
how_to:
  - "Each round, roll **d20 + DX** for initiative. The highest total acts first."
  - "When your turn comes, play one card. Take it back for the next round."
  - "Pencil your own figures in the boxes."
  - "Defending takes no action: keep those cards beside these."
