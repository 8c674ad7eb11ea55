format: 1
title: Character
template: alien-dawn/character.html
# A score of 0 is death (Aging). The rulebook sets no upper limit.
attributes:
  STR: {name: Strength, min: 1}
  HLH: {name: Health, min: 1}
  END: {name: Endurance, min: 1}
  WIL: {name: Willpower, min: 1}
  OBS: {name: Observation, min: 1}
  PER: {name: Perception, min: 1}
  INT: {name: Intuition, min: 1}
  COR: {name: Coordination, min: 1}
  AGL: {name: Agility, min: 1}
  DEX: {name: Dexterity, min: 1}
  LAB: {name: Learning ability, min: 1}
  EDC: {name: Education, min: 1}

fields:
  race: &text {type: text, optional: true}
  age: &count {type: integer, min: 0, optional: true}
  handedness: {type: choice, choices: [right, left], optional: true}
  blood_type: {type: choice, choices: [O+, O-, A+, A-, B+, B-, AB+, AB-], optional: true}
  rads: *count
  skill_points: *count
  barter_points: *count
  food_points: *count
  water: *text
  # The 1d6 that is added to INT for the movement number, and rolled again each week.
  movement_roll: {type: integer, min: 1, max: 6, optional: true}
  # The table that gives this from the load is lost.
  encumbrance_modifier: {type: integer, optional: true}
  injuries: {type: list, items: text, optional: true}

derived:
  edp: {label: EDP, type: integer, formula: 2 * END + HLH, source: Endurance Damage Points}
  bdp: {label: BDP, type: integer, formula: 95 + STR, source: Body Damage Points}
  wdp: {label: WDP, type: integer, formula: 3 * WIL, source: Willpower Damage Points}
  random_action: {formula: "clamp(DEX, 2, 11)", source: Random Action Phase}
  movement_number: {formula: INT + movement_roll, source: Movement Action Phase}
  movement: {label: Metres a move}  # its formula is lost
  swim_turns: {formula: "END * skills['Swimming'].sst", source: Movement Action Phase}
  # One piece whose figure is lost leaves the total unknown.
  encumbrance: >-
    sum(piece.encumbrance for piece in armour) + (shield.encumbrance if shield else 0)
    if armour or shield else null
  # People write the modifier with either sign; it is always a penalty.
  hindrance: {formula: "abs(first(encumbrance_modifier, 0))", hidden: true}
  stability: "skills['Moving in Armour'].sst - hindrance"
  dodge: "stability + tables.balance['Dodge'].modifier"
  retreat: "stability + tables.balance['Retreat'].modifier"
  disengage: "stability + tables.balance['Disengage'].modifier"
  riding_stability: "skills['Riding'].sst - hindrance"
  riding_dodge: "riding_stability + tables.balance['Dodge'].modifier"
  riding_retreat: "riding_stability + tables.balance['Retreat'].modifier"
  riding_disengage: "riding_stability + tables.balance['Disengage'].modifier"
  draw_weapon: "skills['Draw Weapon'].sst"
  disarm: "skills['Disarm'].sst"
  unarmed: "skills['Unarmed Melee'].sst"
  load: >-
    sum(item.total_weight for item in gear if known(item.total_weight))
    if any(known(item.total_weight) for item in gear) else null

limits:
  - check: rads <= 900
    at: rads
    fault: "{rads} rads are fatal"
    remedy: keep them to 900 or fewer

