# A player's character, as Foundry VTT exports it from its system for this game.
keys: [name, type, system, items]
when: type == 'character' and known(system.abilities.cha.value) and known(system.attributes.hp)
kind: character
refuse:
  - when: "any(i.type in ['class', 'subclass', 'race', 'background'] and i.system.source.rules == 2024 for i in items)"
    fault: this Foundry VTT character is made by the 2024 rules, and this game works by those of 2014
    remedy: print it from Foundry
  - when: "not any(i.type == 'class' for i in items)"
    fault: this Foundry VTT character has no class yet
    remedy: give it one, and export it again
html: true
lookups:
  skill_names:
    {acr: Acrobatics, ani: Animal Handling, arc: Arcana, ath: Athletics, dec: Deception, his: History, ins: Insight,
     itm: Intimidation, inv: Investigation, med: Medicine, nat: Nature, prc: Perception, prf: Performance,
     per: Persuasion, rel: Religion, slt: Sleight of Hand, ste: Stealth, sur: Survival}
  score_names: {str: STR, dex: DEX, con: CON, int: INT, wis: WIS, cha: CHA}
  sizes: {tiny: Tiny, sm: Small, med: Medium, lg: Large, huge: Huge, grg: Gargantuan}
  training: {sim: simple, mar: martial, lgt: light, med: medium, hvy: heavy, shl: shields}
  qualities:
    {amm: ammunition, fin: finesse, hvy: heavy, lgt: light, lod: loading, rch: reach, spc: special, thr: thrown,
     two: two-handed, ver: versatile, mgc: magical}
  rests: {sr: short, lr: long, day: long, dawn: long}
  schools:
    {abj: Abjuration, con: Conjuration, div: Divination, enc: Enchantment, evo: Evocation, ill: Illusion,
     nec: Necromancy, trs: Transmutation}
  parts: {vocal: V, somatic: S, material: M}
  spans: {inst: Instantaneous, perm: Permanent, spec: Special, bonus: bonus action}
let:
  # What the players have not identified keeps its secret: it is only gear, under its false name.
  seen: "[i for i in items if i.system.identified != false]"
  callings: "sorted([i for i in items if i.type == 'class'], [0 if i['_id'] == system.details.originalClass else 1 for i in items if i.type == 'class'])"
  people: "[i for i in items if i.type == 'race'][0]"
  past: "[i for i in items if i.type == 'background'][0]"
  hue: "[d.name for d in tables.dragons if any(matches(i.name, f'Breath Weapon*{d.name}*') for i in items)][0]"
  worn: "[i for i in items if i.type == 'equipment' and i.system.equipped]"
  suit: "[i for i in worn if i.system.type.value in ['light', 'medium', 'heavy']][0]"
  shields: "[i for i in worn if i.system.type.value == 'shield']"
  # Our own tables count the features that they know.
  other_feats: >-
    [i for i in seen if i.type == 'feat' and i.name not in tables.features and not matches(i.name, 'Breath Weapon*')
    and i.name not in ['Primal Path', 'Bard College', 'Divine Domain', 'Druid Circle', 'Martial Archetype',
    'Monastic Tradition', 'Sacred Oath', 'Ranger Archetype', 'Roguish Archetype', 'Sorcerous Origin',
    'Otherworldly Patron', 'Arcane Tradition']]
  magic: "[i for i in seen if i.type != 'spell' and (i.system.rarity or 'mgc' in listed(i.system.properties))]"
  changes: >-
    [c for i in other_feats + [m for m in magic if m.system.equipped] for e in listed(i.effects)
    if e.transfer and not e.disabled for c in listed(e.changes) if is_number(c.value)]
  # These change figures in Foundry, but not here. As features, the sheet says that they are not counted.
  unworked: >-
    [e.name for e in listed(effects) if not e.disabled and e.name not in tables.features and e.name not in [i.name for i in items]]
    + (['Its own formula for AC'] if system.attributes.ac.calc in ['mage', 'custom'] else [])
  rolled_hp: >-
    sum(r.value - (first(tables.classes[c.name].hit_die, numbers(first(c.system.hitDice, c.system.hd.denomination))[0]) / 2 + 1)
    for c in callings for a in (listed(c.system.advancement) if known(c.system.advancement[0]) else [p.value for p in pairs(c.system.advancement)])
    if a.type == 'HitPoints' for r in pairs(a.value) if is_number(r.value))
  extra_hp: "sum(c.value for c in changes if c.key == 'system.attributes.hp.bonuses.level') + first(figure(system.attributes.hp.bonuses.level), 0)"
  traits: system.traits
  usual_arms: tables.classes[callings[0].name].arms
  defences: >-
    join([f'{label} {join(listed(t.value) + listed(t.custom)) or null}.'
    for pair in [['Resists', traits.dr], ['Immune to', traits.di], ['Vulnerable to', traits.dv], ['Against conditions:', traits.ci]]
    for label in [pair[0]] for t in [pair[1]]], ' ')
