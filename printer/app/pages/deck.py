"""One deck's screen: its table, its choices, and each edit to them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from printer.app import folder, uploads
from printer.app.decks import roles
from printer.app.decks.desk import OpenDeck
from printer.app.decks.files import DeckFiles, deck_files
from printer.app.decks.looks import NONE, chosen_looks, looks, type_colours
from printer.app.decks.pictures import take_pictures
from printer.app.form import history
from printer.app.icon_search import icon_choices
from printer.app.state import app_state
from printer.app.table_edits import edit_table
from printer.app.wording import tell
from printer.core.problems import Place, Problem, refusal
from printer.files.kinds import BOOK_SUFFIXES, ending_of
from printer.files.saving import replace_file
from printer.files.spreadsheet import is_spreadsheet
from printer.game.decks.deck_files import DATA_SUFFIXES
from printer.game.decks.designs import OVERFLOWS
from printer.game.icons.library import IconLibrary

blueprint = Blueprint("deck", __name__)

_USUAL_ICONS = (
    *("heart", "coin", "sword", "shield", "fire", "drop", "leaf", "sun", "skull", "bolt", "star"),
    *("spark", "card", "gem", "d4", "d6", "d8", "d10", "d12", "d20", "tap", "one-action"),
    *("two-actions", "reaction"),
)
# The screen draws a draft, so that a missing picture holds up no other card.
_OF_A_DRAFT = re.compile(r", so the draft has a crossed box|(?<=: )the draft has \S+ for")


def asked_deck() -> DeckFiles:
    """The deck that the address names."""
    path = folder.path_named(request.args.get("file", ""))
    if not (path.is_file() and (is_spreadsheet(path) or ending_of(path) in DATA_SUFFIXES)):
        abort(404)
    return deck_files(path, app_state().games().run)


def open_deck() -> OpenDeck:
    """The same, once it has been read."""
    return app_state().decks.opened(asked_deck())


def problem_data(problem: Problem, opened: OpenDeck) -> dict[str, Any]:
    """A problem for the page's script, with its cell if it has one."""
    told, cell = tell(problem), opened.table.cell_of(problem)
    text, is_gap = _OF_A_DRAFT.subn(lambda gap: "" if "," in gap[0] else "no font has", told.text)
    if cell:
        # Beside its cell, it need not say which card it is about.
        text = re.sub(r"^The .* deck, card \d+,?", "This card", text)
    return {"cell": cell, "text": text, "isWarning": told.is_warning and not is_gap}


@blueprint.get("/deck")
def page() -> str:
    """The table beside the cards. Its script fetches both."""
    files, games = asked_deck(), app_state().games()
    worksheets = folder.worksheets_of(files.cards, games.run)
    if worksheets and not files.chosen:
        return render_template("worksheets.html", files=files, worksheets=worksheets)
    return render_template(
        "deck.html",
        files=files,
        file=files.opened.as_posix(),
        worksheets=worksheets,
        is_workbook=files.cards.suffix.lower() in BOOK_SUFFIXES,
        looks=looks(games),
        menu=roles.MENU,
    )


@blueprint.get("/deck/state")
def state() -> ResponseReturnValue:
    """All that the screen shows but the pictures, unless it has this version already."""
    opened = open_deck()
    if request.args.get("known") == opened.version:
        return {}
    deck, files = opened.deck, opened.files
    with app_state().writing:
        can_undo = app_state().history.can_undo(files.cards)
    return {
        "version": opened.version,
        "table": opened.table.as_data(),
        "roles": roles.roles_of(opened.table.columns, files, deck),
        "problems": [problem_data(problem, opened) for problem in opened.problems],
        "drawn": sorted(opened.first_cards()),
        "count": len(deck.cards) if deck else None,
        "title": deck.file.title if deck else files.title,
        "looks": chosen_looks(opened),
        "overflow": files.chosen.get("overflow") or "card",
        "colours": list(type_colours(deck).items()),
        "canUndo": can_undo,
    }


