# 5e-database's spells, and any list with these keys.
keys: [name, level, school, casting_time, components]
title: Spells
template: fifth-edition/spell-card.html
continues: true
colour: "#5a2a7a"
lookups:
  abilities:
    {STR: Strength, DEX: Dexterity, CON: Constitution, INT: Intelligence, WIS: Wisdom, CHA: Charisma}
let:
  words: paragraphs(first(desc, description, text))
  dice: pairs(first(damage.damage_at_slot_level, damage.damage_at_character_level, heal_at_slot_level))[0].value
columns:
  title: name
  text: words
  level: first(level_int, level)
  school: school
  casting_time: casting_time
  range: range
  duration: duration
  components: components
  material: material
  higher_levels: paragraphs(first(higher_level, higher_levels, at_higher_levels))
  concentration: "'yes' if concentration else null"
  ritual: "'yes' if ritual else null"
  classes: classes
  notice: "tables.notices['srd-2024'].words if matches(url, '*/2024/*') else null"
  deals: first(damage.damage_type.name, 'Healing' if heal_at_slot_level else null)
  Save: dc.dc_type if known(abilities[dc.dc_type]) and abilities[dc.dc_type] not in words else null
  Dice: join([dice, damage.damage_type], ' ') if known(dice) and split(dice, '')[0] not in words else null
  Area: >-
    null if any(unit in words for unit in ['foot', 'feet', 'mile'])
    else f'{area_of_effect.size}-foot {area_of_effect.type}'
# The text says these in words. Where it does not, the last three columns do.
omit:
  [updated_at, damage.damage_type.name, "damage.damage_at_*", heal_at_slot_level, attack_type, "dc.dc_*",
   dc.desc, area_of_effect.size, area_of_effect.type]
