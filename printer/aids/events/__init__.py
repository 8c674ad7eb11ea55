"""Makes a convention's paper: for each table, for the organiser, and for the copy shop."""
