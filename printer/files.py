"""Reads text as people save it, and writes files whole or not at all."""

import codecs
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self
from uuid import uuid4

from printer.problems import Place, Problems, refusal

MOST_BYTES = 20_000_000
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def display_path(path: Path) -> str:
    """A path as short as it can be for someone in the working folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_text(path: Path) -> str:
    """A file's text, in whichever encoding an ordinary editor saved it."""
    place = Place(display_path(path))
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise refusal(place, f"cannot be read ({error.strerror})", "check the path") from None
    if len(content) > MOST_BYTES:
        raise refusal(place, f"the file is over {MOST_BYTES // 10**6} MB", "split it")
    encodings = ["utf-8-sig", "cp1252"]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content[:2].count(0) == 1:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text)
    raise refusal(place, "this is not a text file in a known encoding", "save it as UTF-8")


def file_stem(name: str, taken: set[str]) -> str:
    """A name that is valid on every system, and new among those taken, to which it is added."""
    plain = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:60].rstrip("-") or "unnamed"
    plain += "-file" if _RESERVED_ON_WINDOWS.fullmatch(plain) else ""
    stems = (plain if n == 1 else f"{plain}-{n}" for n in count(1))
    taken.add(stem := next(stem for stem in stems if stem not in taken))
    return stem


def replace_file(path: Path, content: bytes) -> None:
    """Whatever interrupts this, the old file or the new one is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        os.replace(draft, path)  # noqa: PTH105
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def write_output(path: Path, content: bytes) -> None:
    with reporting_write_errors(path):
        replace_file(path, content)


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
        self._aside = folder / f".{uuid4().hex}.part"
        self._files: dict[Path, Path] = {}

    def __enter__(self) -> Self:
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
