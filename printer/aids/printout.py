"""Takes planned aids through the renderer and the press, to files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
    side: str | None = None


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

    sections = [
        Section(item.name, pages[item].pdf, pages[item].blanks, pages[item].indices)
        for item in items
    ]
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
    # "fronts" or "backs" if it is half of a manual duplex run. Backs take no sheets of their own.
    side: str | None = None


def workers_for(options: Options, progress: Progress | None = None) -> Workers:
    workers = Workers(options.jobs, cached=options.cache, progress=progress)
    workers.meanwhile = _load_press
    return workers


def _load_press() -> None:
    from printer.press.canvas import FONT, font_of

    font_of(FONT)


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


def laid_out(
    aids: Iterable[Aid], options: Options, progress: Progress | None, more: Sequence[Item] = ()
) -> dict[Item, Pages]:
    problems = Problems()
    with workers_for(options, progress) as workers:
        pages = set_aids(aids, options, workers, problems)
        problems.raise_errors()
        return pages | typeset([item for item in more if item not in pages], workers)


def warnings_of(aid: Aid, pages: Mapping[Item, Pages]) -> tuple[Problem, ...]:
    return (*aid.warnings, *_notices(aid.items(), pages))


def _pressed(plan: Mapping[Path, Aid], options: Options, workers: Workers) -> dict[Path, Pressed]:
    problems = Problems()
    pages = set_aids(plan.values(), options, workers, problems)
    problems.raise_errors()
    done = {
        path: replace(aid.press(pages), warnings=warnings_of(aid, pages))
        for path, aid in plan.items()
    }
    return sided(done, options)


def sided(files: dict[Path, Pressed], options: Options) -> dict[Path, Pressed]:
    """For a printer without duplex, each two-sided file becomes its fronts and its backs."""
    split = {}
    for path, each in files.items():
        if not (each.flip and options.manual_duplex):
            split[path] = each
            continue
        from printer.press.stacks import one_side

        half = replace(each, pages=each.pages // 2)
        fronts = one_side(each.pdf, backs=False)
        backs = one_side(each.pdf, backs=True, reverse=bool(options.reverse_backs))
        split[path.with_stem(f"{path.stem}-fronts")] = replace(half, pdf=fronts, side="fronts")
        split[path.with_stem(f"{path.stem}-backs")] = replace(
            half, pdf=backs, side="backs", sheets=0
        )
    return split


def print_plan(
    plan: Mapping[Path, Aid],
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
    return written(pressed, options)


def written(pressed: Mapping[Path, Pressed], options: Options) -> list[Printout]:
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
        side=pressed.side,
    )