lists:
  skills:
    catalogues: [skills]
    shorthand: level
    unique: true
    # The skill list is lost, so a skill of the user's own is no error.
    needs: [sst]
    lenient: true
    fields:
      level: {type: integer, min: 0, aliases: [SL]}
    derived:
      aptitude:
        hidden: true
        formula: >-
          mean(attributes[each] for each in governing) if governing
          else mean(STR, HLH, END, WIL, OBS, PER, INT, COR, AGL, DEX, LAB, EDC)
      sst:
        label: SST
        type: integer
        estimate: true
        formula: clamp(half_up((level + aptitude) / 2), 2, 11)
      phase: {formula: "clamp(sst, 2, 11)", hidden: true}
    limits:
      - check: 2 <= sst <= 11
        fault: "{name} has an SST of {sst}, and SSTs run from 2 to 11"
        remedy: correct it

  weapons:
    catalogues: [melee-weapons, missile-weapons, firearms]
    fields:
      quality: {type: choice, choices: [poor, average, superior], default: average}
      dv_bonus: {type: integer, default: 0}  # for unusual metal
      quantity: *count
      rounds: *count
    derived:
      melee: {formula: "catalogue == 'melee-weapons'", hidden: true}
      # The rulebook treats these two names as one skill.
      training:
        hidden: true
        formula: >-
          first(skills[skill], skills['Rifleman'] if skill == 'Rifle' else null,
          skills['Rifle'] if skill == 'Rifleman' else null)
      title:
        type: text
        formula: >-
          name + ', thrown' if not melee and name in tables.melee_weapons else name
      level: {type: integer, formula: training.level}
      sst: {label: SST, type: integer, formula: "min(training.sst, 11)"}
      skill_bonus:
        label: Skill bonus to DV
        formula: down((level - 10) / 3) if level > 10 and catalogue != 'firearms' and not fixed_dv else null
      extra: {formula: "first(skill_bonus, 0) + dv_bonus", hidden: true}
      one_hand: {formula: STR if melee and hands != 'two' else null, hidden: true}
      two_hands: {formula: half_up(1.5 * STR) if melee and hands != 'one' else null, hidden: true}
      off_hand: {formula: half_up(one_hand / 2), hidden: true}
      one_hand_swing: {formula: swing if hands == 'one' else null, hidden: true}
      hack_dv: {label: Hack DV, formula: one_hand + hack + extra}
      slash_dv: {label: Slash DV, formula: one_hand + slash + extra}
      swing_dv: {label: Swing DV, formula: one_hand + one_hand_swing + extra}
      thrust_dv: {label: Thrust DV, formula: one_hand + thrust + extra}
      two_handed_hack: two_hands + hack + extra
      two_handed_slash: two_hands + slash + extra
      two_handed_swing: two_hands + swing + extra
      two_handed_thrust: two_hands + thrust + extra
      off_hand_hack: off_hand + hack + extra
      off_hand_slash: off_hand + slash + extra
      off_hand_swing: off_hand + one_hand_swing + extra
      off_hand_thrust: off_hand + thrust + extra
      off_hand_phase: max(2, half_up(sst / 2)) if known(off_hand) else null
      parry_chance: min(9, sst + parry + tables.weapon_quality[quality].parry)
      break_number: breaks + tables.weapon_quality[quality].breaks
      missile_dv:
        label: Missile DV
        formula: >-
          first(dv, fixed_dv + dv_bonus, STR + first(modifier, 0) + extra
          if catalogue == 'missile-weapons' else null)
      aim_bonus: {label: Skill bonus to hit, formula: "down((level - 10) / 5) if level > 10 and not melee else null"}
      chances:
        label: Chance by range
        type: list
        items: integer
        formula: >-
          [sst + first(aim_bonus, 0) + band.modifier for band in tables.range_bands]
          if known(sst) and not melee else null
      dv_by_range:
        label: DV by range
        type: list
        items: integer
        formula: >-
          [shot.point_blank, shot.short, shot.medium, shot.long, shot.maximum]
          if shot and not known(dv) else null
      shot: {formula: "tables.shotguns[name]", hidden: true}
    limits:
      - check: abs(dv_bonus) <= 3
        fault: "{name} has a DV bonus of {dv_bonus}, and metal gives at most 3 either way"
        remedy: reduce it

  shield:
    catalogues: [shields]
    single: true

  # No figures for armour survive, so each piece gives its own.
  armour:
    aliases: [armor]
    fields:
      covers:
        type: list
        optional: true
        items:
          type: choice
          choices:
            [all, torso, arms, legs, head, neck, shoulder, chest, ribs, stomach, groin, hip joint,
             upper arm, elbow, lower arm, hand, thigh, knee, calf, ankle, foot]
      bullet: *count
      impact: *count
      edge: *count
      puncture: *count
      encumbrance: &amount {type: number, min: 0, optional: true}
    limits:
      - check: known(covers) or not known(first(bullet, impact, edge, puncture))
        fault: "{name} does not say what it covers, so it protects nothing"
        remedy: "add `covers:`, such as [torso, arms]"

  resistance:
    catalogues: [locations]
    every: true
    derived:
      worn:
        hidden: true
        formula: >-
          [piece for piece in armour if name in piece.covers or 'all' in piece.covers
          or (region != 'head' and region in piece.covers)]
      bullet: sum(piece.bullet for piece in worn) if worn else null
      impact: sum(piece.impact for piece in worn) if worn else null
      edge: sum(piece.edge for piece in worn) if worn else null
      puncture: sum(piece.puncture for piece in worn) if worn else null

  phases:
    catalogues: [phases]
    every: true
    derived:
      # An 11 acts on the 10s as well.
      numbers: {formula: "[10, 11] if number == 10 else [number]", hidden: true}
      attacks: &names
        type: list
        items: text
        formula: distinct(weapon.title for weapon in weapons if weapon.sst in numbers)
      off_hand:
        <<: *names
        formula: distinct(weapon.name for weapon in weapons if weapon.off_hand_phase == number)
      uses:
        <<: *names
        formula: >-
          [each.name for each in skills if each.timed and each.phase in numbers
          and not any(weapon.training == each for weapon in weapons)]
      random_action: {type: boolean, formula: true if sheet.random_action in numbers else null}

  drugs:
    catalogues: [drugs]
    every: true
    shorthand: doses
    fields:
      doses: *count  # this week
      resistance: *count  # how many times it has risen
    derived:
      effect: >-
        max(1, restores - resistance) if resistance and points == 'BDP'
        else restores / 2 ** resistance if resistance else null
      resistance_chance: max(1, half_up(doses / 5)) if doses else null

  gear:
    aliases: [equipment]
    shorthand: quantity
    fields:
      quantity: *count
      weight: *amount  # kg, each
      value: *amount  # barter points, each
      note: *text
    derived:
      total_weight: weight * first(quantity, 1)

