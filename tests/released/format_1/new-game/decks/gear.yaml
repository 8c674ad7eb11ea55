# yaml-language-server: $schema=../.schemas/decks.json
# The cards are in gear.csv. This file is optional: it holds what they share.
format: 1
title: Gear
back: lattice
icon: crate
