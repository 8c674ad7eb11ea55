format: 1
title: The campaign
tables:
  encounters:
    title: Encounters
    source: Encounters
    intro: Roll once a day and once an hour. The rolls and the three subtables are lost; write in your own.
    columns:
      name: {type: text, label: Encounter}
      daily: any
      hourly: any
      details: text
    rows:
      - [Aliens, "?", "?", Usually 1–6 Bectraa scouts]
      - [Alien equipment, "?", "?", Unusable]
      - [Alien vehicle, "?", "?", Wrecked Black Widow or Newt]
      - [Resistance, "?", "?", Pack of 1–10; never hostile]
      - [Sympathisers, "?", "?", Informers for the aliens]
      - [Animal, "?", "?", Hostile 1 time in 6]
      - [Army, "?", "?", Ill-equipped platoon]
      - [Bomb crater, "?", "?", Radius 1d6 × 100 m]
      - [City, "?", "?", High risk of disease]
      - [Community, "?", "?", 1d6 × 30 people]
      - [Equipment, "?", "?", Worth up to 2d6 × 100]
      - [Notable person, "?", "?", Trader or leader]
      - [Travellers, "?", "?", Refugees or a caravan]
      - [Vehicle, "?", "?", "Worth up to 2d6 × 10,000"]
      - [Weather, "?", "?", Severe if daily; else moderate]
    notes:
      - Worth is in barter points.

  distilling:
    title: Distilling fuel
    source: Distilling Alcohol
    intro: A still turns 80 kg into 135 litres in 4–5 days. Fuels cannot share a tank.
    columns:
      name: {type: text, label: Fuel}
      made_from: text
      burns: {type: integer, label: Litres per litre of petrol}
    rows:
      - [Ethanol, Grain, 3]
      - [Methanol, Wood, 4]

  timeline:
    title: Timeline
    source: Timeline
    columns:
      year: text
      events: text
    rows:
      - [1961, First man in space]
      - [1969, First Moon landing]
      - [1972, Pioneer 10 sets out with a map to Earth]
      - [1977, Voyager 1 sets out with Earth’s greetings]
      - [1981, Columbia flies]
      - [1983, Pioneer 10 quits the solar system]
      - [1988, A stray gate takes Voyager 1 to the Concourse]
      - [1994, Drazil envoys build a gate behind the Sun]
      - [1995, Warships gather; the gate drifts; Draconian Sauria seizes command]
      - [1996, Scouts land; one ship is found; GLOSUR is founded; the characters go into hiding]
      - [1997, "First Alien War: space centres, then cities, attacked"]
      - [1999, Nuclear strikes drive the aliens off]
      - [2001, The aliens return; Titan wrecks the gate; Second Alien War]
      - [2002, Nuclear weapons no longer work against them]
      - [2003, Earth falls; terraforming and slavery begin]
      - [2005, "**The present:** partisans and hidden communities; a second gate is begun"]
      - [2009, GLOSUR’s teams are due to emerge]
