format: 1
title: Characters and encounters
tables:
  characteristics:
    title: Characteristics
    source: Combat rules
    columns:
      name: {type: text, label: Name}
      use: {type: text, label: Used for}
    rows:
      - [Strength (ST), "Close combat damage, the death roll, healing and grenade range"]
      - [Dexterity (DX), "Initiative, attacks and defences"]
      - [Intelligence (IN), Nothing in the combat rules, {recovered: [name], source: drosi.de}]
      - [Power (PW), Psychic powers, {origin: recovered, source: drosi.de}]
      - [Life Force (LF), The damage that you can take, {recovered: [name], source: drosi.de}]
      - [Movement (MR), "Metres that you can go and still shoot; × {tables.constants['Run'].value} to run or charge", {recovered: [name], source: drosi.de}]
    notes:
      - The game’s rules for making a character are not available. The lists of skills, abilities, weapons and armour are ours.

  skill-list:
    title: Skills
    origin: reconstructed
    intro: Roll d20 + the characteristic + the skill’s level. Each point over {tables.constants['Threshold'].value} is a success.
    columns:
      name: {type: text, label: Skill}
      adds: {type: choice, choices: [ST, DX, IN, PW]}
      use: {type: text, label: Used for}
    rows:
      - [Blade, DX, "Knives, swords and spears", &fighting {stated: [adds]}]
      - [Bludgeon, DX, "Clubs, axes and hammers", *fighting]
      - [Dodge, DX, Avoiding any attack, {origin: stated, aliases: [Dodging]}]
      - [Heavy Weapons, DX, Machine guns and rockets, *fighting]
      - [Pistol, DX, Guns for one hand, *fighting]
      - [Rifle, DX, Long guns and crossbows, *fighting]
      - [Throwing, DX, Grenades, *fighting]
      - [Unarmed Combat, DX, Fighting with bare hands, {origin: stated, aliases: [Unarmed]}]
      - [Athletics, ST, "Climbing, leaping and lifting"]
      - [Awareness, IN, Noticing an ambush]
      - [Driving, DX, Any vehicle]
      - [Healing, IN, Restoring 1 LF a success, {stated: [name, use]}]
      - [Intimidation, PW, Threats]
      - [Lore, IN, The old world and its relics]
      - [Persuasion, PW, Bargains and lies]
      - [Repair, IN, Machines and guns]
      - [Scavenging, IN, Searching ruins]
      - [Stealth, DX, Going unnoticed]
      - [Survival, IN, "Water, food and shelter"]
      - [Tracking, IN, Following a trail]

  ability-list:
    title: Special abilities
    origin: reconstructed
    columns:
      name: {type: text, label: Ability}
      ar: {type: integer, optional: true, label: AR}
      effect: text
    rows:
      - [Scaly skin, 1, Adds to any armour]
      - [Bone plates, 2, Adds to any armour]
      - [Night eyes, n/a, No penalty for dim light or night]
      - [Two-handed, n/a, No penalty for the off hand]
      - [Steady aim, n/a, No penalty to move and attack]
      - [Eagle eye, n/a, Half the penalty for long range]
      - [Quick draw, n/a, Drawing a weapon takes no action]
      - [Hoarder, n/a, +4 to ammo rolls]
      - [Hard to kill, n/a, +4 to death rolls]
      - [Sixth sense, n/a, May defend against unseen attacks]

  drawback-list:
    title: Drawbacks
    origin: reconstructed
    columns:
      name: {type: text, label: Drawback}
      effect: text
    rows:
      - [Branded, −2 to Persuasion in any town]
      - [Dust lung, Cannot run two rounds in a row]
      - [Half deaf, −2 to Awareness]
      - [Hunted, A gang has put up a reward]
      - [In debt, A water lord wants paying]
      - [Rattling cough, −2 to Stealth]
      - [Slow starter, −4 to a fight’s first initiative]
      - [Soft heart, Never strikes a fallen foe]
      - [Thirsty, Needs twice the water]
      - [Trigger-happy, −2 to ammo rolls]

  encounter-distance:
    title: Encounter distance
    source: Combat rules, on encounters
    dice: 2d6
    intro: In metres. Open ground may be further still.
    columns:
      roll: {type: range, label: 2d6}
      cover: {formula: "10 * roll[0]", label: Indoors or streets}
      open: {formula: "100 * roll[0]", label: In the open}
    rows: [[2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12]]
