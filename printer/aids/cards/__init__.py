"""Decides what a PDF of cards holds."""
