# yaml-language-server: $schema=.schemas/rolling.json
# Every value in a step is a formula, so plain text needs inner quotes.
format: 1
lists:
  names: [Bram Tallow, Cato Finch, Dara Wick, Edda Marsh, Fenn Harrow, Isolde Crane, Joss Reed]
roles:
  guide:
    skills: [Foraging, Climbing, Sneaking]
    hooks: [Has never slept twice in one place., Knows a shorter way. Always.]
  guard:
    skills: [Fighting, Climbing, Haggling]
    hooks: [Was paid in advance and has spent it., Counts the party every hour.]
  scholar:
    skills: [Lore, Haggling, Foraging]
    hooks: [Is correcting the only map., Reads while walking.]
steps:
  - for: key
    in: "['GRIT', 'WIT', 'LUCK']"
    do:
      - set: {"attributes.{key}": "dice(2, 4) + 1"}
  - while: sum(skill.rank for skill in skills) < 5
    do:
      - let: {chosen: favour(role.skills)}
      - add: {skills: chosen, rank: "first(skills[chosen].rank, 0) + 1"}
  - add: {gear: "'Lantern'"}
  - add: {gear: "pick(['Rope', 'Sling', 'Bitter tonic'])"}
  - set: {name: fresh(lists.names), hook: fresh(role.hooks)}
