format: 1
title: Races
template: star-frontiers/race-card.html
colour: "#0d5c8c"
back: waves
icon: alien
origin: recovered
source: starfrontiers.us and others
rows_of: [racial-modifiers]
how_to:
  - Roll the four pairs of abilities first, then choose a race.
  - Apply each **modifier** to both halves of its pair. You may then shift up to 10 points within a pair.
  - "**Walk** and **run** are metres in a 6-second turn. Wounds halve them, and so does a heavy load."
  - For an ability with a **percentage**, roll d100 at or under it.
