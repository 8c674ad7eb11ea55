"""The parties, and the ways to start one or to change who is in it."""

from dataclasses import dataclass
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.packets.request import MOST_PACKETS
from printer.aids.rolls.api import roll_and_save
from printer.aids.rolls.request import RollRequest
from printer.app import folder
from printer.app.form import history
from printer.app.pages.files import link_to, party_title
from printer.app.party import name_in
from printer.app.state import app_state
from printer.app.uploads import folder_name
from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.kinds import ending_of
from printer.files.paths import file_stem
from printer.files.saving import write_outputs
from printer.files.yaml_writing import written
from printer.game.decks.deck_files import DATA_SUFFIXES
from printer.game.folder import game_reference
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.parts import SHEET_KINDS
from printer.game.rolling.character_file import file_head
from printer.game.rolling.procedure import procedure_of

blueprint = Blueprint("characters", __name__)


@dataclass(frozen=True)
class Starter:
    """What can be started in one game."""

    target: str
    title: str
    can_roll: bool
    # The highest level that can be rolled, if the game has levels.
    levels: int | None
    # The title of each kind of sheet, by its name.
    kinds: dict[str, str]


def starter_for(game: Game, run: Run) -> Starter:
    """The ways to start a sheet in a game."""
    kinds = sorted(SHEET_KINDS.read_all(game, run), key=lambda kind: kind.name != "character")
    titles = {kind.name: kind.file.title for kind in kinds}
    procedure = None
    with run.gathering():
        procedure = procedure_of(game, run)
    levels = procedure.file.levels if procedure else None
    target = game_reference(game.folder, folder.TOP)
    return Starter(target, game.file.title, bool(procedure), levels, titles)


@blueprint.get("/characters")
def page() -> str:
    """Every party, and the forms that start one."""
    games, starters = app_state().games(), []
    for target in folder.game_targets():
        with games.run.gathering():
            starters.append(starter_for(games.game(target), games.run))
    removed = []
    for party in folder.folders():
        removed += [(party, each, name_in(each, games.run)) for each in history.removed_from(party)]
    return render_template(
        "characters.html",
        parties=list(map(link_to, folder.parties(games))),
        starters=[each for each in starters if each.kinds],
        chosen=request.args.get("game"),
        removed=removed,
        party_title=party_title,
    )


def _party(game: Game) -> Path:
    """The folder that the form names, or else a new one."""
    if "party" in request.form:
        party = folder.path_named(request.form["party"])
        return party if party.is_dir() else abort(404)
    typed = folder_name(request.form.get("party_name", ""))
    usual = folder_name(f"{game.file.title} party")
    return folder.unused_path(Path(typed or usual or "Party"), is_folder=True)


def _open(path: Path) -> ResponseReturnValue:
    return redirect(url_for("sheet.form", file=path.as_posix()))


@blueprint.post("/characters/roll")
def roll() -> ResponseReturnValue:
    """Roll a new party, or more of one that is there."""
    state, target = app_state(), folder.game_named(request.form["game"])
    with state.writing, state.reading() as games:
        return _open(min(roll_into(_party(games.game(target)), target, games)))


def roll_into(party: Path, game: str, games: GameLoader) -> list[Path]:
    """Roll as many characters as the form asks for, and give their files."""
    number = request.form.get("number", 1, int)
    if not 1 <= number <= MOST_PACKETS:
        raise refusal(Place(""), "that is no size for a party", f"give 1 to {MOST_PACKETS}")
    # One form serves every game, so it sends a level even for those that have none.
    has_levels = starter_for(games.game(game), games.run).levels
    level = request.form.get("level", None, int) if has_levels else None
    rolled = roll_and_save(RollRequest(game=game, output=party, number=number, level=level), games)
    return [each.path for each in rolled]


@blueprint.post("/characters/blank")
def blank() -> ResponseReturnValue:
    """Start a sheet that has only a name."""
    state = app_state()
    target, _, kind_name = request.form["kind"].rpartition("/")
    with state.writing, state.reading() as games:
        game = games.game(folder.game_named(target))
        kind, party = game.kind(kind_name, games.run), _party(game)
        name = request.form.get("name", "").strip() or f"New {kind.file.title.lower()}"
        return _open(new_sheet(party, game, kind.name, name, games.run))


def new_sheet(party: Path, game: Game, kind: str, name: str, run: Run) -> Path:
    """Write a sheet's file that has only a name."""
    text = file_head(game_reference(game.folder, party)) if game.name else ""
    text += f"kind: {written(kind)}\n" if kind != "character" else ""
    text += f"name: {written(name)}\n"
    path = folder.unused_path(party / f"{file_stem(name, set())}.yaml")
    write_outputs({path: text.encode()}, run)
    return path


@blueprint.post("/characters/remove")
def remove() -> ResponseReturnValue:
    """Put a sheet aside, and open another of its party."""
    state, path = app_state(), folder.path_named(request.form["file"])
    with state.writing:
        sheets = folder.sheet_files(path.parent, state.games())
        # One that cannot be read is in no party, if it is alone in its folder.
        if not (path.is_file() and ending_of(path) in DATA_SUFFIXES):
            abort(404)
        history.remove(path)
    others = [each for each in sheets if each != path]
    return _open(others[0]) if others else redirect(url_for(".page"))


@blueprint.post("/characters/bring-back")
def bring_back() -> ResponseReturnValue:
    """Return a sheet that was put aside."""
    party = folder.path_named(request.form["party"])
    with app_state().writing:
        removed = {each.name: each for each in history.removed_from(party)}
        return _open(history.bring_back(removed.get(request.form["name"]) or abort(404)))
