"""Runs the command as `python -m printer`."""

from printer.cli.launch import launch

if __name__ == "__main__":
    launch()
