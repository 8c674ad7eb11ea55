# 5e-database's monsters, in its 2014 and 2024 forms.
keys: [name, armor_class, hit_points, strength, dexterity, challenge_rating]
when: known(armor_class[0].value)
kind: monster
lookups:
  abilities:
    {STR: Strength, DEX: Dexterity, CON: Constitution, INT: Intelligence, WIS: Wisdom, CHA: Charisma}
let:
  # A shield has an entry of its own, with the total. One for a spell or a condition is only at times.
  usual: "[a for a in armor_class if not known(first(a.spell, a.condition))]"
  best: first(max([a.value for a in usual]), armor_class[0].value)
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
  armor_class: best
  armor: >-
    join([first(f'{a.value} with {a.spell}', f'{a.value} while {a.condition}',
    join([a.desc, join(a.armor), 'natural armor' if a.type == 'natural' else null]) or null)
    for a in armor_class] + [f'{a.value} without' for a in usual if a.value != best])
  hit_points: hit_points
  hit_dice: first(hit_points_roll, hit_dice)
  speed: >-
    join([speed.walk] + [f'{s.name} {s.value}{" (hover)" if s.name == "fly" and speed.hover else ""}'
    for s in pairs(speed) if s.name not in ['walk', 'hover']])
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
      # The 2024 form lists the spells apart, and its text only leads up to them.
      text: >-
        [desc,
        join([join([f'<i>{s.name}</i>', f' ({s.usage.times}/day)' if s.usage.times else f' ({s.usage.type})',
        f', level {s.level or null}', f', {s.notes}'], '')
        for s in listed(spellcasting.spells) if s.name not in desc], '; '),
        join([f'Spellcasting ability: {abilities[spellcasting.ability]}' if abilities[spellcasting.ability] not in desc else null,
        f'spell save DC {spellcasting.dc}' if spellcasting.dc not in desc else null], '; ')]
      usage: >-
        first(f'{usage.times}/Day, or {usage.times_in_lair}/Day in lair', f'{usage.times}/Day',
        f'Recharge {usage.min_value}–6' if usage.min_value < 6 else f'Recharge {usage.min_value}',
        f'Recharges after a {join(usage.rest_types, " or ")} rest', usage.type)
  actions: {each: actions, columns: *power}
  bonus_actions: {each: bonus_actions, columns: *power}
  reactions: {each: reactions, columns: *power}
  legendary_actions: {each: legendary_actions, columns: *power}
  notice: "tables.notices['srd-2024'].words if matches(url, '*/2024/*') else null"
  XP in lair: xp_in_lair
  Other forms: join(forms, '; ')
repeats:
  ["*.attack_bonus", "*.damage", "*.dc", "*.attacks", "*.spellcasting.level",
   "*.spellcasting.modifier", "*.spellcasting.slots"]
# Each of these is a program's way of saying what the text or a column above says in words.
omit:
  [updated_at, armor_class.type, proficiencies.proficiency.name, "*.usage.type", "*.usage.dice",
   "*.multiattack_type", "*.actions", "*.action_options", "*.options", "*.damage.choose",
   "*.damage.type", "*.damage.from", "*.spellcasting.ability",
   "*.spellcasting.school", "*.spellcasting.components_required", "*.spellcasting.spells.name",
   "*.spellcasting.spells.level", "*.spellcasting.spells.usage", "*.spellcasting.spells.notes"]
