"""Works out what the ready designs need to know of a deck and of each card, in points."""
