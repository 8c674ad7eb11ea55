format: 1
title: Creature
template: waste-world/creature.html
encounter: waste-world/encounter.html
# Creatures fight by the same rules as characters: keep the rest the same as in character.yaml.
attributes:
  ST: Strength
  DX: Dexterity
  IN: {name: Intelligence, aliases: [INT], optional: true}
  PW: {name: Power, aliases: [POW], optional: true}
  LF: {name: Life Force, min: 1}
  MR: {name: Movement, aliases: [movement rate, move], min: 0}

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
