# The YAML of the Fantasy Statblocks plug-in for Obsidian, in a note or a file of its own.
keys: [name, ac, hp, stats]
kind: monster
fence: statblock
columns:
  name: name
  background: paragraphs(description)
  size: size
  type: first(f'{type} ({subtype})' if subtype else null, type)
  alignment: alignment
  attributes.STR: stats[0]
  attributes.DEX: stats[1]
  attributes.CON: stats[2]
  attributes.INT: stats[3]
  attributes.WIS: stats[4]
  attributes.CHA: stats[5]
  armor_class: numbers(ac)[0]
  armor: first(ac_class, split(split(ac, '(')[1], ')')[0])
  hit_points: numbers(hp)[0]
  hit_dice: first(hit_dice, split(split(hp, '(')[1], ')')[0])
  speed: readable(speed)
  saves: saves
  skills: skillsaves
  vulnerabilities: readable(damage_vulnerabilities)
  resistances: readable(damage_resistances)
  immunities: readable(damage_immunities)
  condition_immunities: readable(condition_immunities)
  senses: readable(senses)
  languages: readable(languages)
  challenge_rating: cr
  traits: {each: traits, columns: &power {name: name, text: desc}}
  actions: {each: actions, columns: *power}
  bonus_actions: {each: bonus_actions, columns: *power}
  reactions: {each: reactions, columns: *power}
  legendary: legendary_description
  legendary_actions: {each: legendary_actions, columns: *power}
  lair_actions: {each: lair_actions, columns: *power}
  spellcasting: paragraphs(spells)
omit: [layout, statblock, dice, render, columns, columnWidth, columnHeight, forceColumns, bestiary, source, tags, aliases, cssclasses, modifier]
