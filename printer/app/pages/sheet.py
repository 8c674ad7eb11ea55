"""One sheet's screen: its form, each edit, and the page that follows them."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from printer.aids.sheets.request import SheetRequest
from printer.aids.updates.api import merge_and_save
from printer.aids.updates.request import UpdateRequest
from printer.app import folder, uploads
from printer.app.form import history
from printer.app.form.controls import id_of
from printer.app.form.sheet_file import ConflictError, OpenSheet, version_of
from printer.app.gallery import Showing, View
from printer.app.icon_search import icon_choices
from printer.app.orders import Part
from printer.app.pages.characters import starter_for
from printer.app.pages.files import party_title
from printer.app.party import members_of, name_in
from printer.app.state import app_state
from printer.app.wording import Told, tell
from printer.core.problems import InputError, Place, PrinterError, Problem, option, refusal
from printer.files.images import PICTURE_SUFFIXES
from printer.files.kinds import ending_of
from printer.files.paths import display_path
from printer.game.decks.deck_files import DATA_SUFFIXES
from printer.game.folder import game_reference

blueprint = Blueprint("sheet", __name__)

_PAGE_PIXELS = 1100


def _path() -> Path:
    path = folder.path_named(request.args.get("file", ""))
    return path if path.is_file() and ending_of(path) in DATA_SUFFIXES else abort(404)


def _opened() -> OpenSheet:
    return OpenSheet(_path(), app_state().games())


def _standing(path: Path) -> dict[str, Any]:
    """What the page needs to know of a file after anything has happened to it."""
    state = app_state()
    with state.writing:
        return {"version": version_of(path), "canUndo": state.history.can_undo(path)}


@blueprint.get("/sheet")
def form() -> ResponseReturnValue:
    """The party at the side, the form, and room for the page."""
    games, path = app_state().games(), _path()
    party = path.parent
    side = {
        "path": path,
        "party": party,
        "title": party_title(party),
        "members": members_of(party, games),
        "removed": {each.name: name_in(each, games.run) for each in history.removed_from(party)},
    }
    try:
        sheet = _opened()
    except InputError as error:
        problems = list(map(tell, error.problems))
        return render_template("unreadable_sheet.html", problems=problems, **side), 422
    starter = starter_for(sheet.editor.game, games.run)
    # An NPC may have no game, and then nothing more can be started.
    can_start = starter.target in folder.game_targets()
    return render_template("sheet.html", sheet=sheet, starter=can_start and starter, **side)


@blueprint.get("/sheet/fields")
def fields() -> str:
    """The form alone, for when its rows or its file have changed."""
    return render_template("parts/form.html", sheet=_opened())


@blueprint.get("/sheet/standing")
def standing() -> ResponseReturnValue:
    """Lets the page notice a change that was made elsewhere."""
    return _standing(_path())


@blueprint.post("/sheet/edit")
def edit() -> ResponseReturnValue:
    """Make one edit, and save it."""
    state, asked = app_state(), request.form
    with state.writing:
        sheet, path = _opened(), json.loads(asked["id"])
        action = asked["action"]
        with state.history.recording(sheet.path, asked["id"] if action == "type" else ""):
            if action == "add":
                sheet.add_entry(path[0], asked["text"])
            elif action == "remove":
                sheet.remove_entry(path[0], path[1], asked["entry"])
            else:
                try:
                    sheet.type_into(path, asked["text"], asked["was"], asked.get("entry"))
                except ConflictError as conflict:
                    return {"theirs": conflict.theirs}
            if action == "overrule":
                history.keep_copy(sheet.path)
            sheet.save()
        return _standing(sheet.path) | {"before": sheet.version}


@blueprint.post("/sheet/undo")
def undo() -> ResponseReturnValue:
    """Take back the last edit."""
    state, path = app_state(), _path()
    with state.writing:
        state.history.undo(path)
        return _standing(path)


@blueprint.get("/sheet/page")
def page() -> ResponseReturnValue:
    """The sheet's pictures, its problems and its working. With an error, the last good pictures."""
    state, sheet = app_state(), _opened()
    key, stand_in = ("sheet", sheet.path), ""
    workings: dict[str, list[str]] = {}
    try:
        asked = Part(SheetRequest, {"targets": folder.target_of(sheet.path)}).request()
        showing = state.gallery.keep(key, Showing(state.runner.make(asked), asked))
        problems, views = showing.result.problems, _views(showing)
        workings = _workings(sheet)
    except PrinterError as error:
        problems, views = list(error.problems), _views(state.gallery.get(key))
        stand_in = "the last good one" if views else "a blank one, meanwhile"
        views = views or _blank_views(sheet)
    return {
        "standIn": stand_in,
        "pictures": [{"src": each.picture(_PAGE_PIXELS), "name": each.name} for each in views],
        "problems": [_beside(problem, sheet) for problem in problems],
        "workings": workings,
        "placeholders": {each.id: each.placeholder for each in sheet.form.controls()},
        "name": sheet.editor.sheet.name,
    }


