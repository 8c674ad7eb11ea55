# The cards are in skirmish.csv. This file holds the choices about them all.
file: skirmish.csv
design: creature
theme: interworld
back: lattice
