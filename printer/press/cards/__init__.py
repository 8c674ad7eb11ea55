"""Puts cards on sheets to cut out, or on pages for a print shop."""
