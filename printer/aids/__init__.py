"""Decides what each aid holds: which templates, which values, in what order."""
