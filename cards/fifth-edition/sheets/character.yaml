format: 1
title: Character
template: fifth-edition/character.html
icon: player
icon_from: "[c for c in classes][0]"
attributes:
  STR: {name: Strength, min: 1, max: 30}
  DEX: {name: Dexterity, min: 1, max: 30}
  CON: {name: Constitution, min: 1, max: 30}
  INT: {name: Intelligence, min: 1, max: 30}
  WIS: {name: Wisdom, min: 1, max: 30}
  CHA: {name: Charisma, min: 1, max: 30}

fields:
  level: {type: integer, optional: true, min: 1, max: 20}
  race: {type: text, optional: true, aliases: [species, ancestry]}
  subclass: {type: text, optional: true}
  alignment: {type: text, optional: true}
  size: {type: text, optional: true}
  shield: {type: boolean, default: false}
  ac_bonus: {type: integer, default: 0, label: AC bonus}
  save_bonus: {type: integer, default: 0}
  hp_per_level: {type: integer, optional: true, label: Extra HP a level}
  hp_bonus: {type: integer, default: 0, label: Extra HP}
  senses: {type: text, optional: true}
  languages: {type: text, optional: true}
  proficiencies: {type: text, optional: true, label: Other proficiencies}
  coins: {type: text, optional: true}
  xp: {type: integer, optional: true, label: XP}
  spell_file: {type: text, optional: true}

