# A sheet finds its pictures here, since the lists of figures are not its catalogues.
# An alias would rename a player's weapon, so each name has a row of its own.
format: 1
title: Pictures
tables:
  weapon-icons:
    title: Pictures of weapons
    hidden: true
    icon: bomb-explosion
    columns: {name: text}
    rows:
      - [Crossbow, {icon: crossbow}]
      - [Revolver, {icon: revolver}]
      - [Autopistol, {icon: pistol}]
      - [Automatic pistol, {icon: pistol}]
      - [Pistol, {icon: pistol}]
      - [Blaster, {icon: blaster-pistol}]
      - [Shotgun, {icon: shotgun}]
      - [Hunting rifle, {icon: hunting-rifle}]
      - [Rifle, {icon: hunting-rifle}]
      - [Submachine gun, {icon: submachine-gun}]
      - [Assault rifle, {icon: mp5}]
      - [Machine gun, {icon: machine-gun}]
      - [Rocket launcher, {icon: rocket-launcher}]
      - [Bare hands, {icon: clenched-fist}]
      - [Fist, {icon: clenched-fist}]
      - [Fists, {icon: clenched-fist}]
      - [Knife, {icon: bowie-knife}]
      - [Dagger, {icon: plain-dagger}]
      - [Club, {icon: spiked-mace}]
      - [Spear, {icon: spear-head}]
      - [Sword, {icon: broadsword}]
      - [Machete, {icon: broadsword}]
      - [Axe, {icon: battered-axe}]
      - [Sledgehammer, {icon: large-hammer}]
      - [Chain blade, {icon: chain-blade}]
      - [Power gauntlet, {icon: power-gauntlet}]
      - [Fire bottle, {icon: fire-bottle}]
      - [Frag grenade, {icon: grenade}]
      - [Grenade, {icon: grenade}]
      - [Bite, {icon: bear-trap}]
      - [Claw, {icon: bird-claw}]
      - [Pincers, {icon: crab-claw}]
      - [Sting, {icon: barbed-arrow}]

  ability-icons:
    title: Pictures of special abilities
    hidden: true
    icon: biohazard
    columns: {name: text}
    rows:
      - [Scaly skin, {icon: gecko}]
      - [Bone plates, {icon: heavy-shield}]
      - [Night eyes, {icon: burning-eye}]
      - [Two-handed, {icon: dervish-swords}]
      - [Steady aim, {icon: targeted}]
      - [Eagle eye, {icon: eyeball}]
      - [Quick draw, {icon: crossed-pistols}]
      - [Hoarder, {icon: ammo-bag}]
      - [Hard to kill, {icon: broken-skull}]
      - [Sixth sense, {icon: aware}]
