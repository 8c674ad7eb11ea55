"""The faces and the back of a deck, as filled templates."""

from functools import cached_property

from printer.aids.stationery import Stationery
from printer.options import Options, measures
from printer.render.templates import Look
from printer.render.typeset import Item
from printer.rules.deck import Card, Deck
from printer.rules.game import Game
from printer.units import CARDS, MM

# Enough to hide the drift of a home printer.
_LEAST_ART_BLEED = 3 * MM


def art_bleed(options: Options) -> float:
    """How far every face's art runs past its trim."""
    return max(_LEAST_ART_BLEED, measures(options).bleed)


class Faces:
    def __init__(self, game: Game, deck: Deck, options: Options) -> None:
        self.game = game
        self.deck = deck
        size, drawn_for = measures(options).card, CARDS["poker"]
        scale = min(size.width / drawn_for.width, size.height / drawn_for.height)
        self._stationery = Stationery(
            game,
            deck.file.template,
            ["card.css"],
            Look(deck.file.colour or game.file.colour, options.ink == "low", scale),
            {
                "deck": deck.file.model_dump(exclude={"cards", "fields"}),
                "size": {"width": size.width, "height": size.height, "bleed": art_bleed(options)},
            },
            place=deck.source.place("template"),
            name=f"the {deck.name} deck",
            surface=f"{size} cards",
            remedy="choose a larger --card, or shorten the text",
        )

    def front(self, card: Card) -> Item:
        values = {**card.values, "number": card.number, "extra": card.extra, "stated": card.stated}
        return self._stationery.item(f"card {card.number}", card.place, {"card": values})

    @cached_property
    def back(self) -> Item | None:
        if not self.deck.file.back:
            return None
        template = f"backs/{self.deck.file.back}.html", self.deck.source.place("back")
        return self._stationery.item("the back", self.deck.source.place("title"), {}, template)

    @cached_property
    def how_to(self) -> Item | None:
        if not self.deck.file.how_to:
            return None
        values = {"in_play": sum(not card.extra for card in self.deck.cards)}
        place = self.deck.source.place("how_to")
        return self._stationery.item("the how-to card", place, values, ("how-to.html", place))