derived:
  str_modifier: {formula: "down((STR - 10) / 2)", label: STR modifier}
  dex_modifier: {formula: "down((DEX - 10) / 2)", label: DEX modifier}
  con_modifier: {formula: "down((CON - 10) / 2)", label: CON modifier}
  int_modifier: {formula: "down((INT - 10) / 2)", label: INT modifier}
  wis_modifier: {formula: "down((WIS - 10) / 2)", label: WIS modifier}
  cha_modifier: {formula: "down((CHA - 10) / 2)", label: CHA modifier}
  total_level: {formula: sum(c.levels for c in classes), label: Character level}
  calling: {type: text, label: Class and level, formula: "join([f'{c.name} {c.levels}' for c in classes], ' / ')"}
  proficiency: {formula: 1 + up(total_level / 4), source: Beyond 1st Level}

  # The levels in each class, for the features to read.
  barbarian: {hidden: true, formula: "first(classes.Barbarian.levels, 0)"}
  bard: {hidden: true, formula: "first(classes.Bard.levels, 0)"}
  cleric: {hidden: true, formula: "first(classes.Cleric.levels, 0)"}
  druid: {hidden: true, formula: "first(classes.Druid.levels, 0)"}
  fighter: {hidden: true, formula: "first(classes.Fighter.levels, 0)"}
  monk: {hidden: true, formula: "first(classes.Monk.levels, 0)"}
  paladin: {hidden: true, formula: "first(classes.Paladin.levels, 0)"}
  ranger: {hidden: true, formula: "first(classes.Ranger.levels, 0)"}
  rogue: {hidden: true, formula: "first(classes.Rogue.levels, 0)"}
  sorcerer: {hidden: true, formula: "first(classes.Sorcerer.levels, 0)"}
  warlock: {hidden: true, formula: "first(classes.Warlock.levels, 0)"}
  wizard: {hidden: true, formula: "first(classes.Wizard.levels, 0)"}
  folk: {hidden: true, formula: "first(tables.races[race], [r for r in tables.races if matches(race, r.pattern)][0])"}
  paths: {hidden: true, formula: "[s for s in tables.subclasses if s.of in classes and matches(subclass, s.pattern)]"}
  dragon: {hidden: true, formula: "[d for d in tables.dragons if matches(race, f'*{d.name}*')][0]"}
  ancestor: {hidden: true, formula: "[d for d in tables.dragons if matches(subclass, f'*{d.name}*')][0]"}
  reached:
    hidden: true
    formula: >-
      [f'{r} {n}' for r in [folk.kin, folk.name] if r for n in range(1, min(5, total_level))]
      + [f'{c.name} {n}' for c in classes for n in range(1, c.levels)]
      + [f'{s.name} {n}' for s in paths for n in range(s.at, classes[s.of].levels)]
  gained: {hidden: true, formula: "[tables.gains[step] for step in reached if step in tables.gains]"}
  improvements: {hidden: true, formula: sum(c.improvements for c in classes)}
  arms:
    hidden: true
    formula: >-
      distinct(first([c.arms for c in classes][0], []) + [a for c in classes for a in first(c.later_arms, c.arms)]
      + (['heavy'] if 'Bonus Proficiency' in features else []) + first(folk.arms, []))
  bare_class: {hidden: true, formula: "[c for c in classes if c.unarmored][0]"}
  is_unburdened: {hidden: true, formula: not armor and not shield}
  is_in_heavy: {hidden: true, formula: "armor.most_dex == 0"}
  wis_dc: {hidden: true, formula: 8 + proficiency + wis_modifier}
  cha_dc: {hidden: true, formula: 8 + proficiency + cha_modifier}
  rage_damage: {hidden: true, formula: "stepped(barbarian, 1, 2, 9, 3, 16, 4)"}
  inspiration_die: {hidden: true, formula: "stepped(bard, 0, 6, 5, 8, 10, 10, 15, 12)"}
  martial_die: {hidden: true, formula: "stepped(monk, 0, 4, 5, 6, 11, 8, 17, 10)"}
  monk_speed: {hidden: true, formula: "stepped(monk, 0, 0, 2, 10, 6, 15, 10, 20, 14, 25, 18, 30)"}
  aura: {hidden: true, formula: 30 if paladin >= 18 else 10}
  sneak_dice: {hidden: true, formula: "max(1, up(rogue / 2))"}
  invocations: {hidden: true, formula: "stepped(warlock, 2, 2, 5, 3, 7, 4, 9, 5, 12, 6, 15, 7, 18, 8)"}
  warlock_cantrips: {hidden: true, formula: classes.Warlock.cantrips}
  warlock_spells: {hidden: true, formula: classes.Warlock.spells_ready}
  # What is added to a check that has no proficiency in it, and to such a check of the body.
  half_skill: {hidden: true, formula: "down(proficiency / 2) if 'Jack of All Trades' in features else 0"}
  half_athletic: {hidden: true, formula: "up(proficiency / 2) if 'Remarkable Athlete' in features else half_skill"}

  initiative: dex_modifier + half_athletic
  speed:
    type: integer
    or_words: true
    formula: >-
      first(folk.speed, 30) + (10 if 'Fast Movement' in features and not is_in_heavy else 0)
      + (monk_speed if is_unburdened else 0)
      - (10 if STR < armor.strength and 'Dwarf' not in [folk.kin, folk.name] else 0)
  # Unarmored Defense is learnt only once, from the first class that has it.
  bare:
    hidden: true
    formula: >-
      max(0, 3 if 'Draconic Resilience' in features else 0,
      0 if not bare_class or (shield and bare_class.unarmored == 'WIS')
      else down((attributes[bare_class.unarmored] - 10) / 2))
  armor_class:
    label: AC
    aliases: [armour_class]
    source: Equipment
    formula: >-
      (10 + dex_modifier + bare if not armor
      else armor.base + armor.bonus + (1 if 'Defense' in features else 0)
      + (dex_modifier if not known(armor.most_dex)
      else min(dex_modifier, armor.most_dex) if armor.most_dex else 0))
      + (2 if shield else 0) + ac_bonus
  toughness:
    hidden: true
    formula: >-
      first(hp_per_level * total_level, (total_level if 'Dwarven Toughness' in features else 0)
      + (sorcerer if 'Draconic Resilience' in features else 0))
  # The first level has the whole die, in place of the fixed number.
  hit_points:
    label: HP
    source: Classes
    formula: >-
      [max(1, c.hit_die + con_modifier) - c.hp_a_level for c in classes][0]
      + sum(c.levels * c.hp_a_level for c in classes) + toughness + hp_bonus
  attacks_a_turn:
    formula: "stepped(fighter, 0, 2, 11, 3, 20, 4) if 'Extra Attack' in features else 1"
  hit_dice: {type: text, formula: "join([f'{c.levels}d{c.hit_die}' for c in classes], ' + ')"}
  passive_perception: 10 + checks.Perception.total
  passive_insight: 10 + checks.Insight.total
  passive_investigation: 10 + checks.Investigation.total
  spell_ability:
    type: text
    formula: >-
      first([c.casts_with for c in classes if c.casts][0],
      'INT' if 'High Elf Cantrip' in features else 'CHA' if 'Infernal Legacy' in features else null)
  spell_attack: {formula: "proficiency + down((attributes[spell_ability] - 10) / 2)", source: Spellcasting}
  spell_dc: {formula: 8 + spell_attack, label: Spell DC, source: Spellcasting}
  # One class rounds its share up, once it has spells at all. Several round down.
  caster_level:
    hidden: true
    formula: >-
      sum(down(c.levels * c.share) if count([d for d in classes if d.share]) > 1 or c.levels * c.share < 1
      else up(c.levels * c.share) for c in classes)
  spell_slots: {type: text, formula: "tables.spell_slots[caster_level].slots"}
  pact_level: {formula: "[min(5, up(c.levels / 2)) for c in classes if c.caster == 'pact'][0]", label: Pact slot level}
  pact_slots: "[1 if c.levels < 2 else 2 if c.levels < 11 else 3 if c.levels < 17 else 4 for c in classes if c.caster == 'pact'][0]"
  carrying: {formula: 15 * STR, label: "Carries, lb."}
  casting:
    hidden: true
    formula: "join([c.casting for c in classes if c.casts and c.caster != 'pact'], ' ') or null"
  sight:
    type: text
    label: Special senses
    formula: >-
      join(['darkvision 60 ft.' if 'Darkvision' in features else null,
      'any darkness to 120 ft.' if "Devil's Sight" in features else null,
      'blindsense 10 ft.' if 'Blindsense' in features else null]) or null
  speaks:
    type: text
    formula: >-
      first(languages, join([folk.languages, 'Druidic' if 'Druidic' in features else null,
      'Draconic' if 'Dragon Ancestor' in features and folk.name != 'Dragonborn' else null]) or null)
  trained:
    type: text
    label: Trained in
    formula: >-
      join([f'{join(a for a in arms if a in ["light", "medium", "heavy"]) or null} armor', 'shields' if 'shields' in arms else null]
      + [f'{a} weapons' for a in arms if a in ['simple', 'martial']]
      + [a for a in arms if a in tables.weapons and tables.weapons[a].group not in arms], '; ') or null
  to_choose:
    hidden: true
    formula: >-
      [f.name for f in features if matches(f.text, 'Still to choose:*')]
      + (['a subclass'] if not subclass and any(classes[s.of].levels >= s.at for s in tables.subclasses) else [])
      + (['Expertise'] if 'Expertise' in features and not count(expertise) else [])
  unknown:
    hidden: true
    formula: >-
      ([race] if race and race not in tables.races and not (dragon and folk.name == 'Dragonborn') else [])
      + [c.name for c in classes if c.name not in tables.classes]
      + ([subclass] if subclass and not count(paths) else [])
      + [f.name for f in features if not f.counted]
  left_out:
    type: text
    formula: >-
      join([f'Not counted in the figures: {join(unknown) or null}.', f'Still to choose: {join(to_choose) or null}.',
      f'You are not trained in {armor.name}, so in it you cannot cast, and STR and DEX rolls have disadvantage.'
      if armor and armor.weight not in arms and not matches(proficiencies, f'*{armor.weight}*') else null], ' ') or null

