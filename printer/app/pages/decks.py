"""The user's own decks, and the ways to start one."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.app import folder, uploads
from printer.app.decks.files import DECK_KINDS, deck_files, one_for_each_deck
from printer.app.decks.starting import empty_deck
from printer.app.events.files import without_bookings
from printer.app.pages.files import link_to
from printer.app.state import app_state
from printer.game.targets.classify import TargetKind

blueprint = Blueprint("decks", __name__)

_MOST_LISTED = 60


@blueprint.get("/cards")
def page() -> str:
    """Every deck in the folder."""
    games = app_state().games()
    found = folder.latest_files(games, _MOST_LISTED, (*DECK_KINDS, TargetKind.FOREIGN_CARDS))
    decks = without_bookings(one_for_each_deck(found, games.run), games)
    return render_template("decks.html", decks=list(map(link_to, decks)))


@blueprint.post("/cards/new")
def new() -> ResponseReturnValue:
    """Start from an empty table."""
    state = app_state()
    with state.writing:
        name = uploads.folder_name(request.form.get("name", "")) or "My deck"
        path = empty_deck(folder.TOP, name, state.games().run)
    return redirect(url_for("deck.page", file=path.as_posix()))


@blueprint.post("/cards/worksheet")
def worksheet() -> ResponseReturnValue:
    """Open one of a workbook's worksheets, which is a deck with choices of its own."""
    state, book = app_state(), folder.path_named(request.form["file"])
    run = state.games().run
    if request.form["worksheet"] not in folder.worksheets_of(book, run):
        abort(404)
    with state.writing:
        files = deck_files(book, run, request.form["worksheet"])
        files.choose({}, run)
    return redirect(url_for("deck.page", file=files.choices.as_posix()))
