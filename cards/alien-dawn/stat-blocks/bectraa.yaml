format: 1
kind: creature
name: Bectraa
background: "Stage II: slimy, cold-blooded marsh hunters, 3 m tall and fond of a fight. They do the Drazils’ soldiering and heavy work."
group: alien
attributes: {STR: 12, HLH: 10, END: 11, WIL: 8, OBS: 8, PER: 7, INT: 8, COR: 8, AGL: 9, DEX: 6, LAB: 7, EDC: 5}
edp: 330
bdp: 300
wdp: 24
skills:
  Foraging: 8
  Camouflage: 9
  Weather Watching: 9
specials:
  - "**Hide** as kevlar, stomach as leather (the examples give an alien edge RDV 2)."
  - +5 m a movement phase. No swimming or Earth drugs.
  - "**EDP** is 30 × END as printed; 3 × may be meant."
