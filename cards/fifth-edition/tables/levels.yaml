format: 1
title: Races and levels
tables:
  # The first whose pattern fits is a character's, so a Wood Elf has at least what any elf has.
  races:
    title: Races
    source: SRD 5.1, Races
    hidden: true
    columns:
      name: text
      pattern: text
      kin: {type: text, optional: true}
      speed: integer
      size: text
      languages: text
      skills: {type: list, items: text}
      arms: {type: list, items: text}
      # To STR, DEX, CON, INT, WIS and CHA. Only rolling adds these.
      increases: {type: list, items: integer}
    rows:
      - [Half-Elf, "*half*elf*", n/a, 30, Medium, "Common, Elvish", [], [], [0, 0, 0, 0, 0, 2]]
      - [Half-Orc, "*half*orc*", n/a, 30, Medium, "Common, Orc", [Intimidation], [], [2, 0, 1, 0, 0, 0]]
      - [Hill Dwarf, "*hill*dwarf*", Dwarf, 25, Medium, "Common, Dwarvish", [], [Battleaxe, Handaxe, Light hammer, Warhammer], [0, 0, 2, 0, 1, 0], {aliases: [Dwarf (Hill)]}]
      - [Dwarf, "*dwarf*", n/a, 25, Medium, "Common, Dwarvish", [], [Battleaxe, Handaxe, Light hammer, Warhammer], [0, 0, 2, 0, 0, 0]]
      - [High Elf, "*high*elf*", Elf, 30, Medium, "Common, Elvish", [Perception], [Longsword, Shortsword, Shortbow, Longbow], [0, 2, 0, 1, 0, 0], {aliases: [Elf (High)]}]
      - [Elf, "*elf*", n/a, 30, Medium, "Common, Elvish", [Perception], [], [0, 2, 0, 0, 0, 0]]
      - [Lightfoot Halfling, "*lightfoot*", Halfling, 25, Small, "Common, Halfling", [], [], [0, 2, 0, 0, 0, 1], {aliases: [Lightfoot, Halfling (Lightfoot)]}]
      - [Halfling, "*halfling*", n/a, 25, Small, "Common, Halfling", [], [], [0, 2, 0, 0, 0, 0]]
      - [Rock Gnome, "*rock*gnome*", Gnome, 25, Small, "Common, Gnomish", [], [], [0, 0, 1, 2, 0, 0], {aliases: [Gnome (Rock)]}]
      - [Gnome, "*gnome*", n/a, 25, Small, "Common, Gnomish", [], [], [0, 0, 0, 2, 0, 0]]
      - [Human, "*human*", n/a, 30, Medium, Common, [], [], [1, 1, 1, 1, 1, 1], {aliases: [Variant Human, Human (Variant)]}]
      - [Dragonborn, "*dragonborn*", n/a, 30, Medium, "Common, Draconic", [], [], [2, 0, 0, 0, 0, 1]]
      - [Tiefling, "*tiefling*", n/a, 30, Medium, "Common, Infernal", [], [], [0, 0, 0, 1, 0, 2]]

  dragons:
    title: Dragons
    source: SRD 5.1, Dragonborn
    hidden: true
    columns: {name: text, damage: text, breath: text, save: text}
    rows:
      - [black, acid, 30-foot line, DEX]
      - [blue, lightning, 30-foot line, DEX]
      - [brass, fire, 30-foot line, DEX]
      - [bronze, lightning, 30-foot line, DEX]
      - [copper, acid, 30-foot line, DEX]
      - [gold, fire, 15-foot cone, DEX]
      - [green, poison, 15-foot cone, CON]
      - [red, fire, 15-foot cone, DEX]
      - [silver, cold, 15-foot cone, CON]
      - [white, cold, 15-foot cone, CON]

  # The last seven are the lands of a druid's circle.
  subclasses:
    title: Subclasses
    source: SRD 5.1, Classes
    hidden: true
    columns: {name: text, of: text, at: integer, pattern: text}
    rows:
      - [Berserker, Barbarian, 3, "*berserk*"]
      - [Lore, Bard, 3, "*lore*"]
      - [Life, Cleric, 1, "*life*"]
      - [Land, Druid, 2, "*land*"]
      - [Champion, Fighter, 3, "*champion*"]
      - [Open Hand, Monk, 3, "*open*hand*"]
      - [Devotion, Paladin, 3, "*devotion*"]
      - [Hunter, Ranger, 3, "*hunter*"]
      - [Thief, Rogue, 3, "*thief*"]
      - [Draconic, Sorcerer, 1, "*draconic*"]
      - [Fiend, Warlock, 1, "*fiend*"]
      - [Evocation, Wizard, 2, "*evo[ck]*"]
      - [Arctic, Druid, 3, "*land*arctic*"]
      - [Coast, Druid, 3, "*land*coast*"]
      - [Desert, Druid, 3, "*land*desert*"]
      - [Forest, Druid, 3, "*land*forest*"]
      - [Grassland, Druid, 3, "*land*grassland*"]
      - [Mountain, Druid, 3, "*land*mountain*"]
      - [Swamp, Druid, 3, "*land*swamp*"]

  # What a race, a class or a subclass gives at a level. A spell's number is its own level.
  gains:
    title: What each level brings
    source: SRD 5.1, Races and Classes
    hidden: true
    columns:
      name: text
      features: {type: list, items: text}
      spells: {type: list, items: text}
    rows:
      - [Dwarf 1, [Darkvision, Dwarven Resilience, Stonecunning], []]
      - [Hill Dwarf 1, [Dwarven Toughness], []]
      - [Elf 1, [Darkvision, Fey Ancestry, Trance], []]
      - [High Elf 1, [High Elf Cantrip], []]
      - [Halfling 1, [Lucky, Brave, Halfling Nimbleness], []]
      - [Lightfoot Halfling 1, [Naturally Stealthy], []]
      - [Dragonborn 1, [Breath Weapon, Damage Resistance], []]
      - [Gnome 1, [Darkvision, Gnome Cunning], []]
      - [Rock Gnome 1, [Artificer's Lore, Tinker], []]
      - [Half-Elf 1, [Darkvision, Fey Ancestry], []]
      - [Half-Orc 1, [Darkvision, Relentless Endurance, Savage Attacks], []]
      - [Tiefling 1, [Darkvision, Hellish Resistance, Infernal Legacy], [Thaumaturgy 0]]
      - [Tiefling 3, [], [Hellish Rebuke 1]]
      - [Tiefling 5, [], [Darkness 2]]
      - [Barbarian 1, [Rage, Unarmored Defense], []]
      - [Barbarian 2, [Reckless Attack, Danger Sense], []]
      - [Barbarian 5, [Extra Attack, Fast Movement], []]
      - [Barbarian 7, [Feral Instinct], []]
      - [Barbarian 9, [Brutal Critical], []]
      - [Barbarian 11, [Relentless Rage], []]
      - [Barbarian 15, [Persistent Rage], []]
      - [Barbarian 18, [Indomitable Might], []]
      - [Barbarian 20, [Primal Champion], []]
      - [Berserker 3, [Frenzy], []]
      - [Berserker 6, [Mindless Rage], []]
      - [Berserker 10, [Intimidating Presence], []]
      - [Berserker 14, [Retaliation], []]
      - [Bard 1, [Spellcasting, Bardic Inspiration], []]
      - [Bard 2, [Jack of All Trades, Song of Rest], []]
      - [Bard 3, [Expertise], []]
      - [Bard 5, [Font of Inspiration], []]
      - [Bard 6, [Countercharm], []]
      - [Bard 10, [Magical Secrets], []]
      - [Bard 20, [Superior Inspiration], []]
      - [Lore 3, [Bonus Proficiencies, Cutting Words], []]
      - [Lore 6, [Additional Magical Secrets], []]
      - [Lore 14, [Peerless Skill], []]
      - [Cleric 1, [Spellcasting], []]
      - [Cleric 2, [Channel Divinity, Turn Undead], []]
      - [Cleric 5, [Destroy Undead], []]
      - [Cleric 10, [Divine Intervention], []]
      - [Life 1, [Bonus Proficiency, Disciple of Life], [Bless 1, Cure Wounds 1]]
      - [Life 2, [Preserve Life], []]
      - [Life 3, [], [Lesser Restoration 2, Spiritual Weapon 2]]
      - [Life 5, [], [Beacon of Hope 3, Revivify 3]]
      - [Life 6, [Blessed Healer], []]
      - [Life 7, [], [Death Ward 4, Guardian of Faith 4]]
      - [Life 8, [Divine Strike], []]
      - [Life 9, [], [Mass Cure Wounds 5, Raise Dead 5]]
      - [Life 17, [Supreme Healing], []]
      - [Druid 1, [Druidic, Spellcasting], []]
      - [Druid 2, [Wild Shape], []]
      - [Druid 18, [Timeless Body, Beast Spells], []]
      - [Druid 20, [Archdruid], []]
      - [Land 2, [Bonus Cantrip, Natural Recovery], []]
      - [Land 3, [Circle Spells], []]
      - [Land 6, [Land's Stride], []]
      - [Land 10, [Nature's Ward], []]
      - [Land 14, [Nature's Sanctuary], []]
      - [Arctic 3, [], [Hold Person 2, Spike Growth 2]]
      - [Arctic 5, [], [Sleet Storm 3, Slow 3]]
      - [Arctic 7, [], [Freedom of Movement 4, Ice Storm 4]]
      - [Arctic 9, [], [Commune with Nature 5, Cone of Cold 5]]
      - [Coast 3, [], [Mirror Image 2, Misty Step 2]]
      - [Coast 5, [], [Water Breathing 3, Water Walk 3]]
      - [Coast 7, [], [Control Water 4, Freedom of Movement 4]]
      - [Coast 9, [], [Conjure Elemental 5, Scrying 5]]
      - [Desert 3, [], [Blur 2, Silence 2]]
      - [Desert 5, [], [Create Food and Water 3, Protection from Energy 3]]
      - [Desert 7, [], [Blight 4, Hallucinatory Terrain 4]]
      - [Desert 9, [], [Insect Plague 5, Wall of Stone 5]]
      - [Forest 3, [], [Barkskin 2, Spider Climb 2]]
      - [Forest 5, [], [Call Lightning 3, Plant Growth 3]]
      - [Forest 7, [], [Divination 4, Freedom of Movement 4]]
      - [Forest 9, [], [Commune with Nature 5, Tree Stride 5]]
      - [Grassland 3, [], [Invisibility 2, Pass without Trace 2]]
      - [Grassland 5, [], [Daylight 3, Haste 3]]
      - [Grassland 7, [], [Divination 4, Freedom of Movement 4]]
      - [Grassland 9, [], [Dream 5, Insect Plague 5]]
      - [Mountain 3, [], [Spider Climb 2, Spike Growth 2]]
      - [Mountain 5, [], [Lightning Bolt 3, Meld into Stone 3]]
      - [Mountain 7, [], [Stone Shape 4, Stoneskin 4]]
      - [Mountain 9, [], [Passwall 5, Wall of Stone 5]]
      - [Swamp 3, [], [Acid Arrow 2, Darkness 2]]
      - [Swamp 5, [], [Water Walk 3, Stinking Cloud 3]]
      - [Swamp 7, [], [Freedom of Movement 4, Locate Creature 4]]
      - [Swamp 9, [], [Insect Plague 5, Scrying 5]]
      - [Fighter 1, [Fighting Style, Second Wind], []]
      - [Fighter 2, [Action Surge], []]
      - [Fighter 5, [Extra Attack], []]
      - [Fighter 9, [Indomitable], []]
      - [Champion 3, [Improved Critical], []]
      - [Champion 7, [Remarkable Athlete], []]
      - [Champion 10, [Additional Fighting Style], []]
      - [Champion 15, [Superior Critical], []]
      - [Champion 18, [Survivor], []]
      - [Monk 1, [Unarmored Defense, Martial Arts], []]
      - [Monk 2, [Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement], []]
      - [Monk 3, [Deflect Missiles], []]
      - [Monk 4, [Slow Fall], []]
      - [Monk 5, [Extra Attack, Stunning Strike], []]
      - [Monk 6, [Ki-Empowered Strikes], []]
      - [Monk 7, [Evasion, Stillness of Mind], []]
      - [Monk 10, [Purity of Body], []]
      - [Monk 13, [Tongue of the Sun and Moon], []]
      - [Monk 14, [Diamond Soul], []]
      - [Monk 15, [Timeless Body], []]
      - [Monk 18, [Empty Body], []]
      - [Monk 20, [Perfect Self], []]
      - [Open Hand 3, [Open Hand Technique], []]
      - [Open Hand 6, [Wholeness of Body], []]
      - [Open Hand 11, [Tranquility], []]
      - [Open Hand 17, [Quivering Palm], []]
      - [Paladin 1, [Divine Sense, Lay on Hands], []]
      - [Paladin 2, [Fighting Style, Spellcasting, Divine Smite], []]
      - [Paladin 3, [Divine Health, Channel Divinity], []]
      - [Paladin 5, [Extra Attack], []]
      - [Paladin 6, [Aura of Protection], []]
      - [Paladin 10, [Aura of Courage], []]
      - [Paladin 11, [Improved Divine Smite], []]
      - [Paladin 14, [Cleansing Touch], []]
      - [Devotion 3, [Sacred Weapon, Turn the Unholy], [Protection from Evil and Good 1, Sanctuary 1]]
      - [Devotion 5, [], [Lesser Restoration 2, Zone of Truth 2]]
      - [Devotion 7, [Aura of Devotion], []]
      - [Devotion 9, [], [Beacon of Hope 3, Dispel Magic 3]]
      - [Devotion 13, [], [Freedom of Movement 4, Guardian of Faith 4]]
      - [Devotion 15, [Purity of Spirit], []]
      - [Devotion 17, [], [Commune 5, Flame Strike 5]]
      - [Devotion 20, [Holy Nimbus], []]
      - [Ranger 1, [Favored Enemy, Natural Explorer], []]
      - [Ranger 2, [Fighting Style, Spellcasting], []]
      - [Ranger 3, [Primeval Awareness], []]
      - [Ranger 5, [Extra Attack], []]
      - [Ranger 8, [Land's Stride], []]
      - [Ranger 10, [Hide in Plain Sight], []]
      - [Ranger 14, [Vanish], []]
      - [Ranger 18, [Feral Senses], []]
      - [Ranger 20, [Foe Slayer], []]
      - [Hunter 3, [Hunter's Prey], []]
      - [Hunter 7, [Defensive Tactics], []]
      - [Hunter 11, [Multiattack], []]
      - [Hunter 15, [Superior Hunter's Defense], []]
      - [Rogue 1, [Expertise, Sneak Attack, Thieves' Cant], []]
      - [Rogue 2, [Cunning Action], []]
      - [Rogue 5, [Uncanny Dodge], []]
      - [Rogue 7, [Evasion], []]
      - [Rogue 11, [Reliable Talent], []]
      - [Rogue 14, [Blindsense], []]
      - [Rogue 15, [Slippery Mind], []]
      - [Rogue 18, [Elusive], []]
      - [Rogue 20, [Stroke of Luck], []]
      - [Thief 3, [Fast Hands, Second-Story Work], []]
      - [Thief 9, [Supreme Sneak], []]
      - [Thief 13, [Use Magic Device], []]
      - [Thief 17, [Thief's Reflexes], []]
      - [Sorcerer 1, [Spellcasting], []]
      - [Sorcerer 2, [Font of Magic], []]
      - [Sorcerer 3, [Metamagic], []]
      - [Sorcerer 20, [Sorcerous Restoration], []]
      - [Draconic 1, [Dragon Ancestor, Draconic Resilience], []]
      - [Draconic 6, [Elemental Affinity], []]
      - [Draconic 14, [Dragon Wings], []]
      - [Draconic 18, [Draconic Presence], []]
      - [Warlock 1, [Pact Magic], []]
      - [Warlock 2, [Eldritch Invocations], []]
      - [Warlock 3, [Pact Boon], []]
      - [Warlock 11, [Mystic Arcanum], []]
      - [Warlock 20, [Eldritch Master], []]
      - [Fiend 1, [Dark One's Blessing], []]
      - [Fiend 6, [Dark One's Own Luck], []]
      - [Fiend 10, [Fiendish Resilience], []]
      - [Fiend 14, [Hurl Through Hell], []]
      - [Wizard 1, [Spellcasting, Arcane Recovery], []]
      - [Wizard 18, [Spell Mastery], []]
      - [Wizard 20, [Signature Spells], []]
      - [Evocation 2, [Evocation Savant, Sculpt Spells], []]
      - [Evocation 6, [Potent Cantrip], []]
      - [Evocation 10, [Empowered Evocation], []]
      - [Evocation 14, [Overchannel], []]

  # How many cantrips and spells a class knows at each level, from the first.
  known:
    title: Spells known
    source: SRD 5.1, Classes
    hidden: true
    columns:
      name: text
      cantrips: {type: list, items: integer}
      spells: {type: list, items: integer}
    rows:
      - [Bard, [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 15, 16, 18, 19, 19, 20, 22, 22, 22]]
      - [Cleric, [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5], []]
      - [Druid, [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], []]
      - [Ranger, [], [0, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11]]
      - [Sorcerer, [4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6], [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15]]
      - [Warlock, [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15]]
      - [Wizard, [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5], []]

  # Those with no save need a roll to hit.
  cantrips:
    title: Attack cantrips
    source: SRD 5.1, Spell Descriptions
    hidden: true
    icon: crystal-wand
    columns:
      name: text
      die: integer
      type: {type: text, optional: true}
      range: {type: text, optional: true}
      save: {type: choice, choices: [STR, DEX, CON, INT, WIS, CHA], optional: true}
      note: {type: text, optional: true}
      of: {type: list, items: text, default: [], hidden: true}
      is_evocation: {type: boolean, default: false, hidden: true}
    rows:
      - [Acid Splash, 6, acid, 60 ft., DEX, or two side by side, [Sorcerer, Wizard], false, {icon: acid}]
      - [Chill Touch, 8, necrotic, 120 ft., n/a, no healing for a round, [Sorcerer, Warlock, Wizard], false, {icon: broken-skull}]
      - [Eldritch Blast, 10, force, 120 ft., n/a, n/a, [Warlock], true, {icon: implosion}]
      - [Fire Bolt, 10, fire, 120 ft., n/a, n/a, [Sorcerer, Wizard], true, {icon: alien-fire}]
      - [Poison Spray, 12, poison, 10 ft., CON, n/a, [Druid, Sorcerer, Warlock, Wizard], false, {icon: poison-cloud}]
      - [Produce Flame, 8, fire, 30 ft., n/a, n/a, [Druid], false, {icon: alien-fire}]
      - [Ray of Frost, 8, cold, 60 ft., n/a, slows by 10 ft., [Sorcerer, Wizard], true, {icon: frost-emblem}]
      - [Sacred Flame, 8, radiant, 60 ft., DEX, cover is no help, [Cleric], true, {icon: ra-sun}]
      - [Shocking Grasp, 8, lightning, touch, n/a, denies reactions, [Sorcerer, Wizard], true, {icon: lightning-trio}]
      - [Vicious Mockery, 4, psychic, 60 ft., WIS, disadvantage on its next attack, [Bard], false, {icon: overmind}]
