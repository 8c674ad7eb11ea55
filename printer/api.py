"""Everything that the commands do. `printer/__init__.py` declares which of it is public."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printer.aids.cards import CardRun, check_only
from printer.aids.faces import Faces
from printer.aids.printout import Aid, Printout, print_aids, set_pages
from printer.options import Options
from printer.problems import Place, Problem, Problems, counted, refusal
from printer.render.templates import Templates
from printer.render.typeset import Item
from printer.render.workers import Progress
from printer.rules.deck import Deck
from printer.rules.game import Game, bundled_games
from printer.rules.targets import Shelf, Target

OUTPUT = Path("output")


@dataclass(frozen=True, kw_only=True)
class Listing:
    """A game or an aid, under the name that commands take."""

    target: str
    kind: str
    title: str
    summary: str


def list_games() -> list[Listing]:
    """The bundled games."""
    games = map(Shelf().game, bundled_games())
    return [
        Listing(target=game.name, kind="game", title=game.file.title, summary=game.credit)
        for game in games
    ]


def list_aids(game: Target) -> list[Listing]:
    """What one game can print."""
    listings = []
    for _, deck in _decks([game], Shelf()):
        extras = sum(card.extra for card in deck.cards)
        summary = counted(len(deck.cards) - extras, "card")
        summary += f" and {counted(extras, 'blank extra')}" if extras else ""
        target = f"{os.fspath(game).rstrip('/')}/{deck.name}"
        listings.append(Listing(target=target, kind="deck", title=deck.file.title, summary=summary))
    return listings


def show(target: Target) -> dict[str, Any]:
    """The resolved data of a game or a deck."""
    game, name = Shelf().find(target)
    if name is None:
        about = game.file.model_dump(include={"title", "author"})
        return {"game": game.name, **about, "decks": list(game.files("decks"))}
    deck = game.deck(name)
    about = deck.file.model_dump(include={"title", "origin", "source", "common"})
    cards = [card.as_data() for card in deck.cards]
    return {"game": game.name, "name": deck.name, **about, "cards": cards}


def check(targets: Target | Iterable[Target], *, options: Options | None = None) -> list[Problem]:
    """Every problem in the targets, those of fit included. Nothing is written."""
    options = options or Options()
    problems = Problems()
    items: list[Item] = []
    for faces in _faces(_decks(targets, Shelf(), problems), options):
        with problems.gathering():
            items += CardRun([faces], options).items()
            items += filter(None, [faces.how_to])
    with problems.gathering():
        set_pages(items, options)
    return list(dict.fromkeys(problems))


def print_decks(
    targets: Target | Iterable[Target],
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print decks, named as `GAME/DECK`, or as `GAME` for all of a game's."""
    options = options or Options()
    decks = _decks(targets, Shelf(), dealt_only=options.players is not None)
    return print_aids(_card_files(decks, output, options), options, progress)


def build(
    game: Target,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print every aid of a game."""
    Shelf().game(game)
    return print_decks(game, output, options=options, progress=progress)


def _decks(
    targets: Target | Iterable[Target],
    shelf: Shelf,
    problems: Problems | None = None,
    *,
    dealt_only: bool = False,
) -> list[tuple[Game, Deck]]:
    """The decks that could be read. Without a list to note them in, problems are raised."""
    found = Problems() if problems is None else problems
    decks = []
    for target in [targets] if isinstance(targets, str | os.PathLike) else targets:
        with found.gathering():
            game, named = shelf.find(target)
            for name in [named] if named else game.files("decks"):
                with found.gathering():
                    deck = game.deck(name)
                    if named or deck.file.deal or not dealt_only:
                        decks.append((game, deck))
    if problems is None:
        found.raise_errors()
    return decks


def _faces(decks: list[tuple[Game, Deck]], options: Options) -> list[Faces]:
    templates = {game: Templates(game.folder) for game, _ in decks}
    return [Faces(game, deck, templates[game], options) for game, deck in decks]


def _card_files(
    decks: list[tuple[Game, Deck]], output: Target | None, options: Options
) -> dict[Path, Aid]:
    if not decks:
        raise refusal(Place("decks"), "there is no deck to print", "see `printer list GAME`")
    check_only([deck for _, deck in decks], options)
    files: dict[Path, list[Faces]] = {}
    for faces in _faces(decks, options):
        name = faces.deck.name
        if options.players and len(decks) > 1:
            name = f"decks-for-{counted(options.players, 'player').replace(' ', '-')}"
        files.setdefault(_path(output, faces.game, name), []).append(faces)
    runs = {path: CardRun(faces, options) for path, faces in files.items()}
    return {path: run for path, run in runs.items() if not run.empty}


def _path(output: Target | None, game: Game, name: str) -> Path:
    place = OUTPUT / game.name if output is None else Path(output)
    return place if place.suffix.lower() == ".pdf" else place / f"{name}.pdf"
