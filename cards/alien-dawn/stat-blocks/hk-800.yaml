format: 1
kind: vehicle
name: HK 800
background: "The older Hunter Killer: more lightly armed than the 900, and loud enough to rout infantry."
crew: 2
range: 130
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Tread 1}
  - {name: Tread 2}
  - {name: Tread 3}
occupants:
  - {name: Tenh-Ceredium 1, seat: A}
  - {name: Tenh-Ceredium 2, seat: A}
weapons:
  - {name: AF-4V Pulsar, role: P}
  - {name: Anti-rocket gun, role: S}
notes: "The anti-rocket gun covers 360° and downs a rocket on 1–2 on 1d6 (a ruling: the rulebook says only “a 2”). The rulebook does not say how many Pulsars it mounts."
