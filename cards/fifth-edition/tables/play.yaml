format: 1
title: Playing
tables:
  rolling:
    title: Rolling
    source: SRD 5.1, Using Ability Scores
    steps:
      - Roll a **d20** and add the number on your sheet.
      - With **advantage**, roll two and keep the better. With **disadvantage**, keep the worse. One of each cancels all.
      - Match or beat the **DC**, or the target’s **AC** for an attack.
      - A **20** on an attack die always hits, and doubles the damage dice. A **1** always misses.

  a-turn:
    title: Your turn
    source: SRD 5.1, Combat
    intro: Everyone rolls initiative once, and the highest goes first. A round is six seconds.
    steps:
      - "**Move** as far as your speed, in as many pieces as you like. Standing up costs half of it."
      - Take **one action**.
      - Take **one bonus action**, if something gives you one.
      - Keep **one reaction** for later, such as a swing at a foe who leaves your reach.

  actions:
    title: Actions
    source: SRD 5.1, Actions in Combat
    columns: {name: {type: text, label: Action}, gives: {type: text, label: What it gets you}}
    rows:
      - [Attack, "A swing or a shot, or a grab or a shove"]
      - [Cast, A spell that takes one action]
      - [Dash, Your speed again]
      - [Disengage, No free swings at you this turn]
      - [Dodge, "Disadvantage to hit you, and advantage on your DEX saves"]
      - [Help, Advantage on a friend’s next roll]
      - [Hide, A Stealth check]
      - [Ready, "An action held for a trigger, using your reaction"]
      - [Search, A Perception or Investigation check]

  difficulty:
    title: Difficulty
    source: SRD 5.1, Ability Checks
    columns: {name: {type: text, label: Task}, dc: {type: integer, label: DC}}
    rows: [[Very easy, 5], [Easy, 10], [Medium, 15], [Hard, 20], [Very hard, 25], [Nearly impossible, 30]]

  cover:
    title: Cover
    source: SRD 5.1, Cover
    columns: {name: {type: text, label: Cover}, bonus: {type: text, label: AC and DEX saves}}
    rows: [[Half, "+2"], [Three-quarters, "+5"], [Total, No target]]

  dying:
    title: At 0 hit points
    source: SRD 5.1, Damage and Healing
    steps:
      - You fall unconscious. If the damage left over is as much as your maximum, you die.
      - Each turn, roll a **d20**. 10 or more succeeds.
      - Three successes make you stable. Three failures kill you.
      - A **20** wakes you on 1 hit point. A **1** is two failures.
      - Being hurt is a failure, or two from a critical hit.

  resting:
    title: Resting
    source: SRD 5.1, Resting
    columns: {name: {type: text, label: Rest}, gives: {type: text, label: What comes back}}
    rows:
      - [Short, "An hour. Each hit die that you spend heals its roll + CON"]
      - [Long, "Eight hours. All hit points and spell slots, and half your hit dice"]

  travel:
    title: Travel
    source: SRD 5.1, Movement
    columns:
      name: {type: text, label: Pace}
      hour: {type: integer, label: Miles an hour}
      day: {type: integer, label: Miles a day}
    rows: [[Fast, 4, 30], [Normal, 3, 24], [Slow, 2, 18]]
