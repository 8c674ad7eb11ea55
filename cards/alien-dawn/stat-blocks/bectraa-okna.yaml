format: 1
kind: creature
name: Bectraa Okna
based_on: bectraa
background: The chief of a hundred Bectraa, who must keep the post in a yearly duel that the loser seldom survives.
skills:
  Rifleman: 10
  Unarmed Melee: 10
  Find Direction: 10
  Melee Weapon: 9
  Traditions: {level: 9, note: Bectraa tribes}
  Moving in Armour: 8
  Draw Weapon: 7
  Speak Drazilian: 7
  Throw Grenade: 7
  Speak Earthen: 6
  Geography: {level: 5, note: optional}
  Mechanic: {level: 5, note: optional}
  First Aid: {level: 5, note: optional}
  Communications: {level: 5, note: optional}
  Riding: {level: 5, note: optional}
  Tracking: {level: 5, note: optional}
  Disease: {level: 5, note: optional}
specials:
  - "**Hide** as kevlar, stomach as leather (the examples give an alien edge RDV 2)."
  - +5 m a movement phase. No swimming or Earth drugs.
  - "**EDP** is 30 × END as printed; 3 × may be meant."
  - "**Add** at least one military skill at 9; the rulebook names none."
