"""Reads a convention's event file, its schedule and its sign-ups."""
