"""The commands for making a game of one's own."""

import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click

import printer
from printer.cli import flags, report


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


@click.command()
@click.argument("game", required=False)
@click.option("-o", "--output", metavar="DIR", help="[default: GAME/.schemas, or output/schemas]")
@flags.allow
def schema(game: str | None, output: str | None, **given: Any) -> None:
    """Write JSON Schemas, so that an editor completes a game's YAML."""
    for path in printer.write_schemas(game, output, **given):
        click.echo(f"Wrote {path}")


@click.command()
@click.argument("target")
@click.option("--port", type=int, default=0, metavar="N", help="[default: any that is free]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@flags.template
@flags.game
@flags.page
@flags.cards
@flags.sheets
@flags.large_print
def preview(target: str, port: int, no_browser: bool, game: str | None, **given: Any) -> None:
    """Show cards or pages in a browser, and refresh them as their files change."""

    def ready(address: str) -> None:
        click.echo(f"Previewing at {address} (Ctrl-C stops it)")
        if not no_browser and flags.has_screen():
            webbrowser.open(address)

    def told(problems: Sequence[printer.Problem]) -> None:
        report.warnings(problems)
        if all(problem.warning for problem in problems):
            click.echo("Up to date.")

    options = flags.options_from(given)
    with suppress(KeyboardInterrupt):
        printer.preview(target, game=game, port=port, options=options, ready=ready, told=told)
