"""Turns filled templates into pages, shrinking type that does not fit."""

import re
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from printer.core.problems import InputError, Problem
from printer.render.engine_choice import EngineChoice
from printer.render.engines.interface import EngineMissingError
from printer.render.extra_fonts import with_extra_fonts
from printer.render.faults import explain_fault, overflow_problems, split_warning
from printer.render.items import Design, Item, ItemPages
from printer.render.jobs import Engine, Job, LayoutFault, LayoutResult
from printer.render.workers import Workers

# Type never goes below the floor, so the last steps only bring the headings down.
SHRINKS = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.56)
# From this step on, a card whose text may run on to its back does so.
_TURNING_OVER = 3
# Cards to a job. Fixed, so that the bytes do not depend on the number of workers.
_BATCH = {"pluto": 60, "weasyprint": 16}


@dataclass(frozen=True)
class _Batch:
    """The items that made one job, and what comes of it."""

    items: list[Item]
    job: Job
    future: Future[LayoutResult]

    @property
    def result(self) -> LayoutResult:
        return self.future.result()


@dataclass
class _Attempt:
    """Some items of one design, being laid out at one size."""

    # Its place among the `SHRINKS`.
    step: int = 0
    # The items that wait for enough others to make a job.
    filling: dict[Engine, list[Item]] = field(default_factory=dict)
    batches: list[_Batch] = field(default_factory=list)


class Typesetting:
    """Lays items out, each in the largest type that fits.

    `add` them all, `close` it, and then `wait_for` whichever are wanted first. No design waits
    for another, so the first pages can be pressed while the rest are being laid out.
    """

    def __init__(self, workers: Workers) -> None:
        self.pages: dict[Item, ItemPages] = {}
        self._workers = workers
        self._choice = EngineChoice(workers)
        self._added: set[Item] = set()
        # Only for the designs that are not yet settled.
        self._attempts: dict[Design, _Attempt] = {}
        # For every design, in the order in which they came.
        self._problems: dict[Design, list[Problem]] = {}
        self._given_up = threading.Event()

    def add(self, item: Item) -> None:
        """Take an item. Its layout starts as soon as there are enough for a job."""
        if item in self._added:
            return
        self._added.add(item)
        if item.design not in self._attempts:
            self._attempts[item.design] = _Attempt()
            self._problems[item.design] = []
        self._queue(item, self._attempts[item.design])

    def close(self) -> None:
        """Start on the items that are left over."""
        for attempt in self._attempts.values():
            self._start_the_rest(attempt)

    def wait_for(self, items: Iterable[Item]) -> bool:
        """Wait until some items are in `pages`. Gives False instead if any item has an error."""
        self._settle({item.design for item in items})
        return not any(self._problems.values())

    def finish(self) -> None:
        """Wait for all the items, and raise all that is wrong with them."""
        self._settle(set(self._attempts))
        problems = [each for own in self._problems.values() for each in own]
        if problems:
            raise InputError(*problems)

    def advance(self) -> None:
        """Act on the jobs that have ended, without waiting for any."""
        self._workers.take_stock()
        for design, attempt in list(self._attempts.items()):
            ended = [each for each in attempt.batches if self._workers.has_ended(each.future)]
            hopeless = next(filter(_is_hopeless, ended), None)
            if hopeless:
                # The rest would most likely take as long to fail.
                self._problems[design] += _errors(hopeless, self._choice)
                self._given_up.set()
                self._attempts.clear()
                return
            if len(ended) == len(attempt.batches):
                self._conclude(design, self._attempts.pop(design))

    def _settle(self, designs: set[Design]) -> None:
        self.advance()
        while designs & self._attempts.keys():
            futures = []
            for attempt in self._attempts.values():
                futures += [batch.future for batch in attempt.batches]
            self._workers.wait_for_any(futures)
            self.advance()

    def _queue(self, item: Item, attempt: _Attempt) -> None:
        engine = self._choice.engine_for(item)
        attempt.filling.setdefault(engine, []).append(item)
        # A document is laid out alone, so that it counts its own pages.
        most = _BATCH[engine] if item.design.settings.bleed else 1
        if len(attempt.filling[engine]) == most:
            self._start(engine, attempt)

    def _start_the_rest(self, attempt: _Attempt) -> None:
        for engine in list(attempt.filling):
            self._start(engine, attempt)

    def _start(self, engine: Engine, attempt: _Attempt) -> None:
        items = attempt.filling.pop(engine)
        job = _job(items, SHRINKS[attempt.step], engine, draft=self._workers.run.draft)
        attempt.batches.append(_Batch(items, job, self._workers.start(job, self._given_up)))

    def _try_again(self, design: Design, items: Iterable[Item], step: int) -> None:
        attempt = _Attempt(step)
        for item in items:
            self._queue(item, attempt)
        self._start_the_rest(attempt)
        self._attempts[design] = attempt

    def _conclude(self, design: Design, attempt: _Attempt) -> None:
        """Keep the pages of a finished attempt, and start another for whatever needs one."""
        changes = [self._changes_engine(batch) for batch in attempt.batches]
        if any(changes):
            items = [item for batch in attempt.batches for item in batch.items]
            self._try_again(design, items, attempt.step)
            return
        is_smallest = attempt.step == len(SHRINKS) - 1
        too_large: dict[Item, LayoutFault | None] = {}
        for batch in attempt.batches:
            self._problems[design] += _errors(batch, self._choice)
            if batch.result.pdf:
                self.pages.update(_pages(batch, self._choice))
                too_large |= _too_large(batch, attempt.step)
        if is_smallest:
            self._problems[design] += overflow_problems(too_large)
        elif too_large:
            self._try_again(design, too_large, attempt.step + 1)

    def _changes_engine(self, batch: _Batch) -> bool:
        """Whether what came of a job means that the other engine should have its design."""
        error = batch.future.exception()
        if isinstance(error, EngineMissingError):
            self._choice.do_without(batch.job, error)
            return True
        return self._choice.learn(batch.items[0].design, batch.job.engine, batch.result.faults)


