# The game's own budgets, spent as each role would. docs/games/interworld.md describes the choices.
format: 1

lists:
  scores: [IN, WL, PER, ST, AG, FT, SP]
  # The percentage of the skill points that goes to each of a role's skills, and then to a pastime.
  shares: [25, 23, 16, 13, 10, 8, 5]
  pastimes: [Folklore, Gambling, Trivia, Carousing, Dancing, Photography, Singing, Boating, Skiing, Calligraphy, Mythology]
  senses: [sight, hearing, smell, taste, touch, balance]
  unbidden: [Blending, Empathy, Machine Rapport, Warning Sense]
  machines: [Computers, Vehicles, Firearms, Locks]
  female:
    [Adaeze, Astrid, Bronwen, Carmen, Delphine, Esther, Farah, Greta, Halima, Imogen, Junko, Katya, Leonor,
     Mirela, Noor, Orla, Paloma, Rosalind, Sunniva, Thandi, Valeska, Winifred, Ximena, Yara]
  male:
    [Ambrose, Bashir, Casimir, Desmond, Emil, Florian, Gaspar, Hideo, Idris, Joaquim, Kofi, Lorcan, Matteo,
     Nikolai, Oskar, Percy, Rafael, Sanjay, Tobias, Ulric, Vaughn, Wendell, Xavier, Zoltan]
  family:
    [Achterberg, Adeyemi, Blackwood, Calloway, Danvers, Esposito, Fairweather, Galloway, Hargreave, Ishikawa,
     Jablonski, Kincaid, Larkin, Mendoza, Nakagawa, Oyelaran, Pellerin, Quennell, Rasmussen, Sarkisian,
     Thackeray, Underhill, Valcourt, Wainwright, Yardley, Zielinski, Banerjee, Castellanos, Dunmore, Ferreira]
  looks:
    [Grey eyes, Cropped hair, A broken nose, Freckles, Wire spectacles, A long plait, A gap-toothed grin,
     Weathered hands, One white eyebrow, Unruly curls, A scarred chin, A level stare]
  clothes:
    [a patched coat, good boots, a borrowed hat, too many pockets, a faded uniform, an ink-stained cuff,
     a red scarf, yesterday’s shirt, a spotless collar, a stopped watch]

