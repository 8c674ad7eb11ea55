"""Which cards go into a file, in what order, and how they lie on its sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from printer.aids.faces import Faces, art_bleed
from printer.aids.printout import Pressed, leaves_of
from printer.options import Options, measures
from printer.press.grid import Grid, Rect, best_grid, bounds
from printer.problems import OptionError, Place, Problems, counted, refusal
from printer.render.typeset import Item, Pages
from printer.rules.deck import Card, Deck
from printer.units import MM

MOST_PRINTED = 50_000


@dataclass(frozen=True)
class Slot:
    faces: Faces
    front: Item
    back: Item | None
    how_to: bool = False


def _chosen(deck: Deck, options: Options) -> list[Card]:
    only = measures(options).only
    return [
        card
        for card in deck.cards
        if (options.extras or not card.extra)
        and (only is None or any(card.number in span for span in only))
    ]


def check_only(decks: Sequence[Deck], options: Options) -> None:
    """Refuse a number that no deck has: a short reprint would be found after the cutting."""
    numbers = {card.number for deck in decks for card in _chosen(deck, options)}
    problems = Problems()
    for span in measures(options).only or ():
        for number in sorted({span[0], span[-1]} - numbers):
            every = [
                c.number for deck in decks for c in deck.cards if options.extras or not c.extra
            ]
            remedy = f"choose from {min(every, default=0)} to {max(every, default=0)}"
            problems.add(decks[0].source.place("cards"), f"there is no card {number}", remedy)
    problems.raise_errors()


def _sets(deck: Deck, options: Options) -> list[int]:
    """How many sets of the deck each person takes."""
    deal = deck.file.deal
    if options.players is None or deal is None:
        return [1] * options.copies
    return [sets for sets in [deal.player] * options.players + [deal.gm] if sets] * options.copies


def _holders(deck: Deck) -> str:
    deal = deck.file.deal
    if not deal:
        return "whoever wants them"
    if deal.player == deal.gm:
        return f"{counted(deal.gm, 'set')} a person"
    shares = {"a player": deal.player, "for the GM": deal.gm}
    return ", ".join(f"{counted(sets, 'set')} {who}" for who, sets in shares.items() if sets)


def card_grid(options: Options, *, fold: bool = False) -> Grid:
    sizes = measures(options)
    grid = best_grid(
        sizes.paper,
        sizes.card,
        margin=sizes.margin,
        bleed=sizes.bleed,
        fold=fold,
        flip=options.flip or "long",
    )
    if not grid.capacity:
        fault = (
            f"no {sizes.card} card fits {'half of ' * grid.folded}{sizes.paper} paper"
            f" with {sizes.margin / MM:g} mm of margin and {sizes.bleed / MM:g} mm of bleed"
        )
        remedy = "use larger --paper, or a smaller --card, --margin or --bleed"
        raise refusal(Place("--card"), fault, remedy)
    return grid


class CardRun:
    """The cards of one file."""

    def __init__(self, decks: Sequence[Faces], options: Options) -> None:
        self.decks = decks
        self.options = options
        has_backs = any(faces.deck.has_backs for faces in decks)
        self.layout = options.layout or ("duplex" if has_backs else "fronts")
        self.flip = options.flip or "long"
        self.warnings = tuple(warning for faces in decks for warning in faces.deck.warnings)
        self.grid = self._grid()

    def _grid(self) -> Grid:
        grid = card_grid(self.options, fold=self.layout == "fold")
        backs = bounds([grid.back(slot) for slot in range(grid.capacity)]).moved(*self._offset)
        if not Rect(0, 0, grid.sheet.width, grid.sheet.height).holds(backs):
            raise OptionError("offset", "it moves backs off the paper; use a larger --margin")
        return grid

    @property
    def _offset(self) -> tuple[float, float]:
        return (0, 0) if self.layout == "fronts" else measures(self.options).offset

    @property
    def empty(self) -> bool:
        options = self.options
        return not any(_chosen(f.deck, options) and _sets(f.deck, options) for f in self.decks)

    @cached_property
    def slots(self) -> list[Slot]:
        plans = [
            (f, _chosen(f.deck, self.options), _sets(f.deck, self.options)) for f in self.decks
        ]
        total = sum(len(cards) * sum(sets) for _, cards, sets in plans)
        if total > MOST_PRINTED:
            fault = f"that makes {total:,} cards, and a file holds {MOST_PRINTED:,}"
            raise refusal(Place("--copies"), fault, "print the file more than once instead")
        spare = -total % self.grid.capacity
        slots: list[Slot] = []
        for faces, cards, sets in plans:
            one_set = [Slot(faces, faces.front(card), self._back(faces, card)) for card in cards]
            for count in sets:
                slots += one_set * count
                # A reprint of a few cards needs no instructions.
                has_room = self.options.only is None and (self.options.players or spare > 0)
                if has_room and faces.how_to:
                    slots.append(Slot(faces, faces.how_to, self._back(faces, None), how_to=True))
                    spare -= 1
        return slots

    def _back(self, faces: Faces, card: Card | None) -> Item | None:
        return None if self.layout == "fronts" else faces.back(card)

    def items(self) -> list[Item]:
        return [item for slot in self.slots for item in (slot.front, slot.back) if item]

    def press(self, pages: Mapping[Item, Pages], footer: str = "") -> Pressed:
        from printer.press.impose import Imposition, Piece

        pieces = [
            Piece(
                front,
                leaves_of(pages[slot.back])[0] if slot.back else None,
                slot.faces.deck.file.title,
                slot.faces.game.credit,
            )
            for slot in self.slots
            for front in leaves_of(pages[slot.front])
        ]
        flip = self.flip if self.layout == "duplex" else None
        imposition = Imposition(self.grid, art_bleed(self.options), flip, self._offset, footer)
        games = ", ".join(dict.fromkeys(faces.game.file.title for faces in self.decks))
        title = ", ".join(dict.fromkeys(piece.deck for piece in pieces))
        sheets = imposition.sheets(len(pieces))
        return Pressed(
            imposition.pdf(pieces, f"{games}: {title}".removeprefix(": ")),
            title,
            pages=sheets * (2 if flip else 1),
            sheets=sheets,
            flip=flip,
            wanted="one for the table" if self.options.players else _holders(self.decks[0].deck),
            cards=len(pieces) - sum(slot.how_to for slot in self.slots),
            finishing="fold on the dashed line, glue, then cut"
            if self.grid.folded
            else "cut along the guides on the fronts",
        )
