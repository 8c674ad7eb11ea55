"""Lists of spells, foes and items, which a user adds to a game once."""
