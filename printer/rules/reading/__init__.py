"""Turns files into plain values that remember their lines, and checks their keys."""
