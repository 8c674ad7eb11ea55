"""Reads handouts, which are Markdown files that may pull things in from a game."""
