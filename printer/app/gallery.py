"""Keeps what has lately been made, so that a browser can fetch its PDFs and pictures of them."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from printer.aids.decks.card_templates import art_bleed
from printer.core.audience import Audience
from printer.core.units import SAFE_ZONE, Size
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import CardSides, FinishedPdf, Output, Result
from printer.press.pdf import raster
from printer.press.pdf.pages import PdfPage

_MOST_KEPT, _MOST_BYTES = 80, 80_000_000
# A result keeps no more than about this in memory. The rest of a larger one is on disk.
_MOST_COUNTED = 20_000_000


@dataclass(frozen=True)
class View:
    """One page or one side of a card. Its lengths are in points."""

    # It holds a digest of the content, so a browser fetches again only what has changed.
    address: str
    name: str
    width: float
    height: float
    # How far in from its edge it is cut, and how far in its text should stay.
    trim: float
    safe: float

    def picture(self, pixels: int) -> str:
        """The address of a picture of it as it is after cutting, so many pixels wide."""
        return f"{self.address}?width={pixels}&inset={self.trim:.2f}"

    @property
    def shape(self) -> tuple[int, int]:
        """Its width and height after cutting."""
        return round(self.width - 2 * self.trim), round(self.height - 2 * self.trim)


@dataclass(frozen=True)
class ShownCard:
    """Both sides of a card."""

    number: int
    front: View
    back: View | None


@dataclass(frozen=True)
class ShownFile:
    """One PDF."""

    path: Path
    digest: str
    audience: Audience
    about: FinishedPdf
    pages: list[View]
    cards: list[ShownCard]

    @property
    def address(self) -> str:
        """Where a browser can fetch it, under its own name."""
        return f"/pdfs/{self.digest}/{quote(self.path.name)}"


class Showing:
    """One result's PDFs, with an address for each and for each of their pages and cards."""

    def __init__(self, result: Result, request: PrintRequest) -> None:
        # Its larger files are deleted when it is let go.
        self.result = result
        self.request = request
        # By digest.
        self.pdfs: dict[str, Callable[[], bytes]] = {}
        self.size = 0
        self._digests: dict[bytes, str] = {}
        by_path = {output.path: output for output in result.outputs}
        self.files = [self._file(by_path[each.path]) for each in result.printouts()]

    def _file(self, output: Output) -> ShownFile:
        assert output.about
        pdf = output.content
        digest = _digest(pdf)
        self.pdfs[digest] = lambda: output.content
        self.size += len(pdf)
        pages = []
        for index, (width, height) in enumerate(raster.page_sizes(pdf)):
            address = f"/pictures/{digest}/{index}"
            pages.append(View(address, f"Page {index + 1}", width, height, 0, self.request.margin))
        cards = list(map(self.card, output.faces))
        return ShownFile(output.path, digest, output.audience, output.about, pages, cards)

    def card(self, card: CardSides) -> ShownCard:
        """Give a card's sides their addresses. It need not be in any of the result's files."""
        back = self._side(card.back, f"The back of {card.name}", card.size) if card.back else None
        return ShownCard(card.number, self._side(card.front, card.name, card.size), back)

    def _side(self, page: PdfPage, name: str, card: Size) -> View:
        # Many cards are pages of one PDF.
        if page.pdf not in self._digests:
            self._digests[page.pdf] = _digest(page.pdf)
            self.pdfs[self._digests[page.pdf]] = lambda: page.pdf
            self.size += len(page.pdf)
        bleed = art_bleed(self.request)
        address = f"/pictures/{self._digests[page.pdf]}/{page.index}"
        width, height = card.width + 2 * bleed, card.height + 2 * bleed
        return View(address, name, width, height, bleed, bleed + SAFE_ZONE)


def _digest(pdf: bytes) -> str:
    return sha256(pdf).hexdigest()[:24]


class Gallery:
    """The latest showings, each under a key. Threads may share it."""

    def __init__(self) -> None:
        # The one that was used longest ago comes first.
        self._kept: OrderedDict[Hashable, Showing] = OrderedDict()
        self._lock = threading.Lock()

    def keep(self, key: Hashable, showing: Showing) -> Showing:
        """Keep a showing in place of any that had its key. The oldest may go, to make room."""
        with self._lock:
            self._kept[key] = showing
            self._kept.move_to_end(key)
            while len(self._kept) > _MOST_KEPT or self._size() > _MOST_BYTES:
                self._kept.popitem(last=False)
        return showing

    def _size(self) -> int:
        return sum(min(each.size, _MOST_COUNTED) for each in self._kept.values())

    def get(self, key: Hashable) -> Showing | None:
        """The showing that was last kept under a key, if it is still there."""
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def pdf(self, digest: str) -> bytes | None:
        """A PDF of any of the showings."""
        with self._lock:
            holder = next((each for each in self._kept.values() if digest in each.pdfs), None)
        return holder.pdfs[digest]() if holder else None