@contextmanager
def _editing(what: str = "") -> Iterator[DeckFiles]:
    """Whatever is done to a deck's files meanwhile is one step to undo."""
    state = app_state()
    with state.writing:
        files = asked_deck()
        with state.history.recording(files.cards, what, [files.choices]):
            yield files


@blueprint.post("/deck/edit")
def edit() -> ResponseReturnValue:
    """Change a cell, or add or remove a row or a column."""
    with _editing(request.form.get("step", "")) as files:
        return edit_table(lambda: files.table(app_state().games().run), request.form)


@blueprint.post("/deck/choose")
def choose() -> ResponseReturnValue:
    """Say what a column is, or make one of the choices about the deck as a whole."""
    key, value = request.form["key"], request.form["value"].strip()
    with _editing(key if key == "title" else "") as files:
        files.choose(_changes(key, value, files), app_state().games().run)
    return {}


def _changes(key: str, value: str, files: DeckFiles) -> dict[str, Any]:
    """The keys of the deck's file that a choice sets."""
    offered = looks(app_state().games())
    if key == "role" and value in roles.ROLES:
        return roles.with_role(request.form["column"], value, files)
    if key == "colours" and re.fullmatch("#[0-9a-f]{6}", value):
        return {key: files.given(key) | {request.form["type"]: value}}
    if key == "title" or (key == "overflow" and value in OVERFLOWS):
        return {key: value}
    if key not in offered or value not in offered[key].options:
        abort(404)
    if key == "design":
        return {key: value, "template": None}
    return {key: None if value == NONE else value}


@blueprint.post("/deck/undo")
def undo() -> ResponseReturnValue:
    """Take back the last edit."""
    with app_state().writing:
        app_state().history.undo(asked_deck().cards)
    return {}


@blueprint.post("/deck/drop")
def drop() -> ResponseReturnValue:
    """Take pictures for the cards or for the back, or a newer copy of the deck's own list."""
    dropped = uploads.contents_by_name(request.files.getlist("files"))
    pictures = {name: content for name, content in dropped.items() if uploads.is_picture(name)}
    for name, content in pictures.items():
        uploads.check_picture(name, content)
    with _editing() as files:
        others = [name for name in dropped if name not in pictures]
        said = _replace_list(files, others, dropped) if others else ""
        if pictures and request.form.get("for") == "back":
            name, content = next(iter(pictures.items()))
            kept = uploads.put_beside(files.choices, Path(name.name), content)
            files.choose({"back": kept.name}, app_state().games().run)
        elif pictures:
            opened, row = open_deck(), request.form.get("row")
            said += take_pictures(opened, pictures, opened.table.index_of(row) if row else None)
    return {"said": said}


def _replace_list(files: DeckFiles, names: list[Path], dropped: dict[Path, bytes]) -> str:
    """A browser numbers a second download of a file, as in `gear (1).csv`."""
    name, own = names[0], files.cards
    is_its = re.fullmatch(rf"{re.escape(own.stem)}( ?\(\d+\))?{re.escape(own.suffix)}", name.name)
    if len(names) > 1 or not is_its:
        remedy = f"drop pictures here, or a newer {own.name}. Drop any other file under Cards"
        raise refusal(Place(name.name), "this is no part of this deck", remedy)
    history.keep_copy(own)
    replace_file(own, dropped[name])
    return f"The cards are now those of the {name.name} that you dropped. "


@blueprint.post("/deck/open")
def open_in_its_program() -> ResponseReturnValue:
    """Have the computer open the deck's spreadsheet, as a double click would."""
    cards = asked_deck().cards
    if not is_spreadsheet(cards):
        abort(404)
    click.launch(str(cards.resolve()))
    return {}


@blueprint.get("/deck/icons")
def icons() -> str:
    """The icons whose names hold some words."""
    library = IconLibrary((asked_deck().cards.parent.resolve(),), app_state().games().run)
    return icon_choices(library, request.args.get("words", ""), _USUAL_ICONS)
