format: 1
kind: vehicle
name: Light tank
background: "A small, far-ranging flyer: a flat-topped pyramid with a ball turret."
crew: 2
range: 1500
ammunition:
  - {name: 100 mm AP}
  - {name: 100 mm HEAT (on trial)}
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Anti-gravity disc 1}
  - {name: Anti-gravity disc 2}
  - {name: Anti-gravity disc 3}
  - {name: Anti-gravity disc 4}
occupants:
  - {name: Tenh-Ceredium 1, seat: A}
  - {name: Tenh-Ceredium 2, seat: A}
weapons:
  - {name: V-2 linked 100 mm guns, role: P}
notes: Ceiling 1000 m. The guns cover 360° and the sky overhead. HEAT is a dud on 1 on 1d6; otherwise its fragments are DV 15, with radii of 15 m and 40 m.
