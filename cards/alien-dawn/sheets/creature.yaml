format: 1
title: Creature
template: alien-dawn/creature.html
encounter: alien-dawn/encounter.html
# A score of 0 does not apply to the creature (The Creature Table). A hazard has none at all.
attributes:
  STR: {name: Strength, min: 0, optional: true}
  HLH: {name: Health, min: 0, optional: true}
  END: {name: Endurance, min: 0, optional: true}
  WIL: {name: Willpower, min: 0, optional: true}
  OBS: {name: Observation, min: 0, optional: true}
  PER: {name: Perception, min: 0, optional: true}
  INT: {name: Intuition, min: 0, optional: true}
  COR: {name: Coordination, min: 0, optional: true}
  AGL: {name: Agility, min: 0, optional: true}
  DEX: {name: Dexterity, min: 0, optional: true}
  LAB: {name: Learning ability, min: 0, optional: true}
  EDC: {name: Education, min: 0, optional: true}

fields:
  group: {type: choice, choices: [creature, alien, hazard], default: creature}
  encounter: {type: choice, choices: [very rare, rare, uncommon, common], optional: true}
  number_met: &text {type: text, optional: true, aliases: [number encountered]}
  # Metres a movement phase.
  land: &count {type: integer, min: 0, optional: true}
  air: *count
  water: *count
  movement_number: *count
  attack_level: {type: choice, choices: [random, all], optional: true}
  defends_as:
    type: choice
    choices: [humanoid, weak, average, fierce, extraordinary]
    optional: true
    aliases: [defend as]
  effect_modifier: {type: choice, choices: [normal, lower, ignore, special], optional: true}
  rdv:
    type: record
    label: RDV
    optional: true
    fields: {bullet: *count, impact: *count, edge: *count, puncture: *count}
  specials: {type: list, items: text, optional: true}

derived:
  # No creature in the rulebook keeps to all three formulas, so they only stand in for a typed figure.
  edp: {label: EDP, type: integer, min: 0, estimate: true, formula: 2 * END + HLH}
  bdp: {label: BDP, type: integer, min: 0, estimate: true, formula: 95 + STR}
  wdp: {label: WDP, type: integer, min: 0, estimate: true, formula: 3 * WIL}
  random_action: clamp(DEX, 2, 11) if DEX else null
  encounter_chance: tables.encounter_ratings[encounter].chance

lists:
  attacks:
    fields:
      count: {type: integer, min: 1, default: 1}
      dv: {type: integer, label: DV}
      type: {type: choice, choices: [edge, impact, puncture, bullet], optional: true}
      sst: {type: integer, label: SST}
      note: {type: text, optional: true}
    derived:
      attack:
        type: choice
        choices: [hack, slash, swing, thrust]
        formula: tables.natural_weapons[name].attack
      to_hit: tables.to_hit['Random'][attack]
    limits:
      - check: 2 <= sst <= 11
        fault: "{name} has an SST of {sst}, and SSTs run from 2 to 11"
        remedy: correct it

  skills:
    catalogues: [skills]
    shorthand: level
    unique: true
    needs: [sst]
    lenient: true
    fields:
      level: {type: integer, min: 0, aliases: [SL]}
      note: {type: text, optional: true}
    derived:
      sst:
        label: SST
        type: integer
        estimate: true
        formula: >-
          clamp(half_up((level + mean(attributes[each] for each in governing)) / 2), 2, 11)
          if governing else null
