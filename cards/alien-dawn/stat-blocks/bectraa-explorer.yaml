format: 1
kind: creature
name: Bectraa explorer
based_on: bectraa
background: A Bectraa scout, trained to find the way, follow a trail, lay snares and report back.
skills:
  Recon: 10
  Tracking: 9
  Find Direction: 9
  Communications: 9
  Rifleman: 8
  Unarmed Melee: 8
  Caving: 8
  Draw Weapon: 7
  Geography: 7
  Speak Earthen: 6
  First Aid: 6
  Set/Disarm Traps: {level: 6, note: level is a ruling}
  Throw Grenade: 5
  Crossbow: 5
  Train Animals: 5
  Riding: 5
  Heavy Weapons: 5
  Ambush: 5
  Disease: 5
  Moving in Armour: 4
specials:
  - "**Hide** as kevlar, stomach as leather (the examples give an alien edge RDV 2)."
  - +5 m a movement phase. No swimming or Earth drugs.
  - "**EDP** is 30 × END as printed; 3 × may be meant."
  - "**Traps:** outdoor kinds. The rulebook omits the level."
