"""Decides what the aids that are read as pages hold: sheets, tables, packets and handouts."""
