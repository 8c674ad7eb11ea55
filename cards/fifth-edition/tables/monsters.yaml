format: 1
title: Monsters
tables:
  challenge:
    title: Challenge
    source: SRD 5.1, Monsters
    columns:
      name: {type: text, label: CR}
      rating: {type: number, hidden: true}
      proficiency: {formula: "max(2, 1 + up(rating / 4))", signed: true, label: Bonus}
      xp: {type: integer, label: XP}
    rows:
      - ["0", 0, 10]
      - [1/8, 0.125, 25]
      - [1/4, 0.25, 50]
      - [1/2, 0.5, 100]
      - ["1", 1, 200]
      - ["2", 2, 450]
      - ["3", 3, 700]
      - ["4", 4, 1100]
      - ["5", 5, 1800]
      - ["6", 6, 2300]
      - ["7", 7, 2900]
      - ["8", 8, 3900]
      - ["9", 9, 5000]
      - ["10", 10, 5900]
      - ["11", 11, 7200]
      - ["12", 12, 8400]
      - ["13", 13, 10000]
      - ["14", 14, 11500]
      - ["15", 15, 13000]
      - ["16", 16, 15000]
      - ["17", 17, 18000]
      - ["18", 18, 20000]
      - ["19", 19, 22000]
      - ["20", 20, 25000]
      - ["21", 21, 33000]
      - ["22", 22, 41000]
      - ["23", 23, 50000]
      - ["24", 24, 62000]
      - ["25", 25, 75000]
      - ["26", 26, 90000]
      - ["27", 27, 105000]
      - ["28", 28, 120000]
      - ["29", 29, 135000]
      - ["30", 30, 155000]

  # The first that matches a monster's name, or else its type, is its icon.
  pictures:
    title: Pictures
    hidden: true
    columns: {name: text, by: text, picture: text}
    rows:
      - ["*wolf", name, wolf-head]
      - ["*dog", name, mdi-dog-side]
      - ["*hound", name, wolf-howl]
      - ["*mastiff", name, mdi-dog-side]
      - ["*jackal", name, fox]
      - ["*hyena", name, wolf-howl]
      - ["*worg", name, wolf-head]
      - ["*spider", name, spider-face]
      - ["*snake", name, snake]
      - ["*snakes", name, snake]
      - ["*naga", name, venomous-snake]
      - ["*rat", name, mdi-rodent]
      - ["*rats", name, mdi-rodent]
      - ["*bat", name, batwings]
      - ["*bats", name, batwings]
      - ["cat", name, cat]
      - ["*lion", name, lion]
      - ["*tiger", name, lion]
      - ["*panther", name, cat]
      - ["*horse", name, mdi-horse]
      - ["*pony", name, mdi-horse]
      - ["*unicorn", name, mdi-unicorn]
      - ["*owl", name, mdi-owl]
      - ["*raven", name, raven]
      - ["*ravens", name, raven]
      - ["*eagle", name, feathered-wing]
      - ["*hawk", name, feathered-wing]
      - ["*shark", name, shark]
      - ["*octopus", name, octopus]
      - ["kraken", name, octopus]
      - ["*crab", name, crab-claw]
      - ["*beetle", name, beetle]
      - ["*lizard", name, gecko]
      - ["*crocodile", name, gecko]
      - ["*saurus", name, dinosaur]
      - ["*saurusrex", name, dinosaur]
      - ["*elephant", name, mdi-elephant]
      - ["mammoth", name, mdi-elephant]
      - ["*goat", name, capricorn]
      - ["*boar", name, mdi-pig-variant]
      - ["*wasp", name, mdi-bee]
      - ["hydra", name, hydra]
      - ["wyvern", name, wyvern]
      - ["*skeleton", name, broken-skull]
      - ["ghost", name, mdi-ghost]
      - ["specter", name, mdi-ghost]
      - ["wraith", name, mdi-ghost]
      - ["vampire*", name, batwings]
      - ["*mage", name, burning-book]
      - ["knight", name, knight-helmet]
      - ["guard", name, helmet]
      - ["veteran", name, helmet]
      - ["priest", name, ankh]
      - ["acolyte", name, ankh]
      - ["bandit*", name, hood]
      - ["assassin", name, hood]
      - ["spy", name, hood]
      - ["goblin", name, bone-knife]
      - ["hobgoblin", name, cracked-helm]
      - ["orc", name, axe]
      - ["minotaur", name, taurus]
      - ["centaur", name, sagittarius]
      - ["fire*", name, alien-fire]
      - ["water*", name, droplet-splash]
      - ["air*", name, fluffy-swirl]
      - ["aberration*", type, eye-monster]
      - ["*beast*", type, pawprint]
      - ["celestial*", type, angel-wings]
      - ["construct*", type, gears]
      - ["dragon*", type, dragon]
      - ["elemental*", type, crystal-cluster]
      - ["fey*", type, fairy]
      - ["fiend*", type, horns]
      - ["giant*", type, muscle-up]
      - ["humanoid*", type, player]
      - ["monstrosity*", type, monster-skull]
      - ["ooze*", type, gloop]
      - ["plant*", type, thorny-vine]
      - ["undead*", type, death-skull]

  # The licence asks for these very words. The SRD 5.1's are in game.yaml.
  notices:
    title: Notices
    hidden: true
    columns: {name: text, words: text}
    rows:
      - name: srd-2024
        words: >-
          This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC,
          available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0
          International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
