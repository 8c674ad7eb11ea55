"""The `printer tokens` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command()
@click.argument("targets", nargs=-1, metavar="[TARGET]...")
@click.option("--standees", is_flag=True, help="Figures to fold and stand, in place of counters.")
@click.option("--size", metavar="LENGTH", help="Of one square.  [default: the game's, or 1in]")
@click.option("--markers", type=int, metavar="N", help="For each condition.  [default: 4]")
@flags.party
@flags.game
@flags.output
@flags.page
def tokens(targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Print numbered counters or standees, and markers for conditions.

    TARGET is what `printer encounter` takes, or a spreadsheet, a picture or a folder of pictures.
    """
    own = {key: given.pop(key) for key in ("party", "game", "standees", "size", "markers")}
    own = {key: value for key, value in own.items() if value is not None}
    flags.print_and_report(printer.print_tokens, flags.with_counts(targets), output, given, **own)
