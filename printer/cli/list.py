"""The `printer list` command: its flags, and what it says."""

from collections.abc import Iterable
from typing import Any

import click

import printer
from printer.cli import flags, report


@click.command("list")
@click.argument("game", required=False)
@flags.allow
@flags.encoding
def list_(game: str | None, **given: Any) -> None:
    """List the games, or one game's aids."""
    _report_listings(printer.list_aids(game, **given) if game else printer.list_games())


def _report_listings(entries: Iterable["printer.Listing"]) -> None:
    report.columns((entry.target, entry.kind, entry.title, entry.summary) for entry in entries)
