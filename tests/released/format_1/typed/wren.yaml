format: 1
game: ../salt-marsh
name: Wren Tolliver
attributes: {ARM: 7, EYE: 9}
crafts: {Punting: 2, Fowling: 3}