columns:
  name: name
  race: "f'{people.name} ({hue})' if hue else first(people.name, system.details.race)"
  subclass: "join([i.name for i in items if i.type == 'subclass'], ' / ') or null"
  alignment: system.details.alignment
  size: sizes[traits.size]
  level: callings[0].system.levels if count(callings) == 1 else null
  attributes.STR: system.abilities.str.value
  attributes.DEX: system.abilities.dex.value
  attributes.CON: system.abilities.con.value
  attributes.INT: system.abilities.int.value
  attributes.WIS: system.abilities.wis.value
  attributes.CHA: system.abilities.cha.value
  derived.hit_points: system.attributes.hp.max or null
  derived.armor_class: >-
    system.attributes.ac.flat if system.attributes.ac.calc == 'flat'
    else system.attributes.ac.flat + (2 if count(shields) else 0) if system.attributes.ac.calc == 'natural' else null
  derived.speed: >-
    first(system.attributes.movement.walk, people.system.movement.walk if people.name not in tables.races else null)
  derived.initiative: >-
    down((system.abilities.dex.value - 10) / 2) + (first(figure(system.attributes.init.bonus), 0)
    + (5 if any(i.name == 'Alert' for i in other_feats) else 0) or null)
  hp_bonus: >-
    rolled_hp + extra_hp * sum(c.system.levels for c in callings)
    - (sum(c.system.levels for c in callings) if matches(people.name, '*hill*dwarf*') and system.attributes.hp.bonuses.level else 0)
    + first(figure(system.attributes.hp.bonuses.overall), 0) or null
  ac_bonus: >-
    sum(c.value for c in changes if c.key == 'system.attributes.ac.bonus')
    + sum(first(s.system.armor.magicalBonus, 0) for s in shields if s in seen) or null
  save_bonus: "sum(c.value for c in changes if c.key == 'system.bonuses.abilities.save') or null"
  shield: true if count(shields) else null
  senses: >-
    join([f'{s.name} {s.value} ft.' for s in pairs(people.system.senses) + pairs(system.attributes.senses)
    if is_number(s.value) and s.value and not (s.name == 'darkvision' and s.value == 60 and people.name in tables.races)]
    + [f'{s.name} {s.value} ft.' for s in pairs(people.system.movement) + pairs(system.attributes.movement)
    if is_number(s.value) and s.value and s.name != 'walk'] + [system.attributes.senses.special]) or null
  languages: join(listed(traits.languages.value) + listed(traits.languages.custom)) or null
  proficiencies: >-
    join([f'{training[p]} armor' for p in listed(traits.armorProf.value) if p != 'shl' and training[p] not in usual_arms]
    + [first(f'{training[p]} weapons', p) for p in listed(traits.weaponProf.value) if first(training[p], p) not in usual_arms]
    + [t.name for t in pairs(system.tools) if t.value.value] + [traits.armorProf.custom, traits.weaponProf.custom]) or null
  coins: "join([f'{c.value} {c.name}' for c in pairs(system.currency) if c.value]) or null"
  xp: system.details.xp.value or null
  background: >-
    paragraphs([first(past.name, system.details.background), system.details.biography.value, lead('Looks', system.details.appearance) if system.details.appearance else null]
    + [lead(label[0], label[1]) for label in [['Traits', system.details.trait], ['Ideals', system.details.ideal],
    ['Bonds', system.details.bond], ['Flaws', system.details.flaw]] if label[1]])
  notes: >-
    paragraphs([defences or null, past.system.description.value]
    + [f'{r.value.label}: {r.value.max}' for r in pairs(system.resources)])
  classes:
    each: callings
    columns:
      name: name
      level: system.levels if count(callings) > 1 else null
      hit_die: null if name in tables.classes else numbers(first(system.hitDice, system.hd.denomination))[0]
      good_saves: null if name in tables.classes else 'as marked'
      casts_with: null if name in tables.classes else score_names[system.spellcasting.ability]
      caster: "null if name in tables.classes or system.spellcasting.progression not in ['full', 'half', 'third', 'pact'] else system.spellcasting.progression"
  armor:
    each: suit
    columns:
      name: name if system.identified != false else first(system.unidentified.name, 'Unknown armor')
      base: null if name in tables.armour else system.armor.value
      most_dex: "null if name in tables.armour else 0 if system.type.value == 'heavy' else system.armor.dex"
      bonus: (system.armor.magicalBonus or null) if system.identified != false else null
  saves: "[score_names[a.name] for a in pairs(system.abilities) if a.value.proficient and a.name in ['str', 'dex', 'con', 'int', 'wis', 'cha'] and score_names[a.name] not in tables.classes[callings[0].name].good_saves]"
  skills: "[skill_names[s.name] for s in pairs(system.skills) if s.value.value >= 1]"
  expertise: "[skill_names[s.name] for s in pairs(system.skills) if s.value.value >= 2]"
  weapons:
    each: "[i for i in seen if i.type == 'weapon']"
    columns:
      name: name
      quantity: system.quantity if system.quantity > 1 else null
      bonus: system.magicalBonus or null
      dice: >-
        null if name in tables.weapons else first(f'{system.damage.base.number}d{system.damage.base.denomination}',
        split(system.damage.parts[0][0], '+')[0], 'special')
      type: null if name in tables.weapons else first(system.damage.base.types[0], system.damage.parts[0][1])
      range: null if name in tables.weapons else f'{system.range.value}/{system.range.long}'
      properties: null if name in tables.weapons else join([qualities[q] for q in listed(system.properties)])
      group: "null if name in tables.weapons else 'simple' if matches(system.type.value, 'simple*') else 'martial' if matches(system.type.value, 'martial*') else null"
  features:
    each: >-
      [i for i in seen if i.type == 'feat' and known(tables.features[i.name].choice)] + other_feats + magic + unworked
      + [i for i in seen if i.type == 'feat' and i.name in tables.features and not known(tables.features[i.name].choice)
      and not any(tables.features[i.name].name in g.features for g in tables.gains if matches(g.name, f'{callings[0].name}*') or matches(g.name, f'{people.name}*'))]
    columns:
      name: name
      text: null if name in tables.features else system.description.value
      uses: system.uses.max if name not in tables.features and is_number(system.uses.max) and system.uses.max else null
      rest: null if name in tables.features else rests[first(system.uses.recovery[0].period, system.uses.per)]
  spells:
    each: "[i for i in items if i.type == 'spell']"
    columns:
      name: name
      level: system.level
      text: system.description.value
      school: schools[system.school]
      casting_time: "join([system.activation.value, first(spans[system.activation.type], system.activation.type)], ' ')"
      range: "join([system.range.value, system.range.units], ' ')"
      duration: >-
        join(['Concentration,' if 'concentration' in listed(system.properties) else null,
        system.duration.value, first(spans[system.duration.units],
        f'{system.duration.units}s' if is_number(system.duration.value) and system.duration.value > 1 else system.duration.units)], ' ')
      components: join(parts[p] for p in listed(system.properties))
      material: system.materials.value
      note: >-
        join(['prepared' if system.level and (system.preparation.prepared or system.prepared) else null,
        'ritual' if 'ritual' in listed(system.properties) else null]) or null
  gear:
    each: >-
      [i for i in items if i.type in ['loot', 'consumable', 'container', 'backpack', 'tool', 'equipment', 'weapon']
      and i['_id'] != suit['_id'] and not (i.type == 'weapon' and i.system.identified != false)]
    columns:
      name: name if system.identified != false else first(system.unidentified.name, 'Something unknown')
      quantity: system.quantity if system.quantity > 1 else null
