"""The `printer icons` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags, report


@click.command()
@click.argument("words", nargs=-1, metavar="[WORD]...")
@click.option("--game", help="A game whose own icons to include.")
@click.option("-o", "--output", metavar="FILE.pdf", help="Draw them, in place of listing them.")
@flags.page
def icons(words: tuple[str, ...], game: str | None, output: str | None, **given: Any) -> None:
    """Find icons by name, for `icon:` and for `:name:` in a card's text."""
    if output:
        flags.print_and_report(printer.print_icons, " ".join(words), output, given, game=game)
    else:
        found = printer.list_icons(" ".join(words), game=game, allow=given["allow"])
        report.columns((icon.target, icon.title) for icon in found)
