game: fifth-edition
name: Isaude Marrin
role: lighthouse scholar
hook: She kept the lamp at Gull Head for nine years, and read everything that the wrecks washed in.
race: Human
class: Wizard
subclass: Evocation
level: 5
alignment: Neutral good
attributes: {STR: 9, DEX: 14, CON: 14, INT: 18, WIS: 12, CHA: 11}
skills: [Arcana, History, Investigation, Perception]
weapons: [Quarterstaff, Dagger x2]
spell_file: spells.json
spells: [Wick 0, Salt Ward 1, Cinder Cloak 3]
gear: [Spellbook, Storm lantern, Oil flask x3, Brass spyglass]
languages: Common, Elvish
coins: 42 gp
secret: One night she let the lamp go out, and she knows who paid her to.