lists:
  classes:
    aliases: [class]
    catalogues: [classes]
    required: true
    unique: true
    shorthand: level
    fields: {level: {type: integer, optional: true, min: 1, max: 20}}
    derived:
      levels: first(level, sheet.level, 1)
      share: {hidden: true, formula: "1 if caster == 'full' else 1 / 2 if caster == 'half' else 1 / 3 if caster == 'third' else 0"}
      casts: {hidden: true, formula: "known(casts_with) and (levels > 1 or caster != 'half')"}
      cast_modifier: {hidden: true, formula: "down((attributes[casts_with] - 10) / 2)"}
      cantrips: {hidden: true, formula: "tables.known[name].cantrips[levels - 1]"}
      # Those that it knows, or else how many it prepares.
      spells_ready:
        hidden: true
        formula: "first(tables.known[name].spells[levels - 1], max(1, cast_modifier + down(levels * share)))"
      casting:
        hidden: true
        formula: >-
          join([f'As a {name} you cast with {casts_with}, at DC {8 + proficiency + cast_modifier}.',
          f'You know {cantrips} cantrips.',
          null if name not in tables.classes else f'You know {spells_ready} spells.' if count(tables.known[name].spells)
          else f'You prepare {spells_ready} spells after a long rest, besides any that your subclass gives.'], ' ')
      hp_a_level: {hidden: true, formula: "max(1, hit_die / 2 + 1 + con_modifier)"}
      improvements:
        hidden: true
        formula: >-
          count([n for n in [4, 8, 12, 16, 19] + ([6, 14] if name == 'Fighter' else [10] if name == 'Rogue' else [])
          if n <= levels])
  armor:
    aliases: [armour]
    catalogues: [armour]
    single: true
    fields: {bonus: {type: integer, default: 0}}
    derived:
      weight: {hidden: true, formula: "'light' if not known(most_dex) else 'medium' if most_dex else 'heavy'"}
  features:
    catalogues: [features]
    needs: []
    shorthand: text
    # A feature that is a choice gives way to what was chosen.
    given: >-
      [name for step in gained for name in step.features if not any(f.choice == name for f in features)]
      + (['Ability Score Improvement'] if improvements else [])
    derived:
      counted: {type: boolean, formula: name in tables.features}
  saves: {catalogues: [abilities], unique: true}
  skills: &known
    catalogues: [skills]
    unique: true
    limits:
      - {check: name in checks, fault: "{name} is not a skill", remedy: put it under features, error: true}
  expertise: *known
  saving_throws:
    catalogues: [abilities]
    every: true
    derived:
      proficient:
        type: boolean
        formula: >-
          name in saves or uses in [c.good_saves for c in classes][0] or 'Diamond Soul' in features
          or (uses == 'WIS' and 'Slippery Mind' in features)
      total: >-
        down((attributes[uses] - 10) / 2) + (proficiency if proficient else 0) + save_bonus
        + (max(1, cha_modifier) if 'Aura of Protection' in features else 0)
  checks:
    catalogues: [skills]
    every: true
    derived:
      times: >-
        2 if name in expertise else 1 if name in skills or name in folk.skills
        or (name in ['Deception', 'Persuasion'] and 'Beguiling Influence' in features) else 0
      total: >-
        down((attributes[uses] - 10) / 2)
        + (times * proficiency if times else half_athletic if uses in ['STR', 'DEX', 'CON'] else half_skill)
  weapons:
    aliases: [attacks]
    catalogues: [weapons]
    given: "['Unarmed strike'] if monk else []"
    fields:
      bonus: {type: integer, default: 0}
      ability: {type: choice, choices: [STR, DEX, CON, INT, WIS, CHA], optional: true}
      quantity: {type: integer, optional: true}
      note: {type: text, optional: true}
    derived:
      proficient:
        type: boolean
        formula: >-
          not group or group in arms or name in arms
          or true in [matches(proficiencies, f'*{name}*'), matches(proficiencies, f'*{group}*')]
      is_unarmed: {hidden: true, formula: "name == 'Unarmed strike'"}
      is_ranged: {hidden: true, formula: "name in ['Dart', 'Net'] or matches(properties, '*ammunition*')"}
      needs_two_hands: {hidden: true, formula: "matches(properties, '*two-handed*')"}
      is_finesse: {hidden: true, formula: "matches(properties, '*finesse*')"}
      is_martial_art:
        hidden: true
        formula: >-
          'Martial Arts' in features and is_unburdened
          and (is_unarmed or name == 'Shortsword' or (group == 'simple' and not is_ranged and not needs_two_hands))
      added:
        hidden: true
        formula: >-
          bonus + (down((attributes[ability] - 10) / 2) if ability
          else max(str_modifier, dex_modifier) if is_finesse or is_martial_art
          else dex_modifier if is_ranged else str_modifier)
      rolled:
        hidden: true
        formula: >-
          f'1d{martial_die}' if is_martial_art and (is_unarmed or matches(dice, '1d?') and numbers(dice)[1] < martial_die)
          else dice
      dealt:
        hidden: true
        formula: "added + (2 if 'Dueling' in features and not (is_ranged or needs_two_hands or is_unarmed) else 0)"
      to_hit: "added + (proficiency if proficient else 0) + (2 if is_ranged and 'Archery' in features else 0)"
      damage:
        type: text
        formula: >-
          rolled if not count(numbers(rolled)) else f'{max(0, 1 + dealt)}' if rolled == '1'
          else f'{rolled} + {dealt}' if dealt > 0 else f'{rolled} − {-dealt}' if dealt else rolled
      extras:
        type: text
        formula: >-
          join([f'1d{max(numbers(properties)[-1], martial_die if is_martial_art else 0)}{f" {added:+d}" if added else ""} in two hands'
          if matches(properties, '*versatile(1d*)') else null,
          f'+{rage_damage} raging' if not is_ranged and added - bonus == str_modifier else null,
          f'+{sneak_dice}d6 sneaking' if 'Sneak Attack' in features and (is_finesse or is_ranged) and name != 'Net' else null,
          '+1d8 radiant' if 'Improved Divine Smite' in features and not (is_ranged or is_unarmed) else null,
          'untrained' if not proficient else null]) or null
  spells:
    shorthand: level
    unique: true
    given: "[name for step in gained for name in step.spells]"
    fields:
      level: {type: integer, optional: true, min: 0, max: 9}
      text: {type: text, optional: true}
      school: {type: text, optional: true}
      casting_time: {type: text, optional: true}
      range: {type: text, optional: true}
      duration: {type: text, optional: true}
      components: {type: text, optional: true}
      material: {type: text, optional: true}
      note: {type: text, optional: true}
  spell_attacks:
    catalogues: [cantrips]
    given: "[s.name for s in spells if s.name in tables.cantrips]"
    derived:
      ability:
        type: text
        formula: >-
          first([c.casts_with for c in classes if c.casts and c.name in of][0],
          'INT' if 'Wizard' in of and 'High Elf Cantrip' in features else spell_ability)
      to_hit: "null if save else proficiency + down((attributes[ability] - 10) / 2)"
      dc: {label: DC, formula: "8 + proficiency + down((attributes[ability] - 10) / 2) if save else null"}
      times: {hidden: true, formula: "stepped(total_level, 1, 1, 5, 2, 11, 3, 17, 4)"}
      is_blast: {hidden: true, formula: "name == 'Eldritch Blast'"}
      added:
        hidden: true
        formula: >-
          (cha_modifier if is_blast and 'Agonizing Blast' in features else 0)
          + (int_modifier if is_evocation and 'Wizard' in of and 'Empowered Evocation' in features else 0)
          + (cha_modifier if type == ancestor.damage and 'Elemental Affinity' in features else 0)
      damage:
        type: text
        formula: "f'{1 if is_blast else times}d{die}' + (f' + {added}' if added > 0 else f' − {-added}' if added else '')"
      extras:
        type: text
        formula: >-
          join([f'{times} beams' if is_blast and times > 1 else null,
          'reaches 300 ft.' if is_blast and 'Eldritch Spear' in features else null]) or null
  gear:
    aliases: [equipment]
    shorthand: quantity
    fields: {quantity: {type: integer, optional: true}, note: {type: text, optional: true}}

