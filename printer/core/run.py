"""One piece of work: how to read its files, what it has found in them, and how far it has got."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printer.core.audience import Secret
from printer.core.problems import CancelledError, InputError, Place, Problem, Severity

# Told how many things are done, and how many there are so far.
Progress = Callable[[int, int], None]


def _no_progress(done: int, total: int) -> None:
    """For a run that nobody is watching."""


@dataclass(eq=False, kw_only=True)
class Run:
    """Whatever reads a file or has something to tell the user is given one of these."""

    # The folders that files may be read from, besides their own.
    allow: tuple[Path, ...] = ()
    # If it is given, no file of the user's is read from outside this folder, whatever names it.
    fence: Path | None = None
    # That of any file that is not Unicode.
    encoding: str | None = None
    # Each as what it is for, and the column that holds it.
    columns: tuple[tuple[str, str], ...] = ()
    omit: tuple[str, ...] = ()
    # Each as a column, and its place on a card.
    places: tuple[tuple[str, str], ...] = ()
    # Whether a missing picture or letter is only marked on the page.
    draft: bool = False
    # Whether a deck is read without the rows that have errors, which are then its `faults`.
    skips_bad_rows: bool = False
    # Whether cards take the user's own template, to which the built-in card's columns mean nothing.
    own_template: bool = False
    strict: bool = False
    progress: Progress = _no_progress
    cancel: threading.Event = field(default_factory=threading.Event)

    # A `part` shares these four with its run. Secrets and warnings are sets with an order.
    files: set[Path] = field(default_factory=set)
    # What `printer.files.once` has kept of each file.
    parsed: dict[Path, Any] = field(default_factory=dict)
    secrets: dict[Secret, None] = field(default_factory=dict)
    warnings: dict[Problem, None] = field(default_factory=dict)
    errors: list[Problem] = field(default_factory=list)

    def report(self, place: Place, fault: str, remedy: str, severity: Severity = "error") -> None:
        """Tell the user of a problem, and carry on, so that one run finds them all."""
        self.take([Problem(place, fault, remedy, severity)])

    def take(self, problems: Iterable[Problem]) -> None:
        """Report problems that were found elsewhere, as by a worker."""
        for problem in problems:
            if problem.warning:
                self.warnings[problem] = None
            else:
                self.errors.append(problem)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Report what a step raises, and carry on after it. A cancelled run starts no step."""
        self.stop_if_cancelled()
        try:
            yield
        except InputError as error:
            self.take(error.problems)

    def raise_errors(self) -> None:
        """End the step in hand, if it has met an error."""
        if self.errors:
            raise InputError(*self.errors)

    def part(self, **changes: Any) -> "Run":
        """The same run with errors of its own, for a step that ends by raising them."""
        return replace(self, errors=[], **changes)

    def aside(self) -> "Run":
        """One that reads alike but shares no findings, for work that is kept or thrown away."""
        return self.part(files=set(), parsed={}, secrets={}, warnings={})

    def detached(self) -> "Run":
        """An `aside` that nobody watches or can cancel, for what outlives this run."""
        return self.aside().part(progress=_no_progress, cancel=threading.Event())

    def absorb(self, other: "Run") -> None:
        """Take on the findings of work that was done `aside`, as if it had been done here."""
        self.files |= other.files
        self.secrets.update(other.secrets)
        self.warnings.update(other.warnings)

    @property
    def problems(self) -> list[Problem]:
        """All that there is to tell, with a strict run's warnings as errors."""
        problems = []
        for problem in [*self.warnings, *self.errors]:
            is_promoted = self.strict and problem.severity == "warning"
            problems.append(replace(problem, severity="error") if is_promoted else problem)
        return list(dict.fromkeys(problems))

    def stop_if_wrong(self) -> None:
        """End the whole run with all its problems, if any is an error."""
        if any(not problem.warning for problem in self.problems):
            raise InputError(*self.problems)

    def stop_if_cancelled(self) -> None:
        """Long loops call this, so that a run ends soon after it is asked to."""
        if self.cancel.is_set():
            raise CancelledError

    def mark_secret(self, text: str, place: Place) -> None:
        """Record a text as the GM's, so that the run fails if it turns up in a players' PDF.

        Give the words as the file has them, once for each place where it hides them.
        """
        self.secrets[Secret(text, place)] = None

    def mark_secret_name(self, path: Path, place: Place) -> None:
        """Record a file's name as the GM's, since `butler-did-it.png` gives the game away."""
        self.secrets[Secret(path.stem, place, path.suffix)] = None
