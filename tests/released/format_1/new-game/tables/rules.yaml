# yaml-language-server: $schema=../.schemas/tables.json
format: 1
title: On the road
tables:
  tests:
    title: Making a test
    steps:
      - Roll **2d6** and try for your skill's target, or under it.
      - Without the skill, the target is the attribute less 2.
      - Spend a reroll to throw both dice again.
  skills:
    title: Skills
    columns:
      skill: text
      uses: {type: choice, choices: [GRIT, WIT, LUCK]}
    rows:
      - [Climbing, GRIT]
      - [Fighting, GRIT]
      - [Foraging, LUCK]
      - [Haggling, WIT]
      - [Lore, WIT]
      - [Sneaking, LUCK]
  weather:
    title: Weather
    dice: 2d6
    columns:
      roll: {type: range, label: 2d6}
      sky: text
      pace: {type: integer, signed: true}
      km: {label: km a day, formula: 25 + 5 * pace}
    rows:
      - [2-3, Storm, -3]
      - [4-6, Rain, -1]
      - [7-10, Grey but dry, 0]
      - [11-12, Clear, +1]
