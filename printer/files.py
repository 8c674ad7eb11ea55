"""Writes files whole or not at all."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from printer.problems import Place, refusal

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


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
    try:
        replace_file(path, content)
    except OSError as error:
        remedy = "choose another place with -o"
        if isinstance(error, PermissionError) and path.is_file():
            remedy = f"if it is open in a viewer, close it; otherwise {remedy}"
        raise refusal(Place(str(path)), f"cannot be written ({error.strerror})", remedy) from None
