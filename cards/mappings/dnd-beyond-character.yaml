# The same, without the wrapping that the site gives it.
like: dnd-beyond
keys: [name, stats, classes, modifiers]
when: known(stats[0].id)
