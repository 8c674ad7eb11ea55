# The names that people and programs give their columns. `columns.py` reads this.
#
# Each kind of table lists its keys, and each key the other names of its column. Case, spaces and
# punctuation do not matter, and `*name` is any name that ends so. If a table has two columns for
# one key, the one that is listed first is taken. The key itself comes first, unless it is listed.
#
# The same names show which row is the header, and which worksheet is meant.

# An event's schedule. Its other keys answer only to their own names. They include the columns of
# Gen Con's list of events, and of pretalx's export of sessions (in `orga/forms/schedule.py`).
schedule:
  id: [session id, event id, game id, table id, session code, event code, event number, code, ref]
  slot: [time, session, time slot, timeslot]
  date: [start date, day, session date, event date]
  start: [start time, starts, starts at, start date time, start date and time, begins]
  end: [end time, ends, ends at, end date time, end date and time, finish, until]
  duration: [
    length, hours, minutes, duration hours, duration hrs, duration h, duration minutes,
    duration mins, duration min, duration in hours, duration in hrs, duration in h,
    duration in minutes, duration in mins, duration in min, length hours, length hrs, length h,
    length minutes, length mins, length min, length in hours, length in hrs, length in h,
    length in minutes, length in mins, length in min,
  ]
  time_zone: [tz]
  venue: [location, building, hotel]
  room: [room name, hall, area]
  table: [table no, table number, table name, space]
  game: [system, game system, rules system, ruleset, game name]
  title: [
    adventure, event title, session title, proposal title, event name, session name, event, name,
  ]
  gm: [
    game master, referee, gms, gm name, gm names, dm, host, hosts, judge, run by, speaker names,
  ]
  seats: [max players, maximum players, max seats, capacity, max tickets]
  free_seats: [tickets available, seats available, seats left, places left]
  min_age: [minimum age, age, ages, age required, age range, age rating]
  blurb: [short description, abstract, description, summary, synopsis, long description]
  status: [table status, session status, event status, game status, proposal state]
  cancelled: [canceled, is cancelled, is canceled, cancelled at, canceled at, cancelled on]
  characters: [roster]

# These include the columns of Eventbrite's reports, and of pretix's check-in list (in
# `plugins/checkinlists/exporters.py`). Those two name the table in a `choice column` of words.yaml.
signups:
  # A sign-up's own number is no table's.
  id: [
    session id, event id, game id, table id, session code, event code, event number, id, session,
    event, code,
  ]
  title: [scenario, adventure, event title, session title, event name, session name, game]
  slot: [time slot, timeslot]
  table: [table no, table number]
  room: [room name]
  # Its own date is the day on which it was made.
  date: [day, session date, event date, game date, start date, date]
  start: [start time, time]
  name: [full name, player name, attendee name, player, attendee, participant]
  first_name: [given name, forename]
  last_name: [surname, family name]
  badge_name: [preferred name, display name, name on badge]
  pronouns: [pronoun, preferred pronouns]
  role: [signup type, type]
  status: [booking status, signup status, registration status, attendee status]
  waitlist: [waitlisted, waiting list, on waitlist, waitlist position, is waitlisted]
  cancelled: [canceled, is cancelled, is canceled, cancelled at, canceled at, cancelled on]
  attending: [
    attend, is attending, will attend, can attend, still attending, are you attending,
    are you still attending, will you attend, will you be attending, can you attend, coming,
    still coming, are you coming, are you still coming, will you be coming, can you come,
    can you make it, going, rsvp,
  ]
  badge: [badge number, badge no, badge id]
  quantity: [qty, tickets, number of tickets, number of seats, number of places, party size]
  order: [order no, order number, order id, order code]
  # Only to tell apart two people of one name.
  email: [email address]

# A schedule that has the first column never has the others read. In pretalx, Notes are what a
# speaker wrote to the organisers.
private in a schedule:
  internal notes: [notes]

# A game's kinds of sheet give a roster the rest of its columns.
roster:
  name: [character, character name]

# A list of NPCs has one of these, which a deck with a Kind column does not.
cast:
  secret: []
  want: []
  voice: []

# What `printer export csv` writes before a deck's own columns.
exported deck:
  deck: []
  number: []

# These show the header of a table that may yet be a deck, a roster or a cast.
any table:
  name: []
  title: []
  text: []
  image: []
  character: []
  game: []

# A deck's column with one of these names has that use, whatever it holds.
deck:
  name: [title]
  quantity: [qty, count, copies]
  text: []
  image: []
  back: []
  type: []

