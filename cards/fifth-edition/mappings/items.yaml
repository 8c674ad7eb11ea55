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
omit: [index, url, image, variant, variants, updated_at]
