format: 1
title: Phase
template: alien-dawn/phase.html
colour: "#1d4f91"
back: waves
icon: clock
deal: {gm: 1}
# The rulebook fixes the single 11 and, by arithmetic, the six R cards, but no other count.
origin: reconstructed
common:
  # Who acts on each face. The off hand acts on half the main weapon's number, halves rounding up.
  phases:
    2: {skill: [2, 2], dex: 2 or less, off_hand: [2, 4]}
    3: {skill: [3, 3], dex: 3, off_hand: [5, 6]}
    4: {skill: [4, 4], dex: 4, off_hand: [7, 8]}
    5: {skill: [5, 5], dex: 5, off_hand: [9, 10]}
    6: {skill: [6, 6], dex: 6, off_hand: [11, 11]}
    7: {skill: [7, 7], dex: 7}
    8: {skill: [8, 8], dex: 8}
    9: {skill: [9, 9], dex: 9}
    10: {skill: [10, 11], dex: 10 or more}
    11: {skill: [11, 11], dex: 11 or more}
    M:
      title: Movement
      text: >-
        Anyone not engaged may move, lowest movement number first.
        The unconscious may try a **WIL** save.
    R:
      title: Recovery
      text: >-
        Everyone discards one **stun** card and rises one step.
        It takes no time.
fields:
  face: {type: choice, choices: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, M, R]}
how_to:
  - "The GM shuffles, then turns and calls one card at a time. Each is a second; the deck is a minute."
  - "**A number**: skills with that SST act, higher skill level first. That DEX takes a random action."
  - "SST 11 acts on every 10 as well."
  - "**M**: movement, lowest movement number first."
  - "**R**: discard a stun and rise a step. It takes no time."
  - "Out of cards? Shuffle for the next turn."
extras: 9
cards:
  - {number: 1, face: 2}
  - {number: 2, face: 2}
  - {number: 3, face: 3}
  - {number: 4, face: 3}
  - {number: 5, face: 3}
  - {number: 6, face: 4}
  - {number: 7, face: 4}
  - {number: 8, face: 4}
  - {number: 9, face: 4}
  - {number: 10, face: 5}
  - {number: 11, face: 5}
  - {number: 12, face: 5}
  - {number: 13, face: 5}
  - {number: 14, face: 5}
  - {number: 15, face: 6}
  - {number: 16, face: 6}
  - {number: 17, face: 6}
  - {number: 18, face: 6}
  - {number: 19, face: 6}
  - {number: 20, face: 6}
  - {number: 21, face: 7}
  - {number: 22, face: 7}
  - {number: 23, face: 7}
  - {number: 24, face: 7}
  - {number: 25, face: 7}
  - {number: 26, face: 7}
  - {number: 27, face: 7}
  - {number: 28, face: 8}
  - {number: 29, face: 8}
  - {number: 30, face: 8}
  - {number: 31, face: 8}
  - {number: 32, face: 8}
  - {number: 33, face: 8}
  - {number: 34, face: 8}
  - {number: 35, face: 8}
  - {number: 36, face: 9}
  - {number: 37, face: 9}
  - {number: 38, face: 9}
  - {number: 39, face: 9}
  - {number: 40, face: 9}
  - {number: 41, face: 9}
  - {number: 42, face: 9}
  - {number: 43, face: 9}
  - {number: 44, face: 9}
  - {number: 45, face: 10}
  - {number: 46, face: 10}
  - {number: 47, face: 10}
  - {number: 48, face: 10}
  - {number: 49, face: 10}
  - {number: 50, face: 10}
  - {number: 51, face: 10}
  - {number: 52, face: 10}
  - {number: 53, face: 10}
  - {number: 54, face: 10}
  - {number: 55, face: 11}
  - {number: 56, face: M}
  - {number: 57, face: M}
  - {number: 58, face: M}
  - {number: 59, face: M}
  - {number: 60, face: M}
  - {number: 61, face: R}
  - {number: 62, face: R}
  - {number: 63, face: R}
  - {number: 64, face: R}
  - {number: 65, face: R}
  - {number: 66, face: R}
