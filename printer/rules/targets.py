"""Finds what a command's argument names."""

import os
import re
from pathlib import Path

from printer.problems import Place, refusal, suggestion
from printer.rules.game import GAME_FILE, Game, bundled_games, game_folder, read_game

Target = str | os.PathLike[str]


class Shelf:
    """The games that one run has opened, so that each is read once."""

    def __init__(self) -> None:
        self._games: dict[Path, Game] = {}

    def game(self, target: Target) -> Game:
        name = os.fspath(target)
        folder = game_folder(name)
        if folder is None:
            if Path(name).is_dir():
                raise refusal(Place(name), f"the folder has no {GAME_FILE}", "name a game's folder")
            raise refusal(Place(name), "there is no such game", suggestion(name, bundled_games()))
        if folder not in self._games:
            self._games[folder] = read_game(folder)
        return self._games[folder]

    def find(self, target: Target) -> tuple[Game, str | None]:
        """The game, and the name of its part, for `GAME`, `GAME/NAME` or a game's own file."""
        name = os.fspath(target)
        path = Path(name)
        if game_folder(name):
            return self.game(name), None
        if path.is_file():
            path = path.resolve()
            if path.name == GAME_FILE:
                return self.game(path.parent), None
            if game_folder(str(path.parent.parent)):
                return self.game(path.parent.parent), path.stem
            raise refusal(Place(name), "this file is not part of a game", "name GAME or GAME/DECK")
        if path.suffix and not game_folder(str(path.parent)):
            raise refusal(Place(name), "there is no such file", "check the path")
        if path.is_dir() or not (split := re.fullmatch(r"(.+)[/\\]([^/\\]+)", name)):
            return self.game(name), None
        return self.game(split[1]), split[2]
