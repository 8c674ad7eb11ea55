"""One adventure's screen: its party, its fights, its NPCs, its maps, its loot and its handouts."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.adventures.adventure_file import AdventureFile
from printer.aids.adventures.reader import Adventure, try_adventure
from printer.app import folder, uploads
from printer.app.adventures import offers
from printer.app.adventures.dropped import take_dropped
from printer.app.adventures.edits import LISTS, AdventureEdits, counts_of
from printer.app.adventures.maps import lining_of, small_jpeg
from printer.app.adventures.previews import AdventurePartRequest
from printer.app.orders import Part
from printer.app.pages.characters import starter_for
from printer.app.pages.files import party_title
from printer.app.pages.live import add_live_routes, asked_file, editing, pages_of
from printer.app.state import app_state
from printer.app.wording import Told, tell
from printer.core.problems import KeyPath, Problem
from printer.files.kinds import stem_of
from printer.files.yaml_files import yaml_files_in
from printer.game.decks.deck import title_from
from printer.game.game import ROLLING_FILE, GameSheet
from printer.game.loader import GameLoader
from printer.game.targets.named_cards import NamedCards
from printer.game.targets.named_files import NamedFiles

blueprint = Blueprint("adventure", __name__)
ENDINGS = (".yaml", ".yml")
_PARTS = ("encounters", "maps", *LISTS)
# The keys that a box on the screen may set, by what holds them.
_SETTABLE = {
    "": ("title", "tokens"),
    "encounters": ("name", "notes"),
    "maps": ("name", "across", "page", "crop", "grid"),
}


def asked_adventure() -> Path:
    """The adventure's file that the address names."""
    return asked_file(*ENDINGS)


def _asked_part() -> tuple[str, int]:
    part = request.args.get("part", "encounters")
    return part if part in _PARTS else abort(404), max(0, request.args.get("fight", 0, int))


def address_of(path: Path, part: str = "encounters", fight: int = 0) -> str:
    """That of one part of an adventure's screen."""
    return url_for("adventure.page", file=path.as_posix(), part=part, fight=fight)


@blueprint.get("/adventure")
def page() -> str:
    """The frame, which its script fills."""
    path = asked_adventure()
    return render_template(
        "live.html", section="Fights", script="adventure", title=path.parent.name
    )


def _draw(path: Path, games: GameLoader) -> dict[str, Any]:
    part, fight = _asked_part()
    adventure, errors = try_adventure(Path(folder.target_of(path)), games)
    file = AdventureEdits(path, games.run).file
    problems = [*errors, *(each for each in games.run.warnings if each.severity == "warning")]
    here = (part, fight) if part == "encounters" else (part,)
    values = {
        "path": path,
        "file": file,
        "adventure": adventure,
        "part": part,
        "fight": fight,
        "address_of": address_of,
        "counts_of": counts_of,
        **_own_files(path.parent, [*file.npcs, *file.decks, *file.handouts]),
        "problems": [
            _told(each, path) for each in problems if _part_of(each, path, file) in (here, ())
        ],
        "faulty": {_part_of(each, path, file) for each in errors},
        "is_printed": folder.printed_folder(path).is_dir(),
        "pages": url_for(".pages", file=path.as_posix(), part=part, fight=fight),
    }
    return {"html": render_template("parts/adventure.html", **values, **_offers(adventure, games))}


def _own_files(home: Path, names: list[str]) -> dict[str, dict[str, str]]:
    """The title and the address of each of some names that is a file's."""
    titles, addresses = {}, {}
    for name in counts_of(names):
        path = Path(folder.name_from(folder.TOP, home / name))
        if folder.holds(path.as_posix()):
            titles[name] = title_from(stem_of(path))
            first = next(iter(yaml_files_in(path)), path) if path.is_dir() else path
            addresses[name] = url_for("files.open_file", file=first.as_posix())
    return {"titles": titles, "files": addresses}


def _part_of(problem: Problem, path: Path, file: AdventureFile) -> KeyPath:
    """The part of the screen that a problem is shown on. One that has none is shown on all."""
    keys, where = problem.place.keys, Path(problem.place.file)
    if where in [path.parent / each.file for each in file.maps]:
        return ("maps",)
    if where != path or not keys or keys[0] not in _PARTS:
        return ()
    return keys[:2] if keys[0] == "encounters" else keys[:1]


def _told(problem: Problem, path: Path) -> Told:
    """A line's number in the adventure's own file is of no use on its screen."""
    told = tell(problem)
    return replace(told, where="") if Path(problem.place.file) == path else told


