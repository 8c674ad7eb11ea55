"""Decides which cards go into a PDF and in what order, and has the press lay them on sheets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from printer.aids.decks.card_list import SETTINGS, CardList, CardRecord, listed_name
from printer.aids.decks.choice import chosen_cards
from printer.aids.decks.faces import Faces
from printer.aids.decks.fingerprints import Fingerprinter
from printer.aids.decks.sheet_layout import card_grid, card_imposition
from printer.core.problems import counted, field_place, refusal
from printer.core.run import Run
from printer.core.units import size_text
from printer.game.decks.deck import Card, Deck
from printer.game.decks.palette import Slots
from printer.game.icons.credit import credit_for
from printer.pipeline.aid import Pages, PdfAid, pdf_pages
from printer.pipeline.request import CardRequest
from printer.pipeline.result import CardSides, FinishedPdf
from printer.pipeline.work import Work
from printer.render.items import Item

if TYPE_CHECKING:
    from printer.press.cards.impose import Imposition
    from printer.press.pdf.pages import PdfPage

MOST_PRINTED = 50_000


@dataclass(frozen=True)
class CardCopy:
    """One copy of a card, with the filled templates of its sides."""

    faces: Faces
    front: Item
    back: Item | None
    # None for the how-to card.
    card: Card | None
    # The GM's side, and the front of any further card that it takes.
    gm_back: Item | None = None
    gm_front: Item | None = None
    # Whether text that its front cannot hold goes on its back, in place of its own.
    uses_its_back: bool = False

    @property
    def backs(self) -> list[Item]:
        """Its own back and the GM's side, or as many of them as it has."""
        return [side for side in (self.back, self.gm_back) if side]

    def pieces(self, pages: Pages) -> list["PrintedCard"]:
        """The pieces of card that it takes, once it is laid out.

        The GM's side goes behind the front if that is free, and else on a card that follows.
        """
        fronts = pdf_pages(pages[self.front])
        own_back = pdf_pages(pages[self.back])[0] if self.back else None
        if self.uses_its_back and len(fronts) > 1:
            pairs = zip_longest(fronts[::2], fronts[1::2])
            return [
                PrintedCard(self, front, back or own_back, continued=number > 0)
                for number, (front, back) in enumerate(pairs)
            ]
        waiting = pdf_pages(pages[self.gm_back]) if self.gm_back else []
        pieces: list[PrintedCard] = []
        back = own_back
        for front in fronts:
            if waiting and not own_back:
                back = waiting.pop(0)
            pieces.append(PrintedCard(self, front, back, continued=bool(pieces)))
        for back in waiting:
            assert self.gm_front
            front = pdf_pages(pages[self.gm_front])[0]
            pieces.append(PrintedCard(self, front, back, continued=True))
        return pieces


@dataclass(frozen=True)
class PrintedCard:
    """One piece of card. A copy whose text runs on makes several."""

    copy: CardCopy
    front: "PdfPage"
    back: "PdfPage | None"
    continued: bool

    @property
    def number(self) -> int:
        """Its card's number, which is 0 for the how-to card."""
        return self.copy.card.number if self.copy.card else 0

    @property
    def name(self) -> str:
        """Its card's name, if that has one."""
        return self.copy.card.name if self.copy.card else ""

    @property
    def back_name(self) -> str:
        """What to call its back, in a file's name."""
        back = self.copy.faces.deck.back_of(self.copy.card)
        if self.copy.gm_back and (not back or self.continued):
            return self.name
        if not back:
            return ""
        return back.title or self.name


def items_of(copies: Sequence[CardCopy]) -> list[Item]:
    """Every face that some copies need laid out, each once."""
    items = [copy.front for copy in copies]
    for copy in copies:
        items += copy.backs
    items += [copy.gm_front for copy in copies if copy.gm_front]
    return list(dict.fromkeys(items))


@dataclass(frozen=True)
class _Choice:
    """The cards that are wanted from one deck."""

    faces: Faces
    cards: list[Card]
    # How many sets of them each person takes.
    sets: list[int]

    @property
    def total(self) -> int:
        return len(self.cards) * sum(self.sets)


