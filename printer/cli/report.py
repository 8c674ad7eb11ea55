"""What the commands say."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from printer import profiles
from printer.options import measures
from printer.problems import counted
from printer.units import length_text

if TYPE_CHECKING:
    from printer import Character, Export, Listing, Options, Printout, Reprint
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


def profile(options: "Options") -> None:
    if options.profile:
        sizes = measures(options)
        offset = (
            f"two-sided decks' backs moved {','.join(map(length_text, sizes.offset))}"
            if any(sizes.offset)
            else "no offset"
        )
        click.echo(f"Using the profile {options.profile}: {options.flip or 'long'} edge, {offset}.")


def profile_list() -> None:
    from printer.rules.printer_profile import read_profile

    for name in profiles.names():
        settings = read_profile(profiles.path_of(name))
        words = [
            key if value is True else f"{key} {value}" for key, value in settings.items() if value
        ]
        click.echo(
            f"{name}{' (the default)' * (name == profiles.default_name())}: {'; '.join(words)}"
        )
    click.echo(f"Profiles are kept in {profiles.folder()}")


_BY_HAND = """one-sided, in two passes:
    1. Print the -fronts file.
    2. Put the stack back so that its blank sides are printed, turned over about its {} edge.
       Pencil a mark on a sheet in the tray first, if you do not know which way up that is.
    3. Print the first page of the -backs file. If it lands on the wrong sheet, run this again
       with --reverse-backs (or without it). Otherwise print the rest"""


def _how(printout: "Printout") -> str:
    sides = f"two-sided, flipped on the {printout.flip} edge" if printout.flip else "one-sided"
    if printout.side:
        last = f".\n    4. Then {printout.finishing}" * bool(printout.finishing)
        return _BY_HAND.format(printout.flip) + last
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
                counted(printout.sheets, "sheet") if printout.sheets else "on the same sheets",
            )
            for printout in group
        )
        click.echo(f"  Print at actual size (100%), {how}.")
    if written:
        sheets = counted(sum(printout.sheets for printout in written), "sheet")
        click.echo(f"{sheets} of {written[0].paper} in all.")


def packets(written: Sequence["Printout"]) -> None:
    """The single packets repeat what is in players.pdf, so they are not counted again."""
    halves = 2 if written[0].side else 1
    everyone, singles, gm = written[:halves], written[halves:-1], written[-1]
    warnings(warning for single in singles for warning in single.warnings)
    printouts([*everyone, gm])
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


def reprint(done: "Reprint") -> None:
    warnings(done.warnings)
    printouts(done.printouts)
    if not done.printouts:
        click.echo("No card is new or different, so nothing was written.")
    if done.take_out:
        click.echo("Take out of the old cards:")
    for card in done.take_out:
        click.echo(f"  {card}")
