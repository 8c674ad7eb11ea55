"""Reads filled sheets that players send back."""
