format: 1
title: Psionic powers
template: interworld/power-card.html
back: waves
icon: aware
origin: stated
rows_of: [powers]
common:
  wills: [10, 15, 20, 25, 30]
how_to:
  - "A psi has 1D6 powers. Roll d100 for each; on 91–100, choose. They start latent."
  - "Each card gives its figures at full Will. Pencil in your own under **Yours**."
  - "Against a target, roll to hit: (IN + AG) ÷ 2 + 5 a skill level. One hit locks on."
  - "Pay the Endurance (END), hit or miss."
