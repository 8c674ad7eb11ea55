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
      - The rules for making a character, and the lists of skills, weapons and armour, are not available.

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
