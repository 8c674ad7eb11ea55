format: 1
kind: vehicle
name: Black Widow
background: The “Widowmaker”, a 4 m mechanical spider whose six legs end in anti-gravity discs.
crew: 1
range: 80
ammunition:
  - {name: AF-3A anti-tank rounds}
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Leg and disc 1}
  - {name: Leg and disc 2}
  - {name: Leg and disc 3}
  - {name: Leg and disc 4}
  - {name: Leg and disc 5}
  - {name: Leg and disc 6}
occupants:
  - {name: Tenh-Ceredium, seat: A}
power:
  - {name: Power module 1}
  - {name: Power module 2}
weapons:
  - {name: AF-3A Improved Desolator, role: P}
notes: The gun covers 360° and, unlike the plain AF-3, keeps its whole DV against vehicles. Power modules are forward, the command centre aft.
