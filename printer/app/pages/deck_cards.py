"""The pictures on a deck's screen, and which of its cards have changed since they were printed."""

from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from printer.app.decks.looks import looks, sample
from printer.app.gallery import View
from printer.app.pages.deck import open_deck, problem_data
from printer.app.state import app_state
from printer.core.problems import Place, Problem, refusal

blueprint = Blueprint("deck_cards", __name__)

_MOST_AT_ONCE = 24
_PIXELS, _LARGE = 420, 900


def _picture(view: View) -> dict[str, str]:
    return {"src": view.picture(_PIXELS), "large": view.picture(_LARGE), "name": view.name}


@blueprint.get("/deck/cards")
def cards() -> ResponseReturnValue:
    """The sides of the cards that some rows make, and their problems."""
    opened = open_deck()
    first = opened.first_cards()
    asked = [first[row] for row in request.args.getlist("row", int)[:_MOST_AT_ONCE] if row in first]
    drawn: dict[int | None, list[dict[str, Any]]] = {card.row: [] for card in asked}
    problems: list[Problem] = []
    if opened.deck and asked:
        shown, problems = app_state().decks.draw(opened.game, opened.deck, asked)
        rows = {card.number: card.row for card in asked}
        for card in shown:
            back = _picture(card.back) if card.back else None
            drawn[rows[card.number]].append({"front": _picture(card.front), "back": back})
    return {
        "version": opened.version,
        "cards": drawn,
        "problems": [problem_data(problem, opened) for problem in problems],
    }


@blueprint.get("/deck/sample")
def sample_picture() -> str:
    """One card as it would be with a choice."""
    opened, key, value = open_deck(), request.args["key"], request.args["value"]
    offered, first = looks(app_state().games()), opened.first_cards()
    if key not in offered or value not in offered[key].options:
        abort(404)
    if not (opened.deck and first):
        raise refusal(Place(""), "there is no card to show yet", "")
    card = first.get(request.args.get("row", -1, int)) or first[min(first)]
    deck, asked = sample(opened.deck, card, key, value)
    shown, problems = app_state().decks.draw(opened.game, deck, [card], **asked)
    if not shown:
        raise refusal(Place(""), problems[0].marked_fault, "")
    side = shown[0].back if key == "back" else shown[0].front
    return render_template("parts/sample.html", side=side, is_to_scale=key == "card")


@blueprint.get("/deck/changes")
def changes() -> ResponseReturnValue:
    """What a reprint would hold."""
    opened = open_deck()
    return {"version": opened.version, "changes": app_state().decks.changes(opened)}
