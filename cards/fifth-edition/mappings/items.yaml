# 5e-database's magic items.
keys: [name, equipment_category, rarity, desc]
title: Magic items
template: fifth-edition/item-card.html
continues: true
colour: "#5a2a7a"
columns:
  title: name
  text: desc
  type: equipment_category
  rarity: rarity
  notice: "tables.notices['srd-2024'].words if matches(url, '*/2024/*') else null"
# A variant says so in its name, and has a card of its own.
omit: [variant, variants, updated_at]
