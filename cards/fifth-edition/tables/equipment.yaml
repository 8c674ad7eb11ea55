format: 1
title: Weapons and armor
tables:
  weapons:
    title: Weapons
    source: SRD 5.1, Equipment
    icon: crossed-swords
    wide: true
    columns:
      name: {type: text, label: Weapon}
      dice: {type: text, label: Damage}
      type: {type: text, optional: true}
      range: {type: text, optional: true, label: "Range, ft."}
      properties: {type: text, optional: true}
      group: {type: choice, choices: [simple, martial], optional: true}
    rows:
      - [Club, 1d4, bludgeoning, n/a, light, simple, {icon: spiked-mace}]
      - [Dagger, 1d4, piercing, 20/60, "finesse, light, thrown", simple, {icon: plain-dagger}]
      - [Greatclub, 1d8, bludgeoning, n/a, two-handed, simple, {icon: spiked-mace}]
      - [Handaxe, 1d6, slashing, 20/60, "light, thrown", simple, {icon: axe}]
      - [Javelin, 1d6, piercing, 30/120, thrown, simple, {icon: spear-head}]
      - [Light hammer, 1d4, bludgeoning, 20/60, "light, thrown", simple, {icon: flat-hammer}]
      - [Mace, 1d6, bludgeoning, n/a, n/a, simple, {icon: spiked-mace}]
      - [Quarterstaff, 1d6, bludgeoning, n/a, versatile (1d8), simple, {icon: crystal-wand}]
      - [Sickle, 1d4, slashing, n/a, light, simple, {icon: sickle}]
      - [Spear, 1d6, piercing, 20/60, "thrown, versatile (1d8)", simple, {icon: spear-head}]
      - ["Crossbow, light", 1d8, piercing, 80/320, "ammunition, loading, two-handed", simple, {icon: crossbow}]
      - [Dart, 1d4, piercing, 20/60, "finesse, thrown", simple, {icon: kunai}]
      - [Shortbow, 1d6, piercing, 80/320, "ammunition, two-handed", simple, {icon: archer}]
      - [Sling, 1d4, bludgeoning, 30/120, ammunition, simple, {icon: targeted}]
      - [Battleaxe, 1d8, slashing, n/a, versatile (1d10), martial, {icon: battered-axe}]
      - [Flail, 1d8, bludgeoning, n/a, n/a, martial, {icon: spikeball}]
      - [Glaive, 1d10, slashing, n/a, "heavy, reach, two-handed", martial, {icon: halberd}]
      - [Greataxe, 1d12, slashing, n/a, "heavy, two-handed", martial, {icon: battered-axe}]
      - [Greatsword, 2d6, slashing, n/a, "heavy, two-handed", martial, {icon: relic-blade}]
      - [Halberd, 1d10, slashing, n/a, "heavy, reach, two-handed", martial, {icon: halberd}]
      - [Lance, 1d12, piercing, n/a, "reach, special", martial, {icon: spear-head}]
      - [Longsword, 1d8, slashing, n/a, versatile (1d10), martial, {icon: broadsword}]
      - [Maul, 2d6, bludgeoning, n/a, "heavy, two-handed", martial, {icon: large-hammer}]
      - [Morningstar, 1d8, piercing, n/a, n/a, martial, {icon: spiked-mace}]
      - [Pike, 1d10, piercing, n/a, "heavy, reach, two-handed", martial, {icon: spear-head}]
      - [Rapier, 1d8, piercing, n/a, finesse, martial, {icon: crossed-sabres}]
      - [Scimitar, 1d6, slashing, n/a, "finesse, light", martial, {icon: dervish-swords}]
      - [Shortsword, 1d6, piercing, n/a, "finesse, light", martial, {icon: broadsword}]
      - [Trident, 1d6, piercing, 20/60, "thrown, versatile (1d8)", martial, {icon: trident}]
      - [War pick, 1d8, piercing, n/a, n/a, martial, {icon: mining-diamonds}]
      - [Warhammer, 1d8, bludgeoning, n/a, versatile (1d10), martial, {icon: large-hammer}]
      - [Whip, 1d4, slashing, n/a, "finesse, reach", martial, {icon: vine-whip}]
      - [Blowgun, "1", piercing, 25/100, "ammunition, loading", martial, {icon: targeted}]
      - ["Crossbow, hand", 1d6, piercing, 30/120, "ammunition, light, loading", martial, {icon: crossbow}]
      - ["Crossbow, heavy", 1d10, piercing, 100/400, "ammunition, heavy, loading, two-handed", martial, {icon: crossbow}]
      - [Longbow, 1d8, piercing, 150/600, "ammunition, heavy, two-handed", martial, {icon: archer}]
      - [Net, none, n/a, 5/15, "special, thrown", martial, {icon: spider-web}]
      - [Unarmed strike, "1", bludgeoning, n/a, n/a, n/a, {icon: hand, aliases: [Unarmed]}]

  armour:
    title: Armor
    source: SRD 5.1, Equipment
    icon: vest
    columns:
      name: {type: text, label: Armor}
      base: {type: integer, label: AC}
      most_dex: {type: integer, optional: true, hidden: true}
      dex: {formula: "'all' if not known(most_dex) else f'up to +{most_dex}' if most_dex else 'none'", label: DEX added}
      noisy: {type: boolean, default: false, label: Hinders Stealth}
      strength: {type: integer, optional: true, label: Needs STR}
    rows:
      - [Padded, 11, n/a, true, n/a, {aliases: [Padded armor]}]
      - [Leather, 11, n/a, false, n/a, {aliases: [Leather armor]}]
      - [Studded leather, 12, n/a, false, n/a, {aliases: [Studded leather armor]}]
      - [Hide, 12, 2, false, n/a, {aliases: [Hide armor]}]
      - [Chain shirt, 13, 2, false, n/a]
      - [Scale mail, 14, 2, true, n/a]
      - [Breastplate, 14, 2, false, n/a]
      - [Half plate, 15, 2, true, n/a, {aliases: [Half plate armor]}]
      - [Ring mail, 14, 0, true, n/a]
      - [Chain mail, 16, 0, true, 13]
      - [Splint, 17, 0, true, 15, {aliases: [Splint armor]}]
      - [Plate, 18, 0, true, 15, {aliases: [Plate armor]}]
    notes:
      - A shield adds 2.
