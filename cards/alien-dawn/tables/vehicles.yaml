format: 1
title: Vehicles
tables:
  vehicle-hit:
    title: A hit on a vehicle
    source: Resolving Combat
    steps:
      - Find the facing. A turret is hit on 5–6 on 1d6.
      - Take the round’s DV at that range; × 1d6 for an autocannon.
      - "**EDV** = DV − the facing’s AP or HEAT RDV. Stop at 0 or less."
      - Draw the vehicle cards due, without putting any back. Redraw for a missing or destroyed system.
      - An AP card does nothing if its penetration is above the EDV.
      - Cross off the card’s boxes on the first device left in its column. Any excess goes to the next.

  internal-hits:
    title: Vehicle cards to draw
    source: Resolving Combat; Small Arms and Vehicles; Effects of Damage
    columns:
      name: {type: text, label: Penetrating attack}
      cards: text
    rows:
      - [AP or kinetic round, 3d6]
      - [HEAT round, EDV ÷ 20]
      - [Small arms, "1 per 20 of DV − AP RDV, tallied"]
      - [Anti-tank grenade, "1"]
      - [Fuel or ammunition blast, 2d6]
    notes:
      - An occupant who is hit takes DV 15 to a random location.

  vehicle-damage:
    title: Damage boxes
    source: Effects of Damage; Repairing Damage
    intro: After the fight, roll for each damaged device.
    columns:
      boxes: integer
      loss: {type: integer, label: Loss %}
      fails: {formula: "'destroyed' if boxes == 6 else f'1–{boxes}' if boxes > 1 else '1'", label: Fails on 1d6, align: centre}
      repairable: {formula: "f'{2 * boxes + 1}+' if boxes < 6 else null", label: Repairable on 2d6}
    rows:
      - [1, 10]
      - [2, 20]
      - [3, 40]
      - [4, 60]
      - [5, 80]
      - [6, 100]

  vehicle-systems:
    title: Damaged systems
    source: Effects of Damage
    columns:
      name: {type: text, label: System}
      effect: text
    rows:
      - [Ammunition, Loss % of that type]
      - [Cargo, 10% a box]
      - [Communications, "Loss % of range; radar gone: main gun −1"]
      - [Control, "Driving −1 a box; gone: crash in 1d6 **M** phases"]
      - [Fuel, Loss % of fuel]
      - [Locomotion, Loss % of top speed]
      - [Power, Loss % of output]
      - [Weapon, Gunner’s SST −1 a box]
    notes:
      - >-
        Destroyed fuel or ammunition explodes on 1–4 on 1d6, after 3d6 phases. If it is inside, each
        occupant takes 1d6+1 hits of DV 15.

  vehicle-repair:
    title: Repairs
    source: Repairing Damage
    columns:
      name: {type: text, label: Job}
      work: text
      parts: {type: text, label: Needs parts}
    rows:
      - [One box, A skill roll; 11 − SST + 1d6 ÷ 2 hours, If it failed]
      - [Structure, 10% a day; +5% with Welding, Past 25% lost]
    notes:
      - A failed roll still takes the time. Cargo cannot be repaired.

  atgm-defences:
    title: Evading a guided missile
    source: Anti-Tank Weapons
    intro: >-
      An ATGM flies 200 m a phase. A commander who spots it, on OBS −2, +1 per 1000 m, picks one
      defence.
    columns:
      name: {type: text, label: Defence}
      needs: text
      modifier: {type: integer, signed: true, label: To hit}
    rows:
      - [Move into generator smoke, An **M** in time, -5]
      - [Swerve, Driving SST, -3]
      - [Fire half the smoke, A **7** in time, -2]
      - [Fire all the smoke, A **7** in time, -4]

  vehicle-armour:
    title: Vehicle RDV
    source: Resolving Combat; Small Arms and Vehicles
    intro: The vehicle table is lost. Its examples give these.
    columns:
      name: {type: text, label: Vehicle}
      front_ap: {type: integer, label: Front AP}
      front_heat: {type: integer, label: HEAT}
      side_ap: {type: integer, label: Side AP}
      side_heat: {type: integer, label: HEAT}
      rear_ap: {type: integer, label: Rear AP}
      rear_heat: {type: integer, label: HEAT}
    rows:
      - [M1, "?", "?", 150, 300, "?", "?"]
      - [BTR-70, "?", 25, "?", "?", "?", "?"]
      - [Cougar, 25, "?", "?", "?", "?", "?"]
      - [M113, "?", "?", 7, "?", "?", "?"]

  big-guns:
    title: Large calibre guns
    source: Combat; Resolving Combat
    intro: The gun tables are lost. Their examples give these.
    columns:
      name: {type: text, label: Gun}
      round: text
      range: {type: any, label: Range m}
      modifier: {type: integer, signed: true, label: To SST}
      dv: {type: integer, label: DV}
    rows:
      - [Leopard II, AP, 1000, +1, 375]
      - [105 mm, APDS, 1500, "?", 325]
      - [Carl Gustav, HEAT, any, "?", 400]
    notes:
      - Between two ranges, use the longer. A gun firing HEAT is at −1 from 1500 m.

  alien-vehicles:
    title: Alien vehicles
    source: Vehicles; Spaceships
    wide: true
    intro: Their armour, speed and structure points are lost, and so are the Newt’s crew and range.
    rows_from: {kind: vehicle}
    columns:
      name: {type: text, label: Vehicle}
      crew: any
      passengers: {label: Carries}
      range: {label: Range km}
      weapons: {formula: "join([each.name for each in weapons], ', ')"}
    notes:
      - An anti-rocket gun stops a rocket on 1–2 on 1d6. The rulebook can also be read as only a 2.
