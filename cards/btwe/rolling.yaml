# The dice and budgets are the rulebook's. The roles make the choices that it leaves to a player.
format: 1

lists:
  attributes: [MIND, AWA, BODY, DEX, ACC]
  # Ways to share the 80 points, in a role's order. Each leaves one attribute alone, so it is
  # legal whether the rulebook means four attributes or five.
  splits: [[30, 30, 15, 5, 0], [30, 25, 15, 10, 0], [30, 20, 20, 10, 0], [25, 25, 20, 10, 0]]
  given:
    [Abel, Asha, Bram, Briar, Cass, Cyrus, Dace, Delta, Echo, Ezra, Fen, Greer, Hale, Ida, Ines, Jax,
     Juno, Kato, Kit, Lark, Lev, Mako, Mira, Nico, Noor, Oona, Orrin, Pax, Quinn, Rhea, Rook, Sable,
     Sol, Tam, Tova, Uri, Vesna, Wyn, Yara, Zeke]
  # A Neo's surname is the batch that they were grown in.
  batches:
    [Anvil, Argon, Basalt, Bishop, Cinder, Cobalt, Condor, Ember, Flint, Garnet, Halcyon, Harrow,
     Indigo, Jackal, Kestrel, Lantern, Mantis, Nickel, Onyx, Osprey, Pylon, Quarry, Radon, Sierra,
     Talon, Tundra, Umber, Vesper, Warden, Zenith]
  keepsakes:
    [Dog tags (someone else’s), Half a road atlas, Wind-up radio, Tin of peaches, Pack of 51 cards,
     Cracked sunglasses, Packet of seeds, Snow globe, Harmonica, Key to a lost house]

