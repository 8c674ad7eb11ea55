# 5e-database's monsters.
keys: [name, armor_class, hit_points, strength, dexterity, challenge_rating]
kind: monster
columns:
  name: name
  background: paragraphs(desc)
  size: size
  type: first(f'{type} ({subtype})', type)
  alignment: alignment
  attributes.STR: strength
  attributes.DEX: dexterity
  attributes.CON: constitution
  attributes.INT: intelligence
  attributes.WIS: wisdom
  attributes.CHA: charisma
  armor_class: armor_class[0].value
  armor: >-
    join([first(
    f'{a.value} with {a.spell}', f'{a.value} while {a.condition}', a.desc,
    join(a.armor) if a.value == armor_class[0].value else f'{a.value} in {join(a.armor)}',
    'natural armor' if a.type == 'natural' else null) for a in armor_class])
  hit_points: hit_points
  hit_dice: first(hit_points_roll, hit_dice)
  speed: >-
    join([speed.walk, f'burrow {speed.burrow}', f'climb {speed.climb}',
    f'fly {speed.fly} (hover)' if speed.hover else f'fly {speed.fly}', f'swim {speed.swim}'])
  saves:
    each: proficiencies
    where: matches(proficiency.index, 'saving-throw-*')
    columns: {name: "split(proficiency, ':')[1]", bonus: value}
  skills:
    each: proficiencies
    where: matches(proficiency.index, 'skill-*')
    columns: {name: "split(proficiency, ':')[1]", bonus: value}
  vulnerabilities: "join(damage_vulnerabilities, '; ' if any(matches(d, '*,*') for d in first(damage_vulnerabilities, [])) else ', ')"
  resistances: "join(damage_resistances, '; ' if any(matches(d, '*,*') for d in first(damage_resistances, [])) else ', ')"
  immunities: "join(damage_immunities, '; ' if any(matches(d, '*,*') for d in first(damage_immunities, [])) else ', ')"
  condition_immunities: readable(condition_immunities)
  senses: >-
    join([f'blindsight {senses.blindsight}', f'darkvision {senses.darkvision}',
    f'tremorsense {senses.tremorsense}', f'truesight {senses.truesight}',
    f'passive Perception {senses.passive_perception}'])
  languages: languages
  challenge_rating: challenge_rating
  proficiency_bonus: proficiency_bonus
  xp: xp
  traits:
    each: special_abilities
    columns: &power
      name: name
      text: desc
      usage: >-
        first(f'{usage.times}/Day',
        f'Recharge {usage.min_value}–6' if usage.min_value < 6 else f'Recharge {usage.min_value}',
        f'Recharges after a {join(usage.rest_types, " or ")} rest', usage.type)
  actions: {each: actions, columns: *power}
  bonus_actions: {each: bonus_actions, columns: *power}
  reactions: {each: reactions, columns: *power}
  legendary_actions: {each: legendary_actions, columns: *power}
omit: [index, url, image, forms, updated_at]
