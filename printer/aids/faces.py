"""The faces and the back of a deck, as filled templates."""

from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from printer.options import Options, measures
from printer.problems import Place
from printer.render.templates import Look, Templates
from printer.render.typeset import Design, Item
from printer.rules.deck import Card, Deck
from printer.rules.game import Game
from printer.units import CARDS, MM

# Enough to hide the drift of a home printer.
_LEAST_ART_BLEED = 3 * MM


def art_bleed(options: Options) -> float:
    """How far every face's art runs past its trim."""
    return max(_LEAST_ART_BLEED, measures(options).bleed)


class Faces:
    def __init__(self, game: Game, deck: Deck, templates: Templates, options: Options) -> None:
        self.game = game
        self.deck = deck
        self._templates = templates
        size, drawn_for = measures(options).card, CARDS["poker"]
        scale = min(size.width / drawn_for.width, size.height / drawn_for.height)
        self._look = Look(deck.file.colour or game.file.colour, options.ink == "low", scale)
        self._values = {
            "game": game.file.model_dump(),
            "deck": deck.file.model_dump(exclude={"cards", "fields"}),
            "size": {"width": size.width, "height": size.height, "bleed": art_bleed(options)},
        }
        self._design = Design(
            css=self._css,
            folders=templates.folders,
            place=deck.source.place("template"),
            name=f"the {deck.name} deck",
            surface=f"{size} cards",
            remedy="choose a larger --card, or shorten the text",
        )

    def _css(self, shrink: float) -> str:
        own = str(PurePosixPath(self.deck.file.template).with_suffix(".css"))
        names = ["base.css", "card.css", *([own] if self._templates.path(own) else [])]
        values = self._values | self._look.values(shrink)
        return "\n".join(self._templates.fill(name, values, self._design.place) for name in names)

    def _item(self, template: str, name: str, place: Place, named_by: str, **more: Any) -> Item:
        values = self._values | self._look.values() | more
        html = self._templates.fill(template, values, self.deck.source.place(named_by))
        return Item(html, self._design, name, place)

    def front(self, card: Card) -> Item:
        values = {"number": card.number, "extra": card.extra, "stated": card.stated, **card.values}
        name = f"card {card.number}"
        return self._item(self.deck.file.template, name, card.place, "template", card=values)

    @cached_property
    def back(self) -> Item | None:
        if not self.deck.file.back:
            return None
        template = f"backs/{self.deck.file.back}.html"
        return self._item(template, "the back", self.deck.source.place("title"), "back")

    @cached_property
    def how_to(self) -> Item | None:
        if not self.deck.file.how_to:
            return None
        playing = sum(not card.extra for card in self.deck.cards)
        place = self.deck.source.place("how_to")
        return self._item("how-to.html", "the how-to card", place, "how_to", in_play=playing)
