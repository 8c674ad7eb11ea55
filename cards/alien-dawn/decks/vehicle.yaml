# The original faces are lost; docs/games/alien-dawn-decks.md gives the method and the odds.
format: 1
title: Vehicle
template: alien-dawn/vehicle.html
colour: "#4a5f1e"
back: treads
icon: tank
deal: {player: 1, gm: 1}
origin: reconstructed  # of every figure that its card does not list under `stated`
common:
  # What damage does to each system (Effects of Damage), by the first word of the system's name.
  systems:
    ammunition: {icon: shells, effect: "Rounds are lost. At 6 boxes the rest explode, on **1–4** of 1d6."}
    communications: {icon: aerial, effect: "Range falls. With radar destroyed, big guns are **−1** to hit."}
    control: {icon: wheel, effect: "Each box is **−1** to the driver’s SST with this control."}
    fuel: {icon: can, effect: "Fuel is lost. At 6 boxes it explodes, on **1–4** of 1d6."}
    locomotion: {icon: track, effect: "Top speed falls by 10, 20, 40, 60, 80, then 100%."}
    power: {icon: bolt, effect: "Output falls by 10, 20, 40, 60, 80, then 100%."}
    primary: {icon: tank, effect: &gunner "Each box is **−1** to the gunner’s SST with this weapon."}
    secondary: {icon: gun, effect: *gunner}
    cargo: {icon: crate, effect: "Each box destroys a tenth of what is stowed there. No such cargo? Draw again."}
    structure: {icon: girder, effect: "No EDV, as in a blast? Count **20** for each card in the attack."}
    occupant: {icon: person, effect: "Draw a hit location (**Random** row), then a damage card. Nobody there? Draw again."}
fields:
  system:
    type: choice
    choices:
      [ammunition, communications, control, fuel, locomotion, power, primary weapon,
       secondary weapon, cargo, structure, occupant A, occupant B, occupant C, occupant D]
  penetration: {type: integer, min: 0}  # the EDV that an AP or kinetic round needs
  devices:  # in the order they are tried
    type: list
    items: {type: integer, min: 1, max: 6}
    unique: true
    default: []
  damage: {type: integer, min: 1, max: 10, default: null}  # boxes: a device has 6, cargo 10
  area: {type: choice, choices: [forward, middle, rear], optional: true}  # cargo cards
  dv: {type: integer, min: 1, optional: true}  # occupant cards: one random hit at this DV
  multiplier: {type: integer, min: 1, optional: true}  # structure points lost per EDV
how_to:
  - "**EDV** = DV − armour. If positive, draw 3d6 cards (AP, kinetic) or EDV ÷ 20 (HEAT)."
  - "AP or kinetic EDV below the card’s **penetration**? That hit is wasted."
  - "System absent or destroyed? Draw again."
  - "Cross off the **boxes** on the first listed device that remains; any excess passes to the next."
  - "Cargo, occupant, structure: do as the card says."
  - "Reshuffle only after the whole attack."
