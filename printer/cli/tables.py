"""The `printer tables` command: its flags, and what it says."""

from typing import Any

import click

import printer
from printer.cli import flags


@click.command()
@click.argument("game")
@click.option("--screen", is_flag=True, help="Landscape panels with what a fight needs.")
@click.option("--booklet", is_flag=True, help="Imposed to fold and staple.")
@click.option("--quick-reference", is_flag=True, help="One page, for players.")
@flags.output
@flags.page
@flags.turning
def tables(game: str, output: str | None, **given: Any) -> None:
    """Print a game's reference tables."""
    forms = [form for form in ("screen", "booklet", "quick_reference") if given.pop(form)]
    if len(forms) > 1:
        raise click.UsageError("Choose one of --screen, --booklet and --quick-reference.")
    form = forms[0].replace("_", "-") if forms else "tables"
    flags.print_and_report(printer.print_tables, game, output, given, form=form)
