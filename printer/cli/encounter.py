"""The `printer encounter` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command()
@click.argument("targets", nargs=-1, required=True, metavar="TARGET...")
@flags.party
@click.option("--name", help="The fight's title, or which of a file's fights to print.")
@flags.game
@flags.output
@flags.strict
@flags.turning
@flags.page
def encounter(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print a whole fight on one sheet.

    TARGET is a stat block or a file, perhaps with a count, as in "GAME/NAME x4", or a
    file of encounters.
    """
    own = {key: given.pop(key) for key in ("party", "name", "game")}
    flags.print_and_report(
        printer.print_encounters, flags.with_counts(targets), output, given, **own
    )
