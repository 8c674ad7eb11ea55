format: 1
title: Salt Marsh
author: Odile Fenn
colour: "#1f5f7a"
quick_reference:
  title: At the table
  columns: [[tides], [crafts]]
