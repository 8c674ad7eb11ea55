"""Tells the sheets of a finished PDF apart by their look, and takes some out."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2

# Fine enough to show a changed comma.
_SCALE = 1.5


def sheet_looks(path: Path, pages: range, per_sheet: int) -> Iterator[bytes]:
    """A digest of each sheet's picture. Its bytes would change with other pages' fonts."""
    with pypdfium2.PdfDocument(path) as pdf:
        for first in pages[::per_sheet]:
            digest = sha256()
            for index in range(first, first + per_sheet):
                digest.update(bytes(pdf[index].render(scale=_SCALE).buffer))
            yield digest.digest()


def some_pages(path: Path, indices: Iterable[int]) -> bytes:
    with pikepdf.open(path) as source, pikepdf.new() as pdf:
        for index in indices:
            pdf.pages.append(source.pages[index])
        pdf.save(file := BytesIO(), deterministic_id=True)
    return file.getvalue()
