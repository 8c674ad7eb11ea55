"""Draws what is neither card nor document: boxes, and the calibration sheet."""
