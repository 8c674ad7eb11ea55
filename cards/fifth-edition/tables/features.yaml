format: 1
title: Features
# The figures are the SRD's, and the reminders are this project's own words.
tables:
  features:
    title: Features
    source: SRD 5.1, Races and Classes
    hidden: true
    columns:
      name: text
      text: {type: text, optional: true, on_sheet: true}
      uses: {type: integer, optional: true, min: 1, max: 999, on_sheet: true}
      rest: {type: text, optional: true, on_sheet: true, label: Back after}
      # The feature that this is one of the choices for.
      choice: {type: text, optional: true, hidden: true}
    rows:
      # Races
      - {name: Darkvision, text: "Dark counts as dim for 60 feet, without colours, and dim counts as bright."}
      - {name: Dwarven Resilience, text: "Poison deals you half damage, and you save against it with advantage."}
      - {name: Stonecunning, text: "History checks about worked stone are at {int_modifier + 2 * proficiency:+d}."}
      - {name: Dwarven Toughness, text: "One more hit point each level, already counted."}
      - {name: Fey Ancestry, text: "You save against charms with advantage, and no magic sends you to sleep."}
      - {name: Trance, text: Four waking hours of stillness are a night’s sleep to you.}
      - {name: High Elf Cantrip, text: "You know one wizard’s cantrip, cast with INT.", aliases: [Cantrip]}
      - {name: Lucky, text: "Roll again when a d20 shows 1, and keep the second roll."}
      - {name: Brave, text: You save against fear with advantage.}
      - {name: Halfling Nimbleness, text: You may pass through the squares of bigger creatures.}
      - {name: Naturally Stealthy, text: A bigger creature is cover enough to hide behind.}
      - name: Breath Weapon
        uses: 1
        rest: short
        text: >-
          Action: {stepped(total_level, 1, 2, 6, 3, 11, 4, 16, 5)}d6 {first(dragon.damage, 'of your dragon’s')} damage in
          a {first(dragon.breath, 'line or cone')}. A DC {8 + proficiency + con_modifier} {first(dragon.save, 'DEX or CON')} save halves it.
      - {name: Damage Resistance, text: "You take half of any {first(dragon.damage, 'of your dragon’s kind of')} damage."}
      - {name: Gnome Cunning, text: "Against magic, your INT, WIS and CHA saves have advantage."}
      - {name: "Artificer's Lore", text: "History checks about magic items, alchemy and devices are at {int_modifier + 2 * proficiency:+d}."}
      - {name: Tinker, text: "An hour and 10 gp make a tiny toy, lighter or music box, which runs for a day."}
      - {name: Relentless Endurance, uses: 1, rest: long, text: "Stay at 1 hit point instead of falling to 0, unless the blow kills outright."}
      - {name: Savage Attacks, text: A melee critical hit rolls one more of the weapon’s dice.}
      - {name: Hellish Resistance, text: Fire deals you half damage.}
      - name: Infernal Legacy
        uses: stepped(total_level, 3, 1, 5, 2)
        rest: "{'long' if total_level >= 3 else null}"
        text: >-
          With CHA (DC {cha_dc}) you cast Thaumaturgy{stepped(total_level, 1, '', 3, ', and Hellish Rebuke for 3d10 once a day',
          5, ', and once a day each, Darkness and Hellish Rebuke for 3d10')}.

      # Several classes
      - name: Ability Score Improvement
        text: "{improvements} so far. Each is 2 points to share among your scores, which this sheet takes as typed."
      - name: Extra Attack
        text: "The Attack action gives you {attacks_a_turn} attacks."
      - name: Unarmored Defense
        aliases: [Unarmored Defense (Barbarian), Unarmored Defense (Monk), Unarmoured Defence]
        text: "Out of armor, your AC adds {first(bare_class.unarmored, 'another ability')}{', unless you hold a shield' if bare_class.unarmored == 'WIS' else ''}."
      - {name: Spellcasting, text: "{first(casting, 'Your class gives you no spells yet.')}"}
      - name: Expertise
        text: "{first(stepped(rogue, 1, 2, 6, 4), 0) + first(stepped(bard, 3, 2, 10, 4), 0)} of your skills count your proficiency twice."
      - {name: Evasion, text: "Where a DEX save would halve damage, you take none on a success and half on a failure."}
      - {name: Uncanny Dodge, text: "Reaction: halve the damage of a hit from someone you can see."}
      - {name: "Land's Stride", text: "Natural rough ground and thorns cost you nothing, and you save against enchanted plants with advantage."}
      - {name: Timeless Body, text: Age does not wear you down as it does others.}
      - name: Channel Divinity
        uses: first(stepped(cleric, 2, 1, 6, 2, 18, 3), 1)
        rest: short
        text: Each use powers one of your Channel Divinity features.
      - {name: Fighting Style, text: "Still to choose: Archery, Defense, Dueling, Great Weapon Fighting, Protection or Two-Weapon Fighting."}
      - {name: Archery, choice: Fighting Style, aliases: ["Fighting Style: Archery"], text: "+2 to hit with ranged weapons, already counted."}
      - {name: Defense, choice: Fighting Style, aliases: ["Fighting Style: Defense", Defence], text: "+1 AC in armor, already counted."}
      - {name: Dueling, choice: Fighting Style, aliases: ["Fighting Style: Dueling", Duelling], text: "+2 damage with a lone one-handed melee weapon, already counted."}
      - {name: Great Weapon Fighting, choice: Fighting Style, aliases: ["Fighting Style: Great Weapon Fighting"], text: "With both hands on a melee weapon, reroll damage dice that show 1 or 2, once."}
      - {name: Protection, choice: Fighting Style, aliases: ["Fighting Style: Protection"], text: "Reaction, with a shield: an attack on someone beside you has disadvantage."}
      - {name: Two-Weapon Fighting, choice: Fighting Style, aliases: ["Fighting Style: Two-Weapon Fighting"], text: Your second weapon deals the full damage on this sheet.}

      # Barbarian
      - name: Rage
        uses: stepped(barbarian, 1, 2, 3, 3, 6, 4, 12, 5, 17, 6, 20, null)
        rest: "{'long' if barbarian < 20 else null}"
        text: >-
          Bonus action, out of heavy armor: for a minute, +{first(rage_damage, 2)} damage on STR melee hits, advantage on
          STR rolls other than attacks, and half damage from blades, points and blows. No spells.
          {'It stops if a round passes in which you neither attack nor bleed.' if barbarian < 15 else 'It stops only if you choose or black out.'}
      - {name: Reckless Attack, text: "Take advantage on this turn’s STR melee attacks, and give it to your foes until your next."}
      - {name: Danger Sense, text: Your DEX saves have advantage against what you can see coming.}
      - {name: Fast Movement, text: "+10 feet out of heavy armor, already counted."}
      - {name: Feral Instinct, text: "Roll initiative with advantage. If surprised, you may still act by raging first."}
      - {name: Brutal Critical, text: "A melee critical hit rolls {first(stepped(barbarian, 9, 1, 13, 2, 17, 3), 1)} more of the weapon’s dice."}
      - {name: Relentless Rage, text: "Felled while raging, make a DC 10 CON save to stay at 1 hit point. The DC climbs by 5 each time, until you rest."}
      - {name: Persistent Rage, text: Your rage needs no fighting to keep it going.}
      - {name: Indomitable Might, text: "No STR check of yours totals less than {STR}."}
      - {name: Primal Champion, text: "STR and CON each rise by 4, to 24 at most. This sheet takes your scores as typed."}
      - {name: Frenzy, text: "For one rage, gain a melee attack as a bonus action on later turns. It costs a level of exhaustion afterwards."}
      - {name: Mindless Rage, text: Charms and fear have no hold on you while you rage.}
      - {name: Intimidating Presence, text: "Action: someone within 30 feet makes a DC {cha_dc} WIS save, or fears you until your next turn ends."}
      - {name: Retaliation, text: "Reaction: make a melee attack on someone beside you who has just hurt you."}

      # Bard
      - name: Bardic Inspiration
        uses: max(1, cha_modifier)
        rest: "{'short' if bard >= 5 else 'long'}"
        text: "Bonus action: a friend within 60 feet gets a d{inspiration_die} to add to one d20 roll in the next ten minutes."
      - {name: Jack of All Trades, text: "+{down(proficiency / 2)} on untrained checks and initiative, already counted."}
      - {name: Song of Rest, text: "Whoever spends hit dice at your short rest heals 1d{first(stepped(bard, 2, 6, 9, 8, 13, 10, 17, 12), 6)} more."}
      - {name: Font of Inspiration, text: A short rest now brings your inspiration back.}
      - {name: Countercharm, text: "Action: for a round, friends within 30 feet save against fear and charms with advantage."}
      - {name: Magical Secrets, text: "{first(stepped(bard, 10, 2, 14, 4, 18, 6), 2)} of the spells that you know may be any class’s."}
      - {name: Superior Inspiration, text: Starting a fight with no inspiration gives you one.}
      - {name: Bonus Proficiencies, text: You are trained in three more skills.}
      - {name: Cutting Words, text: "Reaction, for one inspiration: take a d{inspiration_die} off the attack, check or damage of a foe within 60 feet."}
      - {name: Additional Magical Secrets, text: "You know two further spells, from any class."}
      - {name: Peerless Skill, text: "Spend an inspiration to add a d{inspiration_die} to a check of your own."}

      # Cleric
      - name: Turn Undead
        aliases: ["Channel Divinity: Turn Undead"]
        text: "Action, for one Channel Divinity: undead within 30 feet make a DC {wis_dc} WIS save, or flee for a minute or until hurt."
      - name: Destroy Undead
        text: "Undead of CR {first(stepped(cleric, 5, '1/2', 8, 1, 11, 2, 14, 3, 17, 4), '1/2')} or less that you turn are destroyed."
      - name: Divine Intervention
        uses: 1
        rest: long
        text: "Action: your god helps{f' on a d100 of {cleric} or less' if cleric < 20 else ' without fail'}, and then not again for a week."
      - {name: Bonus Proficiency, text: You are trained in heavy armor.}
      - {name: Disciple of Life, text: "A healing spell cast with a slot heals 2 more, plus the slot’s level."}
      - name: Preserve Life
        aliases: ["Channel Divinity: Preserve Life"]
        text: "Action, for one Channel Divinity: share {5 * cleric} hit points among the living within 30 feet, raising none above half."
      - {name: Blessed Healer, text: "Healing another with a slot heals you by 2, plus the slot’s level."}
      - {name: Divine Strike, text: "Once on your turn, a weapon’s hit adds {2 if cleric >= 14 else 1}d8 radiant damage."}
      - {name: Supreme Healing, text: Your healing spells’ dice all count their highest.}

      # Druid
      - {name: Druidic, text: "You speak the druids’ tongue, and spot their hidden signs."}
      - name: Wild Shape
        uses: 2 if druid < 20 else null
        rest: "{'short' if druid < 20 else null}"
        text: >-
          Action: for {max(1, down(druid / 2))} h, be a beast you have seen, of CR {first(stepped(druid, 2, '1/4 or less that neither swims nor flies',
          4, '1/2 or less that does not fly', 8, '1 or less'), '1/4 or less')}. Use its body and hit points, and your own mind.
      - {name: Beast Spells, text: "As a beast you can still cast, though not with materials."}
      - {name: Archdruid, text: "You change shape without limit, and need no words, gestures or cheap materials to cast."}
      - {name: Bonus Cantrip, text: You know one more druid’s cantrip.}
      - {name: Natural Recovery, uses: 1, rest: long, text: "On a short rest, take back slots whose levels total {up(druid / 2)}, none above 5th."}
      - {name: Circle Spells, text: "Your land’s spells are always prepared. Name the land in your subclass, as in Land (Forest)."}
      - {name: "Nature's Ward", text: "Poison and disease cannot touch you, nor can the charms and fear of fey and elementals."}
      - {name: "Nature's Sanctuary", text: "A beast or plant must make a DC {wis_dc} WIS save to attack you."}

      # Fighter
      - {name: Second Wind, uses: 1, rest: short, text: "Bonus action: heal 1d10 + {fighter}."}
      - {name: Action Surge, uses: "2 if fighter >= 17 else 1", rest: short, text: Take one more action this turn.}
      - {name: Indomitable, uses: "first(stepped(fighter, 9, 1, 13, 2, 17, 3), 1)", rest: long, text: "Roll a failed save again, and keep the second roll."}
      - {name: Improved Critical, text: "Your weapons score a critical hit on {18 if 'Superior Critical' in features else 19} or more."}
      - {name: Remarkable Athlete, text: "+{up(proficiency / 2)} on untrained STR, DEX and CON checks and initiative, already counted. Running jumps go {max(0, str_modifier)} feet further."}
      - {name: Additional Fighting Style, text: You have a second fighting style.}
      - {name: Superior Critical, text: An 18 is a critical hit too.}
      - {name: Survivor, text: "Start each turn by healing {5 + con_modifier}, if you are standing and on half your hit points or less."}

      # Monk
      - name: Martial Arts
        text: "With no armor or shield, fists and monk weapons may use DEX and a d{martial_die}. After attacking with them, punch as a bonus action."
      - {name: Ki, uses: "max(1, monk)", rest: short, text: "Points to spend on what follows. The DC is {wis_dc}."}
      - {name: Flurry of Blows, text: "1 ki, after attacking: punch twice as a bonus action."}
      - {name: Patient Defense, text: "1 ki: Dodge as a bonus action."}
      - {name: Step of the Wind, text: "1 ki: Dash or Disengage as a bonus action, and jump twice as far."}
      - name: Unarmored Movement
        text: "+{monk_speed} feet with no armor or shield, already counted.{' You can run up walls and over water.' if monk >= 9 else ''}"
      - {name: Deflect Missiles, text: "Reaction: take 1d10 + {dex_modifier + monk} off a missile’s damage. If none is left, 1 ki throws it back (20/60 feet)."}
      - {name: Slow Fall, text: "Reaction: take {5 * monk} off the damage of a fall."}
      - {name: Stunning Strike, text: "1 ki, on a melee hit: a DC {wis_dc} CON save, or stunned until your next turn ends."}
      - {name: Ki-Empowered Strikes, text: Your fists count as magic weapons.}
      - {name: Stillness of Mind, text: "Action: shake off one charm or fear."}
      - {name: Purity of Body, text: Poison and disease cannot touch you.}
      - {name: Tongue of the Sun and Moon, text: You and anyone who has a language understand each other’s speech.}
      - {name: Diamond Soul, text: "You are trained in every save, already counted. 1 ki rolls a failed one again."}
      - {name: Empty Body, text: "Action, 4 ki: for a minute you are unseen, and halve all damage but force. 8 ki casts Astral Projection on yourself."}
      - {name: Perfect Self, text: Starting a fight with no ki gives you 4.}
      - {name: Open Hand Technique, text: "A Flurry’s hit also trips (DEX save), pushes 15 feet (STR save), or denies reactions for a round. The DC is {wis_dc}."}
      - {name: Wholeness of Body, uses: 1, rest: long, text: "Action: heal {3 * monk}."}
      - {name: Tranquility, text: "You wake under Sanctuary, at DC {wis_dc}."}
      - {name: Quivering Palm, text: "3 ki, on a punch. Within {monk} days, an action drops them to 0, or deals 10d10 necrotic if they make a DC {wis_dc} CON save."}

      # Paladin
      - {name: Divine Sense, uses: "max(1, 1 + cha_modifier)", rest: long, text: "Action: for a round, locate celestials, fiends, undead and hallowed or fouled ground within 60 feet."}
      - {name: Lay on Hands, uses: "max(5, 5 * paladin)", rest: long, text: "Action: heal by touch, a point for a hit point. 5 points cure one poison or disease."}
      - {name: Divine Smite, text: "On a melee hit, burn a slot for 2d8 radiant, +1d8 for each level above 1st (5d8 at most), and +1d8 on undead and fiends."}
      - {name: Divine Health, text: Disease cannot touch you.}
      - {name: Aura of Protection, text: "You and friends within {aura} feet add {max(1, cha_modifier)} to saves. Yours are already counted."}
      - {name: Aura of Courage, text: "Nobody on your side within {aura} feet can be frightened."}
      - {name: Improved Divine Smite, text: Every melee weapon’s hit adds 1d8 radiant.}
      - {name: Cleansing Touch, uses: "max(1, cha_modifier)", rest: long, text: "Action: end one spell on someone willing, by touch."}
      - name: Sacred Weapon
        aliases: ["Channel Divinity: Sacred Weapon"]
        text: "Action, for one Channel Divinity: for a minute your weapon shines, is magic, and has +{max(1, cha_modifier)} to hit."
      - name: Turn the Unholy
        aliases: ["Channel Divinity: Turn the Unholy"]
        text: "Action, for one Channel Divinity: fiends and undead within 30 feet make a DC {cha_dc} WIS save, or flee for a minute or until hurt."
      - {name: Aura of Devotion, text: "Nobody on your side within {aura} feet can be charmed."}
      - {name: Purity of Spirit, text: Protection from Evil and Good is always on you.}
      - {name: Holy Nimbus, uses: 1, rest: long, text: "Action: for a minute, foes starting a turn within 30 feet take 10 radiant, and you save against fiends’ and undead’s spells with advantage."}

      # Ranger
      - {name: Favored Enemy, text: "Pick {first(stepped(ranger, 1, '1 kind', 6, '2 kinds', 14, '3 kinds'), '1 kind')} of foe. You track them and recall lore about them with advantage."}
      - {name: Natural Explorer, text: "Pick {first(stepped(ranger, 1, '1 kind', 6, '2 kinds', 10, '3 kinds'), '1 kind')} of country. There you are never lost or slowed, forage double, and count trained INT and WIS skills twice."}
      - {name: Primeval Awareness, text: "Action, for a slot: learn which kinds of unnatural creature are within a mile, or six in your own country."}
      - {name: Hide in Plain Sight, text: A minute’s camouflage gives +10 to Stealth while you keep still.}
      - {name: Vanish, text: "Hide as a bonus action. Only magic can track you."}
      - {name: Feral Senses, text: "Unseen foes give you no disadvantage, and you place invisible ones within 30 feet."}
      - {name: Foe Slayer, text: "Once a turn, add {wis_modifier} to hit or to damage a favored enemy."}
      - {name: "Hunter's Prey", text: "Still to choose: Colossus Slayer, Giant Killer or Horde Breaker."}
      - {name: Colossus Slayer, choice: "Hunter's Prey", aliases: ["Hunter's Prey: Colossus Slayer"], text: "Once a turn, a weapon’s hit on a wounded foe adds 1d8."}
      - {name: Giant Killer, choice: "Hunter's Prey", aliases: ["Hunter's Prey: Giant Killer"], text: "Reaction: strike back at a Large or bigger foe beside you that attacks you."}
      - {name: Horde Breaker, choice: "Hunter's Prey", aliases: ["Hunter's Prey: Horde Breaker"], text: "Once on your turn, also attack a foe that stands beside your target."}
      - {name: Defensive Tactics, text: "Still to choose: Escape the Horde, Multiattack Defense or Steel Will."}
      - {name: Escape the Horde, choice: Defensive Tactics, aliases: ["Defensive Tactics: Escape the Horde"], text: Free swings at you have disadvantage.}
      - {name: Multiattack Defense, choice: Defensive Tactics, aliases: ["Defensive Tactics: Multiattack Defense"], text: "Once a foe hits you, you have +4 AC against it for that turn."}
      - {name: Steel Will, choice: Defensive Tactics, aliases: ["Defensive Tactics: Steel Will"], text: You save against fear with advantage.}
      - {name: Multiattack, text: "Still to choose: Volley or Whirlwind Attack."}
      - {name: Volley, choice: Multiattack, aliases: ["Multiattack: Volley"], text: "Action: shoot once at each foe within 10 feet of one spot."}
      - {name: Whirlwind Attack, choice: Multiattack, aliases: ["Multiattack: Whirlwind Attack"], text: "Action: strike once at each foe beside you."}
      - {name: "Superior Hunter's Defense", text: "You have one of Evasion, Stand Against the Tide and Uncanny Dodge."}
      - {name: Stand Against the Tide, text: "Reaction: a foe that misses you in melee repeats the attack on someone whom you choose."}

      # Rogue
      - name: Sneak Attack
        text: "Once a turn, add {sneak_dice}d6 to a finesse or ranged hit, if you have advantage, or else a friend beside the target and no disadvantage."
      - {name: "Thieves' Cant", text: You read the underworld’s signs and can hide a message in small talk.}
      - {name: Cunning Action, text: "Dash, Disengage or Hide as a bonus action."}
      - {name: Reliable Talent, text: "On a trained check, the d20 never counts less than 10."}
      - {name: Blindsense, text: You hear just where anyone is within 10 feet.}
      - {name: Slippery Mind, text: "You are trained in WIS saves, already counted."}
      - {name: Elusive, text: Nobody has advantage to hit you while you can act.}
      - {name: Stroke of Luck, uses: 1, rest: short, text: "Make a miss a hit, or a failed check’s die a 20."}
      - {name: Fast Hands, text: "As a bonus action, pick a pocket or a lock, disarm a trap, or use an object."}
      - {name: Second-Story Work, text: "You climb at full speed, and running jumps go {max(0, dex_modifier)} feet further."}
      - {name: Supreme Sneak, text: "At half speed or less, your Stealth has advantage."}
      - {name: Use Magic Device, text: "Any magic item works for you, whoever it was meant for."}
      - {name: "Thief's Reflexes", text: "Unless surprised, take a second turn in a fight’s first round, 10 counts later."}

      # Sorcerer
      - name: Font of Magic
        aliases: [Sorcery Points]
        uses: max(1, sorcerer)
        rest: long
        text: "Sorcery points. Bonus action: turn a slot into its level in points, or buy a slot of 1st to 5th level for 2, 3, 5, 6 or 7."
      - {name: Metamagic, text: "Still to choose: {first(stepped(sorcerer, 3, 2, 10, 3, 17, 4), 2)} of Careful, Distant, Empowered, Extended, Heightened, Quickened, Subtle and Twinned Spell."}
      - {name: Careful Spell, choice: Metamagic, aliases: ["Metamagic: Careful Spell"], text: "1 point: up to {max(1, cha_modifier)} of those caught pass their save."}
      - {name: Distant Spell, choice: Metamagic, aliases: ["Metamagic: Distant Spell"], text: "1 point: double the range, or make a touch reach 30 feet."}
      - {name: Empowered Spell, choice: Metamagic, aliases: ["Metamagic: Empowered Spell"], text: "1 point: reroll up to {max(1, cha_modifier)} of the damage dice."}
      - {name: Extended Spell, choice: Metamagic, aliases: ["Metamagic: Extended Spell"], text: "1 point: a spell of a minute or more lasts twice as long, up to a day."}
      - {name: Heightened Spell, choice: Metamagic, aliases: ["Metamagic: Heightened Spell"], text: "3 points: one target’s first save has disadvantage."}
      - {name: Quickened Spell, choice: Metamagic, aliases: ["Metamagic: Quickened Spell"], text: "2 points: cast a one-action spell as a bonus action."}
      - {name: Subtle Spell, choice: Metamagic, aliases: ["Metamagic: Subtle Spell"], text: "1 point: cast with no word or gesture."}
      - {name: Twinned Spell, choice: Metamagic, aliases: ["Metamagic: Twinned Spell"], text: "Its level in points, or 1 for a cantrip: a spell for one target gets a second."}
      - {name: Sorcerous Restoration, text: A short rest gives back 4 sorcery points.}
      - {name: Dragon Ancestor, text: "Your blood is {first(f'a {ancestor.name} dragon’s', 'a dragon’s')}. You speak Draconic, and count trained CHA checks twice with dragons."}
      - {name: Draconic Resilience, text: "+{sorcerer} hit points, and AC 13 + DEX out of armor, already counted."}
      - {name: Elemental Affinity, text: "Add {cha_modifier} to one {first(ancestor.damage, 'dragon’s-element')} damage roll of a spell. For 1 point, also halve such damage for an hour."}
      - {name: Dragon Wings, text: "Bonus action: grow wings, and fly at your speed."}
      - {name: Draconic Presence, text: "Action, 5 points, concentrating for a minute: foes within 60 feet make a DC {cha_dc} WIS save, or are charmed or frightened."}

      # Warlock
      - name: Pact Magic
        text: >-
          You know {first(warlock_cantrips, 2)} cantrips and {first(warlock_spells, 2)} spells, cast with CHA at DC {cha_dc}.
          Every pact slot is of level {first(pact_level, 1)}, and a short rest brings them back.
      - {name: Eldritch Invocations, text: "Still to choose: {first(invocations, 2)} of them, such as Agonizing Blast."}
      - {name: Agonizing Blast, choice: Eldritch Invocations, aliases: ["Eldritch Invocation: Agonizing Blast"], text: "Each Eldritch Blast adds your CHA, already counted."}
      - {name: Armor of Shadows, choice: Eldritch Invocations, aliases: ["Eldritch Invocation: Armor of Shadows"], text: "Mage Armor on yourself is free. Out of armor, it gives you AC {13 + dex_modifier}."}
      - {name: Ascendant Step, choice: Eldritch Invocations, text: Levitate on yourself is free.}
      - {name: Beast Speech, choice: Eldritch Invocations, text: Speak with Animals is free.}
      - {name: Beguiling Influence, choice: Eldritch Invocations, text: "You are trained in Deception and Persuasion, already counted."}
      - {name: Bewitching Whispers, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Compulsion with a pact slot.}
      - {name: Book of Ancient Secrets, choice: Eldritch Invocations, text: "Your tome holds any class’s rituals, starting with two of 1st level."}
      - {name: Chains of Carceri, choice: Eldritch Invocations, text: "Hold Monster is free on a celestial, fiend or elemental, once a day for each."}
      - {name: "Devil's Sight", choice: Eldritch Invocations, text: "You see 120 feet through any darkness, even magical."}
      - {name: Dreadful Word, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Confusion with a pact slot.}
      - {name: Eldritch Sight, choice: Eldritch Invocations, text: Detect Magic is free.}
      - {name: Eldritch Spear, choice: Eldritch Invocations, text: Eldritch Blast reaches 300 feet.}
      - {name: Eyes of the Rune Keeper, choice: Eldritch Invocations, text: No writing is closed to you.}
      - {name: Fiendish Vigor, choice: Eldritch Invocations, text: "False Life is free, for 1d4 + 4 temporary hit points."}
      - {name: Gaze of Two Minds, choice: Eldritch Invocations, text: "Action, each turn: use the senses of someone willing whom you touched, in place of your own."}
      - {name: Lifedrinker, choice: Eldritch Invocations, text: "Your pact weapon’s hits add {max(1, cha_modifier)} necrotic."}
      - {name: Mask of Many Faces, choice: Eldritch Invocations, text: Disguise Self is free.}
      - {name: Master of Myriad Forms, choice: Eldritch Invocations, text: Alter Self is free.}
      - {name: Minions of Chaos, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Conjure Elemental with a pact slot.}
      - {name: Mire the Mind, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Slow with a pact slot.}
      - {name: Misty Visions, choice: Eldritch Invocations, text: Silent Image is free.}
      - {name: One with Shadows, choice: Eldritch Invocations, text: "Action, in dim light or less: vanish until you next do anything."}
      - {name: Otherworldly Leap, choice: Eldritch Invocations, text: Jump on yourself is free.}
      - {name: Repelling Blast, choice: Eldritch Invocations, text: Each Eldritch Blast that hits may push 10 feet.}
      - {name: Sculptor of Flesh, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Polymorph with a pact slot.}
      - {name: Sign of Ill Omen, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Bestow Curse with a pact slot.}
      - {name: Thief of Five Fates, choice: Eldritch Invocations, uses: 1, rest: long, text: Cast Bane with a pact slot.}
      - {name: Thirsting Blade, choice: Eldritch Invocations, text: The Attack action gives you two attacks with your pact weapon.}
      - {name: Visions of Distant Realms, choice: Eldritch Invocations, text: Arcane Eye is free.}
      - {name: Voice of the Chain Master, choice: Eldritch Invocations, text: "Anywhere on one plane, you share your familiar’s thoughts and senses, and can speak through it."}
      - {name: Whispers of the Grave, choice: Eldritch Invocations, text: Speak with Dead is free.}
      - {name: Witch Sight, choice: Eldritch Invocations, text: "Within 30 feet, you see what a changed or disguised creature really is."}
      - {name: Pact Boon, text: "Still to choose: Pact of the Blade, of the Chain or of the Tome."}
      - {name: Pact of the Blade, choice: Pact Boon, text: "Action: call up any melee weapon. It is magic, and you are trained in it."}
      - {name: Pact of the Chain, choice: Pact Boon, text: "Find Familiar is a ritual for you, and may bring an imp, a pseudodragon, a quasit or a sprite."}
      - {name: Pact of the Tome, choice: Pact Boon, text: "Your book gives you three more cantrips, from any class."}
      - name: Mystic Arcanum
        uses: first(stepped(warlock, 11, 1, 13, 2, 15, 3, 17, 4), 1)
        rest: long
        text: "With no slot, cast one chosen spell of each level from 6 to {first(stepped(warlock, 11, 6, 13, 7, 15, 8, 17, 9), 6)}, once each."
      - {name: Eldritch Master, uses: 1, rest: long, text: A minute’s pleading brings back your pact slots.}
      - {name: "Dark One's Blessing", text: "Felling a foe gives you {max(1, cha_modifier + warlock)} temporary hit points."}
      - {name: "Dark One's Own Luck", uses: 1, rest: short, text: Add a d10 to a check or a save that you have just rolled.}
      - {name: Fiendish Resilience, text: "After each rest, pick a kind of damage to halve. Magic and silver weapons get through."}
      - {name: Hurl Through Hell, uses: 1, rest: long, text: "On a hit, the foe is gone until your next turn ends, and takes 10d10 psychic unless it is a fiend."}

      # Wizard
      - {name: Arcane Recovery, uses: 1, rest: long, text: "On a short rest, take back slots whose levels total {up(wizard / 2)}, none above 5th."}
      - {name: Spell Mastery, text: One spell of 1st level and one of 2nd cost you no slot.}
      - {name: Signature Spells, aliases: [Signature Spell], uses: 2, rest: short, text: "Two spells of 3rd level are always prepared, and each is free once."}
      - {name: Evocation Savant, text: Evocations go into your book for half the gold and time.}
      - {name: Sculpt Spells, text: "Spare some creatures from an evocation: one more than its level."}
      - {name: Potent Cantrip, text: A foe that saves against your cantrip still takes half its damage.}
      - {name: Empowered Evocation, text: "Add {int_modifier} to one damage roll of an evocation. Your cantrips count it already."}
      - {name: Overchannel, text: "A spell of 1st to 5th level deals its most. The second time in a day costs you 2d12 necrotic a level, and each later one 1d12 a level more."}

      # The SRD's one feat
      - {name: Grappler, text: "You attack whoever you hold with advantage, and a second grapple restrains you both."}
