"""Finds what a command's argument names."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from printer.problems import Place, Problems, refusal, suggestion
from printer.reach import allowed, real
from printer.rules.deck import Deck
from printer.rules.deck_files import Layer, is_deck_file, read_deck, written_out
from printer.rules.game import Game, no_game
from printer.rules.game_folder import GAME_FILE, GameFolder, bundled_games, game_folder
from printer.rules.kind import Kind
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

    def __init__(self, allow: Targets = ()) -> None:
        self.allow = allowed(each(allow))
        self.plain = no_game(self.allow)
        self._asked: set[Path] = set()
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
        self._asked.add(folder)
        if folder not in self._games:
            self._games[folder] = Game(GameFolder(folder, self.allow))
        return self._games[folder]

    def folders(self) -> set[Path]:
        """Of every game that has been asked for, whether or not it could be read."""
        return self._asked | {folder for game in self._games.values() for folder in game.layers}

    def named_in(self, name: str, at: Place, beside: Path, default: Game | None) -> Game:
        """The game that a file names, or house rules for it that the user has asked for."""
        game = self.game(name, at, beside)
        return default if default and default.extends(game) else game

    def find(
        self, target: Target, folders: tuple[str, ...] = PARTS, default: Game | None = None
    ) -> tuple[Game, Part | None]:
        """The game, and the part of it, that `GAME`, `GAME/NAME` or a file stands for."""
        name = os.fspath(target)
        path = Path(name)
        if game_folder(name):
            return self.game(name), None
        if found := self._in_game(path, folders):
            return found
        if "decks" in folders and (is_spreadsheet(name) or (not default and is_deck_file(path))):
            return self._loose_deck(name)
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

    def _in_game(self, path: Path, folders: tuple[str, ...]) -> tuple[Game, Part | None] | None:
        """One of a game's own files stands for its part of the game."""
        if not path.is_file():
            return None
        folder = real(path.parent)
        if path.name == GAME_FILE:
            return self.game(folder), None
        if folder.name in PARTS and game_folder(str(folder.parent)):
            game = self.game(folder.parent)
            own = game.stored.own_files(folder.name)
            if folder.name == "decks":
                own = [layer.path for layer in game.stored.deck_layers(path.stem)]
            if folder / path.name not in own:
                return None
            if folder.name == "tables":
                return game, None
            if folder.name in folders:
                return game, part(game, folder.name, path.stem)
        return None

    def _loose_deck(self, target: str) -> tuple[Game, Deck]:
        layer = Layer(target)
        if is_spreadsheet(target) and (found := self._written_out(layer)):
            return found
        return self.plain, read_deck(layer.path.stem, [layer], self.plain, loose=True)

    def _written_out(self, layer: Layer) -> tuple[Game, Deck] | None:
        """A spreadsheet from `printer export csv` is its rows of the deck that it names."""
        named, place = written_out(layer.target) or ("", None)
        home, _, name = named.rpartition("/")
        if not home.startswith(".") and not (home and game_folder(home, layer.path.parent)):
            return None
        game = self.game(home, place, layer.path.parent)
        game.deck(name, place)
        layers = [*game.stored.deck_layers(name), replace(layer, house=True)]
        deck = read_deck(name, layers, game, last_only=True)
        return game, replace(deck, name=layer.path.stem, published=name)

    def _file(
        self, path: Path, folders: tuple[str, ...], default: Game | None
    ) -> tuple[Game, Part | None]:
        if "stat-blocks" not in folders:
            remedy = "list its cards under `cards:`" if "decks" in folders else "name GAME/NAME"
            raise refusal(Place(str(path)), f"this file is not a {_NOUNS[folders[0]]}", remedy)
        source = read_yaml(path)
        if (key := key_of(source, "game")) is None or source.data[key] is None:
            if default:
                return default, read_sheet(default, source)
            remedy = f"add `game:` with a game's folder or one of: {', '.join(bundled_games())}"
            raise refusal(source.place(), "'game' is missing", remedy)
        game = self.named_in(str(source.data[key]), source.place(key), path.parent, default)
        return game, read_sheet(game, source)
