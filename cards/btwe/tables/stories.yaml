format: 1
title: Stories
tables:
  backgrounds:
    title: Backgrounds
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Slept through the Fourth World War in a faulty vat, and was let out by looters who wanted the copper.
      - Guarded a missile silo for eleven years before opening it, and found it empty.
      - Was sold to a Norm stockade for forty sacks of seed potatoes, and worked off the price.
      - Served in the Western Alliance’s marines, and walked home from a coast that is now under water.
      - Spent six winters among Muties in a drowned car park, and still knows their whistles.
      - Was marked as a factory reject, and so missed the battle that killed the rest of the batch.
      - Rode with raiders until they burned a granary, then left with their only map.
      - Escorted salt caravans over the dry lakes, until the last one was paid for in forged cards.
      - Was the demonstration model at arms fairs, and can still recite the brochure.
      - Dug graves through the Fifth World War, being the only one in town who could not catch it.
      - Was raised by a Norm schoolteacher who found the vat, and had no idea what was in it.
      - Held a dam alone for a summer. The town below has put up a statue of somebody else.
      - Was a general’s bodyguard in a sealed bunker, and left when the food began to be counted.
      - Fought for both sides in the Third World War, through a clerical error.
      - Kept a lighthouse going for nine years, on a shore from which the sea had gone.
      - Was sheriff of three settlements in turn, and was voted out of each once it was safe.
      - Woke in a crater five years ago with a fresh scar, good boots and no memory of either.
      - Hauled books out of a burning city for a Norm who paid by the kilo, and read a few on the way.
      - Was kept in a cage by a travelling show, and stayed a year longer than the lock required.
      - Tried farming. The soil killed the wheat, and something in the well took the goat.

  ties:
    title: Ties
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Was carried out of a hot zone by <other>, who has never mentioned the dose.
      - Once had orders to kill <other>. They have both read them, and agree that the spelling is poor.
      - Owes <other> thirty cards and a working motorcycle.
      - Came out of the vat next to that of <other>, four minutes earlier, and pulls rank.
      - Has two pints of blood from <other>, and claims to have picked up the temper with it.
      - Knows half the code to a supply bunker. <other> knows the rest.
      - Has promised to shoot <other> at the first sign of mutation, and checks every morning.
      - Is teaching <other> to read from a tractor manual.
      - Left <other> for dead at a river crossing, and has taken the first watch ever since.
      - Shares one gas mask with <other>. They toss a card for it.
      - Helped <other> deliver a Norm baby, who is named after them both.
      - Lost a duel to <other>, and is owed a rematch once there are bullets to spare.
      - Served under <other> in the war, and still cannot sleep until told to stand down.
      - Was chained to <other> in a salt mine. Each has kept half of the chain.
      - Is barred from the same four stockades as <other>, for something that only one of them did.
      - Carries a letter for <other>, to be handed over when things cannot get worse.
      - Trusts nobody but <other> to dig out a bullet.
      - Buried a friend with <other>. They go back each spring to mend the marker.
      - Was talked out of walking into the desert by <other>, and wants to return the favour.
      - Has a running bet with <other> on who will first see a live bird.

  secrets:
    title: Secrets
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Must obey anyone who speaks a certain six-word phrase. A trader has just bought the manual that lists it.
      - Is growing scales under one arm. The next stockade strips and inspects its visitors.
      - Sold a village’s gate code to raiders. One child survived, and is now old enough to hold a rifle.
      - Has a beacon in the spine, which began to tick last week. Something is following it.
      - Was built to last twenty-five years, and has heard of a laboratory that can reset the clock.
      - Carries a Fifth World War plague without symptoms. Norms fall ill about nine days after a visit.
      - Knows where an unfired warhead lies, and has told one person too many.
      - Leaves food for a Mutie who follows the party, and who was once their commanding officer.
      - Took this name from a dead Neo, whose creditors and spouse are both still looking.
      - Reports the party’s movements by radio to a voice that claims to be the Western Alliance.
      - Has a Norm family under another name, and a warlord has found out where.
      - Turned one of the two keys that began the Fourth World War. The holder of the other wants to meet.
      - Has hidden six unopened vats in a cellar. The generator has fuel for one more month.
      - Is worth 500 C, alive, to a surgeon who takes Neos apart to see how they work.
      - Blacks out when an air-raid siren sounds, and wakes up having finished some old mission.
      - Stole the filter from a town’s only clean well, and still has it.
      - Is greeted by sentry robots as a superior officer, and dreads the day that they ask for orders.
      - Has promised a raider chief one of the party, in exchange for a captured batch-mate.
      - Has found a green valley, and killed the only other witness. The witness kept a diary.
      - Has a double from the same batch, who robs caravans and leaves this name behind.
