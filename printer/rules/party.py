"""Gathers sheets from wherever a user keeps them: files, folders, rosters and stat blocks."""

import os
from pathlib import Path

from printer.problems import Place, Problems, refusal
from printer.reach import outside, real, within
from printer.rules.game import Game
from printer.rules.game_folder import game_folder
from printer.rules.roster import read_roster
from printer.rules.sheet import Sheet
from printer.rules.spreadsheet import is_spreadsheet, split_worksheet
from printer.rules.targets import Shelf, Target, Targets, each, parts


def sheet_files(folder: Path) -> list[Path]:
    files = (path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in files if not path.name.startswith("."))


def find_sheets(shelf: Shelf, target: Target, game: Game | None = None) -> list[Sheet]:
    """`game` is for rosters and files that do not name their own."""
    name, problems = os.fspath(target), Problems()
    path = Path(name)
    if is_spreadsheet(name):
        folder = split_worksheet(name)[0].parent
        return read_roster(name, game, lambda named, at: shelf.named_in(named, at, folder, game))
    if path.is_dir() and not game_folder(name):
        sheets = []
        for file in sheet_files(path):
            with problems.gathering():
                if not within(file, [real(path), *shelf.allow]):
                    raise outside("the file that this links to", "its", Place(str(file)))
                sheets += find_sheets(shelf, file, game)
        if not sheets and not problems:
            raise refusal(Place(name), "the folder has no YAML files", "name the files themselves")
    else:
        found, named = shelf.find(name, ("stat-blocks",), game)
        every = [named] if named else parts(found, ["stat-blocks"], problems)
        sheets = [sheet for sheet in every if isinstance(sheet, Sheet)]
        if not sheets and not problems:
            raise refusal(Place(name), "the game has no stat blocks", "name a character's file")
    problems.raise_errors()
    return sheets


def gather_sheets(shelf: Shelf, targets: Targets, game: Game | None = None) -> list[Sheet]:
    problems, sheets = Problems(), []
    for target in each(targets):
        with problems.gathering():
            sheets += find_sheets(shelf, target, game)
    problems.raise_errors()
    return sheets
