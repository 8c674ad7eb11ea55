format: 1
name: Marsh Con
tables:
  - slot: Saturday 10:00
    table: 1
    game: btwe
    title: Salt Run
    gm: Theo Baptiste
    characters: roster.csv
    handouts: [letter.md x1]
  - slot: Sunday 14:00
    table: 2
    game: salt-marsh
    gm: Odile Fenn
    seats: 1
    seed: 12
    decks: [omens]