class CardFile(PdfAid):
    """The cards of one file."""

    def __init__(
        self, decks: Sequence[Faces], work: Work[CardRequest], *, imposed: bool = True
    ) -> None:
        """Cards that are not `imposed` go to no sheet, and get no how-to card."""
        self.decks = decks
        self.work = work
        self.imposed = imposed
        keys = list(dict.fromkeys(faces.key for faces in decks))
        for key in keys:
            key.tell_apart(keys)
        has_backs = any(faces.deck.has_backs for faces in decks)
        may_need_backs = any(faces.overflow == "back" for faces in decks)
        self.layout = work.request.layout or ("duplex" if has_backs or may_need_backs else "fronts")
        self._may_be_one_sided = not (has_backs or work.request.layout)
        if self.layout != "fronts" and any(faces.deck.has_secrets for faces in decks):
            self.audience = "gm"
        self._fingerprinter = Fingerprinter(work.request)
        self._records: dict[tuple[Faces, int, bool], CardRecord] = {}

    # Which cards it holds.

    @property
    def empty(self) -> bool:
        """Whether none of its decks' cards are wanted."""
        return not any(choice.total for choice in self._choices)

    @cached_property
    def _choices(self) -> list[_Choice]:
        request, choices = self.work.request, []
        for faces in self.decks:
            cards = chosen_cards(faces.deck, request)
            choices.append(_Choice(faces, cards, _sets(faces.deck, request)))
        total = sum(choice.total for choice in choices)
        if total > MOST_PRINTED:
            fault = f"that makes {total:,} cards, and a file holds {MOST_PRINTED:,}"
            raise refusal(field_place("copies"), fault, "print the file more than once instead")
        return choices

    @cached_property
    def copies(self) -> list[CardCopy]:
        """Its cards in their order, with a how-to card after each person's sets if one fits."""
        total = sum(choice.total for choice in self._choices)
        spare_slots = 0
        if self.imposed:
            spare_slots = -total % card_grid(self.work.request, fold=self.layout == "fold").capacity
        copies: list[CardCopy] = []
        for choice in self._choices:
            one_set = self._one_set(choice.faces, choice.cards)
            for count in choice.sets:
                copies += one_set * count
                if self._wants_how_to(choice.faces, spare_slots):
                    copies.append(self.how_to_copy(choice.faces))
                    spare_slots -= 1
        return copies

    def _wants_how_to(self, faces: Faces, spare_slots: int) -> bool:
        # A few chosen cards need no instructions, but a licence's notice goes with any.
        has_room = self.work.request.only is None and (self._is_dealt or spare_slots > 0)
        is_wanted = has_room or faces.notice
        return bool(self.imposed and is_wanted and faces.how_to)

    def _one_set(self, faces: Faces, cards: list[Card]) -> list[CardCopy]:
        copies, told = [], set()
        for card in cards:
            copy = CardCopy(faces, faces.front(card), self._back(faces, card), card)
            if self.layout != "fronts" and faces.may_use_back(card):
                copy = replace(copy, uses_its_back=True)
            # Where the secret takes a card of its own, one is enough for all that are alike.
            is_told = copy.back and card.gm_back in told
            if card.gm_back and self.layout != "fronts" and not is_told:
                copy = replace(copy, gm_back=faces.gm_back(card), gm_front=faces.gm_front(card))
                told.add(card.gm_back)
            copies.append(copy)
        return copies

    def how_to_copy(self, faces: Faces) -> CardCopy:
        """The how-to card of a deck that has one."""
        assert faces.how_to
        return CardCopy(faces, faces.how_to, self._back(faces, None), None)

    def _back(self, faces: Faces, card: Card | None) -> Item | None:
        return None if self.layout == "fronts" else faces.back(card)

    @property
    def _is_dealt(self) -> bool:
        return bool(self.work.request.players or self.work.request.shared)

    # Its list of cards.

    @property
    def settings(self) -> dict[str, Any]:
        """The options that it is printed with, as its list has them."""
        request = self.work.request
        settings = {key: getattr(request, key) for key in SETTINGS}
        return settings | {"card": size_text(request.card), "shared": request.shared or None}

    @property
    def slots(self) -> dict[str, list[Slots]]:
        """The colours of each listed deck's types and backs."""
        return {str(faces.key): list(faces.deck.slots) for faces in self.decks if faces.deck.slots}

    def record(self, copy: CardCopy) -> CardRecord:
        """A copy's entry in the list."""
        key = copy.faces, copy.card.number if copy.card else 0, bool(copy.gm_back)
        if key not in self._records:
            self._records[key] = self._new_record(copy)
        return self._records[key]

    def _new_record(self, copy: CardCopy) -> CardRecord:
        faces, card, deck = copy.faces, copy.card, copy.faces.deck
        front = self._fingerprinter.of([copy.front], faces.given_to_front(card))
        back = None
        if self.layout != "fronts":
            backs = [deck.back_of(card), card.gm_back if card and copy.gm_back else None]
            given = [faces.given_to_back(each) for each in backs if each]
            back = self._fingerprinter.of(copy.backs, given)
        number, name = (card.number, listed_name(deck, card.name)) if card else (0, "")
        return CardRecord(str(faces.key), deck.file.title, number, name, front, back)

    # Its pages.

    def items(self) -> Iterator[Item]:
        # Layout can start on the first fronts while the rest are being filled.
        for choice in self._choices:
            if choice.sets:
                yield from map(choice.faces.front, choice.cards)
        yield from items_of(self.copies)

    def report_doubts(self, run: Run) -> None:
        for faces in self.decks:
            faces.report_doubts(run)

    def shown_items(self) -> Iterable[Item]:
        return [copy.front for copy in self.copies] if self.audience == "gm" else []

    def card_sides(self, pages: Pages) -> tuple[CardSides, ...]:
        one_of_each = {id(copy): copy for copy in self.copies}
        sides, size = [], self.work.request.card
        for piece in pieces_of(one_of_each.values(), pages):
            name = piece.copy.front.name + (", continued" if piece.continued else "")
            sides.append(CardSides(piece.number, piece.name or name, piece.front, piece.back, size))
        return tuple(sides)

    @cached_property
    def imposition(self) -> "Imposition":
        """How its cards lie on the sheets."""
        return card_imposition(self.work.request, self.layout)

    def press(self, pages: Pages, footer: str = "") -> FinishedPdf:
        card_list = CardList(tuple(map(self.record, self.copies)), self.settings, self.slots)
        return self.press_copies(self.copies, pages, card_list, footer)

    def press_copies(
        self, copies: Sequence[CardCopy], pages: Pages, card_list: CardList, footer: str = ""
    ) -> FinishedPdf:
        """Put some of its cards on sheets, in a PDF that carries the `card_list`."""
        from printer.press.cards.impose import CardToCut

        to_cut = []
        for piece in pieces_of(copies, pages):
            deck, game = piece.copy.faces.deck, piece.copy.faces.game
            to_cut.append(CardToCut(piece.front, piece.back, deck.file.title, game.credit))
        credit = credit_for(item.html for item in items_of(copies))
        imposition = self.imposition
        if self._may_be_one_sided and not any(piece.back for piece in to_cut):
            # No text has run on to a back after all.
            imposition = card_imposition(self.work.request, "fronts")
        imposition = replace(imposition, footer=footer, credit=credit)
        games = ", ".join(dict.fromkeys(faces.game.file.title for faces in self.decks))
        title = ", ".join(dict.fromkeys(piece.deck for piece in to_cut))
        sheets = imposition.sheets(len(to_cut))
        return FinishedPdf(
            imposition.pdf(to_cut, f"{games}: {title}".removeprefix(": "), card_list.as_bytes()),
            title,
            pages=sheets * 2 if imposition.flip else sheets,
            sheets=sheets,
            flip=imposition.flip,
            wanted=self._who_wants_it(),
            cards=len(to_cut) - sum(not copy.card for copy in copies),
            finishing=_finishing(imposition),
            is_credited=True,
        )

    def _who_wants_it(self) -> str:
        if self.audience == "gm":
            return "the GM"
        if self._is_dealt:
            return "one for the table"
        deal = self.decks[0].deck.file.deal
        if not deal:
            return "whoever wants them"
        if deal.player == deal.gm:
            return f"{counted(deal.gm, 'set')} a person"
        shares = {"a player": deal.player, "for the GM": deal.gm}
        return ", ".join(f"{counted(sets, 'set')} {who}" for who, sets in shares.items() if sets)


def pieces_of(copies: Iterable[CardCopy], pages: Pages) -> list[PrintedCard]:
    """The pieces of card that some copies make."""
    pieces = []
    for copy in copies:
        pieces += copy.pieces(pages)
    return pieces


def _sets(deck: Deck, request: CardRequest) -> list[int]:
    """How many sets of the deck each person takes."""
    deal, copies = deck.file.deal, request.copies * deck.copies
    if request.players is None or deal is None or request.shared:
        return [1] * copies
    table = [deal.player] * request.players + [deal.gm]
    return [sets for sets in table if sets] * copies


def _finishing(imposition: "Imposition") -> str:
    if imposition.grid.folded:
        return "fold on the dashed line, glue, then cut"
    if imposition.ready_cut:
        return "part the cards"
    return "cut along the guides on the fronts"
