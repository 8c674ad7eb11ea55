"""Tells the sheets of a finished PDF apart by their look, and takes some out."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import pikepdf

from printer.files.pdfium import open_page, open_pdf, picture_of
from printer.press.pdf.finish import draft_bytes

# Fine enough to show a changed comma.
_SCALE = 1.5


def sheet_looks(path: Path, pages: range | None, per_sheet: int) -> list[bytes]:
    """A digest of each sheet's picture. Its bytes would change with other pages' fonts."""
    looks = []
    with open_pdf(path) as document:
        # Otherwise what is in a fillable sheet's boxes would not be drawn.
        document.init_forms()
        pages = range(len(document)) if pages is None else pages
        for first in pages[::per_sheet]:
            digest = sha256()
            for index in range(first, min(first + per_sheet, pages.stop)):
                with open_page(document, index) as page:
                    digest.update(picture_of(page, scale=_SCALE, rev_byteorder=True).tobytes())
            looks.append(digest.digest())
    return looks


def page_titles(path: Path) -> list[str]:
    """What each page is of, by the first main bookmark on it, or else the last before it."""
    with open_pdf(path) as document:
        starts: dict[int, str] = {}
        for mark in document.get_toc(max_depth=1):
            target = mark.get_dest()
            if target:
                starts.setdefault(target.get_index(), mark.get_title())
        titles = [""]
        for index in range(len(document)):
            titles.append(starts.get(index, titles[-1]))
    return titles[1:]


def some_pages(path: Path, indices: Iterable[int]) -> bytes:
    """A PDF of some of the pages of a file, to print. What was in their boxes is drawn on them."""
    with pikepdf.open(path) as source, pikepdf.new() as pdf:
        source.flatten_annotations()
        for index in indices:
            pdf.pages.append(source.pages[index])
        return draft_bytes(pdf)
