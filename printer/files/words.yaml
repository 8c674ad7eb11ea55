# The usual words for whatever a word decides. `words.py` reads this.
#
# Case, spaces and plain punctuation do not matter. An entry that starts with ^ is a pattern
# for a word's key. In a remedy, WORD stands for the word that was refused.
#
# List only words that have one meaning. A cross (✗) may say yes or no, "Pending" may or may not
# have a seat, and a "Guest" may or may not play, so the user is asked about those.

tick:
  remedy: write yes or no
  meanings:
    "yes": [
      "yes", "y", "true", t, "1", "1.0", x, ×, ticked, checked, "on", ✓, ✔, ✅, ☑, ☒, 🗸, 🗹, √,
      ja, j, wahr, waar, oui, vrai, sí, si, sì, sim, verdadero, verdadeiro, vero, tak, prawda,
      sant, sann, sand, kyllä, tosi, да, истина,
    ]
    "no": [
      "", "no", "n", "false", f, "0", "0.0", unticked, unchecked, "off", ☐, □, ⬜, "[]",
      n/a, na, "null", none, nil, nan, "-", "--", –, —,
      nein, falsch, nee, onwaar, non, faux, não, falso, nie, fałsz,
      nej, nei, falskt, falsk, usann, ei, epätosi, нет, ложь,
    ]

# What people and programs put in a cell that has no value.
placeholder:
  meanings:
    empty: ["", n/a, "null", none, "-", "--", –, —, "?", tba, tbc, tbd]

booking status:
  called: status
  remedy: "add `statuses: {WORD: confirmed}` to the event's file, or waitlist or cancelled"
  meanings:
    confirmed: [
      "", confirmed, registered, booked, reserved, accepted, approved, attending, attended, going,
      paid, active, complete, completed, signed up, checked in, seated, enrolled, "yes", ok,
      ✓, ✔, ✅,
    ]
    waitlist: [
      '^(on(the)?)?(wait(ing)?(list(ed)?)?|standby|reserve(list)?|alternate)\d*',
    ]
    cancelled: [
      cancelled, canceled, cancel, '^cancell?ed(by|dueto|(on)?\d)[^?]*', refunded, withdrawn,
      withdraw, withdrew, declined, dropped, dropped out, removed, deleted, rejected, void,
      voided, not attending, not going, not coming, no show, ❌,
    ]

table status:
  called: table's status
  remedy: "if the table runs, add `statuses: {WORD: confirmed}` to the event's file, or else cancelled"
  meanings:
    confirmed: [
      "", confirmed, scheduled, published, approved, accepted, active, live, running, going ahead,
      open, available, booked, full, fully booked, sold out, waitlist, waitlist only, waiting list,
      ready, complete, completed, "yes", ok, ✓, ✔, ✅,
    ]
    cancelled: [
      cancelled, canceled, cancel, '^cancell?ed(by|dueto|(on)?\d)[^?]*', called off, not running,
      postponed, withdrawn, declined, dropped, removed, deleted, rejected, scrapped, void, voided,
      ❌,
    ]

# The names of columns that no key reads, and whose ticks may yet say that something is off.
booking column:
  meanings:
    "no means off": [
      '^((are|will|can|do)you|i|iam|im|iwill|ican|is|will|can)?(still|be|ableto|plan(ning)?to)*(attend(?!e[ed])|coming|participating).*',
      '^(will|can)you(still)?(come|makeit|bethere).*',
      '^(is|booking|seat|place)?(going|confirmed|approved|accepted|registered|booked|active)\??',
      '^(rsvp|teilnahme|nimmtteil|asistencia|asiste|présence|aanwezig).*',
    ]
    "yes means off": [
      '^(areyou|i|iam|im|iwill|is|will)?(not|nolonger|cannot|cant|wont|unableto)(be|ableto)*(attend|come|coming|going|makeit|there).*',
      '^(is|has)?(absent|apologies|regrets|cancell?ation|cancell?ed|refunded|withdrawn|droppedout)\??',
    ]

table column:
  meanings:
    "no means off": ['^(is)?(still)?(running|goingahead|confirmed|approved|accepted|active)\??']
    "yes means off": ['^(is)?(notgoingahead|nolongerrunning|cancell?ed)\??']

role:
  remedy: "add `roles: {WORD: player}` to the event's file, or gm or no-seat"
  meanings:
    gm: [
      '^(co|assistant|lead)?(gm|dm|games?master|dungeonmaster|host)', referee, judge, keeper,
      facilitator, storyteller, narrator, game moderator, game runner, loremaster, warden, mc,
      spielleiter, spielleiterin, spielleitung, maître du jeu, mj,
    ]
    player: ["", player, players, playing, pc, participant, attendee, spieler, joueur, jugador]
    no-seat: [
      spectator, observer, audience, watching, non-player, not playing, carer, caregiver,
      chaperone, interpreter, photographer,
    ]

# The headings of sign-ups' columns whose cells may name the game that was chosen.
choice column:
  meanings:
    other: [
      '^.*(second|2nd|third|3rd|backup|alternat|fallback|reserve|wait|favou?rite|before|played|notes?$|comment|torun|running).*',
    ]
    slot: [
      '^.*(morning|afternoon|evening|(slot|round|session|block)(\d|[a-f]$)|\d[ap]m).*',
      '^.*(mon|tues|wednes|thurs|fri|satur|sun)day.*',
    ]
    choice: [
      # Eventbrite has the first, and pretix the second.
      ticket type, product, ticket, ticket name, ticket class, item,
      '^.*(game|session|table|adventure|scenario|choice|choose|play).*',
    ]

