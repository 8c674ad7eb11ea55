# The original faces are lost; docs/games/alien-dawn-decks.md gives the method and the odds.
format: 1
title: Hit location
template: alien-dawn/hit-location.html
colour: "#b5401a"
back: targets
icon: target
deal: {player: 1, gm: 1}
origin: reconstructed  # of every figure that its card does not list under `stated`
fields:
  high: &hit
    type: record
    fields:
      location:
        type: choice
        choices:
          [head, neck, chest, stomach, groin, left shoulder, right shoulder, left upper arm,
           right upper arm, left elbow, right elbow, left lower arm, right lower arm, left hand,
           right hand, left ribs, right ribs, left hip joint, right hip joint, left thigh,
           right thigh, left knee, right knee, left calf, right calf, left ankle, right ankle,
           left foot, right foot]
      modifier: integer
      stun: {type: boolean, default: false}
  central: *hit
  low: *hit
  random: *hit
  four_legged:
    type: record
    fields:
      location:
        type: choice
        choices:
          [head, neck, chest, back, belly, tail, left shoulder, right shoulder, left flank,
           right flank, left haunch, right haunch, left foreleg, right foreleg, left hind leg,
           right hind leg, left wing, right wing]
      modifier: integer
      stun: {type: boolean, default: false}
      fallback:  # where the hit lands on a creature with no tail or wings
        type: choice
        optional: true
        choices:
          [left shoulder, right shoulder, left flank, right flank, left haunch, right haunch,
           left hind leg, right hind leg]
how_to:
  - "On a hit, shuffle, draw one card, then return it."
  - "Read your level: **High**, **Central** or **Low**. Undirected blows and shots use **Random**."
  - "Beasts use **Four-legged**. No tail or wings? Take the bracketed location. For other shapes, see the creature’s sheet."
  - "**EDV** = DV + modifier − that location’s RDV."
  - "EDV 1 or more: draw a damage card. Otherwise the target loses 1 EDP."
  - "**Stun**: take a stun card and check stability."
