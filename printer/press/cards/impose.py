"""Lays cards out on sheets, with each back behind its front."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import pikepdf

from printer.press.cards.marks import Marks
from printer.press.geometry.grid import Grid, Rect, bounds
from printer.press.pdf.card_list import attach
from printer.press.pdf.finish import finish_pdf
from printer.press.pdf.pages import PageStore, PdfPage, SheetSide
from printer.press.pdf.small_print import ACTUAL_SIZE


@dataclass(frozen=True)
class CardToCut:
    """One card to cut out."""

    front: PdfPage
    back: PdfPage | None
    deck: str
    credit: str = ""
    # Whether it takes a whole row, as a table tent does. Such a piece has no back.
    wide: bool = False


@dataclass(frozen=True)
class Imposition:
    grid: Grid
    # How far each page's art runs past the trim.
    art_bleed: float
    # The edge that the sheet is turned on, or None to print one side.
    flip: str | None = None
    offset: tuple[float, float] = (0, 0)
    # Goes first in each sheet's label.
    footer: str = ""
    guides: bool = True
    # Whether the margins carry the label and the ruler, which are in small print.
    notes: bool = True
    # Whether a landscape sheet is turned to portrait here, and not left to the printer's driver.
    turned: bool = False
    # Whether the stock is perforated, so that a line round each card would only show.
    ready_cut: bool = False

    def sheets(self, cards: int) -> int:
        return -(-cards // self.grid.capacity)

    def pdf(self, pieces: Sequence[CardToCut], title: str, card_list: bytes | None = None) -> bytes:
        sheets: list[list[CardToCut]] = []
        taken = self.grid.capacity
        # Wide pieces go first, so that each starts a row.
        for piece in sorted(pieces, key=lambda piece: not piece.wide):
            if taken == self.grid.capacity:
                sheets.append([])
                taken = 0
            sheets[-1].append(piece)
            taken += self._slots(piece)
        pdf = pikepdf.new()
        store, marks = PageStore(pdf), Marks(self.grid)
        sides: list[SheetSide] = []
        starts: dict[str, int] = {}
        for number, sheet in enumerate(sheets, 1):
            for piece in sheet:
                starts.setdefault(piece.deck, len(sides))
            for reverse in (False, True) if self.flip else (False,):
                sides.append(
                    side := SheetSide(store, self.grid.sheet.width, self.grid.sheet.height)
                )
                if not reverse:
                    self._fronts(side, marks, sheet)
                if reverse or self.grid.folded:
                    self._backs(side, marks, sheet)
                count = f"sheet {number} of {len(sheets)}{', back' if reverse else ''}"
                if self.guides and self.notes:
                    labels, slots = _labels(sheet, count, self.footer), sum(map(self._slots, sheet))
                    marks.margin_notes(labels, self._advice(), slots)
                marks.end_page()
        overlay = marks.pdf()
        for index, side in enumerate(sides):
            side.place(PdfPage(overlay, index), 0, 0)
            side.finish(turned=self.turned)
        with pdf.open_outline() as outline:
            outline.root.extend(pikepdf.OutlineItem(*start) for start in starts.items())
        if card_list:
            attach(pdf, card_list)
        return finish_pdf(pdf, title, self.flip or "one")

    def _slots(self, piece: CardToCut) -> int:
        return self.grid.columns if piece.wide else 1

    def _advice(self) -> list[str]:
        sides = f"two-sided, flipped on the {self.flip} edge" if self.flip else "on one side"
        return [f"{ACTUAL_SIZE}, {sides}.", f"{ACTUAL_SIZE}.", "Print at 100%."]

    def _fronts(self, side: SheetSide, marks: Marks, sheet: Sequence[CardToCut]) -> None:
        edges = pairwise(accumulate(map(self._slots, sheet), initial=0))
        trims = [bounds([self.grid.front(first), self.grid.front(end - 1)]) for first, end in edges]
        for piece, trim in zip(sheet, trims, strict=True):
            self._place(side, piece.front, trim, trim.grown(self.grid.bleed), inverted=False)
        if self.guides:
            marks.front_guides(trims, outlines=not self.ready_cut)
        if self.grid.folded:
            marks.fold()

    def _backs(self, side: SheetSide, marks: Marks, sheet: Sequence[CardToCut]) -> None:
        grid = self.grid
        trims = [grid.back(slot).moved(*self.offset) for slot in range(len(sheet))]
        room = grid.printable.moved(*self.offset)
        for piece, trim in zip(sheet, trims, strict=True):
            if piece.back:
                clip = _spread(trim, trims, grid.spacing, self.art_bleed).within(room)
                self._place(side, piece.back, trim, clip, inverted=grid.backs_inverted)
        if self.guides:
            marks.back_guides(trims, room.within(bounds([grid.printable, *trims])))

    def _place(
        self, side: SheetSide, page: PdfPage, trim: Rect, clip: Rect, *, inverted: bool
    ) -> None:
        height = self.grid.sheet.height
        art = trim.grown(self.art_bleed)
        x, y = (art.right, art.top) if inverted else (art.left, art.bottom)
        window = clip.left, height - clip.bottom, clip.width, clip.height
        side.place(page, x, height - y, turns=2 * inverted, clip=window)


def _spread(trim: Rect, trims: list[Rect], spacing: tuple[float, float], reach: float) -> Rect:
    """How far a back may run: out to `reach` on any side with no card, so drift shows no edge."""

    def past(right: int, down: int) -> float:
        beside = trim.moved(right * (trim.width + spacing[0]), down * (trim.height + spacing[1]))
        taken = any(abs(t.left - beside.left) + abs(t.top - beside.top) < 1 for t in trims)
        return min(reach, spacing[abs(down)] / 2) if taken else reach

    return Rect(
        trim.left - past(-1, 0),
        trim.top - past(0, -1),
        trim.right + past(1, 0),
        trim.bottom + past(0, 1),
    )


def _labels(sheet: Sequence[CardToCut], count: str, footer: str) -> list[str]:
    decks = ", ".join(dict.fromkeys(piece.deck for piece in sheet))
    credit = " ".join(dict.fromkeys(piece.credit for piece in sheet if piece.credit))
    label = f"{decks}  ·  {count}"
    labels = [f"{label}  ·  {credit}" if credit else label, label, count]
    return [*(f"{footer}  ·  {each}" for each in labels), footer[-120:]] if footer else labels
