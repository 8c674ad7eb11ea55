format: 1
name: Thunder Con
logo: logo.svg
tables:
  - slot: Saturday 10:00
    table: 1
    game: alien-dawn
    title: The Mill at Kettle Ford
    gm: Imogen Achterberg
    seats: 4
    characters:
      - ../alien-dawn/dagny-roake.yaml
      - ../alien-dawn/osei-quartey.yaml
      - ../alien-dawn/wren-halloway.yaml
      - ../alien-dawn/tomas-bielik.yaml
    creatures: [giant-rat x6, dracosaun]
    handouts: [handouts/millers-letter.md x1, handouts/field-report.md, handouts/ration-chit.md]
    decks: [phase, hit-location, damage, stun]
    notes: Four hours, with a break once they reach the mill.

  - slot: Saturday 10:00
    table: 2
    game: btwe
    title: Salt Run
    gm: Theo Baptiste
    characters: ../party/roster.csv

  - slot: Saturday 15:00
    table: 1
    game: star-frontiers
    title: Quiet on the Relay
    gm: Imogen Achterberg
    seats: 5
    seed: 12
