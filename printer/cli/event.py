"""The `printer event` command: its flags, and what it says."""

import signal
from collections.abc import Sequence
from typing import Any

import click
from click.core import ParameterSource

import printer
from printer.cli import flags, report
from printer.problems import counted


@click.command()
@click.argument("file", metavar="FILE.yaml")
@click.option("--only", metavar="TABLE", help="Reprint one table, by its number or its folder.")
@click.option("-o", "--output", metavar="DIR", help="[default: output/EVENT]")
@flags.large_print
@flags.strict
@flags.flip
@flags.page
@flags.columns
def event(file: str, only: str | None, output: str | None, **given: Any) -> None:
    """Print a convention's tables, and the order for the copy shop."""
    # An event goes to a copy shop, whose press is not the printer at home.
    if click.get_current_context().get_parameter_source("profile") is ParameterSource.DEFAULT:
        del given["profile"]
    options = flags.options_from(given)
    # Being told to stop is treated like Ctrl-C, so that the files held aside are cleared away.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    click.get_current_context().call_on_close(lambda: signal.signal(signal.SIGTERM, previous))
    with report.progress_bar("Printing tables") as progress:
        written = printer.print_event(file, output, only=only, options=options, progress=progress)
    _report_event(written)


def _report_event(written: Sequence["printer.Printout"]) -> None:
    ticket, plain, card, *tables = written
    folders = list(dict.fromkeys(each.path.parent for each in tables))
    where = folders[0] if len(folders) == 1 else f"a folder each in {folders[0].parent}"
    click.echo(
        f"Wrote {counted(len(tables), 'file')} for {counted(len(folders), 'table')}: {where}"
    )
    report.printouts([plain, card], unlisted=[ticket])
    click.echo(f"Take those two to the copy shop, with {ticket.path}")
