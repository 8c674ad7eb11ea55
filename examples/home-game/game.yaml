format: 1
title: Lantern Road
author: the printer project
colour: "#0f6466"
theme: {font: Cinzel, emblem: lantern-flame, frame: round}
engine: pluto
quick_reference:
  title: Quick reference
  columns: [[tests, skills], [weather]]
