# The game's rules for making characters are not available. Nothing here is the author's:
# docs/games/waste-world.md explains the method.
format: 1
method: Rolled by a house method; the game’s own rules for making characters are not available.

lists:
  given:
    [Ash, Bex, Brannoch, Cobb, Corva, Dace, Dusty, Ember, Flint, Gant, Hesper, Ilka, Jericho, Jubal, Kesh,
     Lark, Mags, Moth, Nix, Orla, Pike, Quill, Rook, Sable, Sprocket, Tansy, Ulf, Vetch, Wick, Zeal]
  family:
    [Ashfall, Blackwater, Cinders, Coldiron, Crowbait, Drywell, Eightfingers, Farwalker, Glass, Gristle,
     Halfmask, Ironside, Lastlight, Longshadow, Nails, No-Town, Oxide, Rattle, Redsand, Saltlick, Slagg,
     Sump, Tallow, Tinker, Two-Coats, Underpass, Verdigris, Wire]
  supplies: [Gas mask, Goggles, Rope, Wind-up torch, Tarpaulin, Tinned meat, Flint and steel, Crowbar]

# `scores` gives the odds that a point goes to each characteristic, and `best` must reach +2.
# One each of `guns`, `hand_weapons` and `armour` is taken. In every list, the earlier are likelier.
roles:
  scout:
    icon: telescope
    best: DX
    scores: {ST: 1, DX: 5, IN: 3, PW: 1}
    skills: [Survival, Stealth, Tracking, Awareness]
    guns: [Hunting rifle, Crossbow]
    hand_weapons: [Knife, Spear]
    armour: [Leathers, Hides]
    gear: Binoculars
    hooks:
      - Can smell water a mile off, and trouble slightly too late.
      - Gives directions by the wrecks, and takes it badly when one is moved.
      - Has crossed the glass flats twice, once on purpose.
      - Walks ahead of the party, mainly for the quiet.
  gunfighter:
    icon: crossed-pistols
    best: DX
    scores: {ST: 2, DX: 6, IN: 1, PW: 1}
    skills: [Awareness, Intimidation, Stealth]
    guns: [Blaster, Submachine gun]
    hand_weapons: [Knife, Sword]
    armour: [Leathers, Scrap plate]
    gear: Cleaning kit
    hooks:
      - Has never started a fight, by a very narrow definition.
      - Goes back afterwards for the brass.
      - Was the law in a town that has since been stolen.
      - Sits facing the door, even where there is no longer a wall.
  heavy:
    icon: muscle-up
    best: ST
    scores: {ST: 5, DX: 3, IN: 1, PW: 1}
    skills: [Intimidation, Athletics, Repair]
    guns: [Machine gun]
    hand_weapons: [Sledgehammer, Club]
    armour: [Ceramic armor, Scrap plate]
    gear: Ammunition belts
    hooks:
      - Aims at a district rather than a person.
      - Lets the gun have the blanket on cold nights.
      - Was hired to hold a bridge, and still has part of it.
      - Speaks softly, having no idea how loud anything is any more.
  pit fighter:
    icon: helmet
    best: ST
    fights_close: true
    scores: {ST: 5, DX: 4, IN: 1, PW: 1}
    skills: [Athletics, Intimidation, Awareness]
    guns: [Shotgun, Revolver]
    hand_weapons: [Chain blade, Power gauntlet, Axe]
    armour: [Scrap plate, Ceramic armor]
    gear: Champion’s belt
    hooks:
      - Still pauses after a fight for the applause.
      - Won freedom in the arena, and suspects that it was the second prize.
      - Can name the owner of every scar.
      - Regards anything over two metres as long range.
  medic:
    icon: medical-pack
    best: IN
    scores: {ST: 1, DX: 3, IN: 5, PW: 1}
    skills: [Healing, Lore, Persuasion, Awareness]
    guns: [Autopistol, Revolver]
    hand_weapons: [Knife]
    armour: [Leathers, Scrap plate]
    gear: Surgeon’s roll
    hooks:
      - Learned surgery from a manual for goats.
      - Counts the patient’s limbs before as well as after, these days.
      - Has one dose of real anaesthetic, and has yet to meet anyone who deserves it.
      - Boils everything, including gifts.
  mechanic:
    icon: repair
    best: IN
    scores: {ST: 2, DX: 3, IN: 5, PW: 1}
    skills: [Repair, Driving, Scavenging, Lore]
    guns: [Shotgun, Submachine gun]
    hand_weapons: [Club, Sledgehammer]
    armour: [Scrap plate, Leathers]
    gear: Tool roll
    hooks:
      - Can make any engine run, though not always stop.
      - Looks at war machines the way a butcher looks at cattle.
      - Has owned the same truck for years, apart from all of its parts.
      - Says a short prayer to each machine, and then hits it.
  scavenger:
    icon: hood
    best: IN
    scores: {ST: 2, DX: 4, IN: 4, PW: 1}
    skills: [Scavenging, Stealth, Athletics, Survival]
    guns: [Crossbow, Shotgun]
    hand_weapons: [Axe, Spear]
    armour: [Scrap plate, Leathers]
    gear: Grappling hook
    hooks:
      - Owns four hundred keys, and lives in hope.
      - Prices everyone’s boots on first meeting.
      - Knows which ruins are empty, having emptied them.
      - Will eat anything from a tin, and enjoys the surprise.
  trader:
    icon: scale-balance
    best: PW
    scores: {ST: 1, DX: 3, IN: 3, PW: 4}
    skills: [Persuasion, Driving, Awareness, Lore]
    guns: [Revolver, Blaster]
    hand_weapons: [Knife, Sword]
    armour: [Leathers, Ceramic armor]
    gear: Scales and trade goods
    hooks:
      - Once sold a raider his own wheels.
      - Is welcome in every town exactly once.
      - Treats an ambush as an opening offer.
      - Guarantees all goods for as long as the dust of the wagon is in sight.
  soldier:
    icon: bullets
    best: DX
    scores: {ST: 3, DX: 5, IN: 1, PW: 1}
    skills: [Awareness, Athletics, Healing, Driving]
    guns: [Assault rifle]
    hand_weapons: [Sword, Knife]
    armour: [Ceramic armor, Scrap plate]
    gear: Entrenching tool
    hooks:
      - Is the whole of the Ninth Regiment, and keeps up its traditions.
      - Deserted from an army that has not yet noticed.
      - Is owed eleven years’ pay by a crater.
      - Digs in wherever the party stops, including indoors.

