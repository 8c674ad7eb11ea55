"""The user's adventures, and the ways to start one or a new part of one."""

from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.adventures.reader import try_adventure
from printer.app import folder, uploads
from printer.app.adventures.edits import AdventureEdits
from printer.app.decks.starting import empty_deck
from printer.app.handout_file import new_handout
from printer.app.pages.adventure import address_of, asked_adventure
from printer.app.pages.characters import new_sheet, roll_into
from printer.app.pages.files import link_to
from printer.app.pages.games import game_titles
from printer.app.pages.live import editing
from printer.app.state import app_state
from printer.app.yaml_file import new_yaml
from printer.files.saving import write_outputs
from printer.game.folder import game_reference
from printer.game.targets.classify import ADVENTURE_FILE, TargetKind

blueprint = Blueprint("adventures", __name__)
_MOST_LISTED = 60


@blueprint.get("/fights")
def page() -> str:
    """Every adventure in the folder."""
    found = folder.latest_files(app_state().games(), _MOST_LISTED, (TargetKind.ADVENTURE,))
    return render_template("adventures.html", found=list(map(link_to, found)), games=game_titles())


@blueprint.post("/fights/new")
def new() -> ResponseReturnValue:
    """Start an adventure that has one fight, in a folder of its own."""
    state, target = app_state(), folder.game_named(request.form["game"])
    with state.writing, state.reading() as games:
        title = request.form.get("name", "").strip() or "My adventure"
        home = folder.unused_path(Path(uploads.folder_name(title) or "Adventure"), is_folder=True)
        game = game_reference(games.game(target).folder, home)
        text = new_yaml({"format": 1, "title": title, "game": game})
        write_outputs(
            {home / ADVENTURE_FILE: text + b"encounters:\n  - name: Fight 1\n"}, games.run
        )
    return redirect(address_of(home / ADVENTURE_FILE))


@blueprint.post("/adventure/roll")
def roll() -> ResponseReturnValue:
    """Roll a party for an adventure, in place of any that it has."""
    path = asked_adventure()
    with editing(path) as games:
        game = try_adventure(path, games)[0].game
        party = folder.unused_path(path.parent / "party", is_folder=True)
        roll_into(party, str(game.folder), games)
        AdventureEdits(path, games.run).set_party([party.name])
    return {}


@blueprint.post("/adventure/new")
def new_part() -> ResponseReturnValue:
    """Start an NPC, a deck or a handout in an adventure's folder, and open it."""
    path, key = asked_adventure(), request.form["list"]
    with editing(path) as games:
        game, home = try_adventure(path, games)[0].game, path.parent
        name = request.form.get("name", "").strip()
        if key == "npcs":
            made = new_sheet(home / "npcs", game, "npc", name or "New NPC", games.run)
        elif key == "decks":
            made = empty_deck(home, uploads.folder_name(name) or "Loot", games.run)
        elif key == "handouts":
            made = new_handout(home, name, game, games.run)
        else:
            abort(404)
        AdventureEdits(path, games.run).include(key, [folder.name_from(home, made)])
    return {"open": url_for("files.open_file", file=made.as_posix())}
