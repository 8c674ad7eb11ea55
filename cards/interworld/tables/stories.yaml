format: 1
title: Stories
tables:
  backgrounds:
    title: Backgrounds
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Grew up in a lighthouse whose lamp pointed inland, at a gateway. Went through on the night that something signalled back.
      - Took the last tram home, and got off in a city with the same streets and a different king.
      - Was raised by a travelling fair that played a new world each week, and was left behind at the ninth.
      - Comes from an Earth where the ice never went back, and still cannot pass firewood without picking it up.
      - Spent six years stamping papers at a gateway customs post, and one morning stamped a set for personal use.
      - Was evacuated as a child from a world with a week to live. Still has the luggage label, and asks after the other children.
      - Signed on with a survey for ninety days. The firm went bankrupt on the fortieth, and sold the way home.
      - Was found as a baby in a left-luggage office, wrapped in a newspaper from a country that never was.
      - Served on the losing side of a war that most worlds never had, and likes to visit the towns that are still standing.
      - Inherited a house with one more door inside than out, and a drawer of unpaid bills from the other side.
      - Was the only passenger to walk away from an airship that came down between two worlds. The inquiry is still open.
      - Comes from a Rome that never fell, and is polite about other people’s plumbing.
      - Carried the post between four worlds until the route closed. One letter is still undelivered.
      - Was sentenced to exile by a court that chose the gateway with dice, and has done rather well out of it.
      - Grew up in an order that had guarded a sealed arch for nine centuries, and was on watch when it opened.
      - Came home from a weekend away to find a double in the kitchen, whom the family preferred.
      - Sold umbrellas in a world where it had just begun to rain for good, and left on the last boat.
      - Answered an advertisement for a person with no dependants and a strong stomach. The employer has yet to appear.
      - Was shipwrecked for three years on an Earth with no people, and still says good morning to furniture.
      - Ran a boarding house beside a gateway, and set out after a lodger who left owing rent and a ticking trunk.
      - Was born aboard a train that crosses eleven worlds, and is a citizen of none of them.
      - Volunteered for a ten-minute experiment at a university. Means to go back for the fee.
      - Was brought up to marry into a royal house, and left by the wardrobe on the eve of the wedding.
      - Worked the salvage crews that strip abandoned worlds, until one turned out not to be abandoned.

  ties:
    title: Ties
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Was dragged through a closing gateway by <other>, and lost only a boot.
      - Went to the funeral of <other> in another world, and gave the speech.
      - Owes <other> a year’s wages, in a currency that neither can find again.
      - Shared a quarantine cell with <other> for forty days, and knows every one of the stories.
      - Was hired to bring <other> home, and has stopped sending reports.
      - Holds half of a map. The other half is with <other>, and the edges do not quite agree.
      - Grew up next door to a double of <other>, and keeps recalling things that they never did together.
      - Once wounded <other> by mistake in the dark, and has gone first through every door since.
      - Learned the gateway trade from <other>, bad habits included.
      - Has agreed a password with <other>, in case either is ever replaced.
      - Stood bail for <other>, and cannot go back to that world until they both do.
      - Is married to <other> under the law of one world, after a mistake at a border desk.
      - Has promised to carry the ashes of <other> home, and would rather not have to.
      - Keeps a running score with <other> of who has saved whom, and is two behind.
      - Owns a third of a riverboat with <other>. They are both looking for the partner who has the boat.
      - Was nursed through gate fever by <other>, and does not know what was said in the delirium.
      - Came back with <other> from an expedition of twelve. They tell it differently.
      - Has bet <other> everything they both own on which will see home first.
      - Took the blame for something that <other> did, and has never brought it up. Not once.
      - Speaks a dead world’s language that only <other> still understands.
      - Was told by a fortune-teller to stay close to <other>, but not why or for how long.
      - Fought against <other> at a siege, and they surrendered to each other on the same night.
      - Appears beside <other> on a wanted poster, and resents having the smaller reward.
      - Writes the letters that <other> sends home, and has begun to improve on the facts.

  secrets:
    title: Secrets
    hidden: true
    origin: reconstructed
    columns: {text: text}
    rows:
      - Is the double of the person whose name is on the papers. The original is alive, and one world behind.
      - Reports on the party to the gate wardens, who hold a sister as surety. The next report is overdue.
      - Carries a key that closes a gateway for good, and has used it once with people on the far side.
      - Loses a memory at each crossing, and hides it with a notebook. Somebody else has been writing in it.
      - Sold the way to a peaceful world to a mining company, whose agent now wants another.
      - Is followed through every gateway, a day later, by the same grey hound.
      - Is heir to a throne. The regent’s knights have orders to bring back the signet ring, with or without the hand.
      - Carries a fever without suffering from it. Two of the towns on the party’s route have since shut their gates.
      - Has seen a photograph of the party lying dead in a room with green tiles, and checks every floor.
      - Owes a mind hunter one favour, to be named. It will be asked for in a dream.
      - Is smuggling an egg, which must be kept warm and has started to tap.
      - Knows that home was destroyed last spring, and goes on talking about going back.
      - Killed a double in a panic, and kept the wallet. The widow has hired a detective.
      - Hears gateways whisper a number, which is one lower each time. It has reached six.
      - Deserted from an army that is preparing to invade the next world on the route, and knows the date.
      - Has a forged gate pass, of a batch that the wardens learned to spot last week.
      - Left a child with foster parents in a safe world. This month’s payment came back unopened.
      - Has been paid to see that the party reaches its goal three days late, and has spent the money.
      - Died once, and was mended by a machine that expects its parts back in a year.
      - Stole the idol that kept a village’s gateway shut, and has heard what came through.
      - Is the anonymous author of a popular guide to the worlds, and invented the chapter that the party is relying on.
      - Has met the party’s patron before, under another name, running a slave market.
      - Wakes some mornings with muddy boots and a pocketful of strange coins.
      - Led bandits to a caravan in return for being spared. One other traveller lived, and never forgets a voice.
