format: 1
name: Errant knight
icon: knight-helmet
role: deadly foe
hook: Swore to hold a ford against all comers, and now holds any narrow place.
mass: 96
attributes: {IN: 11, WL: 16, PER: 10, ST: 20, AG: 15, FT: 17, SP: 13, TAL: 4}
talents: {Toughness: 4}
skills: {Bastard Sword: 10, Dagger: 5, Horsemanship: 7}
weapons: [Bastard Sword, Dagger]
armour: [Medium plate]
gear: [Faded favour, Warhorse]
notes: Parries, and is too proud to dodge. Accepts single combat and spares anyone who yields.
reconstructed: all
method: This foe is ours, as the rulebook has none.
