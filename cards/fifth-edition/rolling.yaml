format: 1
method: "Made by a house method: the scores 15, 14, 13, 12, 10 and 8, and a kit to suit the class."
levels: 20
lists:
  scores: [15, 14, 13, 12, 10, 8]
  abilities: [STR, DEX, CON, INT, WIS, CHA]
  first_names:
    [Ansel, Brida, Corvin, Dessa, Edrik, Fenna, Garrow, Hesper, Ilvane, Joss, Kestra, Lorcan, Maud, Nevin, Orla,
     Perrin, Quenna, Rusk, Sabeth, Tobin, Una, Varro, Wenna, Yorick]
  last_names:
    [Ashdown, Barrowby, Coldwater, Dunmarrow, Emberly, Fallow, Greymantle, Harrowgate, Inkpen, Larkspur, Mossfoot,
     Nettlebed, Oakhollow, Pellam, Quickthorn, Rainsford, Saltmarsh, Tanner, Underhay, Wick]
  backgrounds:
    - You ran a ferry until the river moved, and have been looking for the next crossing since.
    - A temple raised you, fed you and taught you your letters. You left owing it nothing but a candle.
    - You carried messages in a war that both sides now deny losing.
    - Your family kept an inn on a bad road, so you can smell trouble through a shut door.
    - You dug salt for six years, and came up with strong opinions about daylight.
    - You were clerk to a magistrate until you read one of the files.
    - A travelling fair left you behind with a fever, and you never caught it up.
    - You herded goats on a mountain that sometimes hummed.
    - You were the only one to walk away from a shipwreck, and you still do not know how.
    - Your master died halfway through your training, and you have been making up the rest.
    - You guarded a toll bridge, and heard every excuse that there is.
    - You were heir to a tower. It has since fallen down.
  ties:
    - <other> once carried you nine miles, and mentions it often.
    - You owe <other> eleven gold pieces and an apology.
    - <other> knew you before you changed your name.
    - You promised <other>’s mother that you would both come home.
    - You and <other> were thrown out of the same town on the same day.
    - <other> is the only one who has beaten you at dice.
    - You are teaching <other> to swim, slowly.
    - <other> spoke up for you when nobody else would.
    - You trust <other>’s hunches more than your own eyes.
    - You and <other> each own half of a mule.
  secrets:
    - You are paid by a stranger to report where the party goes.
    - The heirloom that you carry is stolen, and its owner is close behind.
    - You have been here before, in a dream that ended badly.
    - You ran from your last fight, and someone did not come home.
    - There is a price on your head two kingdoms away, under another name.
    - You cannot read as well as you let on.
    - A voice in running water sometimes calls you by name.
    - You swore to bring one of your foes back alive.
    - Your twin is on the other side.
    - You know where the last expedition hid its money.
  styles: {Paladin: [Defense, Dueling], Ranger: [Archery], Fighter: [Defense, Dueling, Protection]}
  metamagic: [Quickened Spell, Twinned Spell, Careful Spell, Empowered Spell]
  # In the order that they are taken, which keeps each to the level that allows it.
  invocations:
    [Agonizing Blast, "Devil's Sight", Repelling Blast, Mask of Many Faces, Ascendant Step, Eldritch Sight, Witch Sight,
     Visions of Distant Realms]
  lands: [Arctic, Coast, Desert, Forest, Grassland, Mountain, Swamp]

