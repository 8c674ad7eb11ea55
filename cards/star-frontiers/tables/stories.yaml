format: 1
title: Stories
tables:
  backgrounds:
    title: Backgrounds
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Grew up on an ore freighter, and did not stand on a planet until the age of fifteen. Still distrusts weather.
      - Was evacuated from a farm colony an hour ahead of the Sathar, and has kept the door key.
      - Spent eight years in a company’s complaints office, and resigned in the middle of a sentence.
      - Was left at a spaceport as a child, and brought up by the night shift.
      - Comes from a rich family that put everything into a moon, which turned out to be hollow.
      - Served in a planetary militia that had one ship, and was on leave on the day that it was needed.
      - Slept through a six-week voyage in a freezer, and woke nine years late at the wrong star.
      - Was expelled from the university for proving the dean’s discovery to be a drainage pipe.
      - Worked off a colony bond in the algae tanks, and will eat nothing green.
      - Toured the outer worlds with a holo-theatre, playing the villain, until the takings left without the cast.
      - Was held by pirates for a year, since nobody would pay, and ended up doing their accounts.
      - Kept a relay station alone for three years, and knows the private business of two systems.
      - Was raised among another species, and still has their table manners.
      - Prospected in an asteroid belt, struck it rich, and filed the claim four minutes too late.
      - Inspected cargo in Port Loren until opening the one crate that everyone had been paid to miss.
      - Led a strike at a company mine, won it, and is on a list at every company mine.
      - Walked away from a starliner wreck with someone else’s luggage, and is still trying to return it.
      - Left a closed religious settlement to see one other planet, and has not yet found the fare home.
      - Raced hovercycles for a sponsor who went bankrupt halfway through a lap.
      - Was born on a survey ship between two stars. Neither will issue a passport.

  ties:
    title: Ties
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Spent nineteen days in a lifeboat with <other>. Certain songs are now forbidden.
      - Owes <other> 400 credits, and keeps offering to go double or quits.
      - Owns half of a derelict shuttle. The half with the engine belongs to <other>.
      - Got this job on a reference from <other>, not a word of which was true.
      - Once put <other> to sleep with a badly thrown grenade, and carried the sleeper six kilometres.
      - Shared a cell with <other> after a customs misunderstanding, which they had both understood perfectly.
      - Was pulled back through an airlock by <other>, and has not found a way to mention it.
      - Is named as next of kin by <other>, and found out from the insurers.
      - Saw the same thing as <other> on a dead moon. They were paid to agree that it was a rock.
      - Trained alongside <other>, came second in everything, and is still keeping score.
      - Has promised the family of <other> a report every month, and is running out of good news.
      - Has been playing one board game with <other> for three years, across five planets.
      - Took the blame for a crash when <other> was driving.
      - Is learning a language from <other>, and has begun to suspect some of the phrases.
      - Was dismissed on the same day as <other>, by the same recorded message.
      - Holds a sealed letter, to be opened if <other> dies. It has started to tick.
      - Lost the same friend as <other> to a Sathar raid. They mark the day together, wherever they are.
      - Once sold <other> a plot of land on a gas giant, and is paying it back by instalments.
      - Has the same identity number as <other>, through a clerical error, and gets all the fines.
      - Trusts <other> to say when a plan is stupid, and has yet to finish describing one.

  secrets:
    title: Secrets
    origin: reconstructed
    hidden: true
    columns: {text: text}
    rows:
      - Cannot account for two days on a border world, and goes blank on hearing a certain tune.
      - Sends a copy of every report to a rival company, which has begun to ask for more than reports.
      - Informs for Star Law in return for a dropped charge, and has been told to watch the party’s employer.
      - Carries a crystal from an alien ruin. It has lately started to point somewhere.
      - Bought the qualifications for this job. Their real owner has joined the next expedition.
      - Gave pirates a freighter’s course, on a promise that nobody would be hurt. They want another.
      - Is heir to a ninth of a trading house, and the other heirs are dying in order.
      - Once let a wounded Sathar go, and has since received three unsigned warnings, all accurate.
      - Is smuggling an egg through quarantine. It is due in about a week.
      - Owes 20,000 credits to a casino, whose collector is a very patient robot.
      - Left a thinking species off a survey report, so that the mining could start.
      - Has a stolen star route tattooed in ink that shows under a medical scanner.
      - Launched a lifeboat with seats to spare. One of those left behind got home.
      - Has a twin who is wanted for sabotage, and has been lending out an identity card.
      - Is testing an implant for a drug firm, which can hear everything that it hears.
      - Has been paid to see that one crate of the party’s cargo never arrives.
      - Hides a runaway computer mind in a wristwatch, and takes its advice.
      - Is a deserter from the fleet. The officer who signed the warrant commands the next port.
      - Knows that a colony’s dome will fail within the year, and took money to keep quiet.
      - Is writing a thinly disguised serial about the party. Their enemies have subscribed.
