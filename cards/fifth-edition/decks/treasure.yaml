# The figures are the SRD's, and the words are this project's own.
format: 1
title: Treasure
design: item
cards:
  - {name: Potion of Healing, type: Potion, icon: bubbling-potion, Worth: 50 gp, text: "**Action:** drink it, or pour it into a friend, to heal **2d4 + 2**."}
  - {name: Potion of Greater Healing, type: Potion, icon: bubbling-potion, text: "**Action:** drink it, or pour it into a friend, to heal **4d4 + 4**."}
  - {name: Potion of Climbing, type: Potion, icon: fizzing-flask, text: "For an hour you climb as fast as you walk, and with advantage."}
  - {name: Potion of Water Breathing, type: Potion, icon: droplet-splash, text: For an hour you need no air under water.}
  - {name: Antitoxin, type: Flask, icon: fizzing-flask, Worth: 50 gp, text: For an hour your saves against poison have advantage.}
  - {name: Holy Water, type: Flask, icon: ankh, Worth: 25 gp, text: "**Action:** throw it up to 20 feet, untrained. A fiend or undead that it hits takes **2d6** radiant."}
  - {name: "Alchemist's Fire", type: Flask, icon: alien-fire, Worth: 50 gp, text: "**Action:** throw it up to 20 feet, untrained. A hit burns for **1d4** at the start of each turn, until an action and a DC 10 DEX check put it out."}
  - {name: "Weapon +1", type: Magic item, icon: relic-blade, text: "It is magic, and adds **1** to hit and to damage."}
  - {name: "Shield +1", type: Magic item, icon: heavy-shield, text: "It adds **3** to your AC, where a plain one adds 2."}
  - {name: Cloak of Protection, type: Magic item, icon: hood, text: "Once you are attuned to it, it adds **1** to your AC and to every save."}
  - {name: Bag of Holding, type: Magic item, icon: mdi-sack, text: "It weighs 15 pounds, however full, and takes 500. Fetching something out is an action."}
  - {name: Gem, type: Valuable, icon: crystal-cluster, Worth: 50 gp, text: Any town will change it for coin.}
  - {name: Purse of Gold, type: Valuable, icon: coin, Worth: 25 gp, text: "Counted twice, and it came out the same."}
