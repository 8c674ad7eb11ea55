format: 1
game: btwe
name: Mako Vesper-8
role: sniper
hook: Guards a town that has never seen them, and thinks it is haunted.
attributes: {MIND: 27, AWA: 47, BODY: 50, DEX: 46, ACC: 58}
luck: 2
money: 50
creation:
  dice: {MIND: 27, AWA: 38, BODY: 40, DEX: 26, ACC: 17}
  bonus: {MIND: 0, AWA: 20, BODY: 10, DEX: 20, ACC: 30}
  swap: [ACC, AWA]
  skill_points: 10
  weapon_levels: 7
edges: [Sharp Shooter, Special Weapon, Reflexes, Deadly]
skills: {Guns: 4, Sneak: 3, Notice: 1, Climb: 1, Survival: 0, Electronics: 0}
weapons:
  - {name: Palm-locked rail rifle, skill: Guns, special: true, ln: 4, rc: 3, an: 2, sz: 3}
  - {name: Hunting rifle, skill: Guns}
gear: [Spotting scope, Dust cloak, Cleaning kit, Canteen, Snow globe]
seed: 5
