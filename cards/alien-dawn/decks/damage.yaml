# The original faces are lost; docs/games/alien-dawn-decks.md gives the method and the odds.
format: 1
title: Damage
template: alien-dawn/damage.html
colour: "#9b1230"
back: zigzag
icon: drop
deal: {player: 1, gm: 1}
origin: reconstructed  # of every figure that its card does not list under `stated`
fields:
  severity: {type: choice, choices: [light, moderate, serious, critical]}
  wound: text
  edp: &loss
    type: record
    fields:
      base: {type: integer, min: 0}
      plus_edv: boolean
  bdp: *loss
  effects:  # by the BDP that this hit costs, EDV included
    type: bands
    choices: [none, stun, unconscious, death]
    min: 0
  rule: {type: text, optional: true}
how_to:
  - "At EDV 1 or more, shuffle, draw one card, then return it."
  - "Lose the **EDP** and **BDP** shown. This hit’s BDP sets the effect."
  - "**Stun**: take a stun card and check stability."
  - "**Unconscious**: out for 2d6 turns. A WIL save resists; trying costs 1d6 WDP."
  - "**Death**: out, then dead in 1d6 turns. A WIL save keeps you awake; trying costs 2d6 WDP."
  - "Retry either save on any **M**."
extras: 3
cards:
  - number: 1
    severity: light
    wound: A glancing hit. It stings, it will leave a mark, and it slows you not at all.
    edp: {base: 1, plus_edv: false}
    bdp: {base: 0, plus_edv: true}
    effects: {none: [0, 24], stun: [25, 34], unconscious: [35, 44], death: [45, null]}
    stated:
      severity: Combat Example
      edp: Combat Example
      bdp: Combat Example
      effects.none: Combat Example
  - number: 2
    severity: light
    wound: You twist away at the last instant and leave only a strip of skin behind.
    edp: {base: 1, plus_edv: false}
    bdp: {base: 0, plus_edv: true}
    effects: {none: [0, 22], stun: [23, 32], unconscious: [33, 42], death: [43, null]}
  - number: 3
    severity: light
    wound: An angry welt rises at once, hot to the touch and throbbing with your pulse.
    edp: {base: 2, plus_edv: false}
    bdp: {base: 0, plus_edv: true}
    effects: {none: [0, 20], stun: [21, 30], unconscious: [31, 40], death: [41, null]}
  - number: 4
    severity: light
    wound: A raw graze beads with blood. It looks a good deal worse than it feels.
    edp: {base: 2, plus_edv: false}
    bdp: {base: 1, plus_edv: true}
    effects: {none: [0, 19], stun: [20, 29], unconscious: [30, 39], death: [40, null]}
  - number: 5
    severity: light
    wound: A sharp jolt makes you hiss. By morning the spot will be black and blue.
    edp: {base: 3, plus_edv: false}
    bdp: {base: 1, plus_edv: true}
    effects: {none: [0, 18], stun: [19, 27], unconscious: [28, 37], death: [38, null]}
  - number: 6
    severity: light
    wound: The skin splits and a thin red trickle starts. You swear and carry on.
    edp: {base: 3, plus_edv: false}
    bdp: {base: 1, plus_edv: true}
    effects: {none: [0, 16], stun: [17, 25], unconscious: [26, 36], death: [37, null]}
  - number: 7
    severity: moderate
    wound: A solid hit. Numbness spreads for a heartbeat, and then the ache sets in.
    edp: {base: 0, plus_edv: true}
    bdp: {base: 2, plus_edv: true}
    effects: {none: [0, 15], stun: [16, 24], unconscious: [25, 35], death: [36, null]}
  - number: 8
    severity: moderate
    wound: The flesh swells tight and dark, and every movement reminds you of it.
    edp: {base: 0, plus_edv: true}
    bdp: {base: 2, plus_edv: true}
    effects: {none: [0, 14], stun: [15, 23], unconscious: [24, 33], death: [34, null]}
  - number: 9
    severity: moderate
    wound: A ragged wound, shallow but wide, bleeds steadily and picks up the dirt.
    edp: {base: 0, plus_edv: true}
    bdp: {base: 3, plus_edv: true}
    effects: {none: [0, 14], stun: [15, 22], unconscious: [23, 33], death: [34, null]}
  - number: 10
    severity: moderate
    wound: Muscle knots hard around the injury. Your eyes water and your breath catches.
    edp: {base: 1, plus_edv: true}
    bdp: {base: 3, plus_edv: true}
    effects: {none: [0, 13], stun: [14, 21], unconscious: [22, 32], death: [33, null]}
  - number: 11
    severity: moderate
    wound: A nerve takes the worst of it, and a white flash of pain runs right through you.
    edp: {base: 1, plus_edv: true}
    bdp: {base: 3, plus_edv: true}
    effects: {none: [0, 12], stun: [13, 20], unconscious: [21, 31], death: [32, null]}
  - number: 12
    severity: moderate
    wound: Blood wells up as fast as you can wipe it away. This one will leave a scar.
    edp: {base: 1, plus_edv: true}
    bdp: {base: 4, plus_edv: true}
    effects: {none: [0, 12], stun: [13, 20], unconscious: [21, 31], death: [32, null]}
  - number: 13
    severity: serious
    wound: The damage goes deep. A wave of sickness rolls over you and leaves a cold sweat.
    edp: {base: 2, plus_edv: true}
    bdp: {base: 4, plus_edv: true}
    effects: {none: [0, 11], stun: [12, 18], unconscious: [19, 29], death: [30, null]}
  - number: 14
    severity: serious
    wound: Something tears beneath the skin. You hear it a moment before you feel it.
    edp: {base: 2, plus_edv: true}
    bdp: {base: 5, plus_edv: true}
    effects: {none: [0, 11], stun: [12, 18], unconscious: [19, 29], death: [30, null]}
  - number: 15
    severity: serious
    wound: The wound gapes and runs freely. Pressing on it barely slows the flow.
    edp: {base: 2, plus_edv: true}
    bdp: {base: 5, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 17], unconscious: [18, 28], death: [29, null]}
  - number: 16
    severity: serious
    wound: The shock jars you to the marrow, and the din of the fight turns thin and distant.
    edp: {base: 2, plus_edv: true}
    bdp: {base: 5, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 16], unconscious: [17, 27], death: [28, null]}
  - number: 17
    severity: serious
    wound: Blood pools under the skin in a spreading stain. The colour drains from your face.
    edp: {base: 2, plus_edv: true}
    bdp: {base: 6, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 16], unconscious: [17, 27], death: [28, null]}
  - number: 18
    severity: serious
    wound: Sinew gives way with a wet snap. You cry out before you can stop yourself.
    edp: {base: 3, plus_edv: true}
    bdp: {base: 6, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 15], unconscious: [16, 26], death: [27, null]}
  - number: 19
    severity: critical
    wound: Agony blots out every other thought. The ground tilts and your sight turns grey.
    edp: {base: 3, plus_edv: true}
    bdp: {base: 7, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 15], unconscious: [16, 25], death: [26, null]}
    stated:
      edp: "Resolving Combat, Step 6"
      bdp: "Resolving Combat, Step 6"
  - number: 20
    severity: critical
    wound: A vessel bursts, and bright blood pumps out in time with your racing heart.
    edp: {base: 3, plus_edv: true}
    bdp: {base: 8, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 14], unconscious: [15, 25], death: [26, null]}
    stated:
      severity: Applying Damage
      edp: Applying Damage
      bdp: Applying Damage
      effects.unconscious: Applying Damage
      effects.death: Applying Damage
  - number: 21
    severity: critical
    wound: Little shows on the outside, but deep within something has gone terribly wrong.
    edp: {base: 3, plus_edv: true}
    bdp: {base: 6, plus_edv: true}
    effects: {none: [0, 8], stun: [9, 13], unconscious: [14, 23], death: [24, null]}
    stated:
      severity: Damage Card
      edp: Damage Card
      bdp: Damage Card
      effects.unconscious: Damage Card
      effects.death: Damage Card
  - number: 22
    severity: critical
    wound: The flesh is laid open to the bone. You stare, unable to believe it is your own.
    edp: {base: 4, plus_edv: true}
    bdp: {base: 8, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 14], unconscious: [15, 23], death: [24, null]}
  - number: 23
    severity: critical
    wound: A savage hit mangles all it meets. You try to scream and no sound comes.
    edp: {base: 4, plus_edv: true}
    bdp: {base: 9, plus_edv: true}
    effects: {none: [0, 10], stun: [11, 14], unconscious: [15, 22], death: [23, null]}
    stated:
      severity: Example of Combat
      edp: Example of Combat
      bdp: Example of Combat
  # Ruling: the Combat Example's "card 74", in a deck of 30, is this card. That example forgets
  # the bear's RDV of 1, so death starts at 21 BDP: the hit is fatal with or without it.
  - number: 24
    severity: critical
    wound: The full force lands squarely. Your pulse stumbles and darkness crowds in.
    edp: {base: 5, plus_edv: true}
    bdp: {base: 10, plus_edv: true}
    effects: {none: [0, 11], stun: [12, 14], unconscious: [15, 20], death: [21, null]}
    stated:
      severity: Combat Example
      edp: Combat Example
      bdp: Combat Example
  - number: 25
    severity: critical
    wound: A ghastly wound. There is no pain at all, only a dreadful, creeping cold.
    edp: {base: 5, plus_edv: true}
    bdp: {base: 11, plus_edv: true}
    effects: {none: [0, 12], stun: [13, 14], unconscious: [15, 20], death: [21, null]}
  - number: 26
    severity: critical
    wound: Where the hit landed there is only red ruin. Those who see it look away.
    edp: {base: 6, plus_edv: true}
    bdp: {base: 12, plus_edv: true}
    effects: {none: [0, 13], stun: [14, 15], unconscious: [16, 20], death: [21, null]}
  - number: 27
    severity: critical
    wound: Bone takes the brunt with a sickening crunch.
    edp: {base: 6, plus_edv: true}
    bdp: {base: 12, plus_edv: true}
    effects: {none: [0, 13], stun: [14, 14], unconscious: [15, 20], death: [21, null]}
    rule: "Physical hit? Draw again: a critical means the bone at this location breaks."
    stated:
      rule: Broken Bones
