"""Decks, as a kind of aid."""

from collections.abc import Iterator

from printer.aids.aid import Plan
from printer.aids.cards.plan import card_plan, is_dealt
from printer.aids.kinds.kind import AidKind, Data, Listing, Request, listed_parts
from printer.aids.output_paths import add_files
from printer.problems import counted
from printer.rules.decks.deck import Deck
from printer.rules.games.game import Game
from printer.rules.games.parts import DECKS


def plans(game: Game, deck: Deck, request: Request) -> Iterator[Plan]:
    yield {**card_plan([(game, deck)], request.output, request.options)}


def describe(game: Game, deck: Deck, request: Request) -> Data:
    about = deck.file.model_dump(include={"title", "origin", "source"})
    cards = [card.as_data() for card in deck.cards]
    warnings = {"warnings": list(map(str, deck.warnings))} if deck.warnings else {}
    return {"game": game.name, "name": deck.name, **about, "cards": cards, **warnings}


def listings(game: Game, name: str) -> Iterator[Listing]:
    for target, deck in listed_parts(game, name, DECKS):
        extras = sum(card.extra for card in deck.cards)
        summary = counted(len(deck.cards) - extras, "card")
        if extras:
            summary += f" and {counted(extras, 'blank extra')}"
        yield Listing(target=target, kind="deck", title=deck.file.title, summary=summary)


def build(game: Game, request: Request, plan: Plan) -> None:
    decks = DECKS.read_all(game, request.problems)
    dealt = [(game, deck) for deck in decks if is_dealt(deck, request.options)]
    add_files(plan, card_plan(dealt, request.output, request.options))


DECK = AidKind(folder=DECKS, plans=plans, describe=describe, listings=listings, build=build)
