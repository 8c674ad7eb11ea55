"""What a run has made, held until the caller saves it or lets it go."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

from printer.core.audience import Audience
from printer.core.problems import Problem
from printer.core.run import Run
from printer.core.units import Size
from printer.files.ledger import LEDGER, job_name
from printer.files.saving import Staging, reporting_write_errors
from printer.pipeline.printout import Export, Printout
from printer.pipeline.request import PrintRequest

if TYPE_CHECKING:
    from printer.press.pdf.pages import PdfPage

# Past this many bytes, a result's further files wait in a temporary folder.
_MOST_IN_MEMORY = 15_000_000


@dataclass(frozen=True)
class FinishedPdf:
    """A PDF as it comes from the press, with how to print it."""

    pdf: bytes
    title: str
    pages: int
    sheets: int
    flip: str | None = None
    cards: int = 0
    finishing: str = ""
    # Who needs one, in a few words.
    wanted: str = ""
    side: str | None = None
    # What each page is of, if it is a bundle.
    page_titles: tuple[str, ...] = ()
    # Whether it already has any credit that its icons are owed.
    is_credited: bool = False
    # Whether it wants card though it counts no cards, as tokens and badges do.
    wants_card: bool = False

    @property
    def is_on_card(self) -> bool:
        return bool(self.cards) or self.wants_card


@dataclass(frozen=True)
class CardSides:
    """One card as it can be looked at, with each side on a page of its own."""

    # The card that explains a deck has 0.
    number: int
    name: str
    front: "PdfPage"
    back: "PdfPage | None"
    size: Size


@dataclass(frozen=True)
class Output:
    """One file of a result."""

    # Where saving puts it.
    path: Path
    audience: Audience
    # Its bytes, or the temporary file that has them.
    _held: bytes | Path = field(repr=False)
    # If it is a PDF to print: how. The bytes are not kept twice.
    about: FinishedPdf | None = None
    # If it is of cards: one of each.
    faces: tuple[CardSides, ...] = field(default=(), repr=False)

    @classmethod
    def of_pdf(
        cls,
        path: Path,
        audience: Audience,
        pressed: FinishedPdf,
        faces: tuple[CardSides, ...] = (),
    ) -> "Output":
        return cls(path, audience, pressed.pdf, replace(pressed, pdf=b""), faces)

    @property
    def content(self) -> bytes:
        return self._held if isinstance(self._held, bytes) else self._held.read_bytes()

    def copy_to(self, path: Path) -> None:
        """Writes it out, without reading a large one into memory."""
        if isinstance(self._held, bytes):
            path.write_bytes(self._held)
        else:
            shutil.copyfile(self._held, path)


class Result:
    """The finished files of a run, each with its audience, and the run's problems."""

    def __init__(self, request: PrintRequest, run: Run) -> None:
        self._request, self._run = request, run
        # By path in small letters, since Windows ignores their case.
        self._outputs: dict[str, Output] = {}
        self._in_memory = 0
        self._folder: Path | None = None
        self._job: str | None = None
        self._root: Path | None = None
        self._spared: Callable[[Path], bool] = lambda path: False
        # The files to print, in order, if that is not all the PDFs in the order of their making.
        self.listed: list[Path] | None = None
        # Files of an earlier run that saving removes, besides those that its folder's list names.
        self.stale: list[Path] = []
        # For a reprint: the old cards or sheets that it replaces.
        self.take_out: list[str] = []
        self.exports: list[Export] = []

    @property
    def outputs(self) -> list[Output]:
        return list(self._outputs.values())

    @property
    def problems(self) -> list[Problem]:
        """Only warnings, since a run with an error gives no result."""
        return self._run.problems

    @property
    def files_read(self) -> set[Path]:
        """Every file that went into it."""
        return self._run.files

    def add(self, output: Output) -> None:
        """Its name gets a number, if another of the run's files has it."""
        path = output.path
        for number in count(2):
            if _key(path) not in self._outputs:
                break
            path = output.path.with_stem(f"{output.path.stem}-{number}")
        held = output._held
        if isinstance(held, bytes) and self._in_memory + len(held) > _MOST_IN_MEMORY:
            held = self.keep(held)
        self._in_memory += len(held) if isinstance(held, bytes) else 0
        self._outputs[_key(path)] = replace(output, path=path, _held=held)

    def take(self, path: Path) -> Output | None:
        """Take back a file that was only a step towards another. None if it could not be made."""
        output = self._outputs.pop(_key(path), None)
        if output and isinstance(output._held, bytes):
            self._in_memory -= len(output._held)
        return output

    def working_file(self) -> Path:
        """A new path in a temporary folder, which lasts as long as the result does."""
        if self._folder is None:
            self._folder = Path(tempfile.mkdtemp(prefix="printer-"))
            weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        return self._folder / uuid4().hex

    def keep(self, content: bytes) -> Path:
        """Put some bytes in a working file."""
        path = self.working_file()
        path.write_bytes(content)
        return path

    def supersede(
        self,
        *asked_for: object,
        targets: tuple[str, ...] = (),
        root: Path | None = None,
        spared: Callable[[Path], bool] = lambda path: False,
    ) -> None:
        """Have saving remove what the last such run made and this one does not.

        Such a run is of the same command and `targets`, and `asked_for` the same files. The list of
        them is kept in `root`, or else in each file's own folder. Those that are `spared` stay.
        """
        command = self._request.command
        self._job = job_name(command, targets, *asked_for) if targets or asked_for else command
        self._root, self._spared = root, spared

    def save(self) -> list[Printout]:
        """Write all the files, or none of them. Gives how to print each PDF."""
        folders = list(dict.fromkeys(output.path.parent for output in self.outputs))
        if not folders:
            return []
        with Staging(self._root or Path(os.path.commonpath(folders)), self._run) as staging:
            if job := self._saved_as():
                for folder in [self._root] if self._root else folders:
                    staging.claim(folder, job, self._spared)
            for path in self.stale:
                staging.remove(path)
            for output in self.outputs:
                with reporting_write_errors(output.path):
                    output.copy_to(staging.stage(output.path))
        return self.printouts()

    def printouts(self) -> list[Printout]:
        """How to print each PDF."""
        outputs = self.outputs
        if self.listed is not None:
            outputs = [self._outputs[_key(path)] for path in self.listed]
        paper, warnings = self._request.paper, tuple(self.problems)
        return [
            Printout(
                path=output.path,
                title=about.title,
                paper=paper.name or str(paper),
                pages=about.pages,
                sheets=about.sheets,
                flip=about.flip,
                cards=about.cards,
                finishing=about.finishing,
                warnings=warnings,
                side=about.side,
                audience=output.audience,
            )
            for output in outputs
            if (about := output.about)
        ]

    def _saved_as(self) -> str | None:
        """The job under which the folder's list has these files, if they are to be in it."""
        named = self._request.output
        if named is None or not self._request.names_a_pdf:
            return self._job
        # One PDF that was named outright needs no list, until it is split into two.
        is_listed = len(self._outputs) > 1 or (named.parent / LEDGER).exists()
        return f"file {named.name}" if is_listed else None


def _key(path: Path) -> str:
    return str(path).casefold()
