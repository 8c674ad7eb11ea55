"""The public functions that take a whole game."""

import os
from pathlib import Path

from printer.aids import catalogue
from printer.aids.games.request import BuildRequest, ListRequest, NewRequest, SchemaRequest
from printer.aids.games.schemas import schema_files
from printer.aids.games.starter import SCHEMAS_FOLDER, starter_files
from printer.aids.games.starter_aids import STARTERS
from printer.core import bundled
from printer.core.bundled import bundled_games
from printer.core.problems import Place, refusal
from printer.core.run import Progress, Run
from printer.files.saving import write_outputs
from printer.game.arguments import Target, Targets
from printer.game.game import Game
from printer.game.rolling.procedure import procedure_of
from printer.pipeline.kind import Listing, command_line
from printer.pipeline.options import Options
from printer.pipeline.output_paths import OUTPUT
from printer.pipeline.printout import Printout, Reprint
from printer.pipeline.runner import make_and_save, save_reprint, shared_runner


def build(
    game: Target,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print every aid of a game, or of an adventure's file, into a folder."""
    return make_and_save(BuildRequest.of(options, target=game, output=output), progress)


def build_changes(
    game: Target,
    since: Target,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> Reprint:
    """Bring the folder `since` up to date, and gather the sheets that differ."""
    request = BuildRequest.of(options, target=game, output=output, changed_since=since)
    return save_reprint(request, progress)


def list_games() -> list[Listing]:
    """The bundled games."""
    with shared_runner().reading(ListRequest.of()) as games:
        opened = [games.game(name) for name in bundled_games()]
    return [
        Listing(target=game.name, kind="game", title=game.file.title, summary=game.credit)
        for game in opened
    ]


def list_aids(game: Target, *, allow: Targets = (), encoding: str | None = None) -> list[Listing]:
    """What one game can print."""
    request = ListRequest.of(game=game, allow=allow, encoding=encoding)
    name = os.fspath(game).rstrip("/\\")
    listings: list[Listing] = []
    with shared_runner().reading(request) as games:
        opened = games.game(game)
        for kind in catalogue.kinds():
            listings += kind.listings(opened, name, games.run)
        procedure = procedure_of(opened, games.run)
    if procedure:
        command = command_line("roll", "role")
        for role in procedure.file.roles:
            listings.append(Listing(target=name, kind="role", title=role, summary=command))
    return listings


def new_game(folder: Target, *, extends: Target | None = None, allow: Targets = ()) -> list[Path]:
    """Write a small working game, or house rules for one. No file is replaced."""
    request = NewRequest.of(folder=folder, extends=extends, allow=allow)
    with shared_runner().reading(request) as games:
        game, texts = starter_files(request, games)
        schemas = _schemas_in(request.folder / SCHEMAS_FOLDER, game, games.run)
        write_outputs(_as_new_files(texts, "name a new folder") | schemas, games.run)
    return list(texts)


def new_aid(request: NewRequest) -> list[Path]:
    """Write a first character, deck, adventure or event. The file to print comes first."""
    assert request.name
    kind = str(request.folder).lower()
    with shared_runner().reading(request) as games:
        if kind not in STARTERS:
            remedy = f"use one of {', '.join(STARTERS)}, or put a game's name in quotes"
            raise refusal(Place(str(request.folder)), "there is no such kind of thing", remedy)
        game = games.game(request.game or bundled_games()[0])
        texts = STARTERS[kind](request.name, game, games.run)
        write_outputs(_as_new_files(texts, "give another name"), games.run)
    return list(texts)


def _as_new_files(texts: dict[Path, str], remedy: str) -> dict[Path, bytes]:
    files = {}
    for path, text in texts.items():
        if path.exists():
            raise refusal(Place(str(path)), "this file is already there", remedy)
        # Excel needs the mark to know that a spreadsheet is UTF-8.
        files[path] = text.encode("utf-8-sig" if path.suffix == ".csv" else "utf-8")
    return files


def write_schemas(
    game: Target | None = None, output: Target | None = None, *, allow: Targets = ()
) -> list[Path]:
    """Write JSON Schemas for a game's files and, given a game, for its kinds of sheet."""
    request = SchemaRequest.of(game=game, output=output, allow=allow)
    with shared_runner().reading(request) as games:
        opened = games.optional_game(request.game)
        usual = OUTPUT / "schemas"
        if opened and opened.folder.parent != bundled.GAMES:
            usual = opened.folder / SCHEMAS_FOLDER
        files = _schemas_in(request.output or usual, opened, games.run)
        write_outputs(files, games.run)
    return list(files)


def _schemas_in(folder: Path, game: Game | None, run: Run) -> dict[Path, bytes]:
    return {folder / name: content for name, content in schema_files(run, game).items()}
