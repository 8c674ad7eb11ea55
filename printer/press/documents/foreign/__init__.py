"""Fits a PDF that was made elsewhere to the paper, and keeps nothing of it but what it prints.

A page stays real text and art where it can. One that holds more than it shows is drawn as a
picture, since whatever is in a PDF can be copied out of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from io import BytesIO

import pikepdf
from pikepdf import Dictionary
from PIL.Image import Transpose

from printer.core.audience import Audience
from printer.core.problems import Place, refusal
from printer.core.units import PAPERS, Size
from printer.files.pdfium import PdfiumError
from printer.press.documents.foreign.cover_ups import as_printed, has_cover_up
from printer.press.documents.foreign.layers import Layers
from printer.press.documents.foreign.looks import PRINT_AGAIN, give_looks
from printer.press.documents.foreign.picture import as_picture
from printer.press.documents.foreign.traces import remove_traces
from printer.press.documents.foreign.unseen import hides_art, read_letters
from printer.press.documents.foreign.view import View
from printer.press.geometry.grid import Rect
from printer.press.pdf.finish import draft_bytes
from printer.press.pdf.pages import PageStore

_DAMAGE = (
    pikepdf.PdfError,
    PdfiumError,
    ValueError,
    TypeError,
    AttributeError,
    LookupError,
    ZeroDivisionError,
)


# Many tables of an event may have the same handout.
@lru_cache(maxsize=4)
def fitted_pdf(content: bytes, place: Place, paper: Size, room: Rect, audience: Audience) -> bytes:
    """A copy of a PDF in which each page fills the `room`, turned if that makes it larger."""
    with _opened(content, place) as source:
        layers, store = Layers(source), PageStore(pikepdf.new())
        give_looks(source, place)
        for number, page in enumerate(source.pages, 1):
            blank = View.of(source, page, layers, Size(room.width, room.height))
            view = as_printed(blank, page, audience, place, number)
            _add(store.target, _drawn(view, store, audience), view.size, paper, room)
        remove_traces(store.target)
        return draft_bytes(store.target)


@dataclass(frozen=True)
class ForeignPage:
    """One page of a PDF, to be used as a picture."""

    content: bytes = field(repr=False)
    place: Place
    # It counts from 1.
    number: int

    @cached_property
    def shape(self) -> float:
        """Its height over its width."""
        with _opened(self.content, self.place) as source:
            view = self._blank(source)
        size = view.size.turned() if view.is_turned else view.size
        return size.height / size.width

    def as_png(self, longest: int) -> bytes:
        """What a viewer would print for the players, with so many pixels on its longer side."""
        with _opened(self.content, self.place) as source:
            give_looks(source, self.place)
            page = source.pages[self.number - 1]
            view = as_printed(self._blank(source), page, "players", self.place, self.number)
            picture = view.picture(longest / view.size.height)
        if view.is_turned:
            picture = picture.transpose(Transpose.ROTATE_270)
        picture.save(png := BytesIO(), "PNG", compress_level=1)
        return png.getvalue()

    def _blank(self, source: pikepdf.Pdf) -> View:
        return View.of(source, source.pages[self.number - 1], Layers(source), PAPERS["a4"])


def count_pages(content: bytes, place: Place) -> int:
    """How many pages a PDF has. One that cannot be printed is refused."""
    with _opened(content, place) as source:
        return len(source.pages)


@contextmanager
def _opened(content: bytes, place: Place) -> Iterator[pikepdf.Pdf]:
    """Whatever goes wrong while it is open is told as a fault in the file."""
    try:
        with pikepdf.open(BytesIO(content), attempt_recovery=False) as source:
            _check(source, place)
            yield source
    except pikepdf.PasswordError:
        fault = "the PDF needs a password to open"
        raise refusal(place, fault, "ask for a copy with no password") from None
    except _DAMAGE:
        raise refusal(place, "this is not a PDF, or it is damaged", PRINT_AGAIN) from None


def _check(source: pikepdf.Pdf, place: Place) -> None:
    if not source.allow.print_lowres:
        fault = "the PDF's owner does not allow it to be printed"
        raise refusal(place, fault, "ask for a copy that may be printed")
    source.get_warnings()
    for page in source.pages:
        pikepdf.parse_content_stream(page, "Do")
    if source.get_warnings() or not source.pages:
        raise ValueError
    if source.Root.get("/NeedsRendering"):
        raise refusal(place, "the PDF is a form that only some viewers can draw", PRINT_AGAIN)


def _drawn(view: View, store: PageStore, audience: Audience) -> pikepdf.Object:
    """The page as it is, or else as a picture. The GM's own copy may keep what it hides."""
    # Layers do not survive being joined to other pages, so a hidden one would show.
    has_layers = view.has_hidden_layers()
    if audience == "players" or has_layers:
        letters = read_letters(view)
        seen = [each for each in letters if each.is_seen]
        if has_layers or len(seen) < len(letters) or hides_art(view) or has_cover_up(view):
            return as_picture(view, seen, store)
    return store.target.copy_foreign(view.form)


def _add(pdf: pikepdf.Pdf, form: pikepdf.Object, size: Size, paper: Size, room: Rect) -> None:
    left = room.left + (room.width - size.width) / 2
    bottom = paper.height - room.bottom + (room.height - size.height) / 2
    sheet = pdf.add_blank_page(page_size=(paper.width, paper.height))
    sheet.obj.Resources = Dictionary(XObject=Dictionary(Own=form))
    sheet.obj.Contents = pdf.make_stream(b"q 1 0 0 1 %.3f %.3f cm /Own Do Q" % (left, bottom))
