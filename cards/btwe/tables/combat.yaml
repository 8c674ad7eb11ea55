format: 1
title: Combat
tables:
  constants:
    title: Constants
    hidden: true
    columns: {name: text, value: number}
    rows:
      - [always fails, 95]
      - [dead, -5]
      - [metres an inch, 2]
      - [seconds a turn, 5]
      - [burst shots, 5]
      - [run inches, 2]
      - [blast inches, 5]
      - [inches a kph, 0.69]
      - [acceleration, 10]
      - [braking, 50]
      - [bonus points, 80]
      - [bonus cap, 30]
      - [edge points, 4]
      - [edge price, 10]
      - [starting level, 4]
      - [starting cards, 50]

  turn-order:
    title: Turn order
    source: Scales; Turn Sequence
    intro: A turn lasts {tables.constants['seconds a turn'].value} seconds, and 1″ stands for {tables.constants['metres an inch'].value} metres.
    steps:
      - Rank everyone by **initiative**, which is DEX. The highest leads.
      - In that order, each spends their **first action point**.
      - Go round again for each **further point**, passing over those with none left.

  action-costs:
    title: Action costs
    source: Action Points
    intro: Everyone has 1 action point (AP) a turn, before Edges.
    columns:
      name: {type: text, label: Action}
      points: {type: number, hidden: true}
      cost: {formula: "'½' if points == 0.5 else f'{points}'", label: AP}
      effect: text
      # The rest is for the cards.
      group: &card {type: text, hidden: true}
      text: *card
      label: &extra {type: text, hidden: true, optional: true}
      figure: *extra
      ln: {type: integer, hidden: true, default: 0}
    rows:
      - - Change Weapon
        - 0.5
        - Draw one, or put one away
        - Weapon handling
        - Bring a weapon to hand, or stow the one you hold. Dropping the old one is free, so a drop and a draw leave time to shoot.
        - {label: Stow one and draw another, figure: "{2 * points} AP"}
      - - Charge
        - 1
        - Up to a full move, then attack
        - Move and attack
        - Close on a foe by as much as your whole move, and end with one attack, either hand to hand or a shot.
        - {label: Distance, figure: Up to your move}
      - - Dive for Cover
        - 1
        - Up to BODY ÷ 25″, rounded up
        - Defence
        - Throw yourself behind something that will stop a bullet. It has to be within your dive.
        - {label: "Distance, rounded up", figure: BODY ÷ 25″}
      - - Dodge
        - 0.5
        - Your Dodge comes off attacks this turn
        - Defence
        - Until this turn ends, everyone who attacks you takes your Dodge off their chance to hit.
        - {label: "Dodge, rounded up", figure: AWA ÷ 10 + DEX ÷ 5}
      - - Drop Weapon
        - 0
        - Let go of what you hold
        - Weapon handling
        - Let the weapon in your hand fall. It takes no time, so you still have every action point to spend.
        - {label: To draw another, figure: Change Weapon}
      - - Full Burst
        - 1
        - "{signed(ln)} LN on one target; {tables.constants['burst shots'].value} shots"
        - Attack · automatic weapons only
        - Pour {tables.constants['burst shots'].value} shots into one target, and roll Guns once. On a hit, **add {ln}** to the weapon’s LN.
        - {label: Chance to hit, figure: ACC + Guns, ln: 2}
      - - HTH Attack
        - 0.5
        - One blow, armed or not
        - Attack
        - Strike once. Roll Fight for a fist or a foot, and Melee for a weapon. HTH is the mean of ACC and DEX, rounded up.
        - {label: Chance to hit, figure: HTH + skill}
      - - Reload
        - 0.5
        - Refill the weapon in hand
        - Weapon handling
        - Put a fresh load in the weapon that you are holding. Its AN says how long that will last.
        - {label: The weapon must be, figure: In hand}
      - - Run Full
        - 1
        - Your whole move
        - Movement
        - Cover your whole move, which is (BODY + DEX) ÷ 20″, rounded up. Each level of Run adds {tables.constants['run inches'].value}″.
        - {label: Distance, figure: Your move}
      - - Run Half
        - 0.5
        - Half your move
        - Movement
        - Cover half your move, rounded up, and keep half a point to shoot, strike or dodge.
        - {label: Distance, figure: Half your move}
      - - Shoot
        - 0.5
        - One shot
        - Attack
        - Fire at a target within your weapon’s RC. You can reach one RC further at **{signed(tables.roll_modifiers['One RC too far'].modifier)}**.
        - {label: Chance to hit, figure: ACC + Guns}
      - - Spread Fire
        - 1
        - "Hits up to 5 in a room; {tables.constants['burst shots'].value} shots"
        - Attack · automatic weapons only
        - Sweep a room with {tables.constants['burst shots'].value} shots, and roll Guns once. Success deals the weapon’s damage to each of up to **5 targets**.
        - {label: Chance to hit, figure: ACC + Guns}

  attacking:
    title: Attacks and skill rolls
    source: Attack Rolls; Skill Use
    steps:
      - Start from **ACC** to shoot, **HTH** to strike, or the skill’s attribute.
      - Add {tables.roll_modifiers['Each skill level'].modifier} a skill level, and any modifiers.
      - Roll **d100**, at or under the total.
      - "**{tables.constants['always fails'].value} or more fails.** Optionally, take {tables.constants['always fails'].value} off the total and roll again."
      - A hit does damage by its **LN**.

  roll-modifiers:
    title: Modifiers to the chance
    source: Skill Rating; Skill Use; Weapon Rating System
    columns:
      name: {type: text, label: Case}
      modifier: {type: integer, signed: true}
    rows:
      - [Each skill level, 5]
      - [Untrained, -15]
      - [One RC too far, -25]
    notes:
      - If the target has dodged, take off their Dodge too.

  lethality:
    title: Changes to LN
    source: Edge Name and Descriptions; Action Points; Vehicles
    columns:
      name: {type: text, label: Cause}
      change: {type: text, label: LN, align: centre}
    rows:
      - [Full Burst, "{signed(tables.action_costs['Full Burst'].ln)}"]
      - [Deadly, "{signed(tables.edge_list['Deadly'].ln)}"]
      - [Very Deadly, "{signed(tables.edge_list['Very Deadly'].ln)}"]
      - ["Strong, hand to hand", "{signed(tables.edge_list['Strong'].melee_ln)}"]
      - [Tough target, "{signed(tables.edge_list['Tough'].ln_taken)}"]
      - [Very Tough target, "{signed(tables.edge_list['Very Tough'].ln_taken)}"]
      - [Each point of Armor, "−1"]

  wounds:
    title: Wounds and healing
    source: Wounds and Recovery; Heal Rate; Skill Descriptions
    columns:
      name: {type: text, label: When}
      result: text
    rows:
      - [0 Hit Points, Out cold until back above 0]
      - ["{tables.constants['dead'].value} Hit Points", Dead]
      - [A day’s rest, "Heal BODY ÷ 15, rounded up"]
      - [Medic roll, "Heal ½d10, once a day for each patient"]

  luck-uses:
    title: Spending Luck
    source: Luck
    intro: Each use costs 1 point, and only experience buys it back.
    columns:
      name: {type: text, label: Use}
      effect: text
    rows:
      - [Nudge, Move one d100 roll 25 up or down]
      - [Fix, "Make every d10 of one roll a 10, or a 1"]
      - [Twist, "Add a small, plausible break to the scene"]
      - [Cancel, Undo another player’s point of Luck]

  weapon-ratings:
    title: Weapon ratings
    source: Weapon Rating System
    intro: The tables for lethalness, range class, ammo number and size are lost. Write in your group’s.
    columns:
      rating: integer
      damage: {label: LN damage}
      range: {label: RC range}
      shots: {label: AN shots}
      size: {label: SZ size}
    rows:
      - [1, "?", "?", "?", "?"]
      - [2, "?", "?", "?", "?"]
      - [3, "?", "?", "?", "?"]
      - [4, "?", "?", "?", "?"]
      - [5, "?", "?", "?", "?"]
      - [6, "?", "?", "?", "?"]
      - [7, "?", "?", "?", "?"]
      - [8, "?", "?", "?", "?"]
      - [9, "?", "?", "?", "?"]

  # The weapon lists are lost, so a weapon that names no skill is placed by how its name ends.
  weapon-words:
    title: Weapon words
    hidden: true
    columns:
      name: text
      endings: {type: list, items: text}
    rows:
      - [Guns, [gun, rifle, pistol, revolver, carbine, bow, launcher, cannon, thrower, smg]]
      - [Melee, [knife, dagger, sword, blade, machete, axe, hatchet, club, baton, hammer, spear, staff, crowbar, wrench, bayonet]]
