"""Reads a convention's event file and its schedule."""
