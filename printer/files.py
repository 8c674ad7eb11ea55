"""Writes files whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from printer.problems import Place, refusal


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
