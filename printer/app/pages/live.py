"""The requests that every screen of one file answers alike: its state, its edits and undoing."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from printer.app import folder
from printer.app.orders import Part
from printer.app.state import app_state
from printer.game.loader import GameLoader

# Gives a screen's state, whose `html` is all that it shows.
Draw = Callable[[Path, GameLoader], dict[str, Any]]
_MOST_PAGES = 12


def asked_file(*endings: str) -> Path:
    """The file that the address names, which must be of the screen's own kind."""
    path = folder.path_named(request.args.get("file", ""))
    return path if path.is_file() and path.suffix.lower() in endings else abort(404)


def add_live_routes(blueprint: Blueprint, endings: tuple[str, ...], draw: Draw) -> None:
    """Give a screen its `state` and its `undo`."""

    @blueprint.get(f"/{blueprint.name}/state")
    def state() -> ResponseReturnValue:
        app, path = app_state(), asked_file(*endings)

        def drawn() -> tuple[dict[str, Any], Iterable[Path]]:
            games = app.games()
            found = draw(path, games) | {"canUndo": app.history.can_undo(path)}
            # A folder's own stamp changes when it gains or loses a file.
            return found, {path, *games.run.files, *folder.folders(), *printed_beside(path)}

        key = repr([request.path, *(pair for pair in request.args.items() if pair[0] != "known")])
        with app.writing:
            latest = app.drawings.state(key, drawn)
        return {} if request.args.get("known") == latest["version"] else latest

    @blueprint.post(f"/{blueprint.name}/undo")
    def undo() -> ResponseReturnValue:
        with app_state().writing:
            app_state().history.undo(asked_file(*endings))
        return {}


def printed_beside(path: Path) -> list[Path]:
    """The folder of what was last printed from a file, if it has been."""
    last = folder.printed_folder(path)
    return [last, *last.glob("*.json")]


@contextmanager
def editing(path: Path, others: Iterable[Path] = ()) -> Iterator[GameLoader]:
    """Whatever is done to a screen's files meanwhile is one step to undo."""
    app = app_state()
    with app.writing, app.history.recording(path, request.form.get("step", ""), others):
        yield app.games()


def pages_of(part: Part, most: int = _MOST_PAGES) -> str:
    """Pictures of the first pages of each of a part's files, or of their cards."""
    files = app_state().sample(part).files
    return render_template("parts/pages.html", files=files, most=most)
