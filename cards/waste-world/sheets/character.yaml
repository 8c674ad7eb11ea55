format: 1
title: Character
template: waste-world/character.html
# The game’s limits on scores are not available.
attributes:
  ST: Strength
  DX: Dexterity
  IN: {name: Intelligence, aliases: [INT], optional: true}
  PW: {name: Power, aliases: [POW], optional: true}
  LF: {name: Life Force, min: 1}
  MR: {name: Movement, aliases: [movement rate, move], min: 0}

fields:
  off_hand: {type: choice, choices: [left, right], optional: true}
  current_lf: {type: integer, optional: true, label: LF now}

limits:
  - check: current_lf <= LF
    at: current_lf
    fault: "the current LF of {current_lf} is above the full LF of {LF}"
    remedy: make it {LF} or less

derived:
  threshold: {formula: "tables.constants['Threshold'].value", hidden: true}
  initiative: {type: integer, formula: DX}
  run: {label: Run or charge, type: integer, formula: "tables.constants['Run'].value * MR"}
  dodge: {type: integer, formula: "DX + first(skills['Dodge'].level, skills['Dodging'].level, 0)"}
  unarmed_skill:
    hidden: true
    formula: first(skills['Unarmed Combat'].level, skills['Unarmed'].level, 0)
  unarmed: {label: Unarmed attack, type: integer, formula: DX + unarmed_skill}
  bare_parry: {label: Bare-handed parry, type: integer, formula: DX + down(unarmed_skill / 2)}
  parry:
    label: Best parry
    type: integer
    formula: max([bare_parry] + [weapon.parry for weapon in weapons if known(weapon.parry)])
  worn_ar: {label: AR from equipment, type: integer, formula: sum(piece.ar for piece in armour)}
  ability_ar: {label: AR from abilities, type: integer, formula: sum(each.protection for each in abilities)}
  armor_rating:
    label: Armor Rating
    aliases: [AR, armour rating]
    type: integer
    formula: worn_ar + ability_ar
  death_roll: {type: integer, formula: ST}
  survives_on: {label: Least d20 to survive, type: integer, formula: threshold + 1 - death_roll}
  # The rule's wording gives 1 less than its example, which is followed.
  healing: {label: LF healed an hour, type: integer, formula: "1 + max(ST, 0)"}
  grenade_range:
    type: integer
    formula: tables.constants['Throw'].value + tables.constants['Throw per ST'].value * max(ST, 0)

# No list of skills, weapons or armour is available, so every entry gives its own figures.
lists:
  skills:
    shorthand: level
    unique: true
    fields:
      level: integer

  weapons:
    aliases: [attacks]
    fields:
      skill: &text {type: text, optional: true}
      damage: {type: text, optional: true, aliases: [D]}
      close_range: {type: integer, min: 0, optional: true, aliases: [CR]}
      range: {type: integer, min: 1, optional: true, aliases: [R]}
      type:
        type: choice
        choices: [S, X, F, O, single shot, semi-automatic, full autofire, full burst only]
        optional: true
        aliases: [T]
      grenade: {type: boolean, default: false}
      bare: {type: boolean, default: false}
      note: *text
    derived:
      ranged: {type: boolean, formula: "grenade or known(first(type, range, close_range))"}
      level: {label: Skill level, type: integer, formula: "first(skills[first(skill, name)].level, 0)"}
      attack: {type: integer, formula: DX + level}
      hits_on: {label: Least d20 to hit, type: integer, formula: "max(1, threshold + 1 - attack)"}
      parry: {type: integer, formula: null if ranged else DX + (down(level / 2) if bare else level)}
      charge:
        label: Attack when charging
        type: integer
        formula: null if ranged else attack + tables.close_modifiers['Charging'].modifier
      long_attack:
        label: Attack at long range
        type: integer
        formula: attack + tables.ranged_modifiers['Long range'].modifier if ranged else null
      reach: {label: Longest shot, formula: "first(range, grenade_range if grenade else null)"}
      close_reach: {label: Long range starts past, formula: "first(close_range, reach / 2)"}
      fire: {label: Fire type, type: text, formula: "tables.weapon_types[type].code"}
      burst:
        label: Hits by burst die
        type: list
        items: integer
        formula: "[face[fire] for face in tables.burst_die] if fire and fire != 'S' else null"
      parts: {formula: numbers(damage), hidden: true}
      # A code is sound if its own numbers spell it again.
      sound:
        hidden: true
        formula: >-
          count(parts) > 0 and parts[0] >= 1 and all(part == down(part) for part in parts)
          and (matches(damage, f'{parts[0]}M') or matches(damage, f'{parts[0]}M+{parts[1]}')
          or matches(damage, f'{parts[0]}M-{abs(parts[1])}'))
      multiplier: {type: integer, formula: "parts[0] if sound else null"}
      damage_modifier:
        type: integer
        formula: "first(parts[1], 0) + (0 if ranged else ST) if sound else null"
      dealt:
        label: Damage dealt
        type: text
        formula: f'{multiplier}M' + ('' if damage_modifier == 0 else signed(damage_modifier))
      by_successes:
        label: Damage by successes
        type: list
        items: integer
        formula: >-
          [max(0, row.successes * multiplier + damage_modifier) for row in tables.multipliers]
          if known(multiplier + damage_modifier) else null
    limits:
      - check: sound or not known(damage)
        error: true
        fault: "{name} has the damage '{damage}', which is not a damage code"
        remedy: write a whole multiplier, M and any modifier, such as 1M, 1M+2 or 2M-1
      - check: close_range <= reach
        fault: "{name} has a close range of {close_range} m, beyond its range of {reach} m"
        remedy: swap them, or correct one
      # A misspelt skill would otherwise lower the attack unnoticed.
      - check: not known(skill) or skill in skills
        fault: "{name} uses the skill '{skill}', which is not among the skills"
        remedy: "correct the name, or add `{skill}: 0` to the skills if it is untrained"

  armour:
    aliases: [armor]
    shorthand: ar
    fields:
      ar: &rating {type: integer, min: 0, optional: true, label: AR, aliases: [rating, armor rating, armour rating]}

  abilities:
    aliases: [special abilities, specials]
    shorthand: level
    fields:
      level: {type: integer, optional: true}
      ar: *rating
      note: *text
    derived:
      # `Armor: 2` is the special ability of that name, at AR 2.
      protection:
        label: AR added
        type: integer
        formula: "first(ar, level if matches(name, 'armor') or matches(name, 'armour') else 0)"

  drawbacks:
    aliases: [disadvantages]
    fields:
      note: *text

  gear:
    aliases: [equipment]
    shorthand: quantity
    fields:
      quantity: {type: integer, min: 0, optional: true}
      note: *text

