"""Makes a deck's tuck box, and dividers for a box of several decks."""

from collections.abc import Sequence
from dataclasses import dataclass

from printer.aids.decks.card_templates import art_bleed
from printer.aids.decks.faces import Faces
from printer.aids.decks.sheet_layout import card_grid
from printer.core.problems import counted, field_place, option, refusal
from printer.core.units import MM, Size
from printer.pipeline.aid import Pages, PdfAid, pdf_pages
from printer.pipeline.request import CardRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.press.geometry.box_net import BoxSize
from printer.render.appearance import Appearance
from printer.render.items import Item

# Common sleeves, in millimetres. Any other card is given 3 mm each way.
_SLEEVES = {"poker": (66, 91), "tarot": (73, 122), "mini-us": (44, 67), "mini-euro": (46, 71)}
TAB = 9 * MM


@dataclass(frozen=True)
class CardStock:
    """The thickness of one card, and of a sleeve's film if it has one."""

    card: float
    film: float | None

    def stack(self, cards: int) -> float:
        """The height of a pile of so many cards."""
        return cards * (self.card + 2 * (self.film or 0))

    def size(self, card: Size) -> Size:
        """The size of a card in its sleeve, if it has one."""
        if self.film is None:
            return card
        width, height = _SLEEVES.get(card.name, (card.width / MM + 3, card.height / MM + 3))
        return Size(width * MM, height * MM)


class TuckBox(PdfAid):
    """A deck's box, which says that it holds `count` cards and has room for `room`."""

    def __init__(self, faces: Faces, count: int, room: int, stock: CardStock) -> None:
        from printer.press.pieces.tuck_box import place_nets

        self.faces, self.work, self.count = faces, faces.work, count
        request = self.work.request
        card = stock.size(request.card)
        self.box = BoxSize.around(card.width, card.height, stock.stack(room))
        self.pieces = place_nets(self.box, request.paper, request.margin)
        if not self.pieces:
            fault = (
                f"a box {self.box.depth / MM:.0f} mm deep, for {counted(count, 'card')},"
                f" does not fit two sheets of {request.paper}"
            )
            raise refusal(
                field_place("paper"),
                fault,
                f"use larger {option('paper')}, or box part of it with {option('only')}",
            )
        width, height, depth = self.box.width, self.box.height, self.box.depth
        about = {"count": counted(count, "card")}
        panels = {
            "front": ("box-front.html", Size(width, height)),
            "back": ("box-back.html", Size(width, height)),
            "side": ("box-edge.html", Size(height, depth)),
            "lid": ("box-edge.html", Size(width, depth)),
        }
        self._items = {
            role: self.faces.panel(template, f"the box's {role}", size, about)
            for role, (template, size) in panels.items()
        }
        self._items["base"] = self._items["lid"]

    def items(self) -> list[Item]:
        return list(self._items.values())

    def press(self, pages: Pages) -> FinishedPdf:
        from printer.press.pieces.tuck_box import BoxArt, box_pdf

        work, title = self.work, f"Box for {self.faces.deck.file.title}"
        art_pages = {role: pdf_pages(pages[item])[0] for role, item in self._items.items()}
        tint = None if work.request.ink == "low" else Appearance(self.faces.colour).tint(0.14)
        size = " × ".join(f"{each / MM:.1f}" for each in vars(self.box).values())
        label = f"{title}  ·  {counted(self.count, 'card')}, {size} mm"
        art = BoxArt(art_pages, art_bleed(work.request), tint)
        pdf = box_pdf(self.pieces, art, title, label, work.request.margin)
        count = len(self.pieces)
        tabs = "tabs" if count > 1 else "tab"
        finishing = f"cut the solid lines, fold the dashed ones, and glue the {tabs}"
        return FinishedPdf(pdf, label.replace("  ·  ", ": "), count, count, finishing=finishing)


class Dividers(PdfAid):
    """A divider for each deck, with a tab above it. Tabs take turns left and right."""

    def __init__(
        self, decks: Sequence[tuple[Faces, int]], stock: CardStock, work: Work[CardRequest]
    ) -> None:
        self.work = work
        card = stock.size(work.request.card)
        size = Size(card.width, card.height + TAB)
        self.grid = card_grid(work.request, size=size)
        self._items: list[Item] = []
        for number, (faces, count) in enumerate(decks):
            values = {"count": counted(count, "card"), "tab": TAB, "right": number % 2 == 1}
            self._items.append(faces.panel("divider.html", "the divider", size, values))

    def items(self) -> list[Item]:
        return self._items

    def press(self, pages: Pages) -> FinishedPdf:
        from printer.press.cards.impose import CardToCut, Imposition

        pieces = [CardToCut(pdf_pages(pages[item])[0], None, "Dividers") for item in self._items]
        imposition = Imposition(self.grid, art_bleed(self.work.request))
        sheets = imposition.sheets(len(pieces))
        finishing = "cut along the guides, and cut away the corner beside each tab"
        return FinishedPdf(
            imposition.pdf(pieces, "Dividers"), "Dividers", sheets, sheets, finishing=finishing
        )
