format: 1
game: interworld
name: Valeska Adeyemi
role: psychic
hook: Gets a headache near gateways, and has had one since Tuesday.
attributes: {IN: 12, WL: 16, PER: 10, ST: 10, AG: 11, FT: 11, SP: 8, TAL: 4}
gender: female
age: 30
height: 156
mass: 56
appearance: Unruly curls, a borrowed hat
characteristic_roll: 7
skill_roll: 21
latent: true
talents: [Psionics]
skills: {Meditation: 8, Psionics: 5, Light Handgun: 4, Psychology: 2, Streetwise: 3, First aid: 3, Carousing: 1}
weapons: [Light Handgun]
armour: [Light leather]
powers: [Probability Alteration, Precognition, Telepathy]
gear: [Dream diary, Aspirin, Dark glasses]
method: Psionics was chosen for this role, not rolled.
seed: 5