packet:
  figures: {EDP: edp, BDP: bdp, WDP: wdp, Stability: stability, Dodge: dodge, Random action: random_action}
  good_at:
    Skills: >-
      join([f'{s.name} (SST {s.sst})' for s in sorted(skills, [-100 * s.sst - s.level for s in skills])
      if count([t for t in skills if t.level > s.level]) < 4])
    Weapons: join(distinct(w.name for w in weapons if known(w.sst)), '; ')
  summary:
    Skills, SST: join(f'{s.name} {s.sst}' for s in skills)
    Weapons: join(distinct(w.name for w in weapons), '; ')
  order:
    by: -first(movement_number, INT + 3.5)
    note: Lowest moves first on an M. Everything else waits for its phase card.
    columns:
      Move order: first(movement_number, f'{INT} + 1d6')
      Attacks on: join(sorted(distinct(w.sst for w in weapons if known(w.sst))))
      Random action on: random_action
  cards:
    - list: weapons
      title: Melee weapon
      where: melee
      kind: "f'{skill} · {type}'"
      big:
        Hack: first(hack_dv, two_handed_hack)
        Slash: first(slash_dv, two_handed_slash)
        Thrust: first(thrust_dv, two_handed_thrust)
      values:
        Acts on: sst
        Swing: first(swing_dv, two_handed_swing)
        Parry: parry_chance
        Breaks on: break_number
        Two hands: "f'{two_handed_hack} / {two_handed_slash} / {two_handed_thrust}' if hands == 'either' else null"
        Off hand: "f'{off_hand_hack} / {off_hand_slash} / {off_hand_thrust}'"
      text: "'Takes both hands.' if hands == 'two' else 'It swings only in two hands.' if hands == 'either' and known(swing) else null"
    - list: weapons
      title: Ranged weapon
      where: not melee
      kind: "f\"{skill} · {first(type, 'bullet')}\""
      big: {Acts on: sst, DV: "first(missile_dv, join(dv_by_range, '/'))"}
      values:
        Point blank: "join([f'hit on {chances[0]}', f'to {point_blank} m'])"
        Short: "join([f'hit on {chances[1]}', f'to {short} m'])"
        Medium: "join([f'hit on {chances[2]}', f'to {medium} m'])"
        Long: "join([f'hit on {chances[3]}', f'to {long} m'])"
        Maximum: "join([f'hit on {chances[4]}', f'to {maximum} m'])"
        ROF: rof
