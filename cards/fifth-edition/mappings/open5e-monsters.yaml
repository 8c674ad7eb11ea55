# Open5e's monsters, as the first version of its API and of its dumps has them.
keys: [name, armor_class, hit_points, strength, dexterity, challenge_rating]
when: is_number(armor_class) and known(first(slug, speed_json))
kind: monster
let:
  work: first(document__slug, document.key, document)
  moves: first(speed, parsed(speed_json))
columns:
  name: name
  background: paragraphs(desc)
  size: readable(size)
  type: first(f'{type} ({subtype})', readable(type))
  alignment: alignment
  attributes.STR: strength
  attributes.DEX: dexterity
  attributes.CON: constitution
  attributes.INT: intelligence
  attributes.WIS: wisdom
  attributes.CHA: charisma
  armor_class: armor_class
  armor: first(armor_desc, armor_detail)
  hit_points: hit_points
  hit_dice: hit_dice
  speed: >-
    join([f'{moves.walk} ft.'] + [f'{s.name} {s.value} ft.{" (hover)" if s.name == "fly" and moves.hover else ""}'
    for s in pairs(moves) if s.name != 'walk' and is_number(s.value) and s.value] + [moves.notes])
  saves:
    each: "[a.name for a in tables.abilities if is_number(record[f'{a.name}_save'])]"
    columns: {name: name, bonus: "record[f'{name}_save']"}
  skills:
    each: pairs(first(skills, parsed(skills_json), skill_bonuses))
    columns: {name: "join(split(name, '_'), ' ')", bonus: value}
  vulnerabilities: damage_vulnerabilities
  resistances: damage_resistances
  immunities: damage_immunities
  condition_immunities: condition_immunities
  senses: senses
  languages: languages
  challenge_rating: challenge_rating
  traits: &powers
    each: first(special_abilities, parsed(special_abilities_json), traits)
    columns: {name: name, text: desc}
  actions: {<<: *powers, each: "first(actions, parsed(actions_json))"}
  bonus_actions: {<<: *powers, each: "first(bonus_actions, parsed(bonus_actions_json))"}
  reactions: {<<: *powers, each: "first(reactions, parsed(reactions_json))"}
  legendary: legendary_desc
  legendary_actions: {<<: *powers, each: "first(legendary_actions, parsed(legendary_actions_json))"}
  notice: >-
    null if work in ['wotc-srd', 'srd-2014'] else first(tables.notices[work].words,
    join([f'From {first(document__title, document.name, work)}, by way of Open5e.', f'Its licence is at {document__license_url}.'], ' ') or null)
reads: ["*"]
