format: 1
name: Toll bandit
icon: cloak-and-dagger
role: even match
hook: Did not build the gateway, but has put a rope across it.
mass: 72
attributes: {IN: 11, WL: 10, PER: 13, ST: 12, AG: 13, FT: 12, SP: 11}
skills: {Medium Bow: 7, Short Sword: 5, Stealth: 5, Concealment: 4}
weapons: [{name: Medium Bow, ammunition: 12}, Short Sword]
armour: [Light leather]
gear: [Coins of nine worlds, Signal whistle]
notes: One names the price, while the rest wait in medium cover 10 m off. They bargain once a third of them are down.
reconstructed: all
method: This foe is ours, as the rulebook has none.
