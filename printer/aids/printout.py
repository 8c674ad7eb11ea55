"""Takes planned aids through the renderer and the press, to files."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from printer.files import write_output
from printer.options import Options, measures
from printer.problems import Problems
from printer.render.typeset import Item, Pages, typeset
from printer.render.workers import Progress, Workers


@dataclass(frozen=True)
class Pressed:
    pdf: bytes
    pages: int
    sheets: int
    flip: str | None = None
    cards: int = 0
    finishing: str = ""


class Aid(Protocol):
    """The content of one PDF."""

    def items(self) -> list[Item]: ...

    def press(self, pages: Mapping[Item, Pages]) -> Pressed: ...


@dataclass(frozen=True, kw_only=True)
class Printout:
    """A PDF that was written, and how to print it."""

    path: Path
    paper: str
    pages: int
    sheets: int
    # "long" or "short" if it is printed on both sides, otherwise None.
    flip: str | None
    # Numbered cards, copies included. How-to cards are not counted.
    cards: int
    finishing: str


def set_pages(
    items: list[Item], options: Options, progress: Progress | None = None
) -> dict[Item, Pages]:
    with Workers(options.jobs, cached=options.cache, progress=progress) as workers:
        return typeset(items, workers)


def print_aids(
    aids: Mapping[Path, Aid], options: Options, progress: Progress | None
) -> list[Printout]:
    """Nothing is written unless every page of every aid is right."""
    problems = Problems()
    items: list[Item] = []
    for aid in aids.values():
        with problems.gathering():
            items += aid.items()
    with problems.gathering():
        pages = set_pages(items, options, progress)
    problems.raise_errors()
    printouts = []
    paper = measures(options).paper
    for path, aid in aids.items():
        pressed = aid.press(pages)
        with problems.gathering():
            write_output(path, pressed.pdf)
        printouts.append(
            Printout(
                path=path,
                paper=paper.name or str(paper),
                pages=pressed.pages,
                sheets=pressed.sheets,
                flip=pressed.flip,
                cards=pressed.cards,
                finishing=pressed.finishing,
            )
        )
    problems.raise_errors()
    return printouts
