"""What the commands say."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from printer.problems import counted

if TYPE_CHECKING:
    from printer import Character, Export, Listing, Printout
    from printer.render.workers import Progress


@contextmanager
def progress_bar(doing: str = "Laying out") -> Iterator["Progress | None"]:
    def draw(done: int, total: int) -> None:
        bar = "#" * (30 * done // total)
        click.echo(f"\r{doing} [{bar:-<30}] {done}/{total}", nl=False, err=True)

    if not sys.stderr.isatty():
        yield None
        return
    try:
        yield draw
    finally:
        click.echo(f"\r{' ' * 60}\r", nl=False, err=True)


def columns(rows: Iterable[Sequence[str]]) -> None:
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def listings(entries: Iterable["Listing"]) -> None:
    columns((entry.target, entry.kind, entry.title, entry.summary) for entry in entries)


def warnings(problems: Iterable[object]) -> None:
    for problem in dict.fromkeys(problems):
        click.echo(problem, err=True)


def characters(rolled: Sequence["Character"]) -> None:
    columns((f"Wrote {each.path}", each.name, each.role or "") for each in rolled)
    for method in dict.fromkeys(each.method for each in rolled if each.method):
        click.echo(method)
    folder = rolled[0].path.parent
    click.echo(f"Seed {rolled[0].seed}. Print them with: printer sheet {folder / '*.yaml'}")


def _how(printout: "Printout") -> str:
    sides = f"two-sided, flipped on the {printout.flip} edge" if printout.flip else "one-sided"
    return f"{sides}; then {printout.finishing}" if printout.finishing else sides


def printouts(written: Sequence["Printout"]) -> None:
    warnings(warning for printout in written for warning in printout.warnings)
    groups: dict[str, list[Printout]] = {}
    for printout in written:
        groups.setdefault(_how(printout), []).append(printout)
    for how, group in groups.items():
        columns(
            (
                f"Wrote {printout.path}",
                counted(printout.cards, "card")
                if printout.cards
                else counted(printout.pages, "page"),
                counted(printout.sheets, "sheet"),
            )
            for printout in group
        )
        click.echo(f"  Print at actual size (100%), {how}.")
    if written:
        sheets = counted(sum(printout.sheets for printout in written), "sheet")
        click.echo(f"{sheets} of {written[0].paper} in all.")


def packets(written: Sequence["Printout"]) -> None:
    """The single packets repeat what is in players.pdf, so they are not counted again."""
    everyone, *singles, gm = written
    warnings(warning for single in singles for warning in single.warnings)
    printouts([everyone, gm])
    click.echo(f"Each packet is also on its own: {', '.join(each.path.name for each in singles)}")


def event(written: Sequence["Printout"]) -> None:
    ticket, plain, card, *tables = written
    warnings(ticket.warnings)
    folders = list(dict.fromkeys(each.path.parent for each in tables))
    where = folders[0] if len(folders) == 1 else f"a folder each in {folders[0].parent}"
    click.echo(
        f"Wrote {counted(len(tables), 'file')} for {counted(len(folders), 'table')}: {where}"
    )
    printouts([plain, card])
    click.echo(f"Take those two to the copy shop, with {ticket.path}")


def exports(written: Sequence["Export"]) -> None:
    warnings(warning for each in written for warning in each.warnings)
    for each in written:
        first, count = each.files[0], len(each.files)
        what = first if count == 1 else f"{counted(count, 'file')} in {first.parent}"
        click.echo(f"Wrote {what}  {counted(each.cards, 'card')}")
    for advice in dict.fromkeys(each.advice for each in written):
        click.echo(advice)
