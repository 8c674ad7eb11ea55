format: 1
title: Omens
template: omen.html
back: waves
extras: 1
fields:
  name: text
  luck: {type: integer, min: -3, max: 3}
  text: text
how_to: [Draw one at dawn.]
cards:
  - {name: Heron, luck: 2, text: The ford is **safe** today.}
  - {name: Fog, luck: -1, text: Lose the path for an hour.}
  - {name: Bell, luck: 3, text: Someone rings from the drowned church.}