# `scores` is the order in which a class wants them. Its `spells` are taken first, if the added list has them.
roles:
  barbarian:
    niche: warrior
    class: Barbarian
    subclass: Berserker
    scores: [STR, CON, DEX, WIS, CHA, INT]
    races: [Half-Orc, Human, Dragonborn, Hill Dwarf]
    skills: [Athletics, Intimidation, Perception, Survival, Animal Handling, Nature]
    weapons: [Greataxe, Handaxe x2, Javelin x4]
    gear: [Explorer’s pack]
    hooks: [Slow to anger and slower to stop., Has never yet met a door that was really locked.]
  bard:
    niche: healer
    class: Bard
    subclass: Lore
    scores: [CHA, DEX, CON, WIS, INT, STR]
    races: [Half-Elf, Lightfoot Halfling, Tiefling, Human]
    skills: [Persuasion, Performance, Deception, Insight, History]
    skill_count: 3
    armor: Leather
    weapons: [Rapier, Dagger]
    gear: [Entertainer’s pack, Lute]
    cantrips: [Vicious Mockery]
    spells: [Healing Word, Thunderwave, Faerie Fire, Shatter, Invisibility, Hypnotic Pattern, Polymorph]
    hooks: [Is writing the ballad of this adventure in advance., Remembers every name and most of the scandals.]
  cleric:
    niche: healer
    class: Cleric
    subclass: Life
    scores: [WIS, STR, CON, CHA, DEX, INT]
    races: [Hill Dwarf, Human, Half-Elf]
    skills: [Insight, Medicine, Religion, Persuasion, History]
    armor: Chain mail
    shield: true
    weapons: [Mace, "Crossbow, light"]
    gear: [Priest’s pack, Holy symbol, Crossbow bolt x20]
    cantrips: [Sacred Flame]
    spells: [Healing Word, Guiding Bolt, Hold Person, Spirit Guardians, Flame Strike, Heal]
    hooks: [Argues with their god daily and sometimes wins., Mends bones first and asks questions later.]
  druid:
    niche: healer
    class: Druid
    subclass: Land
    scores: [WIS, CON, DEX, INT, CHA, STR]
    races: [Hill Dwarf, Human, High Elf, Half-Elf]
    skills: [Nature, Perception, Survival, Animal Handling, Medicine, Insight]
    armor: Leather
    shield: true
    weapons: [Scimitar]
    gear: [Explorer’s pack, Sprig of mistletoe, Herbalism kit]
    cantrips: [Produce Flame]
    spells: [Healing Word, Entangle, Thunderwave, Moonbeam, Call Lightning, Wall of Fire]
    hooks: [Is on better terms with crows than with people., Knows what the weather will do and takes it personally.]
  fighter:
    niche: warrior
    class: Fighter
    subclass: Champion
    scores: [STR, CON, DEX, WIS, CHA, INT]
    races: [Human, Hill Dwarf, Half-Orc, Dragonborn]
    skills: [Athletics, Perception, Intimidation, Survival, Insight, History]
    armor: Chain mail
    shield: true
    weapons: [Longsword, Handaxe x2, "Crossbow, light"]
    gear: [Dungeoneer’s pack, Crossbow bolt x20]
    hooks: [Counts the exits before sitting down., Has been in three armies and was paid by one.]
  monk:
    niche: warrior
    class: Monk
    subclass: Open Hand
    scores: [DEX, WIS, CON, STR, INT, CHA]
    races: [Human, High Elf, Lightfoot Halfling]
    skills: [Acrobatics, Stealth, Insight, Athletics, Religion, History]
    weapons: [Quarterstaff, Dart x10]
    gear: [Explorer’s pack]
    hooks: [Was sent out to fetch one thing and not told what., Owns a bowl and is thinking of giving it up.]
  paladin:
    niche: warrior
    class: Paladin
    subclass: Devotion
    scores: [STR, CHA, CON, WIS, DEX, INT]
    races: [Dragonborn, Human, Half-Elf, Half-Orc]
    skills: [Athletics, Persuasion, Insight, Religion, Medicine, Intimidation]
    armor: Chain mail
    shield: true
    weapons: [Warhammer, Javelin x5]
    gear: [Priest’s pack, Holy symbol]
    spells: [Bless, Cure Wounds, Shield of Faith, Aid, Revivify]
    hooks: [Keeps every promise and so makes few., Goes in first and apologises for the mess.]
  ranger:
    niche: scout
    class: Ranger
    subclass: Hunter
    scores: [DEX, WIS, CON, STR, INT, CHA]
    races: [High Elf, Human, Half-Elf]
    skills: [Survival, Stealth, Perception, Nature, Athletics, Animal Handling]
    skill_count: 3
    armor: Leather
    weapons: [Longbow, Shortsword x2]
    gear: [Explorer’s pack, Arrow x20]
    spells: ["Hunter's Mark", Cure Wounds, Pass without Trace, Spike Growth]
    hooks: [Sleeps badly under a roof., Has followed one set of tracks for two years.]
  rogue:
    niche: scout
    class: Rogue
    subclass: Thief
    scores: [DEX, CON, CHA, INT, WIS, STR]
    races: [Lightfoot Halfling, High Elf, Half-Elf, Human]
    skills: [Stealth, Sleight of Hand, Perception, Investigation, Deception, Acrobatics]
    skill_count: 4
    armor: Leather
    weapons: [Rapier, Shortbow, Dagger x2]
    gear: [Burglar’s pack, Thieves’ tools, Arrow x20]
    tools: Thieves’ tools
    hooks: [Only ever borrows., Has a key to everything but their own front door.]
  sorcerer:
    niche: mage
    class: Sorcerer
    subclass: Draconic
    scores: [CHA, CON, DEX, WIS, INT, STR]
    races: [Tiefling, Half-Elf, Dragonborn, Human]
    skills: [Arcana, Persuasion, Deception, Intimidation, Insight]
    weapons: ["Crossbow, light", Dagger x2]
    gear: [Explorer’s pack, Crystal focus, Crossbow bolt x20]
    cantrips: [Fire Bolt]
    spells: [Burning Hands, Shield, Magic Missile, Scorching Ray, Fireball, Cone of Cold]
    hooks: [Smells faintly of smoke when lying., Never studied and is tired of being asked.]
  warlock:
    niche: mage
    class: Warlock
    subclass: Fiend
    scores: [CHA, DEX, CON, WIS, INT, STR]
    races: [Tiefling, Half-Elf, Human, Lightfoot Halfling]
    skills: [Deception, Arcana, Intimidation, Investigation, History]
    armor: Leather
    weapons: ["Crossbow, light", Dagger x2]
    gear: [Scholar’s pack, Iron rod, Crossbow bolt x20]
    cantrips: [Eldritch Blast]
    spells: [Hellish Rebuke, Hold Person, Misty Step, Counterspell]
    hooks: [Should have read the second page., Gets letters that nobody delivers.]
  wizard:
    niche: mage
    class: Wizard
    subclass: Evocation
    scores: [INT, DEX, CON, WIS, CHA, STR]
    races: [High Elf, Rock Gnome, Human]
    skills: [Arcana, Investigation, History, Insight, Religion]
    weapons: [Dagger]
    gear: [Scholar’s pack, Spellbook, Component pouch]
    cantrips: [Fire Bolt]
    spells: [Magic Missile, Shield, Mage Armor, Sleep, Scorching Ray, Misty Step, Fireball, Cone of Cold]
    hooks: [Corrects inscriptions., Is one footnote away from a great discovery.]

