"""The faces and the back of a deck, as filled templates."""

from functools import cached_property
from typing import Any

from printer.aids.stationery import Stationery
from printer.options import Options, measures
from printer.problems import Place
from printer.render.templates import Look
from printer.render.typeset import Item
from printer.rules.deck import Back, Card, Deck
from printer.rules.game import Game
from printer.units import CARDS, MM

# Enough to hide the drift of a home printer.
_LEAST_ART_BLEED = 3 * MM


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
    **design: Any,
) -> Stationery:
    size, drawn_for = measures(options).card, CARDS["poker"]
    scale = min(size.width / drawn_for.width, size.height / drawn_for.height)
    return Stationery(
        game,
        template,
        ["card.css"],
        Look(colour or game.file.colour, options.ink == "low", scale),
        values
        | {"size": {"width": size.width, "height": size.height, "bleed": art_bleed(options)}},
        place=place,
        name=name,
        surface=f"{size} cards",
        remedy="choose a larger --card, or shorten the text",
        **design,
    )


class Faces:
    def __init__(self, game: Game, deck: Deck, options: Options) -> None:
        self.game = game
        self.deck = deck
        self.options = options
        self._kept: dict[tuple[str, str | None], Stationery] = {}
        self._backs: dict[Back, Item] = {}
        self._about = deck.file.model_dump(exclude={"cards", "fields"})

    def _stationery(self, colour: str | None, *, front: bool = True) -> Stationery:
        file = self.deck.file
        # A front that flows has a page of its own kind, which a back cannot share.
        template = file.template if front or not file.continues else "back.html"
        key = template, colour or file.colour
        if key not in self._kept:
            self._kept[key] = card_stationery(
                self.game,
                *key,
                self.options,
                {"deck": self._about},
                self.deck.source.place("template"),
                f"the {self.deck.name} deck",
                folders=tuple(map(str, self.deck.folders)),
                continues=front and file.continues,
            )
        return self._kept[key]

    def front(self, card: Card) -> Item:
        values = {**card.values, "number": card.number, "extra": card.extra, "stated": card.stated}
        return self._stationery(card.colour).item(
            f"card {card.number}", card.place, {"card": values}
        )

    def back(self, card: Card | None = None) -> Item | None:
        if (back := self.deck.back_of(card)) and back not in self._backs:
            place = self.deck.source.place
            values = {"deck": self._about | {"title": back.title}, "picture": back.picture}
            template = f"backs/{back.pattern}.html", place("back")
            stationery = self._stationery(back.colour, front=False)
            self._backs[back] = stationery.item("the back", place("title"), values, template)
        return self._backs[back] if back else None

    @cached_property
    def how_to(self) -> Item | None:
        if not self.deck.file.how_to:
            return None
        values = {"in_play": sum(not card.extra for card in self.deck.cards)}
        place = self.deck.source.place("how_to")
        stationery = self._stationery(None, front=False)
        return stationery.item("the how-to card", place, values, ("how-to.html", place))