def _views(showing: Showing | None) -> list[View]:
    """A sheet's pages or, if it prints as a card, the sides of that."""
    if not showing:
        return []
    file = showing.files[0]
    sides = [side for card in file.cards for side in (card.front, card.back) if side]
    return sides or file.pages


def _blank_views(sheet: OpenSheet) -> list[View]:
    """For a sheet that has not been right yet."""
    game, kind = sheet.editor.game, sheet.editor.kind
    target = f"{game_reference(game.folder, folder.TOP)}/{kind.name}"
    try:
        return _views(app_state().sample(Part(SheetRequest, {"targets": target, "blank": True})))
    except PrinterError:
        return []


def _beside(problem: Problem, sheet: OpenSheet) -> dict[str, Any]:
    told, where = tell(problem, in_form=True), sheet.form.id_beside(problem)
    is_elsewhere = told.where and not told.where.startswith(str(sheet.path))
    # What no box can put right must be found in the file.
    has_no_box = problem.place.keys and not where and not told.is_warning
    text = f"{told.where}: {told.text}" if is_elsewhere or has_no_box else told.text
    return {"id": where, "text": text, "isWarning": told.is_warning}


def _workings(sheet: OpenSheet) -> dict[str, list[str]]:
    """The lines that show how figures were worked out: the sheet's, and then each row's."""
    worked = sheet.editor.sheet
    found = {id_of(()): worked.explanation()}
    for listed in sheet.form.lists:
        for entry in listed.entries:
            rows = [row for row in worked.lists[listed.name] if row.typed == entry.typed.typed]
            found[entry.id] = [
                line for row in rows for line in worked.explanation(listed.name, row)
            ]
    return found


@blueprint.get("/sheet/icons")
def icons() -> str:
    """The icons whose names hold some words."""
    return icon_choices(_opened().editor.game.icons, request.args.get("words", ""))


@blueprint.post("/sheet/drop")
def drop() -> ResponseReturnValue:
    """Take a picture as the portrait, or what was typed into a filled PDF."""
    state, path = app_state(), _path()
    files = uploads.contents_by_name(request.files.getlist("files"))
    if len(files) > 1:
        raise refusal(Place(""), "a sheet takes one file at a time", "drop only one")
    ((name, content),) = files.items()
    with state.writing, state.history.recording(path):
        if name.suffix.lower() == ".pdf":
            return _update(path, name, content)
        _set_portrait(name, content)
    return {"said": ""}


def _set_portrait(name: Path, content: bytes) -> None:
    ending = name.suffix.lower()
    if ending not in PICTURE_SUFFIXES:
        remedy = "drop a picture for the portrait, or a sheet that was filled in as a PDF"
        raise refusal(Place(name.name), "a sheet cannot take this kind of file", remedy)
    uploads.check_picture(name, content)
    sheet = _opened()
    picture = uploads.put_beside(sheet.path, Path(name.name), content)
    sheet.editor.put(sheet.editor.keys_of("portrait"), picture.name)
    sheet.save()


def _told_on(path: Path, problem: Problem) -> Told:
    """A problem as a sheet's own screen shows it, where there are no lines to count."""
    told = tell(problem, in_form=True)
    return replace(told, where="") if problem.place.file == display_path(path) else told


def _update(path: Path, name: Path, content: bytes) -> ResponseReturnValue:
    """Merge a filled sheet. The PDF is kept, since it may hold what the file has no place for."""
    filled = uploads.put_beside(path, Path(name.name), content)
    asked = UpdateRequest.of(file=path, filled=filled, prefer=request.form.get("prefer"))
    try:
        with app_state().reading(asked) as games:
            done = merge_and_save(asked, games)
    except InputError as error:
        marked = "".join(problem.marked_remedy for problem in error.problems)
        sides = [side for side in ("sheet", "file") if option("prefer", side) in marked]
        told = [_told_on(path, problem) for problem in error.problems]
        return {
            "said": render_template("parts/updated.html", problems=told, sides=sides, done=None)
        }
    told = [_told_on(path, problem) for problem in done.warnings]
    return {"said": render_template("parts/updated.html", problems=told, sides=[], done=done)}
