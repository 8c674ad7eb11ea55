# For rolled characters, who are 19 to 29 in 2005. None of this is in the rulebook.
format: 1
title: Stories
tables:
  backgrounds:
    title: Backgrounds
    hidden: true
    origin: reconstructed
    columns: {background: text}
    rows:
      - Was at a summer camp when the first ships landed. No parents came, and the camp became the settlement.
      - Spent two years cutting timber for the Bectraa, and escaped down the river under a raft of logs.
      - Grew up in a city lord’s tower block, and paid for the way out with the family’s last generator.
      - Was called up in the final month of the second war, and was never told where to report.
      - Sat out both wars in a nickel mine with forty others, and still finds the sky too large.
      - Worked a trading barge on the lakes until a light tank used it for practice.
      - Was raised by an uncle who had stocked a bunker for quite a different end of the world.
      - Woke from the gas in a school gymnasium, the only one there whom the shuttle had not collected.
      - Walked south from the Arctic front with a Russian deserter, and swears fluently in two languages.
      - Carried messages between Wolf Packs by bicycle, until three in a row failed to keep the meeting.
      - Tended the family farm until the terraformers flooded it. The roof still shows in a dry summer.
      - Stripped cars along the old highway for barter, and knows which tunnels have something living in them.
      - Travelled with a fair that still tours the hidden villages, and stayed behind here with a fever.
      - Was a first-year student when the campus was bombed, and hauled sixty library books here in a canoe.
      - Comes from a settlement that a sympathiser sold for a winter’s fuel. Nine people got out.
      - Fed the beasts at a Bectraa arena, and left on the night that somebody unbarred the dracosaun’s pen.
      - Guided refugees round the bomb craters with a borrowed Geiger counter, until its battery died.
      - Kept a lighthouse dark for three years, and counted the shuttles that passed over it.
      - Was found on the ice with no boots and no memory of the autumn. The settlement voted, narrowly, to share its food.
      - Is the child of the settlement’s first leader, who was voted out and has not left the house since.
      - Ran medicine through the alien cordon round a city, by way of its storm drains.
      - Lived in a stalled freight train with two younger cousins, eating its cargo of tinned peaches.

  ties:
    title: Ties
    hidden: true
    origin: reconstructed
    columns: {tie: text}
    rows:
      - Was carried out of the gas by <other>, and remembers none of it.
      - Owes <other> forty litres of ethanol, and keeps offering other things.
      - Shared a chain with <other> on a Bectraa work gang. They still walk in step.
      - Promised a dying friend to keep <other> alive, and is not subtle about it.
      - Shot at <other> in the dark on the night they met, and is reminded of it weekly.
      - Spoke up for <other> at the settlement’s gate, and will be thrown out too if that proves a mistake.
      - Went to school with <other>. Nobody else alive remembers their street.
      - Has agreed with <other> that neither will let the other be taken alive.
      - Owns half of a motorcycle. The other half belongs to <other>, who has the key.
      - Once left <other> for dead at a river crossing, and has taken the worst watch ever since.
      - Is teaching <other> to swim, because the Bectraa cannot.
      - Sat up with <other> through nine nights of fever, and heard a good deal.
      - Has a standing bet with <other> on who will first see the inside of a shuttle and come back.
      - Was engaged to a cousin of <other>, who vanished on a supply run. They both still look.
      - Trusts <other> to judge strangers, and waits for a nod before shaking any hand.
      - Wears a winter coat that <other> gave up in the worst January that anyone remembers.
      - Blames <other> for the loss of a good truck, and is beginning to suspect that this is unfair.
      - Plays chess with <other> on watch, without a board. Each believes that the other cheats.
      - Buried a town’s dead with <other>, and they go back together every spring.
      - Was chosen over <other> to lead a raid, and it went badly. Asks for advice these days.
      - Carries a sealed letter, to be opened only if <other> dies.
      - Worked out a code of whistles with <other>, which has saved them twice and started one fight.

  secrets:
    title: Secrets
    hidden: true
    origin: reconstructed
    columns: {secret: text}
    rows:
      - Leaves notes for a sympathiser under a road sign, in return for news of a captive brother. The next is due in three days.
      - Breathed the suppression gas last week, and is hiding a rash that has started to spread.
      - Has a Drazil’s tracking bead under one shoulder blade, and believes it to be shrapnel.
      - Is using the name of a dead Wolf Pack courier, whose comrades are on their way to collect a package.
      - Keeps a living Tenh-Ceredium in a drum of its fluid in the old dairy. The fluid is running low.
      - Fell asleep on watch on the night of the last raid. Somebody else was banished for it.
      - Knows the way into an army depot, and is saving it to buy a place in a better settlement.
      - Was sent by a city lord to count the settlement’s guns, and is a month late with the report.
      - Feeds an altered being in a culvert outside the fence. It used to be family, and it has begun to follow.
      - Carries a GLOSUR key card taken from a body. Two polite strangers have been asking about that body.
      - Traded the settlement’s reserve of antibiotics for a promise, and filled the bottles with aspirin.
      - Reports every tenth night, by radio, to a Russian colonel who does not believe in the aliens.
      - Saved an Okna from drowning, and holds its token. It is good for one favour, and damning if found.
      - Gave up the position of another settlement under questioning. A survivor has just moved in next door.
      - Knows where an unexploded nuclear warhead lies, and has been thinking about the nearest alien mine.
      - Has orders from the Resistance to kill the settlement’s leader, and has begun to doubt the evidence.
      - Understands spoken Drazilian, and cannot admit it without explaining two comfortable years.
      - Took a dracosaun’s egg to sell, and hid it behind the still. It is warm there.
      - Has a child in a labour camp, and would trade anyone in the party for that one release.
      - Is having blackouts, and twice has woken miles away, facing the same hill.
      - Killed a scavenger over a crate that proved to be empty. The scavenger’s sister leads the next caravan.
      - Invented the safe haven in the north to comfort a child. Thirty people now plan to leave for it at the thaw.
