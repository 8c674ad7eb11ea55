"""Takes planned aids through the renderer and the press, to files."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from printer.files import write_output
from printer.options import Options, measures
from printer.problems import Problem, Problems
from printer.render.typeset import Item, Pages, typeset
from printer.render.workers import Progress, Workers

if TYPE_CHECKING:
    from printer.press.leaves import Leaf


@dataclass(frozen=True)
class Pressed:
    pdf: bytes
    title: str
    pages: int
    sheets: int
    flip: str | None = None
    cards: int = 0
    finishing: str = ""
    # Who needs one, in a few words.
    wanted: str = ""
    warnings: tuple[Problem, ...] = ()


def leaves_of(pages: Pages) -> list["Leaf"]:
    """An item's pages, ready to be placed on other pages."""
    from printer.press.leaves import Leaf

    return [Leaf(pages.pdf, index) for index in pages.indices]


def bound(
    items: list[Item],
    pages: Mapping[Item, Pages],
    game: str,
    title: str,
    *,
    finishing: str = "",
    wanted: str = "",
) -> Pressed:
    """Documents, one after another, as they were laid out."""
    from printer.press.bind import Binder, Binding, Section

    sections = [Section(item.name, pages[item].pdf, pages[item].blanks) for item in items]
    count = sum(len(pages[item].indices) for item in items)
    pdf = Binder(Binding(f"{game}: {title}"), sections).finish()
    return Pressed(pdf, title, count, count, finishing=finishing, wanted=wanted)


class Aid(Protocol):
    """The content of one PDF."""

    @property
    def warnings(self) -> tuple[Problem, ...]: ...

    def items(self) -> list[Item]: ...

    def press(self, pages: Mapping[Item, Pages]) -> Pressed: ...


Plan = dict[Path, Aid]


@dataclass(frozen=True, kw_only=True)
class Printout:
    """A PDF that was written, and how to print it."""

    path: Path
    title: str
    paper: str
    pages: int
    sheets: int
    # "long" or "short" if it is printed on both sides, otherwise None.
    flip: str | None
    # Numbered cards, copies included. How-to cards are not counted.
    cards: int
    finishing: str
    warnings: tuple[Problem, ...] = ()


def workers_for(options: Options, progress: Progress | None = None) -> Workers:
    return Workers(options.jobs, cached=options.cache, progress=progress)


def set_aids(
    aids: Iterable[Aid], options: Options, workers: Workers, problems: Problems
) -> dict[Item, Pages]:
    """Lay every aid out, noting all that is wrong with any of them."""
    items: list[Item] = []
    for aid in aids:
        problems.warn(aid.warnings, strict=options.strict)
        with problems.gathering():
            items += aid.items()
    with problems.gathering():
        pages = typeset(items, workers)
        problems.warn(_notices(items, pages), strict=options.strict)
        return pages
    return {}


def _notices(items: Iterable[Item], pages: Mapping[Item, Pages]) -> tuple[Problem, ...]:
    """Each is told once, where it first arises."""
    first: dict[str, Problem] = {}
    for item in items:
        for warning in pages[item].warnings:
            first.setdefault(warning.fault, warning)
    return tuple(first.values())


def _pressed(plan: Plan, options: Options, workers: Workers) -> dict[Path, Pressed]:
    problems = Problems()
    pages = set_aids(plan.values(), options, workers, problems)
    problems.raise_errors()
    return {
        path: replace(aid.press(pages), warnings=(*aid.warnings, *_notices(aid.items(), pages)))
        for path, aid in plan.items()
    }


def print_plan(
    plan: Plan,
    options: Options,
    progress: Progress | None,
    index: Callable[[dict[Path, Pressed]], Plan] | None = None,
) -> list[Printout]:
    """Nothing is written unless every page of every aid is right.

    `index` plans what can only be made once the rest have been counted.
    """
    with workers_for(options, progress) as workers:
        pressed = _pressed(plan, options, workers)
        if index:
            pressed = _pressed(index(pressed), options, workers) | pressed
    problems = Problems()
    for path, each in pressed.items():
        with problems.gathering():
            write_output(path, each.pdf)
    problems.raise_errors()
    return [printout_of(path, each, options) for path, each in pressed.items()]


def printout_of(path: Path, pressed: Pressed, options: Options) -> Printout:
    paper = measures(options).paper
    return Printout(
        path=path,
        title=pressed.title,
        paper=paper.name or str(paper),
        pages=pressed.pages,
        sheets=pressed.sheets,
        flip=pressed.flip,
        cards=pressed.cards,
        finishing=pressed.finishing,
        warnings=pressed.warnings,
    )
