"""Settles a deck's design and theme, from its own file and from what the request asks."""

from dataclasses import replace
from typing import Any

from printer.core.problems import bad_option, refusal
from printer.game.decks.deck import Deck
from printer.game.decks.designs import DESIGNS, PICTURE_CARD, PLAIN_CARD, READY_TEMPLATES
from printer.game.game import Game
from printer.game.icons.library import IconLibrary
from printer.game.theme import read_theme
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

_FOOT_CORNERS = {"bottom-left", "bottom-right"}


def in_its_theme(game: Game, deck: Deck, work: Work[PrintRequest]) -> Game:
    """The game as a deck's cards show it. A deck of no game borrows the request's game's look."""
    if deck.file.theme:
        icons = IconLibrary((deck.folder,), work.run) if deck.folder else game.icons
        return game.in_theme(read_theme(deck.file.theme, deck.source, icons, work.run))
    if not game.name and work.game and work.game.theme:
        return game.in_theme(work.game.theme)
    return game


def as_asked(deck: Deck, request: PrintRequest) -> Deck:
    """The deck as if its file said what the request does of its design."""
    asked = request.for_cards()
    changes: dict[str, Any] = {"places": deck.file.places | dict(asked.place)}
    if asked.overflow:
        changes["overflow"] = asked.overflow
    template = _template(deck, asked.design)
    if template != deck.file.template:
        changes |= {"template": template, "continues": template in READY_TEMPLATES}
    if asked.design:
        changes["design"] = asked.design
    if template == PICTURE_CARD:
        _refuse_words(deck)
    return replace(deck, file=deck.file.model_copy(update=changes))


def _template(deck: Deck, design: str | None) -> str:
    file = deck.file
    if design:
        if not (deck.rows or file.template in (*READY_TEMPLATES, PICTURE_CARD)):
            fault = f"it is for a table of your own, and {file.title} has a design of its own"
            raise bad_option("design", fault, "leave it out")
        return DESIGNS[design].template
    has_chosen = file.design or "template" in deck.source.data or file.template != PLAIN_CARD
    if not has_chosen and _FOOT_CORNERS.issubset(deck.places.values()):
        return DESIGNS["creature"].template
    return file.template


def _refuse_words(deck: Deck) -> None:
    """A whole picture has no room for a card's text, which must not be dropped."""
    for card in deck.cards:
        values = card.values
        if not values.get("image"):
            remedy = "give it one, or choose another design"
            raise refusal(card.place, "each card is to be a picture, and this has none", remedy)
        if values.get("text") or values.get("values") or values.get("long_values"):
            remedy = "choose another design, such as full-art"
            raise refusal(card.place, "a card that is only a picture cannot show its words", remedy)