def _offers(adventure: Adventure, games: GameLoader) -> dict[str, Any]:
    """What the part in hand needs besides the adventure itself."""
    part, game, home = _asked_part()[0], adventure.game, adventure.source.path.parent
    quiet = games.for_run(games.run.part(warnings={}))
    if part == "encounters":
        foes = offers.foes_for(adventure, quiet)
        return {"foes": foes, "foe_titles": {foe.name: foe.title for foe in foes}}
    if part == "party":
        parties, names = offers.parties_for(game, quiet), [each.name for each in adventure.party]
        parties = {
            at: members
            for at, members in parties.items()
            if [each.name for each in members] != names
        }
        starter = starter_for(game, quiet.run) if game.name else None
        people = _links(adventure.party)
        return {
            "parties": parties,
            "party_title": party_title,
            "can_roll": bool(starter and starter.can_roll),
            "levels": starter and starter.levels,
            "people": people,
        }
    if part == "npcs":
        return {}
    if part == "decks":
        cards = NamedCards(NamedFiles(home, quiet, ""), home, game if game.name else None)
        return {"offered": offers.decks_for(adventure, quiet), "cards": cards.names()}
    if part == "handouts":
        return {"offered": offers.handouts_for(home, quiet)}
    linings, maps = [], {each.listed_at and each.listed_at.keys: each for each in adventure.maps}
    for index, file in enumerate(AdventureEdits(adventure.source.path, games.run).file.maps):
        read = maps.get(("maps", index))
        linings.append((file, read, lining_of(home / file.file, file, read, quiet.run)))
    return {"linings": linings}


def _links(sheets: list[GameSheet]) -> list[tuple[str, str]]:
    """Each sheet's name, with the address that opens its file. A rolled one has no file."""
    links = []
    for sheet in sheets:
        if Path(sheet.figures.place.file).name == ROLLING_FILE:
            links.append((sheet.name, ""))
            continue
        name = folder.name_from(folder.TOP, Path(sheet.figures.place.file))
        links.append((sheet.name, url_for("files.open_file", file=name)))
    return links


add_live_routes(blueprint, ENDINGS, _draw)


@blueprint.get("/adventure/pages")
def pages() -> str:
    """The part in hand, as it will print."""
    part, fight = _asked_part()
    given = {"target": folder.target_of(asked_adventure()), "part": part, "fight": fight}
    return pages_of(Part(AdventurePartRequest, given))


@blueprint.get("/adventure/map")
def map_picture() -> Response:
    """One map's picture, to line a grid up over."""
    path, run = asked_adventure(), app_state().games().run
    maps = dict(enumerate(AdventureEdits(path, run).file.maps))
    file = maps.get(request.args.get("index", -1, int)) or abort(404)
    return Response(small_jpeg(path.parent / file.file, file.page, run), mimetype="image/jpeg")


def _asked_keys(edits: AdventureEdits) -> KeyPath:
    """The list that an edit is of, with the place in it if that is a fight or a map."""
    held = request.form.get("list", "")
    if held in ("", *LISTS):
        return (held,) if held else ()
    index = request.form.get("index", -1, int)
    if held not in _PARTS or not 0 <= index < len(getattr(edits.file, held)):
        abort(404)
    return held, index


@blueprint.post("/adventure/set")
def set_value() -> ResponseReturnValue:
    """Give a box's value to its key."""
    path = asked_adventure()
    with editing(path) as games:
        edits = AdventureEdits(path, games.run)
        keys, key, text = _asked_keys(edits), request.form["key"], request.form["value"].strip()
        if key not in _SETTABLE.get(str(keys[0]) if keys else "", ()):
            abort(404)
        if key == "page":
            edits.change({(*keys, key): max(1, request.form.get("value", 1, int))})
        elif text or (keys[:1], key) != (("encounters",), "name"):
            edits.change({(*keys, key): text})
    return {}


@blueprint.post("/adventure/count")
def count() -> ResponseReturnValue:
    """Say how many of something there are, or with no number, add one."""
    path = asked_adventure()
    with editing(path) as games:
        edits = AdventureEdits(path, games.run)
        keys, name = _asked_keys(edits), request.form["name"].strip()
        if keys[:1] in ((), ("maps",)):
            abort(404)
        keys = (*keys, "foes") if keys[0] == "encounters" else keys
        if name and "value" in request.form:
            edits.count(keys, name, request.form.get("value", -1, int))
        elif name:
            edits.add(keys, name)
    return {}


@blueprint.post("/adventure/remove")
def remove() -> ResponseReturnValue:
    """Take a fight or a map out. A map's own file stays."""
    path = asked_adventure()
    with editing(path) as games:
        edits = AdventureEdits(path, games.run)
        keys = _asked_keys(edits)
        if len(keys) != 2:
            abort(404)
        edits.change({keys: None})
    return {"open": address_of(path, str(keys[0]))}


@blueprint.post("/adventure/fight")
def add_fight() -> ResponseReturnValue:
    """Start another fight."""
    path = asked_adventure()
    with editing(path) as games:
        return {"open": address_of(path, fight=AdventureEdits(path, games.run).add_fight())}


@blueprint.post("/adventure/party")
def pick_party() -> ResponseReturnValue:
    """Take the characters of one of the app's parties, in place of any others."""
    path, party = asked_adventure(), folder.path_named(request.form["party"])
    with editing(path) as games:
        game = try_adventure(path, games)[0].game
        members = offers.parties_for(game, games).get(party) or abort(404)
        names = [folder.name_from(path.parent, each.path) for each in members]
        AdventureEdits(path, games.run).set_party(names)
    return {}


@blueprint.post("/adventure/drop")
def drop() -> ResponseReturnValue:
    """Take maps, notes, lists of cards, characters and stat blocks."""
    path, files = asked_adventure(), uploads.contents_by_name(request.files.getlist("files"))
    with editing(path) as games:
        return {"said": take_dropped(path, files, try_adventure(path, games)[0].game, games)}