# `skills` starts with those that the role cannot do without: `core` says how many.
roles:
  medic:
    order: [MIND, ACC, DEX, AWA, BODY]
    edges: [Sealed Systems, Quick, Regeneration, Keen Senses, Multiple Focus, Durable, Tough, Reflexes]
    core: 2
    skills: [Medic, Guns, Notice, Survival, Social]
    dabbles: [Computers, Drive, Melee, Electronics]
    guns: [Service pistol, Machine pistol]
    blades: [Surgeon’s knife]
    gear: [Medical kit, Bandages, Water filter]
    hooks:
      - Was designed to repair soldiers, and finds farmers badly documented.
      - Charges one tin of food a stitch, and has very small handwriting.
      - Treats Muties after dark, and lies about where the bandages go.
      - Carries the last vial of a vaccine, but the label has come off.
      - Has a bedside manner that was cut from the budget.
  scout:
    order: [DEX, AWA, ACC, BODY, MIND]
    edges: [Keen Senses, Silent, Quick, Leaper, Balance, Reflexes, Sealed Systems, Very Quick]
    core: 3
    skills: [Sneak, Notice, Guns, Survival, Run]
    dabbles: [Climb, Melee, Drive, Thief]
    guns: [Carbine, Crossbow]
    blades: [Hunting knife]
    gear: [Binoculars, Compass, Geiger counter]
    hooks:
      - Was sent ahead twenty years ago, and is still looking for someone to report to.
      - Found a living tree, and will not say where.
      - Knows every safe well for a week’s walk, having tried the others.
      - Keeps crossing a set of bootprints exactly like their own.
      - Draws beautiful maps, and leaves one valley off all of them.
  heavy:
    order: [BODY, ACC, DEX, AWA, MIND]
    edges: [Strong, Tough, Very Durable, Durable, Very Tough, Special Weapon, Deadly, Regeneration, Quick]
    core: 1
    skills: [Guns, Melee, Fight, Demolition]
    dabbles: [Mechanical, Construction, Notice, Pilot]
    guns: [Heavy machine gun, Belt-fed machine gun, Automatic shotgun]
    blades: [Sledgehammer]
    special: {names: [Shoulder cannon, Rotary gun], sizes: [2, 3], weights: [3, 1, 3]}
    gear: [Ammunition belts, Tarpaulin, Tow chain]
    hooks:
      - Is listed in the army’s records as a vehicle.
      - Pulled a village’s plough for six years, and misses the quiet.
      - Has been shot by every side, and holds no particular grudge.
      - Apologises to doors.
      - Is the last of a batch of twelve, and still cooks for all of them.
  sniper:
    order: [ACC, AWA, DEX, BODY, MIND]
    edges: [Sharp Shooter, Deadly, Special Weapon, Keen Senses, Very Deadly, Silent, Reflexes, Quick]
    core: 2
    skills: [Guns, Sneak, Notice, Climb]
    dabbles: [Survival, Melee, Mechanical, Electronics]
    guns: [Sniper rifle, Hunting rifle]
    blades: [Bayonet]
    special: {names: [Palm-locked rail rifle, Coil rifle], sizes: [1, 2, 3], weights: [3, 4, 1]}
    gear: [Spotting scope, Dust cloak, Cleaning kit]
    hooks:
      - Likes people well enough, from about eight hundred metres.
      - Has one name left on a wartime list, and owes that person dinner.
      - Guards a town that has never seen them, and thinks it is haunted.
      - Missed on purpose once, and would like to know how it turned out.
  brawler:
    order: [DEX, ACC, BODY, AWA, MIND]
    edges: [Deadly, Strong, Quick, Very Quick, Tough, Rapid Regeneration, Very Deadly, Durable, Reflexes, Leaper]
    core: 2
    skills: [Melee, Fight, Run, Climb]
    dabbles: [Guns, Sneak, Notice, Social]
    guns: [Sawn-off shotgun]
    blades: [Machete, Fire axe, Rebar spear]
    gear: [Whetstone, Hand wraps, Rope]
    hooks:
      - Ran out of bullets in the Third World War, and never saw the need to restock.
      - Is champion of a fighting pit that has since asked them to stay away.
      - Promised a dying Norm to try talking first, and counts to three.
      - Collects teeth, but only to give them back.
  tech:
    order: [MIND, ACC, AWA, DEX, BODY]
    edges: [Special Weapon, Multiple Focus, Sealed Systems, Quick, Keen Senses, Durable, Tough, Reflexes]
    core: 3
    skills: [Electronics, Computers, Guns, Robotics, Mechanical]
    dabbles: [Demolition, Drive, Thief, Melee]
    guns: [Submachine gun, Service pistol]
    blades: [Pipe wrench]
    special: {names: [Home-made arc gun, Wrist needle gun], sizes: [1, 2], weights: [2, 2, 2]}
    gear: [Tool roll, Solar charger, Field terminal]
    hooks:
      - Has read their own manual, and found two misprints.
      - Talks nightly to a satellite that believes the war is going well.
      - Is rebuilding a robot one part a year, and it has started making requests.
      - Knows the password to something large, but not where it is buried.
  driver:
    order: [DEX, ACC, MIND, AWA, BODY]
    edges: [Reflexes, Multiple Focus, Quick, Balance, Attractive, Keen Senses, Tough, Durable]
    core: 2
    skills: [Drive, Guns, Mechanical, Pilot, Social]
    dabbles: [Notice, Thief, Melee, Survival]
    guns: [Revolver, Sawn-off shotgun]
    blades: [Crowbar]
    gear: [Goggles, Fuel can, Siphon hose]
    hooks:
      - Still signals before every turn.
      - Has walked away from nine wrecks, and calls each one a parking decision.
      - Is delivering a parcel posted on the morning of the Fourth World War.
      - Lost a Wild Weasel at cards, and follows it from town to town.
  sapper:
    order: [MIND, ACC, BODY, DEX, AWA]
    edges: [Tough, Durable, Self Destruct, Sealed Systems, Very Tough, Reflexes, Strong, Silent]
    core: 2
    skills: [Demolition, Guns, Construction, Thief, Sneak]
    dabbles: [Electronics, Mechanical, Melee, Climb]
    guns: [Assault rifle, Pump shotgun]
    blades: [Pickaxe]
    gear: [Satchel charge, Detonators, Wire cutters]
    hooks:
      - Laid the minefield, and now sells guided tours.
      - Cannot enter a building without saying where they would put the charge.
      - Is rebuilding, in order, every bridge they ever dropped.
      - Hums while defusing things. Run if the humming stops.

