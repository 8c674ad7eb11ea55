"""Reports progress, warnings and written files, for every command."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from printer.cli.flags import as_flag
from printer.core.problems import Problem, counted
from printer.core.run import Progress
from printer.core.units import length_text
from printer.pipeline.request import PrintRequest

if TYPE_CHECKING:
    from printer.pipeline.printout import Printout


@contextmanager
def progress_bar(doing: str = "Laying out") -> Iterator[Progress | None]:
    """A bar on the terminal, if there is one. Its length grows as more work is found."""
    if not sys.stderr.isatty():
        yield None
        return
    with click.progressbar(length=1, label=doing, show_pos=True, file=sys.stderr) as bar:

        def draw(done: int, total: int) -> None:
            bar.length, bar.finished = total, False
            bar.update(done - bar.pos)

        yield draw


def columns(rows: Iterable[Sequence[str]]) -> None:
    """Rows of cells, lined up."""
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def message(problem: Problem) -> str:
    """A problem's line, with its options worded as flags."""
    return problem.text(as_flag)


def problems(found: Iterable[Problem]) -> None:
    """Each on a line of standard error."""
    for problem in found:
        click.echo(message(problem), err=True)


def profile(request: PrintRequest) -> None:
    """Which printer profile is in use, since the default one applies unasked."""
    if not request.profile:
        return
    offset, moved = request.offset or request.drift, "no offset"
    if any(offset):
        moved = f"two-sided decks' backs moved {','.join(map(length_text, offset))}"
    click.echo(f"Using the profile {request.profile}: {request.flip or 'long'} edge, {moved}.")


_BY_HAND = """one-sided, in two passes:
    1. Print the -fronts file.
    2. Put the stack back so that its blank sides are printed, turned over about its {} edge.
       Pencil a mark on a sheet in the tray first, if you do not know which way up that is.
    3. Print the first page of the -backs file. If it lands on the wrong sheet, run this again
       with --reverse-backs (or without it). Otherwise print the rest"""


def _how(printout: "Printout") -> str:
    sides = f"two-sided, flipped on the {printout.flip} edge" if printout.flip else "one-sided"
    if printout.side:
        last = f".\n    4. Then {printout.finishing}" if printout.finishing else ""
        return _BY_HAND.format(printout.flip) + last
    return f"{sides}; then {printout.finishing}" if printout.finishing else sides


def _row(printout: "Printout") -> tuple[str, str, str]:
    size = counted(printout.cards, "card") if printout.cards else counted(printout.pages, "page")
    sheets = counted(printout.sheets, "sheet") if printout.sheets else "on the same sheets"
    return f"Wrote {printout.path}", size, sheets


def printouts(written: Sequence["Printout"]) -> None:
    """The files, grouped by how they are printed, and the sheets that they take."""
    groups: dict[str, list[Printout]] = {}
    for printout in written:
        groups.setdefault(_how(printout), []).append(printout)
    for how, group in groups.items():
        columns(map(_row, group))
        click.echo(f"  Print at actual size (100%), {how}.")
    if written:
        sheets = counted(sum(printout.sheets for printout in written), "sheet")
        click.echo(f"{sheets} of {written[0].paper} in all.")


def changes(written: Sequence["Printout"], take_out: Sequence[str]) -> None:
    """The files, and any old sheets that they replace."""
    printouts(written)
    if not written:
        click.echo("No sheet is new or different, so there is nothing to print.")
    lines("Throw away:", take_out)


def packets(written: Sequence["Printout"]) -> None:
    """The single packets repeat what is in players.pdf, so they are not counted again."""
    halves = 2 if written[0].side else 1
    everyone, singles, gm = written[:halves], written[halves:-1], written[-1]
    printouts([*everyone, gm])
    click.echo(f"Each packet is also on its own: {', '.join(each.path.name for each in singles)}")


def event(written: Sequence["Printout"]) -> None:
    """The tables' files in one line, and then the order for the shop."""
    ticket, *files = written
    folders = [each.path.parent for each in files if each.path.name == "sign-in.pdf"]
    order = [each for each in files if each.path.parent not in folders]
    where = folders[0] if len(folders) == 1 else f"a folder each in {folders[0].parent}"
    number = counted(len(files) - len(order), "file")
    click.echo(f"Wrote {number} for {counted(len(folders), 'table')}: {where}")
    printouts(order)
    click.echo(f"Take those to the copy shop, with {ticket.path}")


def lines(heading: str, texts: Sequence[str]) -> None:
    """A list under its heading, or nothing if it is empty."""
    if texts:
        click.echo("\n  ".join([heading, *texts]))
