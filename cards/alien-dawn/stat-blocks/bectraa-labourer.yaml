format: 1
kind: creature
name: Bectraa labourer
icon: bectraa-farmer
based_on: bectraa
background: A civilian who farms, herds and reshapes conquered land, and can still handle a rifle.
arms: [AF-1]
skills:
  Agriculture: 8
  Train Animals: 8
  Fishing: 8
  Ecology: 7
  Rifleman: 7
  Moving in Armour: 4
reconstructed: [arms]
