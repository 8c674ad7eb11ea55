format: 1
title: Weapons and structures
tables:
  ranged-weapons:
    title: Ranged weapons
    origin: recovered
    wide: true
    columns: &ranged
      name: {type: text, label: Weapon}
      skill: &skill
        type: choice
        choices: [Beam Weapons, Gyrojet Weapons, Projectile Weapons, Thrown Weapons, Melee Weapons]
        hidden: true
      damage: {type: any, align: left}
      clip: &count {type: integer, min: 0, optional: true}
      uses: {type: any, optional: true, label: A shot uses}
      rate: {type: any, optional: true}
      defense: {type: text, optional: true, aliases: [defence]}
      point_blank: {<<: *count, label: PB}
      short: *count
      medium: {<<: *count, label: Med.}
      long: *count
      extreme: {<<: *count, label: Ext.}
      cost: &cost {type: integer, min: 0, optional: true, label: Credits}
      mass: &mass {type: number, min: 0, optional: true, label: Kilos, aliases: [kg, weight]}
      heavy: {type: boolean, default: false, hidden: true}
    rows:
      - [Laser pistol, Beam Weapons, 1d10 per SEU, 20, 1–10 SEU, 2, albedo, 5, 20, 50, 100, 200, 600, 1, {source: Champions of the Empire}]
      - [Laser rifle, Beam Weapons, 1d10 per SEU, "?", 1–20 SEU, "?", "?", 10, 40, 100, 200, 400, 800, "?",
         {source: spy.net; finderski on GitHub, reconstructed: [point_blank, short, medium, long, extreme, cost]}]
      - [Heavy laser, Beam Weapons, 1d10 per SEU, "?", 5–20 SEU, 1, albedo, n/a, 100, 500, 1000, 2000, 6000, 20, true, {source: Star Frontiers Wiki}]
      - [Electrostunner, Beam Weapons, "4d10, or stun d100 turns", 20, 2 SEU, 1, gauss, 5, 15, n/a, n/a, n/a, 500, 1, {source: Champions of the Empire}]
      - [Sonic disruptor, Beam Weapons, 6/4/2/1 d10 by band, 20, 4 SEU, "?", sonic, 2, 10, 20, 40, n/a, 700, 4, {source: finderski on GitHub}]
      - [Automatic pistol, Projectile Weapons, &automatic "1d10; burst 5d10", 20, &burst 1; burst 10, &rate 3 or a burst, inertia, 5, 15, 30, 60, 150, 200, 2, {source: starfrontiers.info, aliases: [Auto pistol]}]
      - [Automatic rifle, Projectile Weapons, *automatic, "?", *burst, *rate, inertia, "?", "?", "?", "?", "?", "?", "?", {source: Star Frontiers Wiki, aliases: [Auto rifle]}]
      - [Needler pistol, Projectile Weapons, "2d10, or 1d10 and sleep", 10, 1 round, "?", inertia, n/a, 15, 30, 60, 100, 200, "?",
         {source: starfrontiers.us; finderski on GitHub, reconstructed: [clip, uses, short, medium, long, extreme, cost]}]
      - [Gyrojet pistol, Gyrojet Weapons, 2d10, 10, 1 round, "?", "?", n/a, n/a, 50, 100, 150, 200, "?",
         {source: finderski on GitHub, reconstructed: [damage, clip, uses, medium, long, extreme, cost]}]
      - [Doze grenade, Thrown Weapons, Sleep d100 turns; STA resists, n/a, n/a, "?", "?", n/a, n/a, 15, 25, 50, 10, "?",
         {source: Technomage; finderski on GitHub, reconstructed: [medium, long, extreme]}]
      - [Smoke grenade, Thrown Weapons, −10 for 1d10 turns; STA resists, n/a, n/a, 1, IR, 5, 10, 15, 25, 50, 10, 0.3, {source: Champions of the Empire; Yumpu}]
    notes:
      - Ranges are each band’s limit in metres; a target is in the first band that reaches it. A burst adds 1d10 for each extra target. The heavy laser counts skill one level lower.
      - Reconstructed figures come from the Basic game, at 5 m a square; the Expanded ones may differ.

  other-weapons:
    title: Ranged weapons to complete
    origin: recovered
    source: Technomage; Alpha Dawn on Yumpu; Star Frontiers Wiki
    wide: true
    intro: Little but the names survives. Copy the rest from your own rulebook.
    columns:
      <<: *ranged
      skill: {<<: *skill, origin: reconstructed}
    rows:
      - [Fragmentation grenade, Thrown Weapons, 8d10; RS check halves, n/a, n/a, "?", "?", "?", "?", "?", "?", "?", "?", "?", {aliases: [Frag grenade]}]
      - [Poison grenade, Thrown Weapons, S5/T10 poison, n/a, n/a, "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Tangler grenade, Thrown Weapons, Entangles for 30 minutes, n/a, n/a, "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Incendiary grenade, Thrown Weapons, "?", n/a, n/a, "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Bow, Projectile Weapons, 1d10, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Musket, Projectile Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Needler rifle, Projectile Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Machine gun, Projectile Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", true, {reconstructed: [heavy]}]
      - [Recoilless rifle, Projectile Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", true, {reconstructed: [heavy]}]
      - [Gyrojet rifle, Gyrojet Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Grenade rifle, Gyrojet Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Mortar, Gyrojet Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", true, {reconstructed: [heavy], aliases: [Grenade mortar]}]
      - [Rocket launcher, Gyrojet Weapons, 15d10, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", true, {reconstructed: [heavy]}]
      - [Sonic stunner, Beam Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?"]
      - [Sonic devastator, Beam Weapons, "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", "?", true, {reconstructed: [heavy]}]

  melee-weapons:
    title: Melee weapons
    origin: recovered
    source: Alpha Dawn on Yumpu
    columns:
      name: {type: text, label: Weapon}
      skill: *skill
      damage: any
      uses: {type: any, optional: true}
      modifier: {type: integer, signed: true, optional: true, label: To hit}
      cost: *cost
      mass: *mass
      blunt: {type: boolean, default: false, hidden: true}
    rows:
      - [Sonic sword, Melee Weapons, 5d10, 2 SEU, "?", "?", "?"]
      - [Stunstick, Melee Weapons, 3d10 or stun, 2 SEU, "?", "?", "?"]
      - [Sonic knife, Melee Weapons, "?", 1 SEU, "?", "?", "?"]
      - [Vibroknife, Melee Weapons, "?", 1 SEU, "?", "?", "?"]
      - [Club, Melee Weapons, "?", n/a, "?", "?", "?", true]

  explosives:
    title: Explosives
    origin: recovered
    source: Technomage; Star Frontiers Wiki
    columns: {name: {type: text, label: Charge}, effect: text}
    rows:
      - [Grenade, 3 m blast]
      - [TD-19, "5d10 for 50 g, +25 for each 50 g more"]

  structural-damage:
    title: Damage to structures
    origin: recovered
    source: starfrontiers.us; theswden.net
    columns: {name: {type: text, label: Weapon}, points: any}
    rows:
      - [Bullets, 5 a shot]
      - [Lasers, 5 per SEU]
      - [Gyrojets, 10 a shot]
      - [Needlers, None]
      - [Fragmentation grenade, "15 thrown, 30 placed"]
      - [Heavy and sonic weapons, "?"]

  structural-points:
    title: Structural points
    origin: recovered
    source: starfrontiers.us, which says that it altered the table
    columns: {name: {type: text, label: Structure}, points: {type: any, align: centre}}
    rows:
      - ["Heavy door, interior wall, sign post", 25 + d10]
      - ["Fortified door, exterior wall, light vehicle", 50 + 2d10]
      - [Anything stronger, "?"]