limits:
  - check: count(classes) < 2 or all(known(c.level) for c in classes)
    at: classes
    fault: there are several classes, and one has no level
    remedy: "write them like [Fighter 3, Wizard 2]"
    error: true
  - check: level == total_level or not known(level)
    at: level
    fault: "the level is {level}, but the classes add up to {total_level}"
    remedy: correct one of them
  - check: sum(numbers(calling)) in [0, total_level]
    at: calling
    fault: "the class and level say {calling}, but the figures are for level {total_level}"
    remedy: take out `calling`, and change `level`
  - check: total_level <= 20
    at: classes
    fault: "the classes add up to level {total_level}"
    remedy: keep to 20
  - check: not any(f.name == 'Weapon Mastery' for f in features)
    at: features
    fault: Weapon Mastery is from the 2024 rules, and this game works by those of 2014
    remedy: print this character from the program that made it
    error: true

needed: {hit_points: true, armor_class: true}

layout:
  boxes: [armor_class, initiative, speed, proficiency, passive_perception, spell_dc]
  tracks: [hit_points]
  icons: {hit_points: hearts}
  columns: {saving_throws: [total], checks: [total], weapons: [to_hit, damage], spell_attacks: [to_hit, dc, damage], features: [uses]}
  omit:
    [spell_file, level, total_level, ac_bonus, save_bonus, hp_per_level, hp_bonus, classes, saves, skills,
     expertise, languages, features.counted, weapons.proficient, weapons.group, spell_attacks.die]

