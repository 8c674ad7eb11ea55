# 5e-database's spells, and any list with these keys.
keys: [name, level, school, casting_time, components]
title: Spells
template: fifth-edition/spell-card.html
continues: true
colour: "#5a2a7a"
columns:
  title: name
  text: paragraphs(first(desc, description, text))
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
  deals: first(damage.damage_type.name, 'Healing' if heal_at_slot_level else null)
# The text says all of these again, apart from the subclasses.
omit: [index, url, damage, dc, attack_type, area_of_effect, heal_at_slot_level, subclasses, updated_at]
