format: 1
title: Characters
tables:
  abilities:
    title: Abilities
    hidden: true
    columns: {name: text, uses: text}
    rows:
      - [Strength, STR, {aliases: [STR]}]
      - [Dexterity, DEX, {aliases: [DEX]}]
      - [Constitution, CON, {aliases: [CON]}]
      - [Intelligence, INT, {aliases: [INT]}]
      - [Wisdom, WIS, {aliases: [WIS]}]
      - [Charisma, CHA, {aliases: [CHA]}]

  skills:
    title: Skills
    source: SRD 5.1, Using Ability Scores
    columns:
      name: {type: text, label: Skill}
      uses: {type: choice, choices: [STR, DEX, CON, INT, WIS, CHA], label: Ability}
    rows:
      - [Acrobatics, DEX]
      - [Animal Handling, WIS]
      - [Arcana, INT]
      - [Athletics, STR]
      - [Deception, CHA]
      - [History, INT]
      - [Insight, WIS]
      - [Intimidation, CHA]
      - [Investigation, INT]
      - [Medicine, WIS]
      - [Nature, INT]
      - [Perception, WIS]
      - [Performance, CHA]
      - [Persuasion, CHA]
      - [Religion, INT]
      - [Sleight of Hand, DEX]
      - [Stealth, DEX]
      - [Survival, WIS]

  classes:
    title: Classes
    source: SRD 5.1, Classes
    columns:
      name: {type: text, label: Class}
      hit_die: {type: integer, label: Hit die}
      good_saves: {type: text, label: Saves}
      casts_with: {type: choice, choices: [INT, WIS, CHA], optional: true, label: Spells}
      caster: {type: choice, choices: [full, half, third, pact], optional: true, label: Slots}
      unarmored: {type: choice, choices: [CON, WIS], optional: true, label: Bare AC adds}
      # Armor and weapons, as a first class and as a later one. A class of your own may use any.
      arms: {type: list, items: text, default: [light, medium, heavy, shields, simple, martial], hidden: true}
      later_arms: {type: list, items: text, optional: true, hidden: true}
    rows:
      - [Barbarian, 12, "STR, CON", n/a, n/a, CON, [light, medium, shields, simple, martial], [shields, simple, martial], {icon: battered-axe}]
      - [Bard, 8, "DEX, CHA", CHA, full, n/a, [light, simple, "Crossbow, hand", Longsword, Rapier, Shortsword], [light], {icon: ocarina}]
      - [Cleric, 8, "WIS, CHA", WIS, full, n/a, [light, medium, shields, simple], [light, medium, shields], {icon: ankh}]
      - [Druid, 8, "INT, WIS", WIS, full, n/a, [light, medium, shields, Club, Dagger, Dart, Javelin, Mace, Quarterstaff, Scimitar, Sickle, Sling, Spear], [light, medium, shields], {icon: sprout-emblem}]
      - [Fighter, 10, "STR, CON", n/a, n/a, n/a, [light, medium, heavy, shields, simple, martial], [light, medium, shields, simple, martial], {icon: knight-helmet}]
      - [Monk, 8, "STR, DEX", n/a, n/a, WIS, [simple, Shortsword], [simple, Shortsword], {icon: hand-emblem}]
      - [Paladin, 10, "WIS, CHA", CHA, half, n/a, [light, medium, heavy, shields, simple, martial], [light, medium, shields, simple, martial], {icon: heavy-shield}]
      - [Ranger, 10, "STR, DEX", WIS, half, n/a, [light, medium, shields, simple, martial], [light, medium, shields, simple, martial], {icon: archer}]
      - [Rogue, 8, "DEX, INT", n/a, n/a, n/a, [light, simple, "Crossbow, hand", Longsword, Rapier, Shortsword], [light], {icon: hood}]
      - [Sorcerer, 6, "CON, CHA", CHA, full, n/a, [Dagger, Dart, Sling, Quarterstaff, "Crossbow, light"], [], {icon: burning-eye}]
      - [Warlock, 8, "WIS, CHA", CHA, pact, n/a, [light, simple], [light, simple], {icon: arcane-mask}]
      - [Wizard, 6, "INT, WIS", INT, full, n/a, [Dagger, Dart, Sling, Quarterstaff, "Crossbow, light"], [], {icon: burning-book}]

  spell-slots:
    title: Spell slots
    source: SRD 5.1, Multiclassing
    columns:
      level: {type: integer, label: Caster level}
      slots: {type: text, label: "Slots, from 1st level up"}
    rows:
      - [1, "2"]
      - [2, "3"]
      - [3, "4, 2"]
      - [4, "4, 3"]
      - [5, "4, 3, 2"]
      - [6, "4, 3, 3"]
      - [7, "4, 3, 3, 1"]
      - [8, "4, 3, 3, 2"]
      - [9, "4, 3, 3, 3, 1"]
      - [10, "4, 3, 3, 3, 2"]
      - [11, "4, 3, 3, 3, 2, 1"]
      - [12, "4, 3, 3, 3, 2, 1"]
      - [13, "4, 3, 3, 3, 2, 1, 1"]
      - [14, "4, 3, 3, 3, 2, 1, 1"]
      - [15, "4, 3, 3, 3, 2, 1, 1, 1"]
      - [16, "4, 3, 3, 3, 2, 1, 1, 1"]
      - [17, "4, 3, 3, 3, 2, 1, 1, 1, 1"]
      - [18, "4, 3, 3, 3, 3, 1, 1, 1, 1"]
      - [19, "4, 3, 3, 3, 3, 2, 1, 1, 1"]
      - [20, "4, 3, 3, 3, 3, 2, 2, 1, 1"]