extras: 1
cards:
  - number: 1
    system: ammunition
    penetration: 40
    devices: [1, 2, 3, 4, 5, 6]
    damage: 1
    stated:
      system: Vehicle Cards
      devices.0: Vehicle Cards
      devices.1: Vehicle Cards
      damage: Vehicle Cards
  - number: 2
    system: cargo
    penetration: 200
    area: middle
    damage: 10
  - number: 3
    system: fuel
    penetration: 380
    devices: [1, 2, 3, 4, 5, 6]
    damage: 6
    stated:
      system: "Resolving Combat, Step 6"
      penetration: "Resolving Combat, Step 6"
  - number: 4
    system: cargo
    penetration: 135
    area: forward
    damage: 7
  - number: 5
    system: secondary weapon
    penetration: 125
    devices: [6, 4, 2, 3, 1, 5]
    damage: 5
  - number: 6
    system: fuel
    penetration: 60
    devices: [2, 1, 3, 5, 4, 6]
    damage: 2
  - number: 7
    system: locomotion
    penetration: 325
    devices: [1, 2, 3, 4, 5, 6]
    damage: 6
  - number: 8
    system: primary weapon
    penetration: 80
    devices: [1, 3, 4, 2, 5, 6]
    damage: 1
  - number: 9
    system: power
    penetration: 260
    devices: [4, 6, 1, 2, 3, 5]
    damage: 5
  - number: 10
    system: locomotion
    penetration: 25
    devices: [6, 5, 4, 3, 2, 1]  # Step 6 hits device 6; listing it first is a guess
    damage: 2
    stated:
      system: "Resolving Combat, Step 6"
      damage: "Resolving Combat, Step 6"
  - number: 11
    system: primary weapon
    penetration: 300
    devices: [3, 1, 2, 4, 6, 5]
    damage: 4
  - number: 12
    system: occupant A
    penetration: 20
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 13
    system: power
    penetration: 360
    devices: [1, 3, 2, 5, 4, 6]
    damage: 6
  - number: 14
    system: occupant B
    penetration: 40
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 15
    system: locomotion
    penetration: 225
    devices: [2, 1, 4, 3, 6, 5]
    damage: 5
  - number: 16
    system: occupant A
    penetration: 65
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 17
    system: communications
    penetration: 130
    devices: [3, 1, 4, 2, 6, 5]
    damage: 6
  - number: 18
    system: occupant A
    penetration: 145
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 19
    system: secondary weapon
    penetration: 10
    devices: [3, 4, 5, 6, 1, 2]
    damage: 2
  - number: 20
    system: control
    penetration: 75
    devices: [2, 1, 3, 4, 5, 6]
    damage: 3
    stated:
      system: "Resolving Combat, Step 6"
      devices.0: "Resolving Combat, Step 6"
      damage: "Resolving Combat, Step 6"
  - number: 21
    system: structure
    penetration: 95
    multiplier: 4
  - number: 22
    system: control
    penetration: 140
    devices: [3, 4, 2, 1, 6, 5]
    damage: 2
  - number: 23
    system: ammunition
    penetration: 400
    devices: [4, 5, 1, 2, 3, 6]
    damage: 6
  - number: 24
    system: locomotion
    penetration: 90
    devices: [2, 4, 6, 1, 3, 5]
    damage: 3
    stated:
      system: "Resolving Combat, Step 5"
      devices.0: "Resolving Combat, Step 5"
      devices.1: "Resolving Combat, Step 5"
  - number: 25
    system: ammunition
    penetration: 280
    devices: [1, 3, 2, 4, 6, 5]
    damage: 4
  - number: 26
    system: occupant B
    penetration: 170
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 27
    system: secondary weapon
    penetration: 35
    devices: [2, 3, 4, 5, 6, 1]  # Step 6 hits device 2; listing it first is a guess
    damage: 3
    stated:
      system: "Resolving Combat, Step 6"
      damage: "Resolving Combat, Step 6"
  - number: 28
    system: fuel
    penetration: 210
    devices: [5, 6, 2, 1, 3, 4]
    damage: 4
  - number: 29
    system: control
    penetration: 20
    devices: [1, 3, 4, 2, 5, 6]
    damage: 1
  - number: 30
    system: structure
    penetration: 100
    multiplier: 5
    stated:
      system: "Resolving Combat, Step 6"
      multiplier: "Resolving Combat, Step 6"
  - number: 31
    system: cargo
    penetration: 10
    area: forward
    damage: 2
  - number: 32
    system: power
    penetration: 175
    devices: [1, 4, 2, 3, 5, 6]
    damage: 4
  - number: 33
    system: structure
    penetration: 5
    multiplier: 1
  - number: 34
    system: occupant C
    penetration: 50
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 35
    system: locomotion
    penetration: 55
    devices: [3, 5, 1, 2, 4, 6]
    damage: 4
  - number: 36
    system: structure
    penetration: 180
    multiplier: 6
  - number: 37
    system: fuel
    penetration: 10
    devices: [3, 2, 1, 4, 5, 6]
    damage: 1
  - number: 38
    system: ammunition
    penetration: 190
    devices: [3, 1, 2, 5, 6, 4]
    damage: 3
  - number: 39
    system: communications
    penetration: 5
    devices: [1, 2, 3, 4, 5, 6]
    damage: 2
  - number: 40
    system: cargo
    penetration: 85
    area: rear
    damage: 5
  - number: 41
    system: power
    penetration: 115
    devices: [2, 1, 3, 4, 6, 5]
    damage: 3
  - number: 42
    system: structure
    penetration: 275
    multiplier: 7
  - number: 43
    system: locomotion
    penetration: 150
    devices: [1, 3, 5, 2, 4, 6]
    damage: 3
  - number: 44
    system: ammunition
    penetration: 110
    devices: [2, 1, 4, 3, 6, 5]
    damage: 2
  - number: 45
    system: occupant D
    penetration: 105
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 46
    system: communications
    penetration: 45
    devices: [2, 3, 1, 5, 4, 6]
    damage: 4
  - number: 47
    system: cargo
    penetration: 30
    area: middle
    damage: 3
  - number: 48
    system: primary weapon
    penetration: 15
    devices: [1, 2, 3, 4, 5, 6]
    damage: 6
    stated:
      system: "Resolving Combat, Step 6"
      penetration: "Resolving Combat, Step 6"
      devices.0: "Resolving Combat, Step 6"
      damage: "Resolving Combat, Step 6"
  - number: 49
    system: control
    penetration: 240
    devices: [4, 1, 2, 3, 5, 6]
    damage: 5
  - number: 50
    system: cargo
    penetration: 5
    area: rear
    damage: 1
  - number: 51
    system: locomotion
    penetration: 15
    devices: [4, 3, 5, 6, 2, 1]
    damage: 2
  - number: 52
    system: power
    penetration: 70
    devices: [1, 2, 3, 4, 5, 6]
    damage: 2
  - number: 53
    system: locomotion
    penetration: 5
    devices: [5, 6, 3, 4, 1, 2]
    damage: 1
  - number: 54
    system: power
    penetration: 30
    devices: [3, 2, 1, 4, 5, 6]
    damage: 1
  - number: 55
    system: structure
    penetration: 25
    multiplier: 2
  - number: 56
    system: primary weapon
    penetration: 160
    devices: [2, 1, 3, 4, 5, 6]
    damage: 2
  - number: 57
    system: occupant A
    penetration: 250
    dv: 15
    stated:
      dv: Small Arms and Vehicles
  - number: 58
    system: fuel
    penetration: 120
    devices: [1, 4, 2, 3, 6, 5]
    damage: 3
  - number: 59
    system: structure
    penetration: 50
    multiplier: 3
