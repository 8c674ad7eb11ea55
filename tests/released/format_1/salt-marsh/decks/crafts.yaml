format: 1
title: Crafts
template: entry.html
rows_of: [crafts]
