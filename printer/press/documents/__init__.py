"""Joins, folds and collates pages that are read whole."""
