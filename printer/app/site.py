"""Puts the app's screens together, and says what each shows when something goes wrong."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue

from printer.app import folder, uploads
from printer.app.jobs import OUR_FAULT
from printer.app.pages import (
    adventure,
    adventures,
    characters,
    deck,
    deck_cards,
    decks,
    event,
    files,
    games,
    handout,
    printing,
    settings,
    sheet,
)
from printer.app.server import MOST_UPLOAD_BYTES, new_site
from printer.app.state import AppState, app_state
from printer.app.wording import tell
from printer.core.problems import Place, PrinterError, Problem

_SCREENS = (
    *(games, files, printing, settings, characters, sheet, decks, deck, deck_cards),
    *(adventures, adventure, handout, event),
)
_GONE = Problem(
    Place(""),
    "that is not here any more",
    "it may have been moved or renamed, or made too long ago",
)


def app_site(state: AppState) -> Flask:
    """The whole app."""
    site = new_site(state.gallery)
    site.extensions["state"] = state
    for screen in _SCREENS:
        site.register_blueprint(screen.blueprint)
    site.context_processor(_for_every_page)
    site.register_error_handler(PrinterError, lambda error: _failure(error.problems, 422))
    site.register_error_handler(OSError, _disk_failure)
    site.register_error_handler(404, lambda _: _failure([_GONE], 404))
    site.register_error_handler(500, lambda _: _failure([OUR_FAULT], 500))
    return site


def _for_every_page() -> dict[str, Any]:
    limits = {"each": uploads.MOST_BYTES, "all": MOST_UPLOAD_BYTES}
    return {"printer_summary": settings.summary, "upload_limits": limits, "holder": _holder}


def _holder() -> files.Link | None:
    """The adventure that the screen's file belongs to."""
    return files.holder_of(folder.path_named(request.args["file"]), app_state().games())


def _disk_failure(error: OSError) -> ResponseReturnValue:
    fault = f"a file could not be read or saved ({error.strerror})"
    remedy = "close any program that has it open, and try again"
    return _failure([Problem(Place(""), fault, remedy)], 422)


def _failure(problems: Sequence[Problem], status: int) -> ResponseReturnValue:
    """A whole page for a browser that was going somewhere, and only the list for a script."""
    told = list(map(tell, problems))
    if request.endpoint == "sheet.edit":
        # It is shown beside its box, which says where it is better than a line's number does.
        told = [replace(each, where="") for each in told]
    if request.headers.get("X-Part"):
        return render_template("parts/problems.html", problems=told), status
    return render_template("failure.html", problems=told), status
