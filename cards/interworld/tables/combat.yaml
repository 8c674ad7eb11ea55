format: 1
title: Combat
tables:
  attacking:
    title: Attacking
    source: Combat; Skills and Damage
    steps:
      - The chance is **(IN + AG) ÷ 2 + 5 a skill level** + the weapon’s modifier, as on the sheet. An attack never gets the 50.
      - Add the modifiers for range, conditions and defence. Roll d100 at or under.
      - Roll damage. As an option, re-roll one die for each skill level, and one for Luck on either side.

  melee-modifiers:
    title: Melee attacks
    source: Base Hit Modifier Tables
    columns:
      name: {type: text, label: With}
      modifier: {type: integer, signed: true, label: To hit}
      damage: text
    rows:
      - [Hand, +30, 1D6]
      - [Foot, +20, 2D6]
      - [Light, +10, 2D6]
      - [Medium Light, 0, n/a, {reconstructed: [modifier]}]
      - [Medium, -10, 3D6]
      - [Medium Heavy, -15, n/a, {reconstructed: [modifier]}]
      - [Heavy, -20, 5D6]
    notes:
      - A weight’s dice are for unlisted weapons. A kicker with no martial art rolls Agility to stay upright.

  defending:
    title: Defending
    source: Combat
    intro: Anyone who sees the attack coming may defend, even with no actions left.
    columns:
      name: {type: text, label: Defence}
      effect: {type: text, label: The attacker takes}
      divisor: {type: number, min: 1, optional: true, hidden: true}
    rows:
      - [Dodge, "−10 a point of the target’s Agility, and −10 a level of Acrobatics or the like"]
      - [Parry, "−5 a skill level, if the defender first rolls to hit; adds to a dodge"]
      - [Speed, "−10 for each 10 km/h between them; double if evading"]
      - [Eased dodge, "The dodge ÷ {divisor}, in its place", 10, {origin: reconstructed}]
    notes:
      - As written, an average dodger is at −100, and few blows ever land. We suggest the eased dodge.

  tactics:
    title: Special attacks
    source: Combat; Special Tactics
    columns:
      name: {type: text, label: Attack}
      effect: text
    rows:
      - [Throw, "Kick damage, halved against a martial artist. Agility roll to rise."]
      - [Lock, "Kick damage, plus the victim’s own Strength damage if they struggle."]
      - [Choke, "Kick damage, or out cold in 1D6 phases, less 1 per 4 levels (1 at least)."]
      - [Covering fire, "A third of the usual chance, and then +{tables.special_talents['Luck'].bonus} for Luck."]
      - [Sweep, "−20, and one more target for each 5 that the roll is made by. Or roll for each target, at −5 more for each after the first."]
      - [Area, "The usual chance, rolled for each target, less its cover."]
      - [Slap, Punch damage that counts only as Stun.]
    notes:
      - Throws, locks and chokes need Martial arts. A spray counts as a sweep.

  ambush:
    title: Ambush
    source: Time; Success Rolls; Sample Combat Sequences
    steps:
      - The target rolls Perception at **−25**. If that fails, the attack comes before the first phase, with no defence.
      - The target then rolls Intelligence to keep their head, and the phases begin. Nobody rolls initiative.

  fight-rulings:
    title: Where the rulebook is silent
    origin: reconstructed
    columns:
      name: {type: text, label: Matter}
      ruling: {type: text, label: Our ruling}
    rows:
      - [Ties, "With equal Agility, both act at once."]
      - [Defence, "A dodge or a parry uses up no action."]
      - [Moving, "An action covers your metres a phase ÷ your actions."]
      - [Readying, "Drawing a weapon or loading one takes an action."]
      - [Aiming, "Sights and chokes count if your last action was to aim."]
      - [Blows, "A blow’s listed damage takes all of your Strength."]
      - [Riding, "Riding a blow halves its damage, rounded down."]
      - [Wear, "Flexible armour loses Structure as rigid armour does."]
      - [Powers, "Using one is your attack, and range counts. Only Pyrokinesis and Telekinesis meet armour or a dodge."]

  range:
    title: Range
    source: Combat Overview
    columns:
      name: {type: text, label: Metres}
      modifier: &hit {type: integer, signed: true, label: To hit}
      limit: {type: integer, hidden: true}
    rows:
      - [In reach, +10, 1]
      - [2–3, 0, 3]
      - [4–6, -5, 6]
      - [7–12, -10, 12]
      - [13–24, -15, 24]
      - [25–48, -20, 48]
      - [49–96, -25, 96]
      - [97–190, -30, 190]
      - [191–380, -35, 380]
      - [381–770, -40, 770]

  conditions:
    title: Conditions
    source: Condition Modifiers
    columns:
      name: {type: text, label: Condition}
      modifier: *hit
    rows:
      - [From behind, +20]
      - [From the side, +10]
      - [Surprise, +10]
      - [Light cover or rain, -10]
      - [Medium cover or rain, -20]
      - [Heavy cover or rain, -30]
      - [Twilight, -20]
      - [Darkness, -30]
    notes:
      - Cover and rain count separately.

  aiming:
    title: Aiming
    source: Ranged Weapon Hit Modifiers
    columns:
      name: {type: text, label: Shot}
      modifier: *hit
    rows:
      - [Pistol sights, +20]
      - [Rifle sights, +30]
      - [Telescopic sight, +50]
      - [Set on a sling or stick, +20]
      - [Braced or prone, +50]
      - [Snap shot, -20]
      - [From the hip, -50]
      - [Cylinder choke, +50]
      - [Medium choke, +20]