extras: 7
cards:
  - number: 1
    high: {location: left upper arm, modifier: -3}  # the rulebook shows this on an unnumbered card
    central: {location: left lower arm, modifier: -3}
    low: {location: right knee, modifier: 0, stun: true}
    random: {location: left thigh, modifier: -2}
    four_legged: {location: neck, modifier: +2}
  - number: 2
    high: {location: head, modifier: +1}
    central: {location: right ribs, modifier: -1}
    low: {location: left thigh, modifier: -2}
    random: {location: right elbow, modifier: -2}
    four_legged: {location: belly, modifier: +2}
  - number: 3
    high: {location: left elbow, modifier: -2}
    central: {location: chest, modifier: +3}
    low: {location: stomach, modifier: +2, stun: true}
    random: {location: right thigh, modifier: -2}
    four_legged: {location: right hind leg, modifier: -2}
  - number: 4
    high: {location: left upper arm, modifier: -1}
    central: {location: left elbow, modifier: -2}
    low: {location: groin, modifier: +1, stun: true}
    random: {location: stomach, modifier: 0}
    four_legged: {location: chest, modifier: +1}
  - number: 5
    high: {location: neck, modifier: +2}
    central: {location: stomach, modifier: +2}
    low: {location: left knee, modifier: 0, stun: true}
    random: {location: right shoulder, modifier: -2}
    four_legged: {location: right foreleg, modifier: -4}
  - number: 6
    high: {location: head, modifier: +2}
    central: {location: chest, modifier: +1}
    low: {location: right ankle, modifier: -2}
    random: {location: left thigh, modifier: -1}
    four_legged: {location: left hind leg, modifier: -2}
  - number: 7
    high: {location: chest, modifier: +1}
    central: {location: groin, modifier: +2, stun: true}
    low: {location: right thigh, modifier: 0}
    random: {location: right hand, modifier: -4}
    four_legged: {location: right flank, modifier: 0}
  - number: 8
    high: {location: right upper arm, modifier: -2}
    central: {location: right hip joint, modifier: -1}
    low: {location: left foot, modifier: -3}
    random: {location: right thigh, modifier: -1}
    four_legged: {location: back, modifier: -1}
  - number: 9
    high: {location: chest, modifier: +1}
    central: {location: stomach, modifier: +1, stun: true}
    low: {location: left calf, modifier: -2}
    random: {location: left foot, modifier: -4}
    four_legged: {location: chest, modifier: +2}
    stated:
      random.location: Firearms and Machineguns
  - number: 10
    high: {location: left hand, modifier: -4}
    central: {location: right hip joint, modifier: -2}
    low: {location: left ankle, modifier: -2}
    random: {location: chest, modifier: +1}
    four_legged: {location: back, modifier: -1}
  - number: 11
    high: {location: right upper arm, modifier: -1}
    central: {location: left ribs, modifier: 0}
    low: {location: left thigh, modifier: 0}
    random: {location: stomach, modifier: +2}
    four_legged: {location: right haunch, modifier: -1}
  - number: 12
    high: {location: head, modifier: +4}
    central: {location: stomach, modifier: +1}
    low: {location: left knee, modifier: -1}
    random: {location: left hip joint, modifier: -3}
    four_legged: {location: head, modifier: +2}
    stated:
      random.location: "Resolving Combat, Step 6"
      random.modifier: "Resolving Combat, Step 6"
  - number: 13
    high: {location: left shoulder, modifier: -3}
    central: {location: left ribs, modifier: +1}
    low: {location: right foot, modifier: -3}
    random: {location: right upper arm, modifier: -3}
    four_legged: {location: chest, modifier: +1}
    stated:
      high.location: Applying Damage
      high.modifier: Applying Damage
  - number: 14
    high: {location: head, modifier: +4}
    central: {location: chest, modifier: +4, stun: true}
    low: {location: right thigh, modifier: -1}
    random: {location: stomach, modifier: +1}
    four_legged: {location: neck, modifier: +3}
  - number: 15
    high: {location: right shoulder, modifier: -2}
    central: {location: stomach, modifier: +2}
    low: {location: groin, modifier: +2, stun: true}
    random: {location: right thigh, modifier: 0}
    four_legged: {location: left foreleg, modifier: -2}
  - number: 16
    high: {location: head, modifier: +3, stun: true}
    central: {location: chest, modifier: +3}
    low: {location: right hand, modifier: -4}
    random: {location: left shoulder, modifier: -1}
    four_legged: {location: right wing, modifier: -3, fallback: right flank}
  - number: 17
    high: {location: left shoulder, modifier: -2}
    central: {location: left upper arm, modifier: -2}
    low: {location: right thigh, modifier: -2}
    random: {location: right calf, modifier: -3}
    four_legged: {location: back, modifier: +1}
  - number: 18
    high: {location: right elbow, modifier: -2}
    central: {location: chest, modifier: 0}
    low: {location: right foot, modifier: -4}
    random: {location: left hand, modifier: -4}
    four_legged: {location: right foreleg, modifier: -3}
  - number: 19
    high: {location: neck, modifier: +4}
    central: {location: right lower arm, modifier: -3}
    low: {location: stomach, modifier: +1}
    random: {location: left ankle, modifier: -3}
    four_legged: {location: tail, modifier: -3, fallback: right haunch}
  - number: 20
    high: {location: chest, modifier: +2}
    central: {location: right ribs, modifier: 0}
    low: {location: left hand, modifier: -4}
    random: {location: left upper arm, modifier: -3}
    four_legged: {location: back, modifier: 0}
  - number: 21
    high: {location: neck, modifier: +3, stun: true}
    central: {location: stomach, modifier: 0}
    low: {location: right calf, modifier: -3}
    random: {location: right hip joint, modifier: -3}
    four_legged: {location: chest, modifier: +3}
  - number: 22
    high: {location: right upper arm, modifier: -3}
    central: {location: chest, modifier: +1}
    low: {location: left thigh, modifier: -1}
    random: {location: right ribs, modifier: 0}
    four_legged: {location: head, modifier: +3}
  - number: 23
    high: {location: chest, modifier: +3}
    central: {location: right ribs, modifier: +1}
    low: {location: right ankle, modifier: -3}
    random: {location: head, modifier: +2, stun: true}
    four_legged: {location: left shoulder, modifier: -1}
  - number: 24
    high: {location: head, modifier: +2, stun: true}
    central: {location: left hip joint, modifier: -2}
    low: {location: left foot, modifier: -4}
    random: {location: right shoulder, modifier: -1}
    four_legged: {location: left flank, modifier: -1}
    stated:
      high: Damage Card
  - number: 25
    high: {location: right shoulder, modifier: 0}
    central: {location: chest, modifier: 0}
    low: {location: right thigh, modifier: -1}
    random: {location: left upper arm, modifier: -2}
    four_legged: {location: tail, modifier: -3, fallback: left haunch}
  - number: 26
    high: {location: left upper arm, modifier: -2}
    central: {location: right ribs, modifier: +1}
    low: {location: right calf, modifier: -2}
    random: {location: left thigh, modifier: -1}
    four_legged: {location: head, modifier: +3, stun: true}
  - number: 27
    high: {location: head, modifier: +4, stun: true}
    central: {location: right hand, modifier: -3}
    low: {location: right hip joint, modifier: -3}
    random: {location: left calf, modifier: -3}
    four_legged: {location: right shoulder, modifier: -2}
  - number: 28
    high: {location: left ribs, modifier: 0}
    central: {location: left upper arm, modifier: -3}
    low: {location: right knee, modifier: -1}
    random: {location: left shoulder, modifier: -2}
    four_legged: {location: left wing, modifier: -3, fallback: left flank}
  - number: 29
    high: {location: head, modifier: +3}
    central: {location: stomach, modifier: 0}
    low: {location: right hip joint, modifier: -1}
    random: {location: neck, modifier: +3, stun: true}
    four_legged: {location: left flank, modifier: 0}
  - number: 30
    high: {location: right hand, modifier: -4}
    central: {location: right shoulder, modifier: -2}
    low: {location: left knee, modifier: -1}
    random: {location: left ribs, modifier: 0}
    four_legged: {location: belly, modifier: +3, stun: true}
  - number: 31
    high: {location: head, modifier: +2, stun: true}
    central: {location: left elbow, modifier: -1}
    low: {location: right thigh, modifier: 0}
    random: {location: right ankle, modifier: -3}
    four_legged: {location: chest, modifier: +2}
  - number: 32
    high: {location: neck, modifier: +3}
    central: {location: left ribs, modifier: 0}
    low: {location: groin, modifier: +3, stun: true}
    random: {location: left knee, modifier: -1}
    four_legged: {location: left wing, modifier: -2, fallback: left shoulder}
    stated:
      high.location: Example of Combat
      high.modifier: Example of Combat
  - number: 33
    high: {location: left shoulder, modifier: -1}
    central: {location: chest, modifier: +2}
    low: {location: left hip joint, modifier: -3}
    random: {location: left lower arm, modifier: -3}
    four_legged: {location: left haunch, modifier: -1}
    stated:
      random.location: Combat Example
      random.modifier: Combat Example
  - number: 34
    high: {location: chest, modifier: +2}
    central: {location: stomach, modifier: +1}
    low: {location: right calf, modifier: -2}
    random: {location: left calf, modifier: -2}
    four_legged: {location: head, modifier: +1, stun: true}
  - number: 35
    high: {location: right shoulder, modifier: -1}
    central: {location: left lower arm, modifier: -2}
    low: {location: left thigh, modifier: 0}
    random: {location: right thigh, modifier: -1}
    four_legged: {location: left flank, modifier: +1}
  - number: 36
    high: {location: left upper arm, modifier: -2}
    central: {location: right elbow, modifier: -2}
    low: {location: left hip joint, modifier: -1}
    random: {location: chest, modifier: +3}
    four_legged: {location: left shoulder, modifier: -2}
  - number: 37
    high: {location: chest, modifier: +1}
    central: {location: right lower arm, modifier: -2}
    low: {location: left calf, modifier: -2}
    random: {location: head, modifier: +3, stun: true}
    four_legged: {location: left haunch, modifier: -2}
  - number: 38
    high: {location: right shoulder, modifier: -1}
    central: {location: left shoulder, modifier: -2}
    low: {location: left hip joint, modifier: -2}
    random: {location: left elbow, modifier: -2}
    four_legged: {location: neck, modifier: +2}
  - number: 39
    high: {location: left lower arm, modifier: -3}
    central: {location: stomach, modifier: +3, stun: true}
    low: {location: right thigh, modifier: +1}
    random: {location: head, modifier: +3}
    four_legged: {location: left foreleg, modifier: -4}
  - number: 40
    high: {location: head, modifier: +1, stun: true}
    central: {location: right upper arm, modifier: -2}
    low: {location: left calf, modifier: -3}
    random: {location: left ribs, modifier: +1}
    four_legged: {location: right wing, modifier: -2, fallback: right shoulder}
  - number: 41
    high: {location: left shoulder, modifier: -2}
    central: {location: groin, modifier: +1, stun: true}
    low: {location: left thigh, modifier: -2}
    random: {location: chest, modifier: +2}
    four_legged: {location: back, modifier: 0}
  - number: 42
    high: {location: head, modifier: +3}
    central: {location: left ribs, modifier: -1}
    low: {location: left knee, modifier: -2}
    random: {location: right upper arm, modifier: -2}
    four_legged: {location: right shoulder, modifier: -1}
  - number: 43
    high: {location: right shoulder, modifier: -2}
    central: {location: stomach, modifier: +1}
    low: {location: right thigh, modifier: -2}
    random: {location: head, modifier: +4}
    four_legged: {location: head, modifier: +4}
    stated:
      random.location: Firearms and Machineguns
      random.modifier: Firearms and Machineguns
      four_legged.location: Combat Example
      four_legged.modifier: Combat Example
  - number: 44
    high: {location: chest, modifier: 0}
    central: {location: right elbow, modifier: -1}
    low: {location: groin, modifier: +1}
    random: {location: right knee, modifier: -1}
    four_legged: {location: right flank, modifier: -1}
  - number: 45
    high: {location: right upper arm, modifier: -2}
    central: {location: left ribs, modifier: +1}
    low: {location: left thigh, modifier: +1}
    random: {location: right calf, modifier: -2}
    four_legged: {location: head, modifier: +2, stun: true}
  - number: 46
    high: {location: left shoulder, modifier: -1}
    central: {location: right upper arm, modifier: -3}
    low: {location: right knee, modifier: -2}
    random: {location: chest, modifier: +1}
    four_legged: {location: right haunch, modifier: -2}
  - number: 47
    high: {location: right lower arm, modifier: -3}
    central: {location: chest, modifier: +2}
    low: {location: stomach, modifier: 0}
    random: {location: right foot, modifier: -4}
    four_legged: {location: neck, modifier: +4, stun: true}
  - number: 48
    high: {location: right shoulder, modifier: -3}
    central: {location: stomach, modifier: +2, stun: true}
    low: {location: right knee, modifier: -1}
    random: {location: chest, modifier: +2}
    four_legged: {location: belly, modifier: +1}
  - number: 49
    high: {location: head, modifier: +3, stun: true}
    central: {location: chest, modifier: +2}
    low: {location: right calf, modifier: -1}
    random: {location: right ribs, modifier: +1}
    four_legged: {location: right foreleg, modifier: -2}
  - number: 50
    high: {location: left shoulder, modifier: 0}
    central: {location: right ribs, modifier: 0}
    low: {location: right hip joint, modifier: -2}
    random: {location: left thigh, modifier: 0}
    four_legged: {location: right hind leg, modifier: -3}
  - number: 51
    high: {location: neck, modifier: +4, stun: true}
    central: {location: left hand, modifier: -3}
    low: {location: left ankle, modifier: -3}
    random: {location: right lower arm, modifier: -3}
    four_legged: {location: right flank, modifier: +1}
  - number: 52
    high: {location: right ribs, modifier: 0}
    central: {location: chest, modifier: +1}
    low: {location: left calf, modifier: -1}
    random: {location: groin, modifier: +2, stun: true}
    four_legged: {location: left foreleg, modifier: -3}
  - number: 53
    high: {location: chest, modifier: +3}
    central: {location: left hip joint, modifier: -1}
    low: {location: left thigh, modifier: -1}
    random: {location: stomach, modifier: +1, stun: true}
    four_legged: {location: left hind leg, modifier: -3}
