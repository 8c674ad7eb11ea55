format: 1
title: Stories
tables:
  backgrounds:
    title: Backgrounds
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Grew up in the hold of a tanker, two hundred miles from any sea. Left when the last deck was sold for scrap.
      - Was born inside a walled city, and put out of the gate at twelve for failing a blood test.
      - Walked behind a water convoy for nine years, catching what dripped. Knows every driver by their tyres.
      - Was raised by Skavengers, who traded the child for a working pump and still think that they did well.
      - Fought for both sides in the war over Bitter Well, which turned out to be dry.
      - Dug cable out of a dead city until the tunnel fell in, and was the only one of the shift to dig upwards.
      - Kept the lamp burning at a desert beacon for six years before learning that the road had moved.
      - Woke in a cold-sleep vault with a number on one wrist and forty empty beds on either side.
      - Served a warlord as food taster, and left on the one night that it would have mattered.
      - Comes from a village that worshipped its reactor, and was the first to ask why nobody grew old.
      - Toured the fuel towns with a fighting circus, until the main attraction ate the owner.
      - Farmed fungus in a flooded car park. Still cannot sleep without the sound of dripping.
      - Was sold to the salt pans for a parent’s debt, and walked off during a three-day dust storm.
      - Carried the post between five settlements, of which two are left.
      - Followed a prophet towards the green country for three years, and buried him facing it.
      - Collected the toll on the only bridge for a hundred miles, until the river dried up.
      - Was brought up by a broken teaching machine, and knows a great deal about countries that are gone.
      - Crewed a land yacht on the glass flats, and was marooned for counting the shares aloud.
      - Picked over battlefields for the family firm, and quit on turning over a cousin.
      - Was headman of a shanty town for eleven days. The fire was not strictly anyone’s fault.

  ties:
    title: Ties
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Owes <other> nine litres of clean water, and is reminded at every well.
      - Was chained to <other> in a slave coffle. Each still wears half of the chain.
      - Once shot <other> by mistake, and has stood in front ever since.
      - Holds one half of a map, and <other> holds the other. Neither has shown theirs.
      - Was dug out of a collapsed bunker by <other>, who was looking for tinned fruit.
      - Promised a dying stranger to see <other> safely to old age.
      - Shares a truck with <other>. It is in a pound three towns back, and the fee is rising.
      - Was taught to read by <other>, from warning signs.
      - Shared one gas mask with <other> for a night, ten breaths at a time.
      - Is married to <other> under the law of one small town, for reasons to do with a toll.
      - Lost a good pair of boots to <other> at dice, and has to watch them being worn.
      - Appears on the same wanted poster as <other>, at half the price.
      - Has sworn to shoot <other> if the sickness ever shows, and has had the same promise back.
      - Came from the same burned settlement as <other>. They disagree about who left the gate open.
      - Was hired to track down <other>, and got on better with the quarry than the client.
      - Carries a pint of blood that used to belong to <other>, who calls it a loan.
      - Buried a crate of ammunition with <other>. They remember different rocks.
      - Believes that <other> is lucky, and stays within arm’s reach when the shooting starts.
      - Spoke up for <other> at a hanging, and was run out of town on the same mule.
      - Is the only one who knows what <other> shouts while asleep, and has never asked whose name it is.

  secrets:
    title: Secrets
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Leaves marks along the trail for a Skavenger chief, who holds a younger brother hostage.
      - Has a second row of teeth coming through. The next town burns mutants.
      - Carries the key to a sealed armoury, taken from a friend who was not quite dead.
      - Fouled a well to end a siege. A survivor is two days behind, asking questions.
      - Has a beacon under one rib, and a war machine is walking slowly towards it.
      - Is the runaway heir of a city’s water lord, who has just died.
      - Took the name and papers of a corpse, whose family lives at the next stop.
      - Has a pouch of living wheat seed sewn into a coat. Any warlord would kill for it.
      - Hears a voice on dead radios. It has been right three times, and now wants a favour.
      - Sold the same bunker to two gangs, who have just compared maps.
      - Needs a blue pill every week to keep a plague asleep, and has three left.
      - Was paid in advance to make sure that the party never reaches its destination.
      - Ran from a sentry post without raising the alarm, and is honoured as the sole survivor.
      - Knows where a warhead lies, and has told one person too many.
      - Wintered with cannibals, and is still greeted by them as family.
      - Is one of a batch grown in a vat. Another with the same face leads a band of raiders.
      - Sends a share of all loot to a hidden village of mutants, and will do anything to keep it hidden.
      - Loses an hour or two on some nights, and wakes with sand in both boots and a warm gun.
      - Has pledged a companion as security on a loan, which falls due at the new moon.
      - Has seen the green country, and was let out only on a promise to lead others astray.