# `weights` are the odds of a point going to each of the seven scores, and `spare` is traded down.
# In `skills`, "weapon" and "sidearm" stand for the ones that are picked. `build` is kg ÷ metres².
roles:
  medic:
    weights: [6, 2, 2, 0, 3, 1, 1]
    spare: ST
    build: 21
    skills: [Emergency medical care, General medicine, weapon, Surgery, Pharmacology, Psychology]
    weapon: [Medium Handgun, Light Handgun]
    armour: [Light ballistic]
    gear: [Trauma bag, Morphine, Surgical roll, Pocket torch]
    hooks:
      - Is licensed to practise in three worlds, and struck off in a fourth.
      - Asks everyone they meet how many hearts they have, just in case.
      - Has a bedside manner that patients recover quickly to escape.
      - Carries the cure for a plague that has not happened here yet.
  scout:
    weights: [2, 0, 5, 0, 5, 3, 2]
    spare: WL
    build: 20
    skills: [weapon, Scouting, Stealth, Survival, sidearm, Orienteering]
    weapon: [Medium Bow, Heavy Bow, Light Rifle]
    sidearm: [Dagger/Hunting Knife]
    armour: [Light leather, Medium leather]
    gear: [Binoculars, Rope, Compass, Bedroll]
    hooks:
      - Has never been lost, but has twice been in the wrong universe.
      - Keeps finding their own bootprints, a day old, heading the same way.
      - Draws beautiful maps, and leaves one valley off all of them.
      - Goes ahead of the party mostly for the quiet.
  heavy:
    weights: [1, 2, 0, 8, 2, 4, 1]
    spare: PER
    build: 27
    skills: [weapon, sidearm, Brawling, Combat training, Demolition, Tactics]
    weapon: [Great Sword, Bastard Sword, Heavy Club/Heavy Staff]
    sidearm: [12-gauge buckshot, 10-gauge buckshot]
    armour: [Heavy ballistic, Heavy chain, Medium plate]
    gear: [Crowbar, Field rations, Whetstone]
    hooks:
      - Regards a locked door as an opening offer.
      - Was a god for a fortnight, owing to a misunderstanding, and misses the food.
      - Apologises before every fight, and means it.
      - Held a bridge for two days, and has since learned it was the wrong bridge.
  duellist:
    weights: [2, 1, 0, 2, 7, 2, 4]
    spare: PER
    build: 21
    skills: [weapon, Acrobatics, Martial arts, sidearm, Horsemanship, Streetwise]
    weapon: [Long Sword, Short Sword]
    sidearm: [Dagger/Hunting Knife]
    armour: [Light chain, Medium leather]
    gear: [Calling cards, Cloak, Spare gloves]
    hooks:
      - Has a dawn appointment on a world where the sun never rises, and is in no hurry.
      - Lost only once, to their own double, and wants a rematch.
      - Takes offence professionally, at reasonable rates.
      - Is saving a perfect last remark, and lives in fear of forgetting it.
  marksman:
    weights: [4, 2, 4, 0, 6, 1, 1]
    spare: ST
    build: 22
    skills: [weapon, Concealment, sidearm, Surveillance, Armorer, Stealth]
    weapon: [Medium Rifle, Light Rifle, Heavy Rifle]
    sidearm: [Medium Handgun, Heavy Handgun]
    armour: [Light ballistic, Medium ballistic]
    gear: [Rifle sling, Cleaning kit, Range notebook]
    hooks:
      - Drops a pebble on each new world, and will not fire until the sums are done.
      - Was paid in advance for one shot, nine years ago.
      - Can lie still for a day and a night, and often does so off duty.
      - Insists that the famous miss was a warning.
  mechanic:
    weights: [6, 1, 3, 2, 3, 1, 0]
    spare: SP
    build: 24
    skills: [Mechanics, Repair, weapon, Electronics, Driving, Technology]
    specialties: {Mechanics: engines}
    weapon: [Club/Medium Staff, 20-gauge buckshot]
    armour: [Medium leather]
    gear: [Tool roll, Multimeter, Duct tape, Welding goggles]
    hooks:
      - Took a gateway apart to see how it worked, and has three screws left over.
      - Owns an adaptor for everything but the present emergency.
      - Talks to engines, and has lately had an answer.
      - Believes that magic is just wiring that nobody has labelled.
  scholar:
    weights: [9, 4, 2, 0, 1, 0, 1]
    spare: ST
    build: 21
    skills: [Magic, History, weapon, Linguistics, Archaeology, Meditation]
    weapon: [Light Staff]
    armour: []
    gear: [Annotated grimoire, Chalk and candles, Magnifying glass]
    hooks:
      - Came for one footnote, and has been gone from the library for six years.
      - Is a leading authority on a history that turned out to be another world’s.
      - Can curse in eleven languages, and in two of them it works.
      - Found their own obituary in an archive, and has corrected the spelling.
  rogue:
    weights: [3, 0, 3, 0, 7, 1, 3]
    spare: ST
    build: 20
    skills: [Stealth, weapon, Lock picking, Theft, Disguise, Climbing]
    weapon: [Dagger/Hunting Knife, Light Handgun]
    armour: [Light leather]
    gear: [Lock picks, Dark clothes, Somebody else’s passport]
    hooks:
      - Has stolen the same painting in five worlds, and is after the set.
      - Has a perfect alibi, who lives one universe over and is getting tired of it.
      - Returns wallets with notes on how to guard them better.
      - Picked a lock that was keeping something in.
  envoy:
    weights: [5, 5, 4, 0, 1, 1, 1]
    spare: ST
    build: 23
    skills: [Negotiation, Diplomacy, weapon, Psychology, "Language, foreign", Law]
    specialties: {Negotiation: treaties}
    weapon: [Light Handgun, Short Sword]
    armour: [Light ballistic]
    gear: [Letters of credence, Phrase book, Small gifts]
    hooks:
      - Represents a country that exists in most worlds, though not this one.
      - Has eaten things for the sake of peace that are still not discussed.
      - Ended a war by mistranslating it.
      - Is engaged to be married under four separate treaties.
  psychic:
    weights: [2, 10, 2, 0, 1, 3, 0]
    spare: SP
    build: 20
    psychic: true
    skills: [Meditation, Psionics, weapon, Psychology, Streetwise, First aid]
    weapon: [Light Staff, Light Handgun]
    armour: [Light leather]
    gear: [Dream diary, Aspirin, Dark glasses]
    hooks:
      - Failed the institute’s card test so completely that they are still being followed.
      - Gets a headache near gateways, and has had one since Tuesday.
      - Is sure that it is all coincidence, and knew you would say otherwise.
      - Is stared at by cats, in rows.

