"""Reads and checks games. Knows no HTML or PDF."""
