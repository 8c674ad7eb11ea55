"""Writes files whole or not at all, and never over a file that the run has read."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from uuid import uuid4

from printer.inputs import was_read
from printer.problems import Place, Problems, refusal

_DRAFT = re.compile(r"\.(?:(\d{1,9})-)?[0-9a-f]{32}\.part")


def _draft_in(folder: Path) -> Path:
    """It is named after this process, so that a later run can tell if it has been abandoned."""
    return folder / f".{os.getpid()}-{uuid4().hex}.part"


def clear_drafts(folder: Path) -> None:
    """Removes what runs that were killed have left."""
    with suppress(OSError):
        for path in folder.glob(".*.part"):
            import psutil

            draft = _DRAFT.fullmatch(path.name)
            if draft and not (draft[1] and psutil.pid_exists(int(draft[1]))):
                shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink()


def replace_file(path: Path, content: bytes) -> None:
    """Whatever interrupts this, the old file or the new one is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_in(path.parent)
    try:
        draft.write_bytes(content)
        os.replace(draft, path)  # noqa: PTH105
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _refuse_input(path: Path) -> None:
    with reporting_write_errors(path):
        if was_read(path):
            fault = "this run reads this file, and would replace it"
            raise refusal(Place(str(path)), fault, "choose another place with -o")


def write_outputs(files: Mapping[Path, bytes]) -> None:
    for path in files:
        _refuse_input(path)
    for folder in {path.parent for path in files}:
        clear_drafts(folder)
    problems = Problems()
    for path, content in files.items():
        with problems.gathering(), reporting_write_errors(path):
            replace_file(path, content)
    problems.raise_errors()


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Turns a failure to write into a problem for the user."""
    try:
        yield
    except OSError as error:
        remedy = "choose another place with -o"
        if isinstance(error, PermissionError) and path.is_file():
            remedy = f"if it is open in a viewer, close it; otherwise {remedy}"
        raise refusal(Place(str(path)), f"cannot be written ({error.strerror})", remedy) from None


class Staging:
    """Holds a long run's files aside, and puts them in place only if it ends well."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._made = not folder.exists()
        # Inside the output, so that the last step is a rename.
        self._aside = _draft_in(folder)
        self._files: dict[Path, Path] = {}

    def __enter__(self) -> Self:
        clear_drafts(self._folder)
        with reporting_write_errors(self._folder):
            self._aside.mkdir(parents=True)
        return self

    def keep(self, content: bytes) -> Path:
        """A working file, which is not put in place."""
        with reporting_write_errors(path := self._aside / uuid4().hex):
            path.write_bytes(content)
        return path

    def stage(self, path: Path) -> Path:
        """Where to write what will become `path`."""
        _refuse_input(path)
        self._files[path] = self._aside / uuid4().hex
        return self._files[path]

    def write(self, path: Path, content: bytes) -> None:
        with reporting_write_errors(path):
            self.stage(path).write_bytes(content)

    def __exit__(self, failure: object, *_: object) -> None:
        problems = Problems()
        try:
            for path, staged in ({} if failure else self._files).items():
                with problems.gathering(), reporting_write_errors(path):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    staged.replace(path)
        finally:
            shutil.rmtree(self._aside, ignore_errors=True)
            if self._made:
                with suppress(OSError):
                    self._folder.rmdir()
        problems.raise_errors()
