format: 1
derived:
  edp: 3 * END + HLH
