# An actor of Foundry VTT that no game's own mapping knows.
keys: [name, type, system, items]
when: known(first(prototypeToken, system.abilities, system.attributes))
refuse:
  - fault: this seems to be a Foundry VTT actor, of a game or a kind that cannot be read
    remedy: only its fifth-edition player characters can be, so type this one in
