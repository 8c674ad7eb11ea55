format: 1
name: Mind hunter
icon: arcane-mask
role: deadly foe
hook: Finds runaways across worlds, and has them walk home by themselves.
mass: 64
attributes: {IN: 16, WL: 21, PER: 15, ST: 9, AG: 12, FT: 14, SP: 13, TAL: 7}
talents: [Psionics]
powers: {Attack: 8, Domination: 8, Defense: null, Warning Sense: null}
skills: {Light Handgun: 4, Meditation: 5, Surveillance: 6}
weapons: [{name: Light Handgun, ammunition: 12}]
armour: [Light ballistic]
gear: [Warrant with the name left blank]
notes: Dominates the best-armed enemy first, and withdraws at 40 Endurance.
reconstructed: all
method: This foe is ours, as the rulebook has none.
