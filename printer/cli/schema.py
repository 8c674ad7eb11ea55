"""The `printer schema` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command()
@click.argument("game", required=False)
@click.option("-o", "--output", metavar="DIR", help="[default: GAME/.schemas, or output/schemas]")
@flags.allow
def schema(game: str | None, output: str | None, **given: Any) -> None:
    """Write JSON Schemas, so that an editor completes a game's YAML."""
    for path in printer.write_schemas(game, output, **given):
        click.echo(f"Wrote {path}")
