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
    rows:
      - [Club, 1d4, bludgeoning, n/a, light, {icon: spiked-mace}]
      - [Dagger, 1d4, piercing, 20/60, "finesse, light, thrown", {icon: plain-dagger}]
      - [Greatclub, 1d8, bludgeoning, n/a, two-handed, {icon: spiked-mace}]
      - [Handaxe, 1d6, slashing, 20/60, "light, thrown", {icon: axe}]
      - [Javelin, 1d6, piercing, 30/120, thrown, {icon: spear-head}]
      - [Light hammer, 1d4, bludgeoning, 20/60, "light, thrown", {icon: flat-hammer}]
      - [Mace, 1d6, bludgeoning, n/a, n/a, {icon: spiked-mace}]
      - [Quarterstaff, 1d6, bludgeoning, n/a, versatile (1d8), {icon: crystal-wand}]
      - [Sickle, 1d4, slashing, n/a, light, {icon: sickle}]
      - [Spear, 1d6, piercing, 20/60, "thrown, versatile (1d8)", {icon: spear-head}]
      - ["Crossbow, light", 1d8, piercing, 80/320, "ammunition, loading, two-handed", {icon: crossbow}]
      - [Dart, 1d4, piercing, 20/60, "finesse, thrown", {icon: kunai}]
      - [Shortbow, 1d6, piercing, 80/320, "ammunition, two-handed", {icon: archer}]
      - [Sling, 1d4, bludgeoning, 30/120, ammunition, {icon: targeted}]
      - [Battleaxe, 1d8, slashing, n/a, versatile (1d10), {icon: battered-axe}]
      - [Flail, 1d8, bludgeoning, n/a, n/a, {icon: spikeball}]
      - [Glaive, 1d10, slashing, n/a, "heavy, reach, two-handed", {icon: halberd}]
      - [Greataxe, 1d12, slashing, n/a, "heavy, two-handed", {icon: battered-axe}]
      - [Greatsword, 2d6, slashing, n/a, "heavy, two-handed", {icon: relic-blade}]
      - [Halberd, 1d10, slashing, n/a, "heavy, reach, two-handed", {icon: halberd}]
      - [Lance, 1d12, piercing, n/a, "reach, special", {icon: spear-head}]
      - [Longsword, 1d8, slashing, n/a, versatile (1d10), {icon: broadsword}]
      - [Maul, 2d6, bludgeoning, n/a, "heavy, two-handed", {icon: large-hammer}]
      - [Morningstar, 1d8, piercing, n/a, n/a, {icon: spiked-mace}]
      - [Pike, 1d10, piercing, n/a, "heavy, reach, two-handed", {icon: spear-head}]
      - [Rapier, 1d8, piercing, n/a, finesse, {icon: crossed-sabres}]
      - [Scimitar, 1d6, slashing, n/a, "finesse, light", {icon: dervish-swords}]
      - [Shortsword, 1d6, piercing, n/a, "finesse, light", {icon: broadsword}]
      - [Trident, 1d6, piercing, 20/60, "thrown, versatile (1d8)", {icon: trident}]
      - [War pick, 1d8, piercing, n/a, n/a, {icon: mining-diamonds}]
      - [Warhammer, 1d8, bludgeoning, n/a, versatile (1d10), {icon: large-hammer}]
      - [Whip, 1d4, slashing, n/a, "finesse, reach", {icon: vine-whip}]
      - [Blowgun, "1", piercing, 25/100, "ammunition, loading", {icon: targeted}]
      - ["Crossbow, hand", 1d6, piercing, 30/120, "ammunition, light, loading", {icon: crossbow}]
      - ["Crossbow, heavy", 1d10, piercing, 100/400, "ammunition, heavy, loading, two-handed", {icon: crossbow}]
      - [Longbow, 1d8, piercing, 150/600, "ammunition, heavy, two-handed", {icon: archer}]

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
    rows:
      - [Padded, 11, n/a, true, {aliases: [Padded armor]}]
      - [Leather, 11, n/a, false, {aliases: [Leather armor]}]
      - [Studded leather, 12, n/a, false, {aliases: [Studded leather armor]}]
      - [Hide, 12, 2, false, {aliases: [Hide armor]}]
      - [Chain shirt, 13, 2, false]
      - [Scale mail, 14, 2, true]
      - [Breastplate, 14, 2, false]
      - [Half plate, 15, 2, true]
      - [Ring mail, 14, 0, true]
      - [Chain mail, 16, 0, true]
      - [Splint, 17, 0, true, {aliases: [Splint armor]}]
      - [Plate, 18, 0, true, {aliases: [Plate armor]}]
    notes:
      - A shield adds 2.
