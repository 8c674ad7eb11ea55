# Open5e's creatures, as the second version of its API has them.
like: open5e-monsters
keys: [name, armor_class, hit_points, ability_scores]
when: known(ability_scores.strength) and known(document)
columns:
  attributes.STR: ability_scores.strength
  attributes.DEX: ability_scores.dexterity
  attributes.CON: ability_scores.constitution
  attributes.INT: ability_scores.intelligence
  attributes.WIS: ability_scores.wisdom
  attributes.CHA: ability_scores.charisma
  saves:
    each: pairs(saving_throws)
    columns: {name: name, bonus: value}
  vulnerabilities: resistances_and_immunities.damage_vulnerabilities_display
  resistances: resistances_and_immunities.damage_resistances_display
  immunities: resistances_and_immunities.damage_immunities_display
  condition_immunities: resistances_and_immunities.condition_immunities_display
  senses: >-
    join([f'blindsight {blindsight_range or null} ft.', f'darkvision {darkvision_range or null} ft.',
    f'tremorsense {tremorsense_range or null} ft.', f'truesight {truesight_range or null} ft.',
    f'passive Perception {passive_perception}'])
  languages: languages.as_string
  challenge_rating: first(challenge_rating_text, challenge_rating, challenge_rating_decimal)
  xp: experience_points
  proficiency_bonus: proficiency_bonus
  initiative_bonus: (initiative_bonus - down((ability_scores.dexterity - 10) / 2)) or null
  actions: &acts
    each: actions
    where: action_type == 'ACTION'
    columns:
      name: name
      text: desc
      usage: >-
        join([f'{usage_limits.param}/Day' if usage_limits.type == 'PER_DAY'
        else 'Recharges after a rest' if usage_limits.type == 'RECHARGE_AFTER_REST'
        else 'Recharge 6' if usage_limits.param == 6 else f'Recharge {usage_limits.param}–6',
        f'costs {legendary_action_cost} actions' if legendary_action_cost > 1 else null, limited_to_form]) or null
  bonus_actions: {<<: *acts, where: "action_type == 'BONUS_ACTION'"}
  reactions: {<<: *acts, where: "action_type == 'REACTION'"}
  legendary_actions: {<<: *acts, where: "action_type == 'LEGENDARY_ACTION'"}
