"""The `printer roll` command: its flags, and what it says."""

from collections.abc import Sequence
from typing import Any

import click

import printer
from printer.cli import flags, report


@click.command()
@click.argument("game")
@click.option("-n", "--number", type=int, default=1, metavar="N", help="How many.  [default: 1]")
@click.option("--seed", type=int, help="The same seed gives the same characters.")
@click.option("--role", help="One role for all, from `printer list GAME`.  [default: a mix]")
@click.option("-o", "--output", metavar="DIR", help="[default: output/GAME/characters]")
@flags.allow
@flags.encoding
def roll(game: str, output: str | None, **given: Any) -> None:
    """Write random characters, one editable file each."""
    with report.progress_bar("Rolling") as progress:
        characters = printer.roll(game, output, progress=progress, **given)
    _report_characters(characters)


def _report_characters(rolled: Sequence["printer.Character"]) -> None:
    report.warnings(warning for each in rolled for warning in each.warnings)
    report.columns((f"Wrote {each.path}", each.name, each.role or "") for each in rolled)
    for method in dict.fromkeys(each.method for each in rolled if each.method):
        click.echo(method)
    folder = rolled[0].path.parent
    click.echo(f"Seed {rolled[0].seed}. Print them with: printer sheet {folder / '*.yaml'}")
