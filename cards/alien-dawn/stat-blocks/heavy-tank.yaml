format: 1
kind: vehicle
name: Heavy tank
background: A big flying wedge whose turret slides about the hull on a rail.
crew: 3
passengers: 2
range: 900
ammunition:
  - {name: 160 mm AP}
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Anti-gravity discs 1–2}
  - {name: Anti-gravity discs 3–4}
  - {name: Anti-gravity discs 5–6}
  - {name: Anti-gravity discs 7–8}
occupants:
  - {name: Tenh-Ceredium 1, seat: A}
  - {name: Tenh-Ceredium 2, seat: A}
  - {name: Tenh-Ceredium 3, seat: A}
  - {name: Bectraa 1, seat: B}
  - {name: Bectraa 2, seat: B}
weapons:
  - {name: V-1 160 mm gun, role: P}
notes: Ceiling 400 m. The gun covers 360°; on a few tanks it sprays suppression gas, in a cone that reaches 40 m and widens to 5 m. Passengers ride at the back.
