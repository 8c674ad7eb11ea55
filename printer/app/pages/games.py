"""The first page, each game's page, and a deck's cards."""

from dataclasses import dataclass

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.lists.api import add_and_save, described, remove_list
from printer.aids.lists.request import AddRequest
from printer.app import folder, uploads
from printer.app.game_aids import Offer, offers_of, sample_of
from printer.app.pages.files import recent_things
from printer.app.state import app_state
from printer.app.wording import tell
from printer.core.problems import InputError, counted
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.rolling.procedure import procedure_of

blueprint = Blueprint("games", __name__)

_RECENT = 8


@dataclass(frozen=True)
class _Tile:
    target: str
    title: str
    summary: str


@blueprint.get("/")
def home() -> str:
    """Every game, a place to drop files, and what was last worked on."""
    games = app_state().games()
    tiles = [_tile(target, games) for target in folder.game_targets()]
    return render_template("home.html", games=tiles, recent=recent_things(games, _RECENT))


def _tile(target: str, games: GameLoader) -> _Tile:
    try:
        game = games.game(target)
    except InputError:
        return _Tile(target, target.removeprefix("./"), "It cannot be read")
    has = {
        counted(len(game.files("decks")), "deck"): "decks",
        "sheets": "sheets",
        "foes": "stat-blocks",
        "tables": "tables",
    }
    words = [words for words, part in has.items() if game.files(part)]
    return _Tile(target, game.file.title, ", ".join(words[:3]).capitalize())


def asked_game(games: GameLoader) -> tuple[Game, str]:
    """The game that the address names, and its target."""
    target = folder.game_named(request.args.get("game", ""))
    return games.game(target), target


def asked_offer(games: GameLoader) -> Offer:
    """The one aid that the address names."""
    for offer in offers_of(*asked_game(games), games.run):
        if offer.key == request.args.get("aid"):
            return offer
    return abort(404)


@blueprint.get("/game")
def game() -> str:
    """A game's aids, to tick and print. Each one's picture is fetched by itself."""
    games = app_state().games()
    opened, target = asked_game(games)
    offers = offers_of(opened, target, games.run)
    procedure = None
    with games.run.gathering():
        procedure = procedure_of(opened, games.run)
    return render_template(
        "game.html",
        game=opened,
        target=target,
        offers=offers,
        can_roll=bool(procedure),
        lists=list(map(described, opened.added(games.run).lists)),
        problems=list(map(tell, games.run.problems)),
    )


@blueprint.post("/game/lists")
def add_lists() -> ResponseReturnValue:
    """Add the files that were dropped on a game's page to that game."""
    state = app_state()
    files = uploads.contents_by_name(request.files.getlist("files"))
    with state.writing, state.reading() as games:
        _, target = asked_game(games)
        paths = tuple(map(folder.target_of, uploads.take_in(files)))
        add_and_save(AddRequest(files=paths, game=target), games)
    return {}


@blueprint.post("/game/lists/remove")
def remove() -> ResponseReturnValue:
    """Take a list out of a game. The file that it was made from stays."""
    with app_state().writing:
        remove_list(request.form["list"])
    return redirect(url_for(".game", game=folder.game_named(request.args.get("game", ""))))


@blueprint.get("/game/picture")
def game_picture() -> str:
    """A few of a game's own cards."""
    state = app_state()
    games = state.games()
    part = sample_of(*asked_game(games), games.run)
    files = state.sample(part).files if part else []
    return render_template("parts/aid_picture.html", files=files, counts=False)


@blueprint.get("/game/aid")
def aid_picture() -> str:
    """An aid's picture, and the sheets that it takes."""
    state = app_state()
    files = state.sample(asked_offer(state.games()).part).files
    return render_template("parts/aid_picture.html", files=files, counts=True)


@blueprint.get("/game/cards")
def cards() -> str:
    """Every card of a deck, to look at and to pick for a reprint."""
    state = app_state()
    games = state.games()
    opened, target = asked_game(games)
    offer = asked_offer(games)
    shown = state.sample(offer.part).files[0].cards
    return render_template("cards.html", game=opened, target=target, offer=offer, cards=shown)


def game_titles() -> dict[str, str]:
    """The title of each game that can be read, by its target."""
    games, titles = app_state().games(), {}
    for target in folder.game_targets():
        with games.run.gathering():
            titles[target] = games.game(target).file.title
    return titles
