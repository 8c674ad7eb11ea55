"""Decides what boxes, dividers and the calibration sheet hold."""
