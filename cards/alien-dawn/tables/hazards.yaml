format: 1
title: Hazards
tables:
  diseases:
    title: Diseases
    source: Disease and Sickness; Wounds
    wide: true
    intro: A HLH save, with the modifier shown, avoids the disease. Lost maximum EDP returns only with a cure.
    columns:
      name: {type: text, label: Disease}
      caught: {type: text, label: From}
      save: {type: integer, signed: true}
      onset: text
      lasts: text
      effect: text
      treatment: text
    rows:
      - [Atchim, Bad water lilies, 0, n/a, 1 month, Rash; 1d6 EDP halfway through, n/a]
      - [Blood poisoning, Wounds, 0, Week’s end, Until cured, −2d6 maximum EDP, Antibiotic A]
      - [Cholera, Bad water, 0, 1 week, 2d6 days, 1–2 EDP a day if untreated, Double water]
      - [Citriemia, Suppression gas, 0, 1 day, n/a, "At 2 weeks, WIL save or 2d6 days’ coma; wakes altered on a 6 on 1d6", None]
      - [Dysentery, Bad food or water, 0, 1 week, 10–12 days, 1–2 EDP a day, Antibiotic C]
      - [Food poisoning, Bad food, 0, 1 day, 2–3 days, Fever; cannot eat, Rest]
      - [Green fever, Mosquitoes, -3, n/a, 3 weeks, −2d6 maximum EDP a week, n/a]
      - [Hepatitis A, Bad diet; contact, 0, 1–3 days, 6–12 weeks, 1d6 EDP a week if untreated, Rest and diet]
      - [Plague, Rats, -3, n/a, 1 month, EDP halved; 6d6 EDP at the end, Antibiotic C]
      - [Rabies, Animal bites, 0, 2 weeks, Until treated, 1d6 EDP a day, Vaccine]
      - [Typhoid, Bad food; contact, 0, n/a, 6 weeks, −(1d6+2) maximum EDP a week, Antibiotic B]
      - [Typhus, Fleas, +1, n/a, 2 weeks, 4d6+5 EDP at the end, Antibiotic B]

  radiation:
    title: Radiation
    source: Radiation
    wide: true
    intro: Rads never wear off. Make a HLH save on reaching each band, and at every 50 rads after that.
    columns:
      rads: range
      onset: text
      made: {type: text, label: Save made}
      failed: {type: text, label: Save failed}
      illness: {type: text, label: While ill}
    rows:
      - [100-399, 1d6 hours, No illness, Ill 1d6 ÷ 2 days, STR and END halved]
      - [400-599, 1d6 days, Ill 1d6 ÷ 2 days, Ill 1d6+3 days, STR and END halved; 1–2 EDP a day]
      - [600-900, 4d6 days, Ill 2d6 days, Ill; 10d6 EDP, As at 400]
      - [901+, n/a, Dies in 3d6 days, Dies in 3d6 days, As at 400]

  hazards:
    title: Fire, shocks and other harm
    source: Falling; Drowning; Fire; Electricity; Starvation; Encounters
    columns:
      name: {type: text, label: Hazard}
      harm: text
    rows:
      - [Flames, Flammable clothes catch half the time]
      - [On fire, "DV 2 each **M**, at the burning level"]
      - [Electricity, "DV 1 per 10 volts, from 1 amp; random location"]
      - [Drowning, Up to 6d6 WDP a turn]
      - [Fall from a mount, DV 1d6; random location]
      - [Bomb crater, 2d6 rads per 5 minutes]

  falling:
    title: Falling
    source: Falling
    intro: ½ DV for each foot beyond the first five. Impact damage, to a random location.
    columns:
      metres: integer
      dv: {formula: half_up((metres / 0.3048 - 5) / 2), label: DV}
    rows: [[2], [3], [4], [6], [9], [12], [15], [21]]

  falling-objects:
    title: DV of falling objects
    source: Falling Objects
    intro: 1 DV per 10 kg, plus 1 per metre dropped, to a random location.
    columns:
      kg: {type: integer, label: kg}
      base: {formula: half_up(kg / 10), hidden: true}
      from_2: {formula: base + 2, label: 2 m}
      from_5: {formula: base + 5, label: 5 m}
      from_10: {formula: base + 10, label: 10 m}
      from_20: {formula: base + 20, label: 20 m}
    rows: [[10], [20], [40], [100]]

  food:
    title: Daily food
    source: Starvation
    intro: A day’s food, or one military ration, is {sum(each.points for each in tables.food)} points.
    columns:
      name: {type: text, label: Food}
      points: integer
    rows:
      - [Meat, 1700]
      - [Dairy, 500]
      - [Grain, 400]
      - [Fruit and vegetables, 400]

  starvation:
    title: Starvation
    source: Starvation
    columns:
      name: {type: text, label: Each day without}
      edp: {type: integer, label: EDP lost}
    rows:
      - [Food, 10]
      - [Water, 30]
    notes:
      - Rest restores none of it until the character eats and drinks.
