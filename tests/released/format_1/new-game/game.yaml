# yaml-language-server: $schema=.schemas/game.json
format: 1
title: "New game"
# author: Your Name
colour: "#0f6466"
quick_reference:
  title: Quick reference
  columns: [[tests, skills], [weather]]
