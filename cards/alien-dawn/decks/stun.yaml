format: 1
title: Stun
template: alien-dawn/stun.html
colour: "#6a3a96"
back: sparks
icon: spark
deal: {player: 1, gm: 1}
origin: stated
source: Stun
how_to:
  - "Take one whenever a hit location or damage card says **Stun**."
  - "Check **stability** at once. Fail, and you drop a step: standing, kneeling, prone."
  - "Keep the cards face up. Every one you hold gives its four penalties."
  - "Discard one each time the phase deck shows **R**."
  - "A stunned beast takes no card; it loses its next attack."
cards:
  - {number: 1}
  - {number: 2}
  - {number: 3}
  - {number: 4}
  - {number: 5}
  - {number: 6}
  - {number: 7}
  - {number: 8}
  - {number: 9}
  - {number: 10}
