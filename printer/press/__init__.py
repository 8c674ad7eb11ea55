"""Puts pages on sheets of paper. Knows no game and no HTML."""
