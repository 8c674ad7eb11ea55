"""The commands that take a deck on from its PDF."""

from typing import Any

import click

import printer
from printer.cli import flags, report
from printer.options import EXPORTS


@click.command()
@click.argument("format", type=click.Choice(EXPORTS, case_sensitive=False), metavar="FORMAT")
@click.argument("targets", nargs=-1, required=True, metavar="GAME/DECK|FILE...")
@click.option("-o", "--output", metavar="DIR", help="[default: output/GAME/FORMAT]")
@flags.allow
def export(format: str, targets: tuple[str, ...], output: str | None, **given: Any) -> None:
    """Write decks for other tools."""
    with report.progress_bar() as progress:
        options = flags.options_from(given)
        written = printer.export(format, targets, output, options=options, progress=progress)
    report.exports(written)
