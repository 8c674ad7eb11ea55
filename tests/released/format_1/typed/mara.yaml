format: 1
game: alien-dawn
name: Mara Voss
attributes: {STR: 10, HLH: 9, END: 8, WIL: 7, OBS: 8, PER: 7, INT: 6, COR: 8, AGL: 9, DEX: 7, LAB: 6, EDC: 5}
background: Kept the trucks running.
skills:
  Hafted Weapon: {level: 9, sst: 10}
weapons: [Long sword]
gear: [Tool roll]
secret: Sold the zeppelin.
