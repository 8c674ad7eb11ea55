"""Opens games by name or by folder, reading each only once in a run."""

import os
from copy import copy
from pathlib import Path

from printer.core.bundled import GAME_FILE, bundled_games
from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import Folders
from printer.files.kinds import refuse_other_kinds
from printer.files.text import read_bytes
from printer.game.arguments import Target
from printer.game.folder import GameFolder, game_folder
from printer.game.game import Game, no_game
from printer.game.kept import KeptParts
from printer.game.mapping import BundledMappings, read_bundled_mappings
from printer.game.shelf import GameShelf


class GameLoader:
    """One run's games. Each is the same throughout the run, whatever happens to its files."""

    def __init__(self, run: Run, shelf: GameShelf | None = None) -> None:
        """With no `shelf`, nothing outlives the run."""
        self.run = run
        self._shelf = shelf
        self._opened = KeptParts(run)
        self._folders: set[Path] = set()

    def for_run(self, run: Run) -> "GameLoader":
        """The same games, for a part of the run that reads or reports in its own way."""
        other = copy(self)
        other.run = run
        return other

    @property
    def allow(self) -> Folders:
        return self.run.allow

    @property
    def plain(self) -> Game:
        """The game of whatever belongs to none."""
        return self._opened.get("plain", self.run, no_game)

    @property
    def mappings(self) -> BundledMappings:
        """The bundled mappings from other programs' formats."""
        read = self._shelf.mappings if self._shelf else read_bundled_mappings
        return self._opened.get("mappings", self.run, read)

    def game(self, target: Target, at: Place | None = None, beside: Path = Path()) -> Game:
        """A bundled game by its name, or the game in a folder. `at` is the place that names it."""
        name = os.fspath(target)
        folder = game_folder(name, beside) or game_folder(name)
        if folder is None:
            if (beside / name).is_dir():
                fault = f"the folder has no {GAME_FILE}"
                raise refusal(at or Place(name), fault, "name a game's folder")
            if os.path.isfile(beside / name):  # noqa: PTH113
                refuse_other_kinds(beside / name, read_bytes(beside / name, self.run), "a game")
            fault = f"there is no game called {name!r}"
            raise refusal(at or Place(name), fault, suggestion(name, bundled_games()))
        self._folders.add(folder)
        game = self._opened.get(folder, self.run, lambda run: self._open(folder, run))
        self._folders.update(game.layers)
        return game

    def _open(self, folder: Path, run: Run) -> Game:
        if self._shelf:
            return self._shelf.game(folder, run)
        return Game(GameFolder(folder, run), run)

    def optional_game(self, target: Target | None) -> Game | None:
        """The game that is named, if one is."""
        return None if target is None else self.game(target)

    def folders(self) -> set[Path]:
        """The folder of every game that has been asked for, whether or not it could be read."""
        return set(self._folders)

    def named_in(self, name: str, at: Place, beside: Path, default: Game | None) -> Game:
        """The game that a file names, or house rules for it that the user has asked for."""
        game = self.game(name, at, beside)
        return default if default and default.extends(game) else game
