format: 1
game: ../salt-marsh
name: Teal
attributes: {ARM: 4, EYE: 3}
crafts: {Punting: 1}
seed: 5
