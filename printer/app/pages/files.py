"""The user's own files: dropping them, listing them, and opening each in its screen."""

from dataclasses import dataclass
from pathlib import Path

import click
from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.app import folder, uploads
from printer.app.bringing import bring_in
from printer.app.decks.files import is_deck, one_for_each_deck
from printer.app.decks.starting import deck_of_pictures
from printer.app.events.files import are_bookings, event_holding, new_event, without_bookings
from printer.app.folder import TOP, Thing
from printer.app.handout_file import HANDOUT_ENDINGS
from printer.app.state import app_state
from printer.core.problems import Place, counted, refusal
from printer.files.kinds import ending_of, refuse_other_kinds, stem_of
from printer.files.text import read_bytes
from printer.files.yaml_files import read_yaml
from printer.game.decks.deck import title_from
from printer.game.decks.picture_names import folder_of
from printer.game.loader import GameLoader
from printer.game.targets.classify import ADVENTURE_FILE, TargetKind, classify

blueprint = Blueprint("files", __name__)

_MOST_LISTED = 100
# Of the files that are dropped together, the one to open is of the first of these kinds.
_LEADING = (TargetKind.GAME, TargetKind.EVENT, TargetKind.ADVENTURE, TargetKind.SHEET)
# These are most likely there for another file's sake.
_TRAILING = (TargetKind.PICTURE, TargetKind.OTHER_FILE)


@dataclass(frozen=True)
class Link:
    """A party or a file, as a list shows it."""

    title: str
    summary: str
    address: str


def party_title(party: Path) -> str:
    """What to call the sheets of one folder."""
    return "Characters" if party == TOP else party.name


def link_to(thing: Thing) -> Link:
    """How to show a thing, and where it opens."""
    within = "" if thing.path.parent == TOP else f", in {thing.path.parent.name}"
    if thing.sheets:
        address = url_for("sheet.form", file=thing.sheets[0].as_posix())
        return Link(party_title(thing.path), counted(len(thing.sheets), "sheet") + within, address)
    summary = f"{thing.kind.value.capitalize()}{within}"
    address = url_for("files.open_file", file=thing.path.as_posix())
    has_own_title = thing.kind in (TargetKind.ADVENTURE, TargetKind.EVENT)
    title = title_in(thing.path) if has_own_title else title_from(stem_of(thing.path))
    return Link(title, summary, address)


def title_in(path: Path) -> str:
    """What an adventure's or an event's file calls it."""
    data = read_yaml(path, app_state().games().run).data
    return str(data.get("title") or data.get("name") or title_from(stem_of(path)))


def holder_of(path: Path, games: GameLoader) -> Link | None:
    """The adventure in whose folder a file is, if there is one."""
    for home in path.parents:
        own = home / ADVENTURE_FILE
        if own.is_file() and classify(games, folder.target_of(own)).kind is TargetKind.ADVENTURE:
            return link_to(Thing(own, TargetKind.ADVENTURE, 0))
    return None


def recent_things(games: GameLoader, most: int) -> list[Link]:
    """The parties and the files that were changed last."""
    others = one_for_each_deck(folder.latest_files(games, most), games.run)
    things = folder.parties(games) + without_bookings(others, games)
    things.sort(key=lambda thing: -thing.changed)
    return list(map(link_to, things[:most]))


@blueprint.get("/files")
def listing() -> str:
    """All that the app's folder holds."""
    things = recent_things(app_state().games(), _MOST_LISTED)
    return render_template("files.html", things=things, folder_name=Path.cwd().name)


@blueprint.post("/files/show")
def show_folder() -> ResponseReturnValue:
    """Open the app's folder in the computer's own file manager."""
    click.launch(str(Path.cwd()))
    return redirect(url_for(".listing"))


@blueprint.post("/files")
def drop() -> ResponseReturnValue:
    """Keep the files that were dropped, and say where the chief one opens."""
    state = app_state()
    files = uploads.contents_by_name(request.files.getlist("files"))
    with state.writing:
        if are_bookings(files):
            event = new_event(files, state.games().run)
            return {"open": url_for("event.page", file=event.as_posix())}
        paths = uploads.take_in(files)
    games = state.games()

    def rank(path: Path) -> tuple[int, bool, int]:
        kind = classify(games, folder.target_of(path)).kind
        if kind in _LEADING:
            return _LEADING.index(kind), False, len(path.parts)
        # Plain text can be read as a table, but among other files it is most likely about them.
        return len(_LEADING) + (kind in _TRAILING), ending_of(path) == ".txt", len(path.parts)

    chief = min(paths, key=rank)
    with state.writing:
        brought = bring_in(paths, games)
    if brought.characters:
        return {"open": url_for("sheet.form", file=brought.characters[0].as_posix())}
    if len(brought.lists) == len(paths):
        return {"open": url_for("games.game", game=brought.lists[0].game, _anchor="lists")}
    if len(paths) > 1 and chief.parent != TOP and all(map(uploads.is_picture, paths)):
        with state.writing:
            chief = deck_of_pictures(folder_of(chief), games.run)
    return {"open": url_for(".open_file", file=chief.as_posix())}


@blueprint.get("/open")
def open_file() -> ResponseReturnValue:
    """Go to the screen for a file, or say what it is if there is none."""
    path = folder.path_named(request.args.get("file", ""))
    games = app_state().games()
    kind = classify(games, folder.target_of(path)).kind
    if kind is TargetKind.GAME:
        home = path if path.is_dir() else path.parent
        return redirect(url_for("games.game", game=folder.target_of(home)))
    if kind is TargetKind.SHEET:
        return redirect(url_for("sheet.form", file=path.as_posix()))
    event = path if kind is TargetKind.EVENT else event_holding(path, games)
    if event:
        return redirect(url_for("event.page", file=event.as_posix()))
    if kind is TargetKind.ADVENTURE:
        return redirect(url_for("adventure.page", file=path.as_posix()))
    if kind is TargetKind.NOTE and path.suffix.lower() in HANDOUT_ENDINGS:
        return redirect(url_for("handout.page", file=path.as_posix()))
    if is_deck(path, kind, games):
        return redirect(url_for("deck.page", file=path.as_posix()))
    if kind is TargetKind.OTHER_FILE:
        _name_unknown(path, games)
    return redirect(url_for("printing.page", what="file", file=path.as_posix()))


def _name_unknown(path: Path, games: GameLoader) -> None:
    """Say what a file is that no screen takes."""
    place = Place(path.as_posix())
    if path.suffix.lower() == ".pdf":
        remedy = "if it is a filled sheet, open its character and drop it there"
        remedy += ". If it is a map, drop it on an adventure, under Fights"
        raise refusal(place, "this is a PDF, which is ready to print as it is", remedy)
    refuse_other_kinds(path, read_bytes(path, games.run), "something that printer reads")
    remedy = "drop a spreadsheet, a character, notes in Markdown, a picture or a list in JSON"
    raise refusal(place, "this is not a kind of file that printer reads", remedy)
