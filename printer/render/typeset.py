"""Turns filled templates into pages, shrinking type that does not fit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from unicodedata import name as unicode_name

from printer.blanks import Blank
from printer.problems import Place, Problem, Problems
from printer.render.jobs import Fault, Job
from printer.render.workers import Workers
from printer.units import TYPE_FLOOR

# Type never goes below the floor, so the last steps only bring the headings down.
SHRINKS = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.56)


@dataclass(frozen=True, eq=False)
class Design:
    """What a run of items shares."""

    # The stylesheet, for type shrunk by a factor.
    css: Callable[[float], str]
    folders: tuple[str, ...]
    place: Place
    # What to call the whole run, and the surface that its items must fit.
    name: str
    surface: str
    remedy: str
    # Items to a job. Fixed, so that the bytes do not depend on the number of workers.
    batch: int = 16
    one_page: bool = True
    # Whether an item that still needs more than one page at the smallest type may have them.
    continues: bool = False
    fillable: bool = False
    tagged: bool = False
    language: str = "en"
    floor: float = TYPE_FLOOR


@dataclass(frozen=True)
class Item:
    """A card's face, or a document. Items that look the same are equal, and are set once."""

    html: str
    design: Design
    name: str = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Pages:
    pdf: bytes
    indices: tuple[int, ...]
    blanks: tuple[Blank, ...] = ()
    insets: tuple[Blank, ...] = ()


def typeset(items: Sequence[Item], workers: Workers) -> dict[Item, Pages]:
    problems = Problems()
    pages: dict[Item, Pages] = {}
    waiting = dict.fromkeys(items, "")
    for shrink in SHRINKS:
        batches = list(_batches(list(waiting)))
        css = {design: design.css(shrink) for design in {item.design: 0 for item in waiting}}
        jobs = [_job(batch, css[batch[0].design]) for batch in batches]
        waiting = {}
        for batch, proof in zip(batches, workers.proofs(jobs), strict=True):
            for item, indices in zip(batch, proof.pages, strict=True):
                blanks = tuple(blank for blank in proof.blanks if blank.page in indices)
                pages[item] = Pages(proof.pdf, indices, blanks, proof.insets)
                may_run_on = item.design.continues and shrink == SHRINKS[-1]
                if not indices or (item.design.one_page and len(indices) > 1 and not may_run_on):
                    waiting[item] = ""
            for fault in proof.faults:
                if fault.kind == "overflow" and fault.part is not None:
                    waiting[batch[fault.part]] = fault.detail
                else:
                    problems.append(_problem(fault, batch))
        if not waiting:
            break
    problems.extend(_misfits(waiting))
    problems.raise_errors()
    return pages


def _job(batch: list[Item], css: str) -> Job:
    design = batch[0].design
    parts = tuple(item.html for item in batch)
    return Job(
        parts, css, design.folders, design.fillable, design.tagged, design.language, design.floor
    )


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    runs: dict[Design, list[Item]] = {}
    for item in items:
        runs.setdefault(item.design, []).append(item)
    for design, run in runs.items():
        for start in range(0, len(run), design.batch):
            yield run[start : start + design.batch]


def _misfits(items: dict[Item, str]) -> Iterator[Problem]:
    for design in dict.fromkeys(item.design for item in items):
        run = [item for item in items if item.design is design]
        fault = f"cannot stay legible on {design.surface}"
        if len(run) > 3:
            names = f"{', '.join(item.name for item in run[:3])} and {len(run) - 3} more"
            yield Problem(design.place, f"{design.name} {fault}: {names} overflow", design.remedy)
            continue
        for item in run:
            at = f": no room for {items[item]!r}" if items[item] else ""
            yield Problem(item.place, f"{design.name}, {item.name}, {fault}{at}", design.remedy)


def _problem(fault: Fault, batch: list[Item]) -> Problem:
    design = batch[0].design
    item = None if fault.part is None else batch[fault.part]
    place = item.place if item else design.place
    if fault.kind == "glyph":
        letters = ", ".join(
            f"{letter!r} (U+{ord(letter):04X} {unicode_name(letter, 'unnamed')})"
            for letter in fault.detail[:5]
        )
        name = f"{design.name}, {item.name}" if item else design.name
        remedy = "use other characters, and only the fonts 'Source Sans' and 'Source Serif'"
        return Problem(place, f"{name}: the bundled fonts cannot draw {letters}", remedy)
    if fault.kind == "small":
        fault_text = f"{design.name} sets type below {design.floor:g} pt"
        return Problem(design.place, fault_text, "size it with pt() in the stylesheet")
    if fault.kind == "resource":
        return Problem(place, f"{design.name}: {fault.detail}", "put the file in the game's folder")
    return Problem(place, f"{design.name}: {fault.detail.rstrip('.')}", "correct the template")
