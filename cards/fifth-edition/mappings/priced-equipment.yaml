# 5e-database's weapons, armor and gear, in its 2014 and 2024 forms.
keys: [index, name, cost, url]
when: matches(url, '*/equipment/*')
title: Equipment
continues: true
colour: "#5a2a7a"
columns:
  title: name
  text: >-
    paragraphs(listed(desc) + listed(description) + listed(special)
    + [f'{u.name}: DC {u.dc.dc_value} {u.dc.dc_type}.' for u in listed(utilize)])
  type: first(category_range, gear_category, equipment_category, equipment_categories[0])
  Damage: f'{damage.damage_dice} {damage.damage_type}'
  In two hands: two_handed_damage.damage_dice
  Range: f'{range.normal}/{range.long} ft.'
  Thrown: f'{throw_range.normal}/{throw_range.long} ft.'
  AC: >-
    join([armor_class.base, ' + DEX' if armor_class.dex_bonus else null,
    f', at most {armor_class.max_bonus}' if armor_class.max_bonus else null], '') or null
  Needs STR: str_minimum or null
  Stealth: "'disadvantage' if stealth_disadvantage else null"
  Holds: "join([f'{c.item} ×{c.quantity}' if c.quantity > 1 else c.item for c in listed(contents)]) or null"
  # This is how many the price buys, and not how many cards to print.
  Bundle of: quantity
  Weight: f'{weight or null} lb.'
  Price: f'{cost.quantity} {cost.unit}'
  notice: "tables.notices['srd-2024'].words if matches(url, '*/2024/*') else null"
omit:
  [updated_at, image, equipment_category, equipment_categories, weapon_category, weapon_range, range, armor_class,
   str_minimum, stealth_disadvantage, contents, weight, two_handed_damage, quantity, utilize]
