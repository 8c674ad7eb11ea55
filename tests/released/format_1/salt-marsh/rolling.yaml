format: 1
lists:
  names: [Sedge, Teal, Osier]
steps:
  - set: {attributes.ARM: "dice(2, 6)", attributes.EYE: "dice(2, 6)", name: fresh(lists.names)}
  - add: {crafts: "'Punting'", rank: "1"}
