format: 1
omit: [2]
cards:
  - {number: 1, wound: Stubbed toe}
