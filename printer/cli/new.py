"""The `printer new` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--extends", metavar="GAME", help="Write house rules for this game instead.")
@flags.allow
def new(folder: str, **given: Any) -> None:
    """Start a game of your own: a deck, a sheet, tables and a way to roll characters."""
    for path in printer.new_game(folder, **given):
        click.echo(f"Wrote {path}")
    name = f"./{folder}" if folder in [game.target for game in printer.list_games()] else folder
    name = f'"{name}"' if " " in name else name
    click.echo(f"See it as you edit with: printer preview {name}")
    click.echo(f"Print it with: printer build {name}")
