format: 1
kind: vehicle
name: Earth mover
background: Any of the aliens’ tracked building machines, armed only to protect itself.
crew: 1
range: 50
control:
  - {name: Tennua control centre}
  - {name: Manual override}
locomotion:
  - {name: Treads}
occupants:
  - {name: Tenh-Ceredium, seat: A}
weapons:
  - {name: AF-4V Pulsar, role: P}
notes: The Pulsar is a light gun of the Gatling kind, for use against people.
