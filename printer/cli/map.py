"""The `printer map` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command("map")
@click.argument("file", required=False)
@flags.across
@click.option("--square", metavar="LENGTH", help="A square's side.  [default: the game's, or 1in]")
@click.option(
    "--grid", is_flag=False, flag_value="square", metavar="[square|hex]", help="Draw a grid."
)
@flags.game
@flags.output
@flags.page
def map_(file: str | None, grid: str | None, output: str | None, **given: Any) -> None:
    """Print a picture or a Universal VTT file at true scale, or blank grid paper."""
    # In `--grid cave.png`, the flag has taken the file for its value.
    if grid and not file and "." in grid:
        file, grid = grid, "square"
    own = {key: given.pop(key) for key in ("across", "square", "game")}
    grid = grid and {"squares": "square", "hexes": "hex"}.get(grid.lower(), grid.lower())
    flags.print_and_report(printer.print_map, file, output, given, grid=grid, **own)
