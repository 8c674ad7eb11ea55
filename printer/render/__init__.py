"""Turns templates and values into checked PDF pages. Knows no game."""
