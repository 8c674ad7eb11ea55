"""Reads what a GM prepares: encounters, tokens, maps, and the file that lists them."""
