format: 1
title: Weapons
tables:
  melee-weapons:
    title: Melee weapons
    source: Archaic Combat
    wide: true
    intro: >-
      DV is STR plus the figure for the attack. Use 1½ × STR with two hands and ½ × STR in the off
      hand, and add 1 for every 3 skill levels above 10.
    columns:
      name: {type: text, label: Weapon}
      skill: text
      hack: &attack {type: integer, signed: true}
      slash: *attack
      swing: {type: integer, signed: true, optional: true}
      thrust: *attack
      type: &type {type: choice, choices: [edge, impact, puncture, bullet]}
      parry: {type: integer, signed: true, optional: true}
      breaks: {type: integer, label: Break, optional: true}
      hands: {type: choice, choices: [one, two, either], default: one}
    rows:
      - ["Axe, Broad", Weighted Weapon, +1, 0, n/a, -2, edge, -3, 4, one]
      - ["Axe, Hand", Weighted Weapon, -2, -2, n/a, -2, edge, -3, 4, one]
      - [Ball and Chain, Flexible Weapon, -2, -2, n/a, -5, impact, -3, 4, one]
      - [Bayonet, Hafted Weapon, -3, -1, -5, -1, edge, -3, 3, two]
      - [Club, Weighted Weapon, -2, -2, n/a, -4, impact, -3, 3, one]
      - [Dagger, Hafted Weapon, -3, -2, n/a, -1, edge, -2, 3, one]
      - [Furniture, Unarmed Melee, -2, -2, n/a, -1, impact, -5, 5, one]
      - [Javelin, Spear, 0, -3, n/a, +2, edge, -3, 5, one]
      - [Kick, Unarmed Melee, -4, -5, n/a, -2, impact, -5, n/a, one]
      - [Mace, Weighted Weapon, 0, 0, n/a, -2, impact, -3, 5, one]
      - ["Mace & Chain", Flexible Weapon, -1, -1, n/a, -4, impact, -4, 3, one, {aliases: [Mace and chain]}]
      - [Morning Star, Weighted Weapon, +1, 0, n/a, -1, impact, -3, 3, one]
      - [Nanchuka, Flexible Weapon, -1, +1, n/a, -5, impact, -1, 4, one, {aliases: [Nunchaku]}]
      - [Pole-Arm, Pole-Arm, -1, -5, -1, +1, edge, -3, 5, two, {aliases: [Halberd]}]
      - [Punch, Unarmed Melee, -5, -5, n/a, -3, impact, -4, n/a, one]
      - [Quarterstaff, Quarterstaff, -3, -3, -3, -1, impact, -3, 5, either, {aliases: [Staff]}]
      - [Sai, Hafted Weapon, -3, -3, n/a, +1, edge, 0, 4, one]
      - [Sap, Unarmed Melee, -2, -3, n/a, -1, impact, -4, n/a, one]
      - [Scythe, Pole-Arm, -2, -6, -2, 0, edge, -3, 5, two]
      - ["Shield Smash, Small", Unarmed Melee, -2, -2, n/a, 0, impact, n/a, n/a, one, {reconstructed: [name]}]
      - ["Shield Smash, Round", Unarmed Melee, -1, -1, n/a, +1, impact, n/a, n/a, one, {reconstructed: [name]}]
      - ["Shield Smash, Large", Unarmed Melee, 0, 0, n/a, +2, impact, n/a, n/a, one, {reconstructed: [name]}]
      - [Spear, Spear, 0, -3, n/a, +2, edge, -3, 5, either]
      - ["Sword, Bastard", Hafted Weapon, 0, -3, +1, +3, edge, -2, 3, either]
      - ["Sword, Broad", Hafted Weapon, +1, -3, n/a, +3, edge, -2, 3, one]
      - ["Sword, Long", Hafted Weapon, +2, -2, n/a, +4, edge, -2, 3, one]
      - ["Sword, Short", Hafted Weapon, 0, -4, n/a, +2, edge, -2, 3, one]
      - ["Sword, 2 Handed", Hafted Weapon, +2, -2, +1, +3, edge, -3, 3, two, {aliases: [Two-handed sword]}]
      - [Tonfa, Weighted Weapon, -1, 0, n/a, +1, impact, -1, 4, one]
      - [Trident, Trident, 0, 0, n/a, +2, edge, -3, 4, two]
      - [War Hammer, Weighted Weapon, -1, -1, n/a, -3, impact, -2, 4, two]
      - [Whip, Whip, -3, -3, -3, -5, impact, -5, 3, one]
    notes:
      - A weapon that can swing reaches 2 m. It slashes only within 1 m, and swings only beyond that.
      - A weapon for either grip cannot swing in one hand.
      - The rulebook does not label its three shield smashes; they are taken to rise with size.

  missile-weapons:
    title: Missile and thrown weapons
    source: Archaic Combat
    wide: true
    intro: DV is STR plus the modifier, or the fixed figure. Each range is the top of its band, in metres.
    columns:
      name: {type: text, label: Weapon}
      skill: text
      modifier: {type: integer, signed: true, label: DV modifier, optional: true}
      fixed_dv: {type: integer, label: Fixed DV, optional: true}
      type: *type
      point_blank: &range number
      short: *range
      medium: *range
      long: *range
      maximum: *range
    rows:
      - [Axe, Throw Weapon, -2, n/a, edge, 2, 5, 10, 15, 20, {aliases: ["Axe, Hand", Throwing axe]}]
      - [Bola, Bola, -2, n/a, impact, 2, 5, 10, 15, 20]
      - [Blow Gun, Blow Gun, -4, n/a, edge, 2, 5, 10, 15, 20]
      - ["Bow, Heavy", Bow, +1, n/a, puncture, 10, 45, 90, 170, 250]
      - ["Bow, Light", Bow, -1, n/a, puncture, 10, 45, 90, 145, 200]
      - ["Crossbow, Heavy", Crossbow, n/a, 15, puncture, 5, 25, 50, 170, 250]
      - ["Crossbow, Light", Crossbow, n/a, 10, puncture, 5, 20, 40, 145, 200]
      - [Dagger, Throw Weapon, -3, n/a, edge, 2, 5, 10, 15, 30]
      - [Furniture, Throw Weapon, -5, n/a, impact, 2, 4, 5, 7, 8]
      - [Javelin, Spear, 0, n/a, edge, 4, 10, 20, 30, 40]
      - [Net, Net, -6, n/a, impact, 4, 5, 10, 13, 17]
      - [Sling, Sling, -2, n/a, edge, 5, 25, 50, 75, 100]
      - [Spear, Spear, 0, n/a, edge, 4, 10, 20, 30, 40]
      - [Trident, Trident, +1, n/a, edge, 4, 8, 13, 20, 27]
      - [Weapon, Throw Weapon, -5, n/a, edge, 2, 4, 7, 10, 17, {aliases: [Thrown weapon]}]
    notes:
      - A light crossbow takes one skill phase to reload, and a heavy one two.
      - A bola that strikes the legs brings its target down. A roll of 12 snaps the string of a bow or crossbow.

  firearms:
    title: Firearms
    source: Firearms and Machineguns; Small Arms and Vehicles; Weapons
    wide: true
    intro: >-
      The rulebook’s firearm table is lost. These figures survive in its text; write in the rest.
      Ranges are in metres.
    columns:
      name: {type: text, label: Weapon}
      skill: {type: text, origin: reconstructed}
      dv: {type: integer, label: DV}
      rof: {type: any, label: ROF, optional: true}
      clip: {type: any, optional: true}
      point_blank: &lost-range {type: number, optional: true}
      short: *lost-range
      medium: *lost-range
      long: *lost-range
      maximum: *lost-range
    rows:
      - [C7, Rifle, 6, 2, "?", "?", "?", 200, "?", "?", {stated: [skill], aliases: [C7 rifle]}]
      - [C6, Machinegun, 7, "?", "?", "?", "?", "?", "?", "?"]
      - [M2HB, Machinegun, 11, A1, "?", "?", "?", "?", "?", "?"]
      - [M249, Machinegun, "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Shotgun, Rifle, n/a, "?", "?", "?", "?", "?", "?", "?"]
      - ["Shotgun, Double Barrel", Rifle, n/a, "?", "?", "?", "?", "?", "?", "?"]
      - [AF-1, Rifleman, "?", "?", 2 × 40, "?", "?", "?", "?", "?", {aliases: [Buggun]}]
      - [AF-2, Heavy Weapons, "?", "?", 312, "?", "?", "?", "?", "?", {stated: [skill], aliases: [Terminator]}]
      - [AF-5, Pistol, "?", "?", 23, "?", "?", "?", "?", "?", {aliases: [Ravager]}]
    notes:
      - A shotgun’s DV falls with range; see the shotgun table.

  alien-weapons:
    title: Alien weapons
    source: Weapons
    wide: true
    intro: Their DVs and range bands are lost.
    columns:
      name: {type: text, label: Weapon}
      nickname: text
      kind: text
      calibre: {type: integer, label: mm}
      weight: {type: number, label: kg}
      dv: {type: integer, label: DV}
      remarks: text
    rows:
      - [AF-1, Buggun, Rifle, n/a, 21.3, "?", "{tables.firearms['AF-1'].clip} rounds; Bectraa issue"]
      - [AF-2, Terminator, Heavy gun, n/a, 80, "?", "{tables.firearms['AF-2'].clip} rounds; one trooper in five"]
      - [AF-3, Desolator, Demolition gun, 200, 300, "?", "Crew 2; half DV on vehicles; gas to 10 km, 60 m across"]
      - [AF-3A, Improved Desolator, Vehicle gun, n/a, n/a, "?", Full DV on vehicles]
      - [AF-4V, Pulsar, Vehicle gun, n/a, n/a, "?", Light anti-personnel]
      - [AF-5, Ravager, Sidearm, 2, 1.9, "?", "{tables.firearms['AF-5'].clip} bundles of pins; Drazil issue"]
      - [AF-6V, n/a, Vehicle gun, 20, n/a, "?", Heavy anti-personnel]
      - [V-1, n/a, Tank gun, 160, n/a, "?", AP only]
      - [V-2, n/a, Tank gun, 100, n/a, "?", AP or HEAT]
      - [AVRL, Avrel, Rocket launcher, n/a, n/a, "?", Counts as AP]
      - [AM-1, Claw, Tethered claw, n/a, n/a, "?", "Pulling it out: DV 20 + 1d6"]

  weapon-quality:
    title: Weapon quality
    source: Weapon Quality
    columns:
      name: {type: text, label: Smithing}
      parry: {type: integer, signed: true}
      breaks: {type: integer, signed: true, label: Break}
    rows:
      - [Poor, -1, +1]
      - [Average, 0, 0]
      - [Superior, +1, -1]
    notes:
      - Unusual metal changes DV by up to 3 either way.
