# One command prints all of it:  printer build examples/adventure/adventure.yaml
format: 1
title: The Pump at Sallow Weir
game: alien-dawn

party:
  - ../alien-dawn/dagny-roake.yaml
  - ../alien-dawn/osei-quartey.yaml
  - ../alien-dawn/tomas-bielik.yaml
  - ../alien-dawn/wren-halloway.yaml

npcs: npcs

encounters:
  - name: The towpath
    foes: [wild-dog x4]
    notes: >-
      The dogs come out of the reeds behind the last walker, 12 m away. They want the food,
      and run once two of them are down.
  - name: The filter beds
    foes: [giant-rat x4, snake]
    notes: >-
      The rats are under the gratings, and come up two at a time. The snake is in the dry bed,
      and bites only someone who climbs in.
  - name: The engine room
    foes: [npcs/keth.yaml, giant-frog]
    notes: >-
      Keth is too strong to fight fairly. He talks if he is spoken to, and leaves at once if the
      sluice is opened. His frog lies in the sump until somebody runs.

tokens: standees

maps:
  - {file: pump-house.svg, across: 18, grid: true}

handouts:
  - run-sheet.md
  - props/log.md
  - props/notice.md
