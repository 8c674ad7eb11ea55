format: 1
kind: vehicle
name: WC-3498 Wild Weasel
background: The Western Alliance’s reconnaissance jeep, issued to its Marines, Neos and special forces.
climbs: 1.1
life_support: 96
features:
  - Sealed against atomic, biological and chemical attack.
  - Tandem seats; whoever sits behind can shoot freely to either side.
  - Outsize tyres carry it over low walls.
weapons:
  - {name: LAW, mount: Facing forward}
notes: >-
  The rulebook’s line of figures for this jeep is lost. The LAW is inferred to be its weapon,
  from where the text lists it.
