"""What the commands say."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import click

from printer.problems import counted

if TYPE_CHECKING:
    from printer import Listing, Printout
    from printer.render.workers import Progress


@contextmanager
def progress_bar() -> Iterator["Progress | None"]:
    def draw(done: int, total: int) -> None:
        bar = "#" * (30 * done // total)
        click.echo(f"\rLaying out [{bar:-<30}] {done}/{total}", nl=False, err=True)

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


def _how(printout: "Printout") -> str:
    sides = f"two-sided, flipped on the {printout.flip} edge" if printout.flip else "one-sided"
    return f"{sides}; then {printout.finishing}" if printout.finishing else sides


def printouts(written: Sequence["Printout"]) -> None:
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


def as_json(data: dict[str, Any]) -> None:
    def plain(value: object) -> float:
        assert isinstance(value, Decimal)
        return float(value)

    click.echo(json.dumps(data, indent=2, default=plain))


def _inline(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, dict):
        shown = {key: item for key, item in value.items() if item is not False}
        return ", ".join(k if item is True else f"{k} {_inline(item)}" for k, item in shown.items())
    return "-" if value is None else str(value)


def as_text(data: dict[str, Any]) -> None:
    columns((key, _inline(value)) for key, value in data.items() if value and key != "cards")
    for card in data.get("cards", ()):
        click.echo(f"\nCard {card['number']}{' (a blank extra)' if card.get('extra') else ''}")
        shown = {
            k: v for k, v in card.items() if k not in ("number", "extra") and v not in (None, [])
        }
        if "stated" in shown:
            shown["stated"] = ", ".join(f"{k} ({v})" for k, v in shown["stated"].items())
        columns((f"  {key}", _inline(value)) for key, value in shown.items())