# One of these has the use if no column above does, and if its cells suit it. Each language also
# has its word for a card that runs on, and its names for the two sides of a flash card.
deck by language:
  English:
    continued: continued
    columns:
      name: [card name, card title, heading, card, spell, item]
      quantity: [
        duplication, duplicates, card count, number of copies, num copies, number of cards, in deck,
      ]
      text: [
        description, desc, card text, rules text, rules, effect, effects, body, content, entries,
        ability,
      ]
      image: [picture, art, artwork, img, illustration, photo, portrait, image file, file, filename]
      back: [card back, back image, reverse]
      type: [card type, category, kind]
      colour: [
        colour, color, card colour, card color, primary colour, primary color, main colour,
        main color, frame colour, frame color, border colour, border color, accent colour,
        accent color, background colour, background color, bg colour, bg color,
      ]
    flash card:
      name: [front, question, term, word, prompt]
      back: [answer, definition]
  German:
    continued: Fortsetzung
    columns:
      name: [titel, bezeichnung, kartenname, karte]
      quantity: [anzahl, menge, stück, kopien]
      text: [beschreibung, kartentext, regeltext, effekt, wirkung]
      image: [bild, grafik, abbildung]
      back: [rückseite, rueckseite]
      type: [typ, kategorie, art]
      colour: [farbe]
    flash card:
      name: [vorderseite, frage]
      back: [antwort]
  French:
    continued: suite
    columns:
      name: [titre, nom, carte]
      quantity: [quantité, quantite, qté, nombre, exemplaires]
      text: [texte, effet]
      image: [visuel]
      back: [dos, verso]
      type: [catégorie, categorie]
      colour: [couleur]
    flash card:
      name: [recto]
      back: [réponse, reponse]
  Spanish:
    continued: continuación
    columns:
      name: [título, titulo, nombre, carta]
      quantity: [cantidad, copias]
      text: [texto, descripción, descripcion, efecto]
      image: [imagen, ilustración]
      back: [reverso, dorso]
      type: [tipo, categoría, categoria]
    flash card:
      name: [anverso, pregunta]
      back: [respuesta]
  Italian:
    continued: continua
    columns:
      name: [titolo, nome]
      quantity: [quantità, quantita, copie]
      text: [testo, descrizione, effetto]
      image: [immagine]
      back: [retro]
      type: [tipo, categoria]
      colour: [colore]
    flash card:
      name: [fronte, domanda]
      back: [risposta]
  Portuguese:
    continued: continuação
    columns:
      name: [título, titulo, nome]
      quantity: [quantidade, qtd, cópias]
      text: [texto, descrição, descricao, efeito]
      image: [imagem]
      back: [verso]
      type: [tipo, categoria]
      colour: [cor]
    flash card:
      name: [frente, pergunta]
      back: [resposta]
  Dutch:
    continued: vervolg
    columns:
      name: [titel, naam, kaart]
      quantity: [aantal]
      text: [tekst, beschrijving, omschrijving]
      image: [afbeelding, plaatje]
      back: [achterkant]
      type: [soort, categorie]
      colour: [kleur]
    flash card:
      name: [voorkant, vraag]
      back: [antwoord]
  Polish:
    continued: ciąg dalszy
    columns:
      name: [tytuł, tytul, nazwa]
      quantity: [ilość, ilosc, liczba]
      text: [tekst, opis, efekt]
      image: [obraz, obrazek, grafika]
      back: [rewers]
      type: [typ, rodzaj, kategoria]
      colour: [kolor]
    flash card:
      name: [awers, pytanie]
      back: [odpowiedź]
  Scandinavian:
    continued: forts.
    columns:
      name: [titel, tittel, namn, navn]
      quantity: [antal, antall]
      text: [tekst, beskrivning, beskrivelse]
      image: [bild, bilde, billede]
      back: [baksida, bagside, bakside]
      type: [typ, kategori]
      colour: [färg, farve, farge]
    flash card:
      name: [framsida, forside, fråga]
      back: [svar]
  Russian:
    continued: продолжение
    columns:
      name: [название, имя, заголовок]
      quantity: [количество, колво]
      text: [текст, описание, эффект]
      image: [картинка, изображение]
      back: [рубашка]
      type: [тип]
      colour: [цвет]
    flash card:
      name: [вопрос]
      back: [ответ]

# These are tried after every language's.
deck at last:
  name: ["*name"]

# The `column` option takes these too, as in `color=Suit`.
deck options:
  image: [picture]
  colour: [color]
  icon: []
  back_colour: []
  back_icon: []

# A column with one of these names goes to that place, if it has no use and its cells are short.
deck places:
  top-left: [
    cost, mana cost, mana, energy cost, casting cost, play cost, kosten, coût, cout, coste, costo,
    custo, koszt, kostnad, стоимость,
  ]
  top-right: [vp, vps, victory points, siegpunkte, punkty zwycięstwa]
  bottom-left: [attack, atk, att, angriff, attaque, ataque, attacco, aanval, atak, атака]
  bottom-right: [
    health, hp, hit points, life, toughness, leben, lebenspunkte, vie, vida, salud, salute, vita,
    leven, zdrowie, здоровье,
  ]
  band: [subtype, subtypes]
  flavour: [flavor, flavour text, flavor text, quote, zitat, citation]
  footer: [artist, illustrator, art credit, credit, card number, card no]

# These are as often what a card's cell holds, so they do not show which row is the header.
common words: [spell, item, card, word, term, art, ability, effect, front]
