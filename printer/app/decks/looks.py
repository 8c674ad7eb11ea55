"""The designs, sizes, themes and backs that a deck can be given, each with a sample to draw."""

from dataclasses import dataclass, replace
from typing import Any

from printer.aids.decks.looks import as_asked
from printer.app.choices import CHOICES, size_words
from printer.app.decks.desk import OpenDeck
from printer.core.bundled import bundled_games
from printer.core.problems import InputError
from printer.core.units import CARDS
from printer.game.decks.column_uses import is_picture
from printer.game.decks.deck import Back, Card, Deck
from printer.game.decks.designs import BY_TYPE, DESIGNS, PATTERNS
from printer.game.decks.palette import COLOURS
from printer.game.loader import GameLoader
from printer.game.theme import ThemeFile
from printer.pipeline.request import CardRequest

NONE = "none"


@dataclass(frozen=True)
class Look:
    """One of a deck's keys, and the words for each value that it is offered."""

    label: str
    options: dict[str, str]


def looks(games: GameLoader) -> dict[str, Look]:
    """Each thing that is chosen by picture, by its key."""
    designs = {name: name.replace("-", " ").capitalize() for name in DESIGNS}
    themes = {name: games.game(name).file.title for name in bundled_games()}
    backs = {NONE: "None", BY_TYPE: "One for each type"}
    return {
        "design": Look("Design", designs | {"picture": "Only the picture"}),
        "card": Look(CHOICES["card"].label, {name: size_words(name) for name in CARDS}),
        "theme": Look("Theme", {NONE: "Plain"} | themes),
        "back": Look("Back", backs | {name: name.capitalize() for name in PATTERNS}),
    }


def chosen_looks(opened: OpenDeck) -> dict[str, str]:
    """The value that each has now. One that is not on offer is given in words."""
    chosen, design = opened.files.chosen, str(opened.files.chosen.get("design") or "item")
    if opened.deck:
        try:
            template = as_asked(opened.deck, CardRequest()).file.template
        except InputError:
            template = opened.deck.file.template
        design = next((n for n, each in DESIGNS.items() if each.template == template), "Your own")
    theme, back = chosen.get("theme") or NONE, str(chosen.get("back") or NONE)
    if back == NONE and opened.deck and "back" in opened.deck.uses.values():
        back = "From its column"
    size = chosen.get("card") or (design in DESIGNS and DESIGNS[design].card) or "poker"
    return {
        "design": design,
        "card": str(size),
        "theme": theme if isinstance(theme, str) else "Your own",
        "back": "Your picture" if is_picture(back) else back,
    }


def type_colours(deck: Deck | None) -> dict[str, str]:
    """The colour of each type, unless a column gives every card its own."""
    if not deck or "colour" in deck.uses.values():
        return {}
    first: dict[str, Card] = {}
    for card in deck.cards:
        if card.values.get("type"):
            first.setdefault(card.values["type"].casefold(), card)
    cards = list(first.values())[: len(COLOURS)]
    return {card.values["type"]: card.colour or deck.file.colour or COLOURS[0] for card in cards}


def sample(deck: Deck, card: Card, key: str, value: str) -> tuple[Deck, dict[str, Any]]:
    """The deck as one card of it would be with a choice, and what else to ask for."""
    if key in ("design", "card"):
        return deck, {key: value}
    if key == "theme":
        theme = ThemeFile(like="plain" if value == NONE else value)
        return replace(deck, file=deck.file.model_copy(update={"theme": theme})), {}
    back = None if value == NONE else Back(value, deck.file.title, deck.file.colour)
    if value == BY_TYPE:
        kind = card.values.get("type") or ""
        pattern = PATTERNS[deck.slots[0].get(kind.casefold(), 0) % len(PATTERNS)]
        back = Back(pattern, kind or deck.file.title, card.colour)
    file = deck.file.model_copy(update={"back": None, "overflow": None})
    return replace(deck, file=file, back=None, cards=(replace(card, back=back, gm_back=None),)), {}