packet:
  figures:
    AC: armor_class
    HP: hit_points
    Initiative: signed(initiative)
    Speed: speed
    Passive Perception: passive_perception
    Spell DC: spell_dc
  good_at:
    Skills: >-
      join(f'{c.name} {signed(c.total)}' for c in top([c for c in checks if c.times], 4, [c.total for c in checks if c.times]))
      or null
    Saves: "join(f'{s.name} {signed(s.total)}' for s in saving_throws if s.proficient)"
    Attacks: >-
      join([f'{w.name} {signed(w.to_hit)}' for w in weapons if w.proficient]
      + [first(f'{s.name} {signed(s.to_hit)}', f'{s.name} DC {s.dc}') for s in spell_attacks])
  left_out: left_out
  summary:
    Class: calling
    Saves: "join(f'{s.uses} {signed(s.total)}' for s in saving_throws)"
    Skills: "join(f'{c.name} {signed(c.total)}' for c in checks if c.times)"
    Attacks: >-
      join([f'{w.name} {signed(w.to_hit)}, {w.damage}' for w in weapons]
      + [first(f'{s.name} {signed(s.to_hit)}, {s.damage}', f'{s.name} DC {s.dc}, {s.damage}') for s in spell_attacks], '; ')
    Senses: join([sight, senses]) or null
    Languages: speaks
  order:
    by: initiative
    note: Roll a d20 and add the bonus.
    columns: {Initiative: signed(initiative), AC: armor_class, Passive Perception: passive_perception}
  cards:
    - list: weapons
      title: Weapon
      kind: type
      big: {To hit: signed(to_hit), Damage: damage}
      values: {Range: "f'{range} ft.'", Properties: properties}
      text: join([extras, note], '. ') or null
    # The others are only on the sheet, since there is nothing of them to keep count of.
    - list: features
      title: Feature
      where: known(text) and (known(uses) or name not in tables.features)
      values: {Uses: uses, Back after: "f'a {rest} rest'"}
      text: text if letters(text) <= 400 else 'Your sheet says what it does.'
  decks: {spells: spell_file}
