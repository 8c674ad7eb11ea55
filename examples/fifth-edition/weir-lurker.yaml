game: fifth-edition
kind: monster
name: Weir lurker
size: Large
type: monstrosity
alignment: unaligned
armor_class: 14
armor: natural armor
hit_points: 52
hit_dice: 7d10 + 14
speed: 10 ft., swim 40 ft.
attributes: {STR: 17, DEX: 12, CON: 15, INT: 3, WIS: 12, CHA: 5}
saves: [CON]
skills: [Perception, {name: Stealth, expertise: true}]
senses: darkvision 60 ft.
challenge: 2
traits:
  Like a Log: While it lies still in water, nobody can tell it from driftwood.
actions:
  - name: Jaws
    text: "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 12 (2d8 + 3) piercing damage."
  - name: Undertow
    usage: Recharge 5–6
    text: Swimmers within 20 feet make a DC 13 Strength saving throw, or are dragged to its side.
