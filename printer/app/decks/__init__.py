"""A deck of the user's own, as its screen reads, edits and draws it."""
