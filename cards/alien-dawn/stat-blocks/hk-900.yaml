format: 1
kind: vehicle
name: HK 900
background: "The later Hunter Killer: 5 m of tracked machine that hunts infantry by yellow searchlight. Tank guns are too much for it."
crew: 3
range: 200
ammunition:
  - {name: 20 mm rounds}
communications:
  - {name: Searchlight 1}
  - {name: Searchlight 2}
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Left tracks}
  - {name: Right tracks}
occupants:
  - {name: Tenh-Ceredium 1, seat: A}
  - {name: Tenh-Ceredium 2, seat: A}
  - {name: Tenh-Ceredium 3, seat: A}
weapons:
  - {name: AF-6V 20 mm gun 1, role: P}
  - {name: AF-6V 20 mm gun 2, role: P}
  - {name: AF-6V 20 mm gun 3, role: P}
  - {name: AF-6V 20 mm gun 4, role: P}
  - {name: Anti-rocket gun, role: S}
notes: "The AF-6Vs, in two pairs, cover 270° and leave 90° blind. The anti-rocket gun covers 360° and downs a rocket on 1–2 on 1d6 (a ruling: the rulebook says only “a 2”). Forest hardly slows it, and it can go 30 m under water."
