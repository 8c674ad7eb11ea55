format: 1
game: interworld
name: Sefa Lindgren
role: psychic
hook: Has not needed a match, or an introduction, since her third gateway.
gender: female
age: 26
height: 171
mass: 60
appearance: Singed cuffs, dark glasses
attributes: {IN: 12, WL: 21, PER: 11, ST: 9, AG: 11, FT: 13, SP: 8, TAL: 6}
characteristic_roll: 16
skill_roll: 19
experience: 8
talents: [Psionics]
powers: {Pyrokinesis: 6, Telepathy: 4, Warning Sense: null}
skills: {Meditation: 5, Light Staff: 4, Psychology: 3, Streetwise: 3, Gambling: 2}
weapons: [Light Staff]
armour: [Light leather]
gear: [Dream diary, Aspirin x20, Small fire extinguisher]
background: A croupier until the cards, and then the players, began telling her things.
secret: Something on the far side of the gateways has started reading her back.