steps:
  - let:
      people: "tables.races[fresh(role.races)]"
      hue: pick(tables.dragons).name
  - set:
      name: "f'{fresh(lists.first_names)} {fresh(lists.last_names)}'"
      race: "f'Dragonborn ({hue})' if people.name == 'Dragonborn' else people.name"
      level: level
      subclass: >-
        null if level < tables.subclasses[role.subclass].at
        else f'Land ({pick(lists.lands)})' if role.subclass == 'Land'
        else f'Draconic ({hue})' if role.subclass == 'Draconic' else role.subclass
      hook: fresh(role.hooks)
      background: fresh(lists.backgrounds)
      tie: fresh(lists.ties)
      secret: fresh(lists.secrets)
      coins: "f'{dice(4, 6) * level} gp'"
      proficiencies: role.tools
      armor: role.armor
      shield: role.shield
      weapons: role.weapons
      gear: role.gear
  - add: {classes: "role['class']"}

  # Scores, with the race's increases. A half-elf's two spare points go where they are most wanted.
  - let: {spare: "[a for a in role.scores if a != 'CHA'] if people.name == 'Half-Elf' else []"}
  - for: n
    in: range(0, 5)
    do:
      - let: {key: "role.scores[n]"}
      - set:
          attributes.{key}: >-
            lists.scores[n] + sum(people.increases[i] for i in range(0, 5) if lists.abilities[i] == key)
            + (1 if key in [spare[0], spare[1]] else 0)
  - for: point
    in: range(1, 2 * improvements)
    do:
      - let: {key: "[a for a in role.scores if attributes[a] < 20][0]"}
      - set: {"attributes.{key}": "attributes[key] + 1"}
  - if: "'Primal Champion' in features"
    do:
      - set: {attributes.STR: STR + 4, attributes.CON: CON + 4}

  # The class's skills, starting with its first, and then two for the background.
  - let:
      open: "[s for s in role.skills if s not in people.skills]"
      taken: "[open[0]] + draw([s for s in open if s != open[0]], first(role.skill_count, 2) - 1)"
      more: "2 + (2 if people.name == 'Half-Elf' else 0) + (3 if 'Bonus Proficiencies' in features else 0)"
      taken_too: "draw([s.name for s in tables.skills if s.name not in taken + people.skills], more)"
      experts: "first(stepped(rogue, 1, 2, 6, 4), stepped(bard, 3, 2, 10, 4), 0)"
  - set:
      skills: sorted(taken + taken_too)
      expertise: "[(taken + taken_too)[n] for n in range(0, experts - 1)]"

  - let:
      choices: >-
        (draw(lists.styles[role['class']], 2 if 'Additional Fighting Style' in features else 1)
        if 'Fighting Style' in features else [])
        + [lists.metamagic[n] for n in range(0, first(stepped(sorcerer, 3, 2, 10, 3, 17, 4), 0) - 1)]
        + [lists.invocations[n] for n in range(0, first(invocations, 0) - 1)]
        + [pick([f.name for f in tables.features if f.choice == group])
        for group in ["Hunter's Prey", 'Defensive Tactics', 'Multiattack', 'Pact Boon'] if group in features]
        + (['Evasion'] if "Superior Hunter's Defense" in features else [])
  - set: {features: choices}

  # A cantrip to fight with needs no list. The other spells come from one that has been added.
  - let:
      own: "[c for c in classes][0]"
      highest: "first(pact_level, count(numbers(spell_slots)))"
      had: "[s.name for s in spells]"
      offered: "[s for s in added.spells if matches(s.classes, f'*{own.name}*') and s.name not in had]"
      first_cantrips: "first(role.cantrips, [])"
      wanted_cantrips: >-
        first(own.cantrips, 0) + (1 if 'Bonus Cantrip' in features else 0) + (3 if 'Pact of the Tome' in features else 0)
      cantrips: >-
        first_cantrips + draw([s.name for s in offered if s.level == 0 and s.name not in first_cantrips],
        wanted_cantrips - count(first_cantrips))
      ready: "own.spells_ready + (2 if 'Additional Magical Secrets' in features else 0) if own.casts else 0"
      arcana: "range(6, first(stepped(warlock, 11, 6, 13, 7, 15, 8, 17, 9), 0))"
  - for: name
    in: cantrips
    do:
      - add: {spells: name, level: 0}
  - if: people.name == 'High Elf'
    do:
      - add:
          spells: "pick([c.name for c in tables.cantrips if 'Wizard' in c.of and c.name not in cantrips])"
          level: 0
  # They are shared out over the levels from the lowest up, so that no level has too many.
  - let: {picked: "[]"}
  - for: n
    in: range(0, ready - 1) if highest else []
    do:
      - let:
          tier: 1 + n % highest
          open: "[s.name for s in offered if s.level == tier and s.name not in picked]"
          spell: "first([s for s in open if any(matches(s, liked) for liked in role.spells)][0], pick(open))"
          picked: picked + [spell]
      - add: {spells: spell, level: tier}
  - for: tier
    in: arcana
    do:
      - add: {spells: "pick([s.name for s in offered if s.level == tier])", level: tier}