# What someone answers for a slot in which they do not play.
no choice:
  meanings:
    no-table: [
      "", "no", no game, nothing, not playing, no thanks, not attending, not this slot, skip,
      none of these, none of the above, sitting out, break,
    ]

# German, French, Spanish, Italian, Portuguese, Dutch, Polish, and the Scandinavian languages.
month:
  meanings:
    January: [
      januar, jänner, janvier, janv, enero, ene, gennaio, gen, janeiro, januari, styczeń, stycznia,
    ]
    February: [
      februar, février, fevrier, févr, febrero, febbraio, fevereiro, fev, februari, luty, lutego,
    ]
    March: [märz, maerz, mär, mrz, mars, marzo, março, marco, maart, mrt, marts, marzec, marca]
    April: [avril, avr, abril, abr, aprile, kwiecień, kwietnia]
    May: [mai, mayo, maggio, mag, maio, mei, maj, maja]
    June: [juni, juin, junio, giugno, giu, junho, czerwiec, czerwca]
    July: [juli, juillet, juil, julio, luglio, lug, julho, lipiec, lipca]
    August: [août, aout, agosto, ago, augustus, augusti, sierpień, sierpnia]
    September: [septembre, septiembre, setiembre, settembre, set, setembro, wrzesień, września]
    October: [oktober, okt, octobre, octubre, ottobre, ott, outubro, październik, października]
    November: [novembre, noviembre, novembro, listopad, listopada]
    December: [
      dezember, dez, décembre, decembre, déc, diciembre, dic, dicembre, dezembro, desember,
      grudzień, grudnia,
    ]

# These are read only beside a date. "Mar" is left out, since it may as well be March.
weekday:
  meanings:
    Monday: [
      montag, mo, lundi, lun, lunes, lunedì, segunda, maandag, ma, poniedziałek, måndag, mandag,
    ]
    Tuesday: [dienstag, di, mardi, martes, martedì, terça, dinsdag, wtorek, tisdag, tirsdag]
    Wednesday: [
      mittwoch, mi, mercredi, mer, miércoles, mié, mercoledì, quarta, woensdag, wo, środa, onsdag,
    ]
    Thursday: [
      donnerstag, do, jeudi, jeu, jueves, jue, giovedì, gio, quinta, donderdag, czwartek, torsdag,
    ]
    Friday: [freitag, fr, vendredi, ven, viernes, vie, venerdì, sexta, vrijdag, vr, piątek, fredag]
    Saturday: [
      samstag, sonnabend, sa, samedi, sam, sábado, sáb, sabato, sab, zaterdag, za, sobota, lördag,
      lørdag,
    ]
    Sunday: [sonntag, so, dimanche, dim, domingo, dom, domenica, zondag, zo, niedziela, söndag, søndag]

# The small words in "le 1er mars à 10h" or "6 de marzo de 2027".
date filler:
  meanings:
    filler: [de, del, den, der, le, el, il, am, à, a, las, às, um, om, alle, kl, o, r, er, º, feira]

# What a schedule has in place of a GM's name.
nobody:
  meanings:
    nobody: [
      "", n/a, na, none, "-", –, —, "?", tba, tbc, tbd, gm-less, no gm, staff, various, open,
      needed, gm needed, vacant, unassigned,
    ]

unit of time:
  remedy: write the length like 4h or 90 min
  meanings:
    minutes: [m, min, mins, minute, minutes, minuten, minutos]
    hours: [h, hr, hrs, hour, hours, std, stunde, stunden, heure, heures, hora, horas]
    days: [d, day, days]

# People write EST in summer too, so a name stands for its region and not for one offset.
time zone:
  remedy: write it like +01:00, or leave it out if the times are those on the venue's clocks
  meanings:
    UTC: [z, utc, ut, zulu]
    Etc/GMT: [gmt]
    Europe/London: [bst]
    Europe/Lisbon: [wet, west]
    Europe/Paris: [cet, cest, mez, mesz]
    Europe/Helsinki: [eet, eest]
    Europe/Moscow: [msk]
    America/St_Johns: [nst, ndt]
    America/Halifax: [ast, adt]
    America/New_York: [et, est, edt, eastern, eastern time]
    America/Chicago: [ct, cst, cdt, central, central time]
    America/Denver: [mt, mst, mdt, mountain, mountain time]
    America/Los_Angeles: [pt, pst, pdt, pacific, pacific time]
    America/Anchorage: [akst, akdt]
    America/Sao_Paulo: [brt]
    Pacific/Honolulu: [hst]
    Africa/Johannesburg: [sast]
    Asia/Kolkata: [ist]
    Asia/Singapore: [sgt]
    Asia/Hong_Kong: [hkt]
    Asia/Seoul: [kst]
    Asia/Tokyo: [jst]
    Australia/Perth: [awst]
    Australia/Adelaide: [acst, acdt]
    Australia/Sydney: [aet, aest, aedt]
    Pacific/Auckland: [nzt, nzst, nzdt]