steps:
  - let:
      rolls: "[dice(6, 10) for key in role.order]"
      split: pick(lists.splits)
      totals: "[rolls[i] + split[i] for i in range(0, 4)]"
      # The one swap brings the best score to the role's first attribute.
      best: "[i for i in range(0, 4) if totals[i] == max(totals)][0]"
      scores: "[totals[best] if i == 0 else totals[0] if i == best else totals[i] for i in range(0, 4)]"
      # Some sell points from the role's last attribute, if it can spare them, for another Edge.
      price: tables.constants['edge price'].value
      sold: price if scores[4] >= 35 and dice(1, 2) == 1 else 0
      edge_budget: tables.constants['edge points'].value + sold / price
      skill_budget: dice(1, 10) + 2
  - for: key
    in: lists.attributes
    do:
      - let: {rank: "[i for i in range(0, 4) if role.order[i] == key][0]"}
      - set:
          "attributes.{key}": scores[rank] - (sold if rank == 4 else 0)
          "creation.dice.{key}": rolls[rank]
          "creation.bonus.{key}": split[rank]
  - if: best > 0
    do:
      - set: {creation.swap: "[role.order[0], role.order[best]]"}
  - if: sold > 0
    do:
      - set: {"creation.sold.{role.order[4]}": sold}
  - set:
      creation.skill_points: skill_budget
      name: "f'{fresh(lists.given)} {fresh(lists.batches)}-{dice(1, 9)}'"
      hook: fresh(role.hooks)
      luck: tables.reading_a_d10[dice(1, 10)].luck
      # The price list is lost, so nothing is charged for the kit.
      money: tables.constants['starting cards'].value

  - let: {taken: "[]"}
  - while: edge_budget > 0
    do:
      - let:
          edge: >-
            favour([each for each in role.edges if each not in taken
            and tables.edge_list[each].cost <= edge_budget
            and not any(tables.edge_list[each].replaces == other or tables.edge_list[other].replaces == each
            for other in taken)])
          taken: taken + [edge]
          edge_budget: edge_budget - tables.edge_list[edge].cost
      - add: {edges: edge}

  # `bought` has a skill's name once for each level. From 6 points, one buys two skills at level 0.
  - let:
      bought: "[role.skills[i] for i in range(0, role.core - 1)]"
      dabbling: skill_budget >= 6
  - while: count(bought) < skill_budget - (1 if dabbling else 0)
    do:
      - let:
          open: >-
            [each for each in role.skills
            if count([b for b in bought if b == each]) < tables.constants['starting level'].value]
          # The first point to spare goes on the role's own trade.
          bought: bought + [open[0] if count(bought) == role.core else favour(open)]
  - let:
      order: shuffled(role.dabbles)
      dabbled: "[order[0], order[1]] if dabbling else []"
  - for: skill
    in: "[each for each in role.skills if each in bought] + dabbled"
    do:
      - add: {skills: skill, level: "count([b for b in bought if b == skill])"}

  - if: "'Special Weapon' in taken"
    do:
      - let:
          from_dice: tables.reading_a_d10[dice(1, 10)].half + 5
          size: pick(role.special.sizes)
          ratings: "[2, 1, 1]"
      # Held to LN 4, RC 4 and AN 5, within the range of the surviving mounted weapons.
      - while: sum(ratings) < from_dice + size - 1
        do:
          - let:
              raised: pick([0, 1, 2], [role.special.weights[i] if ratings[i] < [4, 4, 5][i] else 0 for i in range(0, 2)])
              ratings: "[ratings[i] + (1 if i == raised else 0) for i in range(0, 2)]"
      - set: {creation.weapon_levels: from_dice}
      - add:
          weapons: pick(role.special.names)
          skill: "'Guns'"
          special: "true"
          ln: ratings[0]
          rc: ratings[1]
          an: ratings[2]
          sz: size
  - if: "'Guns' in bought + dabbled"
    do:
      - add: {weapons: pick(role.guns), skill: "'Guns'"}
  - if: "'Melee' in bought + dabbled"
    do:
      - add: {weapons: pick(role.blades), skill: "'Melee'"}
  - for: item
    in: role.gear + ['Canteen', fresh(lists.keepsakes)]
    do:
      - add: {gear: item}
