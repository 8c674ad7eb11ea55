# The released keys of `printer show TARGET --json`. Add to this list; never take from it.
# A target is a bundled name, or is in format_1. After `top` come the keys of each item of a list.

# A game
salt-marsh:
  top: [game, title, author, decks, stat_blocks, tables, sheets]

# A deck with fields
salt-marsh/omens:
  top: [game, name, title, origin, source, cards]
  cards: [number]

# A deck made from a table
salt-marsh/crafts:
  top: [game, name, title, origin, source, cards]
  cards: [number, table, craft, uses, source, marks]

# A list of cards
loot.csv:
  top: [game, name, title, origin, source, cards]
  cards: [number, name, text, image, back, type, values]

# An exported deck
exported/damage.csv:
  top: [game, name, title, origin, source, cards]

# A bundled deck
alien-dawn/stun:
  top: [game, name, title, origin, source, cards]
  cards: [number]

# A table
salt-marsh/tides:
  top: [game, name, title, source, origin, dice, wide, intro, columns, rows, steps, notes]
  columns: [key, label, type, signed, hidden, align]
  rows: [roll, tide, depth, hours, source, marks]

# A kind of sheet
salt-marsh/character:
  top: [game, name, derived, title, template, attributes, lists]

# A character
typed/wren.yaml:
  top: [name, game, kind, attributes, derived, player, role, hook, background, portrait, notes,
    secret, method, seed, marks, crafts, working, warnings]
  crafts: [name, catalogue, source, uses, rank, target, marks]
  working: [of, lines]

# A creature
alien-dawn/bear:
  top: [name, game, kind, attributes, derived, player, role, hook, background, portrait, notes,
    secret, method, seed, group, encounter, number_met, land, air, water, movement_number,
    attack_level, defends_as, effect_modifier, rdv, specials, marks, attacks, skills, working,
    warnings]
  attacks: [name, catalogue, source, count, dv, type, sst, note, attack, to_hit, marks]

# A vehicle
alien-dawn/light-tank:
  top: [name, game, kind, attributes, derived, player, role, hook, background, portrait, notes,
    secret, method, seed, crew, passengers, cost, road_speed, off_road_speed, combat_speed, range,
    fuel_capacity, fuel_use, structure, armour, gunnery, cargo, marks, ammunition, communications,
    control, fuel, locomotion, occupants, power, weapons, working, warnings]

# A folder of characters
rolled:
  top: [characters, warnings]

# A roster
roster.csv --game btwe:
  top: [characters, warnings]
  characters: [name, game, kind, attributes, derived, player, role, hook, background, portrait,
    notes, secret, method, seed, type, luck, experience, money, creation, marks, edges, skills,
    chances, weapons, armour, gear, working, warnings]

# An event
event.yaml:
  top: [name, tables, warnings]
  tables: [slot, table, title, gm, seats, game, characters, creatures, handouts, decks]