packet:
  figures:
    LF: LF
    AR: armor_rating
    Initiative: signed(initiative)
    Dodge: signed(dodge)
    Parry: signed(parry)
    Move: f'{MR} m'
  good_at:
    Skills: >-
      join([sorted([f'{s.name} {signed(s.level)}' for s in skills if s.level > 0],
      [-s.level for s in skills if s.level > 0])[i] for i in range(0, 3)])
    Fighting: >-
      join(distinct([f'{w.name} hits on a d20 of {w.hits_on}+' for w in sorted(weapons, [w.hits_on for w in weapons])]), '; ')
      or f'Bare hands hit on a d20 of {max(1, threshold + 1 - unarmed)}+'
    Abilities: >-
      join([join([a.name, a.level, f'(AR {a.ar})', f'({a.note})'], ' ') for a in abilities], '; ')
  summary:
    Skills: join(f'{s.name} {s.level}' for s in skills)
    Weapons: join(distinct(join([w.name, signed(w.attack), f'({w.dealt})'], ' ') for w in weapons))
    Abilities: join(join([a.name, a.level], ' ') for a in abilities)
    Drawbacks: join(d.name for d in drawbacks)
  order:
    by: initiative
    note: Everyone rolls again each round, and the highest total acts first.
    columns:
      Initiative: f'd20 {signed(initiative)}' if initiative else 'd20'
      Dodge: signed(dodge)
      Best parry: signed(parry)
  cards:
    - list: weapons
      title: Melee weapon
      where: not ranged
      kind: &skill "f'{first(skill, name)} {level}' if skill or level else 'No skill'"
      big: &attack {Attack: signed(attack), Hits on: "f'{hits_on}+'", Damage: dealt}
      values:
        Charging: signed(charge)
        Parry: signed(parry)
        Damage, 1–5: &ladder join([by_successes[i] for i in range(0, 4)])
        Damage, 6–10: join([by_successes[i] for i in range(5, 9)])
      text: join([f'**{note}**', 'Damage is by successes, with your ST. Take off their AR.'], ' · ')
    - list: weapons
      title: Ranged weapon
      where: ranged
      kind: *skill
      big: *attack
      values:
        Range: f'{reach} m'
        Long range: f'{signed(long_attack)} past {close_reach} m'
        Fire type: tables.weapon_types[type].name
        Burst, by d6: "join(burst, ' ') + ('+' if fire == 'O' else '') if burst else null"
        Damage, 1–5: *ladder
        Damage, 6–10: join([by_successes[i] for i in range(5, 9)])
      text: first(note, 'Damage is by successes.')
    # No list of abilities is available, so the file's note is the rule.
    - list: abilities
      title: Special ability
      where: protection
      kind: f'Level {level}'
      big: {AR from this: protection, Your AR: armor_rating}
      text: join([f'**{note}**', 'Take your AR off the damage of every hit.'], ' · ')
    - list: abilities
      title: Special ability
      where: not protection and known(level)
      big: {Level: level}
      text: note
    - list: abilities
      title: Special ability
      where: not protection and not known(level)
      text: note
