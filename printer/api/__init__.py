"""What the commands do, a file for each. `printer/__init__.py` declares which of it is public."""