reads:
  [name, type, system.abilities, system.attributes.hp, system.attributes.ac, system.attributes.init, system.attributes.movement,
   system.attributes.senses, system.details.race, system.details.background, system.details.originalClass,
   system.details.alignment, system.details.xp, system.details.biography.value, system.details.appearance,
   system.details.trait, system.details.ideal, system.details.bond, system.details.flaw, system.traits, system.currency,
   system.skills.*.value, system.tools.*.value, system.resources, effects.disabled, effects.name,
   items._id, items.name, items.type, items.effects.transfer, items.effects.disabled, items.effects.changes,
   items.system.description.value, items.system.identified, items.system.unidentified.name, items.system.equipped,
   items.system.quantity, items.system.rarity, items.system.type, items.system.properties, items.system.levels,
   items.system.hitDice, items.system.hd, items.system.spellcasting.ability, items.system.spellcasting.progression,
   items.system.advancement.type, items.system.advancement.value, items.system.advancement.*.type,
   items.system.advancement.*.value, items.system.movement, items.system.senses, items.system.armor,
   items.system.magicalBonus, items.system.damage.base, items.system.damage.parts, items.system.range, items.system.uses,
   items.system.level, items.system.school, items.system.activation, items.system.duration, items.system.materials.value,
   items.system.preparation, items.system.prepared]
