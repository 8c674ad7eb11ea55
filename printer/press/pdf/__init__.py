"""The PDF operations that the rest of the press is built from."""