steps:
  # Each characteristic starts at −1, and goes no higher than +3.
  - let: {points: "spend(8, role.scores, 1, 4)"}
  - for: key
    in: points
    do:
      - set: {"attributes.{key}": "points[key] - 1"}
  - require: DX >= 1 and attributes[role.best] >= 2
  - set:
      attributes.LF: 10 + 2 * ST
      attributes.MR: 4 + up(DX / 2)

  - let:
      gun: tables.gun_list[favour(role.guns)]
      hand_weapon: tables.hand_weapon_list[favour(role.hand_weapons)]
      grenade: roll(tables.grenade_list) if chance(30) else null
  - add: {weapons: gun.name, skill: gun.skill}
  - add: {weapons: hand_weapon.name, skill: hand_weapon.skill}
  - add: {weapons: grenade.name, skill: grenade.skill}
  - add: {armour: favour(role.armour)}
  - add: {gear: role.gear}
  - add: {gear: grenade.name, quantity: "2"}
  - add: {gear: "'Water skin'"}
  - add: {gear: pick(lists.supplies)}

  # Every skill starts at 1, and goes no higher than 4. Fighting and the trade have 6 more levels each.
  - let:
      fighting: "[hand_weapon.skill, 'Dodge', gun.skill] if role.fights_close else [gun.skill, 'Dodge', hand_weapon.skill]"
      training: "[spend(6, fighting, 1, 3), spend(6, role.skills, 1, 3)]"
  - for: levels
    in: training
    do:
      - for: skill
        in: levels
        do:
          - add: {skills: skill, level: "1 + levels[skill]"}
  - add: {skills: grenade.skill, level: "1"}

  - let:
      ability: fresh(tables.ability_list)
      drawback: fresh(tables.drawback_list)
  - add: {abilities: ability.name, ar: ability.ar, note: ability.effect}
  - add: {drawbacks: drawback.name, note: drawback.effect}

  - set:
      name: "f'{fresh(lists.given)} {fresh(lists.family)}'"
      off_hand: pick(['left', 'right'], [9, 1])
      hook: fresh(role.hooks)
      background: fresh(tables.backgrounds)
      tie: fresh(tables.ties)
      secret: fresh(tables.secrets)
