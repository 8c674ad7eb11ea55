"""The faces and the back of a deck, as filled templates."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printer.aids.stationery import Stationery, tables_of
from printer.files import shown
from printer.options import Options, measures
from printer.problems import InputError, Place, refusal
from printer.reach import Folders
from printer.render.look import Look
from printer.render.sandbox import Cells
from printer.render.templates import OWN
from printer.render.typeset import Item
from printer.rules.deck import Back, Card, Deck
from printer.rules.game import Game
from printer.units import CARDS, MM, Size

# Enough to hide the drift of a home printer.
_LEAST_ART_BLEED = 3 * MM
_REMEDY = "choose a larger --card, or shorten the text or make its picture smaller"
_FRAMED = re.compile(r"""class=["']?(?:[^"'>]* )?card["' >]""")


def art_bleed(options: Options) -> float:
    """How far every face's art runs past its trim."""
    return max(_LEAST_ART_BLEED, measures(options).bleed)


def card_stationery(
    game: Game,
    template: str,
    colour: str | None,
    options: Options,
    values: dict[str, Any],
    place: Place,
    name: str,
    *,
    size: Size | None = None,
    safe: float = 0,
    **design: Any,
) -> Stationery:
    """`size` is for what is not a card, but is drawn to the cards' scale."""
    card, drawn_for = measures(options).card, CARDS["poker"]
    scale = min(card.width / drawn_for.width, card.height / drawn_for.height)
    size = size or card
    # The design's own margin is 4 mm on a poker card, and too little for a shop on a small one.
    edge = max(4, (safe + 0.5 * MM) / MM / scale) if safe else 4
    measured = {
        "width": size.width,
        "height": size.height,
        "bleed": art_bleed(options),
        "edge": edge,
    }
    design = {"surface": f"{size} cards", "remedy": _REMEDY} | design
    return Stationery(
        game,
        template,
        ["card.css"],
        Look(colour or game.file.colour, options.ink == "low", scale),
        values | {"size": measured},
        place=place,
        name=name,
        stamped=True,
        **design,
    )


class Faces:
    def __init__(self, game: Game, deck: Deck, options: Options, safe: float = 0) -> None:
        """`safe` is how far inside the trim a print shop needs the text to be."""
        self._safe = safe
        self.game = game
        self.deck = deck
        self.options = options
        # What a reprint knows it by. House rules change a deck, and do not make another.
        self.key = f"{game.original.file.title}/{deck.published or deck.name}"
        # For when another in the same file has that key. A folder's name is otherwise kept out.
        self.long_key = f"{(deck.folder or game.folder).name}{self.key}"
        self._kept: dict[tuple[str, str | None], Stationery] = {}
        self._backs: dict[Back, Item] = {}
        self._about = deck.file.model_dump(exclude={"cards", "fields"})
        self._own: Folders = (deck.folder,) if deck.folder else ()
        self._template, self._place = deck.file.template, deck.source.place("template")
        self._continues = deck.file.continues
        if options.template:
            path = Path(options.template)
            if not path.is_file():
                raise refusal(Place(str(path)), "there is no such template", "check the path")
            self._own = tuple(dict.fromkeys([path.resolve().parent, *self._own]))
            self._template, self._place = OWN + path.resolve().name, Place(shown(path))
            self._continues = False
        elif (
            deck.folder
            and "template" in deck.source.data
            and (deck.folder / self._template).is_file()
        ):
            self._template = OWN + self._template

    def _stationery(self, colour: str | None, *, front: bool = True) -> Stationery:
        # A front that flows has a page of its own kind, and a loose one has styles of its own.
        apart = self._continues or self._template.startswith(OWN)
        template = self._template if front or not apart else "back.html"
        key = template, colour or self.deck.file.colour
        if key not in self._kept:
            self._kept[key] = card_stationery(
                self.game,
                *key,
                self.options,
                {"deck": self._about},
                self._place,
                f"the {self.deck.name} deck",
                own=self._own,
                safe=self._safe,
                continues=front and self._continues,
            )
        return self._kept[key]

    def front(self, card: Card) -> Item:
        own = {"number": card.number, "extra": card.extra, "stated": card.stated}
        values: dict[str, Any] = {
            "card": Cells(card.cells | own) if card.cells else card.values | own
        }
        stationery, name = self._stationery(card.colour), f"card {card.number}"
        if origin := card.origin or self._house_origin(stationery, card, values):
            values["deck"] = self._about | {"origin": origin}
        item = stationery.item(name, card.place, values, spare=card.cells)
        if self._template.startswith(OWN) and not _FRAMED.search(item.html):
            # Bare HTML would start at the very edge of the card.
            return replace(item, html=f'<div class="card">{item.html}</div>')
        return item

    def _house_origin(
        self, stationery: Stationery, card: Card, values: dict[str, Any]
    ) -> str | None:
        """A template may itself read a table, which house rules may have changed."""
        if not self.game.base or not self.deck.file.origin:
            return None
        try:
            before = stationery.item(
                "", card.place, values | {"tables": tables_of(self.game.original)}
            )
        except InputError:
            return "house"
        return None if before == stationery.item("", card.place, values) else "house"

    def back(self, card: Card | None = None) -> Item | None:
        back = self.deck.back_of(card)
        return self.drawn(back) if back else None

    def drawn(self, back: Back) -> Item:
        if back not in self._backs:
            place = self.deck.source.place
            values = {"deck": self._about | {"title": back.title}, "picture": back.picture}
            template = f"backs/{back.pattern}.html", place("back")
            stationery = self._stationery(back.colour, front=False)
            self._backs[back] = stationery.item("the back", place("title"), values, template)
        return self._backs[back]

    @cached_property
    def cover(self) -> Back:
        """The back that stands for the whole deck: the one that its cards share, if they do."""
        backs = {self.deck.back_of(card) for card in self.deck.cards}
        shared = backs.pop() if len(backs) == 1 else None
        return shared or Back("lattice", self.deck.file.title, self.deck.file.colour)

    @property
    def colour(self) -> str:
        return self.cover.colour or self.deck.file.colour or self.game.file.colour

    def panel(self, template: str, name: str, size: Size, values: dict[str, Any]) -> Item:
        """A part of the deck's box, or its divider."""
        place, cover = self.deck.source.place("title"), self.cover
        values = {
            "deck": self._about,
            "back": {"pattern": cover.pattern},
            "picture": cover.picture,
            **values,
        }
        deck = f"the {self.deck.name} deck"
        stationery = card_stationery(
            self.game,
            template,
            self.colour,
            self.options,
            values,
            place,
            deck,
            size=size,
            own=self._own,
            surface=f"its {size} panel",
            remedy="give the deck a shorter `title`, or fewer `how_to` steps",
        )
        return stationery.item(name, place, {})

    @cached_property
    def how_to(self) -> Item | None:
        if not self.deck.file.how_to:
            return None
        values = {"in_play": sum(not card.extra for card in self.deck.cards)}
        place = self.deck.source.place("how_to")
        stationery = self._stationery(None, front=False)
        return stationery.item("the how-to card", place, values, ("how-to.html", place))
