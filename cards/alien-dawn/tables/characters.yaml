format: 1
title: Characters
tables:
  skills:
    title: Skills
    source: Named throughout the rulebook
    intro: >-
      The skill list and the formula for a skill saving throw (SST) are lost. These are the skills
      that the rulebook names. Where a file gives no SST, a sheet estimates it: half the sum of the
      level and the mean of these attributes, 11 at most.
    columns:
      name: {type: text, label: Skill}
      governing:
        type: list
        items: {type: choice, choices: [STR, HLH, END, WIL, OBS, PER, INT, COR, AGL, DEX, LAB, EDC]}
        label: Attributes
        origin: reconstructed
        optional: true
      # Some skills are used on a movement phase or along with another action, not on their SST.
      timed: {type: boolean, default: true, hidden: true}
    rows:
      - [Acrobatics, [AGL, COR], {timed: false}]
      - [Agriculture, [EDC, LAB]]
      - [Ambush, [OBS, AGL]]
      - [Archeology, [EDC, OBS]]
      - [Astronomy, [EDC, OBS]]
      - [Biology, [EDC, LAB]]
      - [Blow Gun, [OBS, COR]]
      - [Bola, [COR, DEX]]
      - [Bow, [OBS, COR]]
      - [Camouflage, [OBS, INT]]
      - [Caving, [AGL, PER]]
      - [Chemistry, [EDC, LAB]]
      - [Climbing, [STR, AGL], {timed: false}]
      - [Combat Engineer, [EDC, DEX]]
      - [Communications, [EDC, PER]]
      - [Crossbow, [OBS, COR]]
      - [Disarm, [DEX, COR]]
      - [Disease, [EDC, OBS]]
      - [Diving, [END, AGL], {timed: false}]
      - [Draw Weapon, [DEX, COR], {timed: false, aliases: [Quick Draw]}]
      - [Driving, [OBS, COR], {stated: [governing]}]
      - [Ecology, [EDC, OBS]]
      - [Electronics, [EDC, DEX]]
      - [Explosives, [DEX, WIL]]
      - [Find Direction, [INT, OBS], {aliases: [Find Directions]}]
      - [Find Traps, [OBS, PER]]
      - [First Aid, [DEX, EDC]]
      - [Fishing, [OBS, WIL]]
      - [Flexible Weapon, [COR, DEX], {aliases: [Flexible]}]
      - [Foraging, [OBS, INT]]
      - [Forward Observer, [OBS, PER]]
      - [General Medicine, [EDC, LAB], {aliases: [Medicine]}]
      - [Geography, [EDC, LAB]]
      - [Gunsmith, [DEX, EDC]]
      - [Hafted Weapon, [STR, COR], {aliases: [Hafted]}]
      - [Heavy Weapons, [STR, OBS]]
      - [Indirect Fire, [EDC, INT]]
      - [Large Calibre Gun, [OBS, COR]]
      - [Machinegun, [STR, OBS]]
      - [Martial Arts, [AGL, COR]]
      - [Mechanic, [DEX, LAB]]
      - [Melee Weapon, [STR, COR]]
      - [Moving in Armour, [END, AGL], {timed: false, aliases: [MiA, Moving in Armor]}]
      - [Net, [COR, DEX]]
      - [Pharmacology, [EDC, LAB]]
      - [Pick Lock, [DEX, PER]]
      - [Pistol, [OBS, DEX], {reconstructed: [name]}]
      - [Pole-Arm, [STR, COR], {aliases: [Pole-Arm Weapon]}]
      - [Quarterstaff, [COR, AGL]]
      - [Recon, [OBS, PER]]
      - [Riding, [AGL, COR], {timed: false, aliases: [Riding Ability]}]
      - [Rifle, [OBS, COR]]
      - [Rifleman, [OBS, COR]]
      - [Set/Disarm Traps, [DEX, OBS], {aliases: [Traps]}]
      - [Sling, [OBS, COR]]
      - [Smithing, [STR, DEX]]
      - [Speak Bectraa, [LAB, EDC], {aliases: [Bectraa]}]
      - [Speak Drazilian, [LAB, EDC], {aliases: [Drazilian]}]
      - [Speak Earthen, [LAB, EDC], {aliases: [Earthen]}]
      - [Spear, [STR, COR]]
      - [Stealth, [AGL, PER], {timed: false}]
      - [Swimming, [END, STR], {timed: false}]
      - [Throw Grenade, [STR, COR], {aliases: [Grenade]}]
      - [Throw Weapon, [STR, COR]]
      - [Tracking, [OBS, PER]]
      - [Traditions, [EDC, LAB]]
      - [Train Animals, [WIL, INT]]
      - [Trident, [STR, COR]]
      - [Unarmed Melee, [STR, AGL], {aliases: [Unarmed]}]
      - [Veterinary, [EDC, INT]]
      - [Weather Watching, [OBS, INT]]
      - [Weighted Weapon, [STR, COR], {aliases: [Weighted]}]
      - [Welding, [DEX, COR]]
      - [Whip, [COR, DEX]]

  balance:
    title: Balance and riding numbers
    source: Body Balance; Riding Ability
    intro: Start from the Moving in Armour SST, or Riding when mounted, less the encumbrance modifier.
    columns:
      name: {type: text, label: Check}
      modifier: {type: integer, signed: true, label: To SST}
      when: text
    rows:
      - [Stability, 0, Each stun and each shield block]
      - [Dodge, -1, "As a defence, stepping 1 m aside"]
      - [Retreat or advance, -2, Once for each metre, {aliases: [Retreat]}]
      - [Disengage, -3, To break 3 m away from melee]

  stun:
    title: Each stun card
    source: Stun
    columns:
      name: {type: text, label: Roll}
      modifier: {type: integer, signed: true}
    rows:
      - [To-hit chance, -1]
      - [Shield block, -1]
      - [Body balance checks, -1]
      - [Missile and firearm SST, -1]
    notes:
      - Check stability at once. Each **R** phase removes one card.

  bleeding:
    title: Bleeding
    source: Wounds
    columns:
      name: {type: text, label: Unbound wound}
      bdp: {type: integer, label: BDP an hour}
    rows:
      - [Light, 1]
      - [Moderate, 2]
      - [Serious, 3]
      - [Critical, 4]

  shock:
    title: Surviving shock
    source: Endurance Damage Points
    intro: Below 0 EDP a character is unconscious. From −10, roll 2d6 at or under the figure to live.
    columns:
      edp: {type: integer, label: EDP}
      survive: {type: integer, label: Survive on}
    rows:
      - [-10, 11]
      - [-11, 10]
      - [-12, 9]
      - [-13, 8]
      - [-14, 7]
      - [-15, 6]
      - [-16, 5]
      - [-17, 4]
      - [-18, 3]
      - [-19, 2]
    notes:
      - Below −19, death is instant.

  to-hit:
    title: Melee to-hit
    source: Resolving the To-Hit, and the worked examples
    origin: reconstructed
    intro: Roll 2d6 at or under. After modifiers the chance stays between 2 and 11.
    # docs/alien-dawn.md gives the method.
    columns:
      name: {type: text, label: Level or defence}
      hack: integer
      slash: integer
      swing: integer
      thrust: integer
    rows:
      - [High, 5, 6, 5, 2, {stated: [hack, slash, thrust]}]
      - [Central, 6, 8, 7, 3, {stated: [slash, thrust]}]
      - [Low, 5, 7, 6, 3]
      - [Random, 7, 9, 8, 4, {stated: [hack, slash]}]
      - [Weak, 7, 9, 8, 4]
      - [Average, 6, 8, 7, 3, {stated: [slash]}]
      - [Fierce, 5, 7, 6, 3]
      - [Extraordinary, 4, 6, 5, 2]
    notes:
      - Against a humanoid, pick a level. Against a beast, use the row that it defends as.

  natural-weapons:
    title: Natural weapons
    source: Creatures in Combat
    columns:
      name: {type: text, label: Weapon}
      attack: {type: choice, choices: [hack, slash, swing, thrust], label: Attacks as}
    rows:
      - [Bite, hack]
      - [Hooves, hack]
      - [Claw, slash]
      - [Branch, swing]
      - [Tail, swing]
      - [Horn, thrust]
      - [Tongue, thrust, {reconstructed: [attack]}]

  encounter-ratings:
    title: Encounter ratings
    source: The Creature Table
    intro: On 2d6 at or under the figure, the party meets the creature or finds its traces.
    columns:
      name: {type: text, label: Rating}
      chance: integer
    rows:
      - [Very rare, 3]
      - [Rare, 5]
      - [Uncommon, 7]
      - [Common, 10]

  # The rest give the sheets their rows, and are not printed as tables.
  phases:
    title: Phase numbers
    hidden: true
    columns: {name: integer, number: {formula: name}}
    rows: [[2], [3], [4], [5], [6], [7], [8], [9], [10], [11]]

  locations:
    title: Hit locations
    hidden: true
    columns: {name: text, region: text}
    rows:
      - [head, head]
      - [neck, head]
      - [shoulder, torso]
      - [chest, torso]
      - [ribs, torso]
      - [stomach, torso]
      - [groin, torso]
      - [hip joint, torso]
      - [upper arm, arms]
      - [elbow, arms]
      - [lower arm, arms]
      - [hand, arms]
      - [thigh, legs]
      - [knee, legs]
      - [calf, legs]
      - [ankle, legs]
      - [foot, legs]

  drugs:
    title: Drugs
    source: Recovering Damage Points
    hidden: true
    columns: {name: text, restores: number, points: text, treats: text}
    rows:
      - [Pentaline, 5, BDP, wounds]
      - [Markinol, 1, EDP, fatigue]
      - [Antibiotic A, 1, EDP, blood poisoning]
      - [Antibiotic B, 1, EDP, typhoid and typhus]
      - [Antibiotic C, 1, EDP, plague and dysentery]