steps:
  - let:
      first_roll: dice(4, 6)
      second_roll: dice(4, 10)
      years: dice(2, 8)
      traded: dice(1, 3) - 1
      # Years go to skills first, and a poor 4D10 is made up from the 4D6.
      trained: clamp(second_roll + years - 24, 0, down(years / 2))
      saved: clamp(18 - second_roll - years, 0, down(first_roll / 3))
      pool: first_roll + trained + traded - saved
      points: second_roll + years - trained + saved
      gifted: min(down(pool / 2), 3 + dice(1, 4) if role.psychic else pick([0, 2, 3, 4, 5, 6]))
      draws: "[pick(lists.scores, role.weights) for each in range(1, pool - gifted)]"
      scores: >-
        [10 + count([1 for drawn in draws if drawn == key]) - (traded if key == role.spare else 0)
        for key in lists.scores]
  - require: max(scores) <= 30

  # The psychic is the character whose dice came up Psionics, so that role skips the two rolls.
  - if: role.psychic
    do:
      - set: {method: "'Psionics was chosen for this role, not rolled.'"}
  - let:
      found: "[tables.special_talents['Psionics']] if role.psychic else []"
      pending: 1 if not role.psychic and dice(1, 100) <= 10 * gifted else 0
      genius: "0"
  - while: pending > 0
    do:
      - let: {talent: "tables.special_talents[dice(1, 100)]"}
      - if: talent.name == 'Extra Talent'
        do:
          - let: {pending: pending + 1}
        else:
          - if: talent not in found
            do:
              - let: {found: "found + [talent]", pending: pending - 1}
  - for: talent
    in: found
    do:
      - let:
          rolled: dice(numbers(talent.dice)[0], numbers(talent.dice)[1]) if talent.dice else null
          luck: dice(1, 100)
          senses: shuffled(lists.senses)
      - if: talent.raises
        do:
          - let:
              draws: "[pick(talent.raises) for each in range(1, rolled)]"
              raised: "[min(30, scores[i] + count([1 for drawn in draws if drawn == lists.scores[i]])) for i in range(0, 6)]"
              rolled: sum(raised) - sum(scores)
              scores: raised
      - let: {genius: "rolled if talent.name == 'Genius' else genius"}
      - add:
          talents: talent.name
          roll: rolled
          note: >-
            'Has perfect pitch.' if talent.name == 'Absolute Pitch' and luck <= 20
            else 'Keen ' + join([senses[i] for i in range(0, rolled - 1)]) + '.' if talent.name == 'Keen Senses'
            else ('Forgets nothing.' if luck <= 20 else 'Recalls sights and sounds.' if luck <= 70 else 'Recalls all reading.')
            if talent.name == 'Perfect Memory' else null
      - if: talent.name == 'Psionics'
        do:
          - set: {latent: "true"}
          - let: {wanted: "dice(1, 6)", had: "[]"}
          - while: count(had) < wanted
            do:
              - let:
                  listed: tables.psionics[dice(1, 100)].power
                  power: listed if listed in tables.powers else pick([each.name for each in tables.powers if each.name not in had])
              - if: power not in had
                do:
                  - let:
                      had: had + [power]
                      senses: dice(1, 6)
                      remarks: >-
                        [each for each in [
                        ('A strange sense' if senses == 6 else f'Senses: {senses}') if power == 'Remote Sensing' else null,
                        ('Any device' if dice(1, 10) == 1 else pick(lists.machines)) if power == 'Machine Rapport' else null,
                        'Works unbidden' if power in lists.unbidden and dice(1, 10) == 1 else null] if each]
                  - add: {powers: power, note: "join(remarks, '; ') if remarks else null"}

  - let:
      arm: pick(role.weapon)
      sidearm: pick(role.sidearm)
      names: >-
        [arm if each == 'weapon' else sidearm if each == 'sidearm' else each for each in role.skills]
        + [pick(lists.pastimes)]
      rates: "[tables.skill_costs['General' if tables.skills[each].group == 'General' else 'Ordinary'].points for each in names]"
      free: "[4 if tables.skills[each].everyday else 0 for each in names]"
      bought: "[]"
  - for: i
    in: range(0, 6)
    do:
      - let:
          wanted: half_up(lists.shares[i] * (points + sum(bought[j] * rates[j] for j in range(0, i - 1))) / 100 / rates[i])
          # A point is held back for each of the first three, which include the weapon.
          level: min(max(1, wanted + pick([-1, 0, 0, 1])), 9 - free[i], down((points - max(0, 2 - i)) / rates[i]))
          bought: bought + [level]
          points: points - level * rates[i]
  - while: points > 0
    do:
      - let:
          chosen: favour([i for i in range(0, 6) if bought[i] + free[i] < 10 and rates[i] <= points])
      - require: known(chosen)
      - let:
          bought: "[bought[i] + (1 if i == chosen else 0) for i in range(0, 6)]"
          points: points - rates[chosen]
  - for: i
    in: "[i for i in range(0, 6) if bought[i]]"
    do:
      - add:
          skills: names[i]
          level: free[i] + bought[i] + (genius if i == 0 else 0)
          specialty: role.specialties[names[i]]
      - add: {weapons: "names[i] if names[i] in [arm, sidearm] else null"}
  - add: {talents: "'Genius' if genius else null", skill: "names[0]"}

  - for: i
    in: range(0, 6)
    do:
      - set: {"attributes.{lists.scores[i]}": "scores[i]"}
  - let:
      sex: pick(['female', 'male'])
      tall: (152 if sex == 'female' else 164) + dice(2, 12) + (6 if role.name == 'heavy' else 0)
  - set:
      attributes.TAL: gifted
      name: "f'{fresh(lists[sex])} {fresh(lists.family)}'"
      hook: fresh(role.hooks)
      gender: sex
      age: 20 + years
      height: tall
      mass: half_up((role.build + dice(1, 4)) * tall * tall / 10000)
      appearance: "f'{fresh(lists.looks)}, {fresh(lists.clothes)}'"
      characteristic_roll: first_roll
      skill_roll: second_roll
  - add: {armour: pick(role.armour)}
  - for: item
    in: role.gear
    do:
      - add: {gear: item}
