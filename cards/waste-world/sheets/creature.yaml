format: 1
# Creatures fight by the same rules as characters.
like: character
title: Creature
template: waste-world/creature.html
encounter: waste-world/encounter.html
block: waste-world/block.html
icon: monster-skull
