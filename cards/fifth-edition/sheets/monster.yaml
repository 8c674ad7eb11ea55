format: 1
title: Monster
template: fifth-edition/monster.html
block: fifth-edition/monster-block.html
card: fifth-edition/monster-card.html
others: true
icon: monster-skull
icon_from: "[p.picture for p in tables.pictures if matches(name if p.by == 'name' else type, p.name)][0]"
attributes:
  STR: {name: Strength, min: 1, max: 30}
  DEX: {name: Dexterity, min: 1, max: 30}
  CON: {name: Constitution, min: 1, max: 30}
  INT: {name: Intelligence, min: 1, max: 30}
  WIS: {name: Wisdom, min: 1, max: 30}
  CHA: {name: Charisma, min: 1, max: 30}

fields:
  size: {type: text, default: Medium}
  type: {type: text, optional: true}
  alignment: {type: text, optional: true}
  armor_class: {type: integer, or_words: true, label: AC, aliases: [armour_class]}
  armor: {type: text, optional: true, aliases: [armour]}
  hit_points: {type: integer, or_words: true, label: HP}
  hit_dice: {type: text, optional: true}
  speed: {type: text, default: 30 ft.}
  vulnerabilities: {type: text, optional: true}
  resistances: {type: text, optional: true}
  immunities: {type: text, optional: true}
  condition_immunities: {type: text, optional: true}
  senses: {type: text, optional: true}
  languages: {type: text, optional: true}
  challenge_rating: {type: text, optional: true, aliases: [challenge]}
  proficiency_bonus: {type: integer, optional: true}
  initiative_bonus: {type: integer, optional: true}
  xp: {type: integer, optional: true}
  spellcasting: {type: text, optional: true}
  legendary: {type: text, optional: true}
  notice: {type: text, optional: true, label: Source}

derived:
  str_modifier: {formula: "down((STR - 10) / 2)", label: STR modifier}
  dex_modifier: {formula: "down((DEX - 10) / 2)", label: DEX modifier}
  con_modifier: {formula: "down((CON - 10) / 2)", label: CON modifier}
  int_modifier: {formula: "down((INT - 10) / 2)", label: INT modifier}
  wis_modifier: {formula: "down((WIS - 10) / 2)", label: WIS modifier}
  cha_modifier: {formula: "down((CHA - 10) / 2)", label: CHA modifier}
  rating:
    formula: >-
      1 / numbers(challenge_rating)[1] if matches(challenge_rating, '1/[1-9]*')
      else numbers(challenge_rating)[0] if matches(challenge_rating, '[0-9.]*') else null
    hidden: true
  cr: {type: text, label: CR, formula: "first([c.name for c in tables.challenge if c.rating == rating][0], challenge_rating)"}
  proficiency: {formula: "first(proficiency_bonus, max(2, 1 + up(rating / 4)), 2)", source: Monsters}
  experience: {formula: "first(xp, [c.xp for c in tables.challenge if c.rating == rating][0])"}
  initiative: dex_modifier + first(initiative_bonus, 0)
  passive_perception: >-
    10 + skills.Perception.total if is_number(skills.Perception.total)
    else null if 'Perception' in skills else 10 + wis_modifier

needed: {hit_points: true, armor_class: true}

lists:
  saves:
    catalogues: [abilities]
    shorthand: bonus
    unique: true
    fields: {bonus: {type: integer, or_words: true, optional: true, aliases: [desc]}}
    derived:
      total: first(bonus, down((attributes[uses] - 10) / 2) + proficiency)
  skills:
    catalogues: [skills]
    needs: [bonus]
    shorthand: bonus
    unique: true
    fields:
      bonus: {type: integer, or_words: true, optional: true, aliases: [desc]}
      expertise: {type: boolean, default: false}
    derived:
      total: first(bonus, down((attributes[uses] - 10) / 2) + proficiency * (2 if expertise else 1))
  traits: &powers
    shorthand: text
    fields: {text: {type: text, optional: true}, usage: {type: text, optional: true}}
  actions: *powers
  bonus_actions: *powers
  reactions: *powers
  legendary_actions: *powers
  mythic_actions: *powers
  lair_actions: *powers
  regional_effects: *powers

layout:
  boxes: [armor_class, cr, initiative, passive_perception]
  tracks: [hit_points]
  icons: {hit_points: hearts}
  omit: [challenge_rating, proficiency_bonus, initiative_bonus, xp, saves.bonus, skills.bonus, saves.uses, skills.uses]

packet:
  figures: {AC: armor_class, HP: hit_points, Speed: speed}
  order:
    by: initiative
    note: Roll a d20 and add the bonus.
    columns: {Initiative: signed(initiative), AC: armor_class, Passive Perception: passive_perception}
