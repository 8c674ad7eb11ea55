"""Finds what a command's argument names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from printer.problems import Place, Problems, refusal, suggestion
from printer.rules.deck import Deck
from printer.rules.game import GAME_FILE, Game, bundled_games, game_folder, no_game
from printer.rules.kind import Kind
from printer.rules.listed_deck import read_listed_deck
from printer.rules.sheet import Sheet, key_of, read_sheet
from printer.rules.source import read_yaml
from printer.rules.spreadsheet import is_spreadsheet
from printer.rules.table import Table

Target = str | os.PathLike[str]
Targets = Target | Iterable[Target]
Part = Deck | Sheet | Table | Kind

# Where `GAME/NAME` is looked for, in order.
PARTS = ("decks", "stat-blocks", "tables", "sheets")
_NOUNS = {
    "decks": "deck",
    "stat-blocks": "stat block",
    "tables": "table",
    "sheets": "kind of sheet",
}


def each(targets: Targets) -> list[Target]:
    return [targets] if isinstance(targets, str | os.PathLike) else list(targets)


def part_names(game: Game, folder: str) -> list[str]:
    return list(game.table_chapters if folder == "tables" else game.files(folder))


def part(game: Game, folder: str, name: str) -> Part:
    readers = game.deck, game.stat_block, game.table, game.kind
    return readers[PARTS.index(folder)](name)


def parts(game: Game, folders: Iterable[str], problems: Problems) -> list[Part]:
    """All that can be read from some of a game's folders."""
    found = []
    for folder in folders:
        with problems.gathering():
            for name in part_names(game, folder):
                with problems.gathering():
                    found.append(part(game, folder, name))
    return found


class Shelf:
    """The games that one run has opened, so that each is read once."""

    def __init__(self) -> None:
        self._games: dict[Path, Game] = {}

    def game(self, target: Target, at: Place | None = None, beside: Path = Path()) -> Game:
        name = os.fspath(target)
        folder = game_folder(name, beside) or game_folder(name)
        if folder is None:
            if (beside / name).is_dir():
                fault = f"the folder has no {GAME_FILE}"
                raise refusal(at or Place(name), fault, "name a game's folder")
            fault = f"there is no game called {name!r}"
            raise refusal(at or Place(name), fault, suggestion(name, bundled_games()))
        if folder not in self._games:
            self._games[folder] = Game(folder)
        return self._games[folder]

    def find(
        self, target: Target, folders: tuple[str, ...] = PARTS, default: Game | None = None
    ) -> tuple[Game, Part | None]:
        """The game, and the part of it, that `GAME`, `GAME/NAME` or a file stands for."""
        name = os.fspath(target)
        path = Path(name)
        if game_folder(name):
            return self.game(name), None
        if is_spreadsheet(name) and "decks" in folders:
            return no_game(), read_listed_deck(name)
        if path.is_file():
            return self._file(path, folders, default)
        if path.suffix and not game_folder(str(path.parent)):
            raise refusal(Place(name), "there is no such file", "check the path")
        if path.is_dir() or not (split := re.fullmatch(r"(.+)[/\\]([^/\\]+)", name)):
            return self.game(name), None
        game, known = self.game(split[1]), []
        for folder in folders:
            known += part_names(game, folder)
            for spelling in (split[2], split[2].lower()):
                if spelling in known:
                    return game, part(game, folder, spelling)
        noun = _NOUNS[folders[0]] if len(folders) == 1 else "aid"
        fault = f"{game.file.title} has no {noun} called {split[2]!r}"
        raise refusal(Place(name), fault, suggestion(split[2], known))

    def _file(
        self, path: Path, folders: tuple[str, ...], default: Game | None
    ) -> tuple[Game, Part | None]:
        real = path.resolve()
        if real.name == GAME_FILE:
            return self.game(real.parent), None
        if real.parent.name in PARTS and game_folder(str(real.parent.parent)):
            game = self.game(real.parent.parent)
            if real.parent.name == "tables":
                return game, None
            if real.parent.name in folders:
                return game, part(game, real.parent.name, real.stem)
        if "stat-blocks" not in folders:
            noun = _NOUNS[folders[0]]
            raise refusal(Place(str(path)), f"this file is not a game's {noun}", "name GAME/NAME")
        source = read_yaml(path)
        if (key := key_of(source, "game")) is None or source.data[key] is None:
            if default:
                return default, read_sheet(default, source)
            remedy = f"add `game:` with a game's folder or one of: {', '.join(bundled_games())}"
            raise refusal(source.place(), "'game' is missing", remedy)
        game = self.game(str(source.data[key]), source.place(key), path.parent)
        return game, read_sheet(game, source)
