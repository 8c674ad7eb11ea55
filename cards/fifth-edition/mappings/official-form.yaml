# The publisher's own character sheet of 2014, filled in as a PDF. These are its fields' names.
keys: [CharacterName, ClassLevel, STR, HPMax, ProfBonus]
kind: character
refuse:
  - when: not ClassLevel or not is_number(STR)
    fault: this is the official character sheet, but its class or its scores are not filled in
    remedy: fill them in with a PDF reader, and save it
  - when: "'Weapon Mastery' in features_and_traits"
    fault: this character has Weapon Mastery from the 2024 rules, and this game works by those of 2014
    remedy: print the form as it is
lookups:
  save_boxes: {"11": STR, "18": DEX, "19": CON, "20": INT, "21": WIS, "22": CHA}
  skill_fields: {Animal Handling: Animal}
let:
  kit: first(Equipment, '')
  lines: "[line for line in split(join([features_and_traits, feat_traits], '\\n'), '\\n') if line]"
  attacks: >-
    [[wpn_name, wpn1_atkbonus, wpn1_damage], [wpn_name_2, wpn2_atkbonus, wpn2_damage], [wpn_name_3, wpn3_atkbonus, wpn3_damage]]
  several: "'/' in ClassLevel"
  suits: "[a for a in tables.armour if a.name in kit and not (a.name == 'Hide' and 'hide armo' not in kit)]"
columns:
  name: first(CharacterName, 'Unnamed')
  player: PlayerName
  race: Race
  subclass: "join([s.name for s in tables.subclasses if s.of in ClassLevel and any(matches(text, s.pattern) for text in [ClassLevel] + [line for line in lines if ':' not in line])], ' ') or null"
  alignment: Alignment
  level: null if several else first(numbers(ClassLevel)[0], 1)
  xp: XP if is_number(XP) else null
  # Some players put the modifier in the large box, and the score in the small one.
  attributes.STR: max(STR, STRmod if is_number(STRmod) else 0)
  attributes.DEX: max(DEX, DEXmod if is_number(DEXmod) else 0)
  attributes.CON: max(CON, CONmod if is_number(CONmod) else 0)
  attributes.INT: max(INT, INTmod if is_number(INTmod) else 0)
  attributes.WIS: max(WIS, WISmod if is_number(WISmod) else 0)
  attributes.CHA: max(CHA, CHamod if is_number(CHamod) else 0)
  derived.armor_class: numbers(AC)[0]
  derived.hit_points: numbers(HPMax)[0]
  derived.initiative: numbers(Initiative)[0]
  derived.speed: numbers(Speed)[0] if count(numbers(Speed)) == 1 else Speed
  derived.passive_perception: numbers(Passive)[0]
  derived.spell_dc: numbers(spellsavedc_2)[0]
  derived.spell_attack: numbers(spellatkbonus_2)[0]
  shield: true if 'shield' in kit else null
  proficiencies: join(split(ProficienciesLang, '\n'), '; ')
  coins: "join([f'{PP or null} pp', f'{GP or null} gp', f'{EP or null} ep', f'{SP or null} sp', f'{CP or null} cp']) or null"
  background: >-
    paragraphs([Background, Backstory] + [lead(part[0], part[1]) for part in [['Traits', PersonalityTraits], ['Ideals', Ideals],
    ['Bonds', Bonds], ['Flaws', Flaws], ['Allies', Allies], ['Faction', FactionName]] if part[1]]
    + [join([f'Age {Age}', Height, Weight, f'{Eyes} eyes', f'{Skin} skin', f'{Hair} hair']) or null])
  notes: "paragraphs([f'On the form: {ClassLevel}.', AttacksSpellcasting, lead('Treasure', Treasure) if Treasure else null])"
  classes:
    each: split(ClassLevel, '/')
    columns:
      name: "first([c.name for c in tables.classes if c.name in name][0], join([w for w in split(name, '') if not count(numbers(w))], ' '))"
      level: first(numbers(name)[0], 1) if several else null
      hit_die: "null if any(c.name in name for c in tables.classes) else first(numbers(first(record.HD, record.HDTotal))[-1], 8)"
      good_saves: "null if any(c.name in name for c in tables.classes) else 'as marked'"
  armor: "[a.name for a in top(suits, 1, [a.base for a in suits])]"
  saves: "[box.value for box in pairs(save_boxes) if record[f'Check Box {box.name}']]"
  skills: "[[s.name for s in tables.skills][n] for n in range(0, 17) if record[f'Check Box {n + 23}']]"
  saving_throws:
    each: "[a.name for a in tables.abilities]"
    columns: {name: name, total: "numbers(record[f'ST {name}'])[0]"}
  checks:
    each: "[s.name for s in tables.skills]"
    columns: {name: name, total: "numbers(record[first(skill_fields[name], name)])[0]"}
  weapons:
    each: "[n for n in range(0, 2) if attacks[n][0] and attacks[n][0] not in tables.cantrips]"
    columns:
      name: attacks[name][0]
      dice: null if attacks[name][0] in tables.weapons else first(attacks[name][2], 'special')
      to_hit: numbers(attacks[name][1])[0]
      damage: "join([w for w in split(first(attacks[name][2], ''), '') if w != tables.weapons[attacks[name][0]].type], ' ') or null"
  features:
    each: >-
      [f.name for f in tables.features if f.choice and any(matches(line, f'{f.name}*') or matches(line, f'*style*{f.name}*') for line in lines)]
      + (['From the form'] if lines else [])
    columns:
      name: name
      text: "paragraphs(lines) if name == 'From the form' else null"
      counted: "true if name == 'From the form' else null"
  spells:
    each: "[f.name for f in pairs(record) if matches(f.name, 'Spells [0-9]*') and f.value] + [a[0] for a in attacks if a[0] in tables.cantrips]"
    columns:
      name: "record[name] if matches(name, 'Spells [0-9]*') else name"
      level: >-
        first(stepped(numbers(name)[0], 1014, 0, 1015, 1, 1016, 0, 1023, 1, 1034, 2, 1047, 3, 1060, 4, 1073, 5, 1082, 6,
        1091, 7, 10100, 8, 10107, 9), 0)
  gear: "[line for line in split(kit, '\\n') if line]"
reads: ["*"]
