# yaml-language-server: $schema=../.schemas/character-sheet.json
format: 1
game: ..
name: Ada Thorn
role: guide
hook: Owes the ferryman a favour.
attributes: {GRIT: 7, WIT: 6, LUCK: 9}
skills:
  Climbing: 2
  Foraging: 2
  Sneaking: 1
gear: [Lantern, Rope, Sling]
