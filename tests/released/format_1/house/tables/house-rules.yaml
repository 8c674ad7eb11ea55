format: 1
tables:
  shields:
    rows:
      - {name: Large, block: 19}