def _is_hopeless(batch: _Batch) -> bool:
    """Whether a job ended with no pages, for a reason that no other engine would mend."""
    if batch.future.exception() or batch.result.pdf:
        return False
    return not any(fault.is_of_the_engine for fault in batch.result.faults)


def _errors(batch: _Batch, choice: EngineChoice) -> Iterator[Problem]:
    """The faults that smaller type would not mend."""
    for fault in batch.result.faults:
        if fault.is_of_the_engine:
            yield choice.advised(explain_fault(fault, batch.items), batch.job.engine)
        elif not fault.is_notice and not fault.is_of_fit:
            yield explain_fault(fault, batch.items)


def _too_large(batch: _Batch, step: int) -> dict[Item, LayoutFault | None]:
    """The items that did not fit, each with its first fault if it had one."""
    found: dict[Item, LayoutFault | None] = {}
    for item, indices in zip(batch.items, batch.result.pages, strict=True):
        design = item.design
        may_run_on = not design.one_page or (design.continues and step == len(SHRINKS) - 1)
        sides = 2 if design.has_two_sides and step >= _TURNING_OVER else 1
        if not indices or (len(indices) > sides and not may_run_on):
            found[item] = None
    for fault in reversed(batch.result.faults):
        if fault.is_of_fit and fault.part is not None:
            found[batch.items[fault.part]] = fault
    return found


def _job(items: list[Item], shrink: float, engine: Engine, *, draft: bool) -> Job:
    design = items[0].design
    settings = replace(
        design.settings,
        own_template=any(item.own_template for item in items),
        tagged=design.settings.tagged and engine == "weasyprint",
        draft=draft,
    )
    parts = tuple(item.html for item in items)
    return with_extra_fonts(Job(parts, design.css(shrink), settings, engine))


def _pages(batch: _Batch, choice: EngineChoice) -> dict[Item, ItemPages]:
    result = batch.result
    files = _files_by_part(result.files, batch.items)
    notices = [fault for fault in result.faults if fault.is_notice]
    pages = {}
    for part, (item, indices) in enumerate(zip(batch.items, result.pages, strict=True)):
        own_notices = [fault for fault in notices if fault.part in (part, None)]
        warnings = [explain_fault(fault, batch.items) for fault in own_notices]
        warnings += split_warning(item, len(indices))
        warnings += choice.notices(item, batch.job.engine)
        pages[item] = ItemPages(
            result.pdf,
            indices,
            tuple(each for each in result.form_fields if each.page in indices),
            result.insets,
            tuple(warnings),
            tuple(files[part]),
            batch.job.settings.tagged,
        )
    return pages


def _files_by_part(
    files: tuple[tuple[str, str], ...], items: list[Item]
) -> list[list[tuple[str, str]]]:
    """The files that each item draws. One that none names comes from the styles, so all have it."""
    by_part: list[list[tuple[str, str]]] = [[] for _ in items]
    if not files:
        return by_part
    texts = [unquote(unescape(item.html)) for item in items]
    for path, digest in files:
        name = re.compile(rf"""(?:^|[/"'(=]){re.escape(Path(path).name)}""")
        users = [part for part, text in enumerate(texts) if name.search(text)]
        for part in users or range(len(items)):
            by_part[part].append((path, digest))
    return by_part
