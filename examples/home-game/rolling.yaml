# Every value in a step is a formula, so plain text needs inner quotes.
format: 1
lists:
  names: [Bram Tallow, Cato Finch, Dara Wick, Edda Marsh, Fenn Harrow, Isolde Crane, Joss Reed]
  backgrounds:
    - You kept a toll bridge until the river moved.
    - You were raised by drovers, and have never had an address.
    - You left the abbey with a blessing and the second-best mule.
    - You carried the post over the pass for nine winters.
    - You are the youngest of seven, and inherited the boots.
    - You ran an inn that was famous for burning down.
  # <other> becomes the name of another member of the party.
  ties:
    - <other> once carried you for two days, and still mentions it.
    - You owe <other> a horse.
    - You and <other> were thrown out of the same town.
    - <other> taught you to read, badly.
    - You promised <other>’s mother to bring them home.
    - You and <other> each hold half of a map.
  secrets:
    - Is being paid to arrive late.
    - Has been this way before, and was the only one to come back.
    - Travels under a dead friend’s name.
    - Carries a sealed letter, and has read it.
    - Cannot swim, and has boasted otherwise.
    - Means to stop at the next village for good.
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
      - set: {"attributes.{key}": roll('2d4+1')}
  - let: {ranks: "spend(5, role.skills)"}
  - for: skill
    in: ranks
    do:
      - add: {skills: "skill if ranks[skill] else null", rank: "ranks[skill]"}
  - add: {gear: "'Lantern'"}
  - add: {gear: "pick(['Rope', 'Sling', 'Bitter tonic'])"}
  - set:
      name: fresh(lists.names)
      hook: fresh(role.hooks)
      background: fresh(lists.backgrounds)
      tie: fresh(lists.ties)
      secret: fresh(lists.secrets)
