"""Turns filled templates into pages, shrinking type that does not fit."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from printer.form_fields import FormField
from printer.problems import Place, Problem, Problems
from printer.render import shapes
from printer.render.faults import explain_fault, overflow_problems
from printer.render.jobs import Job
from printer.render.workers import Workers
from printer.units import TYPE_FLOOR

# Type never goes below the floor, so the last steps only bring the headings down.
SHRINKS = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.56)


@dataclass(frozen=True, eq=False, kw_only=True)
class Design:
    """What a run of items shares."""

    # The stylesheet, for type shrunk by a factor.
    css: Callable[[float], str] = lambda shrink: ""
    # The folders that its pages may read.
    folders: tuple[str, ...] = ()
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
    # Whether its items may share one layout. Fields, tags and insets need a page's own.
    stamped: bool = False
    language: str = "en"
    floor: float = TYPE_FLOOR
    # Finds some text in the user's own templates.
    locate: Callable[..., Place | None] = lambda *_: None


@dataclass(frozen=True)
class Item:
    """A card's face, or a document. Items that look the same are equal, and are set once."""

    html: str
    design: Design
    name: str = field(compare=False)
    place: Place = field(compare=False)


@dataclass(frozen=True)
class ItemPages:
    pdf: bytes
    indices: tuple[int, ...]
    form_fields: tuple[FormField, ...] = ()
    insets: tuple[FormField, ...] = ()
    warnings: tuple[Problem, ...] = ()
    # The address and the digest of each file that it draws.
    files: tuple[tuple[str, str], ...] = ()


def typeset(items: Sequence[Item], workers: Workers) -> dict[Item, ItemPages]:
    problems = Problems()
    pages: dict[Item, ItemPages] = {}
    waiting = dict.fromkeys(items, "")
    pages |= _stamped(list(waiting), workers, problems)
    waiting = {item: "" for item in waiting if item not in pages and not problems}
    for shrink in SHRINKS:
        batches = list(_batches(list(waiting)))
        css = {design: design.css(shrink) for design in {item.design: 0 for item in waiting}}
        jobs = [_job(batch, css[batch[0].design]) for batch in batches]
        waiting = {}
        for batch, result in zip(batches, workers.results(jobs), strict=True):
            if not result.pdf:
                problems.extend(explain_fault(fault, batch) for fault in result.faults)
                continue
            files = _files_by_part(result.files, batch)
            notices = [fault for fault in result.faults if fault.kind == "fallback"]
            for part, (item, indices) in enumerate(zip(batch, result.pages, strict=True)):
                form_fields = tuple(
                    form_field for form_field in result.form_fields if form_field.page in indices
                )
                warnings = tuple(explain_fault(f, batch) for f in notices if f.part in (part, None))
                pages[item] = ItemPages(
                    result.pdf, indices, form_fields, result.insets, warnings, files[part]
                )
                may_run_on = item.design.continues and shrink == SHRINKS[-1]
                if not indices or (item.design.one_page and len(indices) > 1 and not may_run_on):
                    waiting[item] = ""
            for fault in result.faults:
                if fault.kind == "overflow" and fault.part is not None:
                    waiting[batch[fault.part]] = fault.detail
                elif fault.kind != "fallback":
                    problems.append(explain_fault(fault, batch))
        if not waiting:
            break
    problems.extend(overflow_problems(waiting))
    problems.raise_errors()
    return pages


def _stamped(items: list[Item], workers: Workers, problems: Problems) -> dict[Item, ItemPages]:
    batches, css = [], dict[Design, str]()
    for design, run in _by_design(items).items():
        for alike in shapes.runs([item.html for item in run]) if design.stamped else ():
            css[design] = css.get(design) or design.css(1)
            batches.append([run[n] for n in alike])
    jobs = [replace(_job(batch, css[batch[0].design]), stamped=True) for batch in batches]
    pages = {}
    for batch, result in zip(batches, workers.results(jobs), strict=True):
        problems.extend(explain_fault(fault, batch) for fault in result.faults)
        for item, indices in zip(batch, result.pages, strict=True):
            if len(indices) == 1 or (indices and not item.design.one_page):
                pages[item] = ItemPages(result.pdf, indices, files=result.files)
    return pages


def _files_by_part(
    files: tuple[tuple[str, str], ...], batch: list[Item]
) -> list[tuple[tuple[str, str], ...]]:
    """A file that no item names comes from the styles, and so belongs to them all."""
    texts = [unquote(unescape(item.html)) for item in batch] if files else []
    users = {}
    for path, _ in files:
        name = re.compile(rf"""(?:^|[/"'(=]){re.escape(Path(path).name)}""")
        users[path] = {i for i, text in enumerate(texts) if name.search(text)} or range(len(batch))
    return [tuple(file for file in files if i in users[file[0]]) for i in range(len(batch))]


def _job(batch: list[Item], css: str) -> Job:
    design = batch[0].design
    parts = tuple(item.html for item in batch)
    return Job(
        parts, css, design.folders, design.fillable, design.tagged, design.language, design.floor
    )


def _by_design(items: list[Item]) -> dict[Design, list[Item]]:
    runs: dict[Design, list[Item]] = {}
    for item in items:
        runs.setdefault(item.design, []).append(item)
    return runs


def _batches(items: list[Item]) -> Iterator[list[Item]]:
    for design, run in _by_design(items).items():
        for start in range(0, len(run), design.batch):
            yield run[start : start + design.batch]
