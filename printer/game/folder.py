"""Finds a game's files, in its own folder and in those of the games that it extends."""

import os
from dataclasses import replace
from pathlib import Path

from printer.core import bundled
from printer.core.bundled import GAME_FILE, bundled_games
from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import Folders, is_within, outside_error, real_path
from printer.files.house_rules import with_house_rules
from printer.files.kinds import BOOK_SUFFIXES, as_saved, ending_of, stem_of
from printer.files.paths import display_path
from printer.files.yaml_files import Source, read_yaml
from printer.game.decks.deck_files import DATA_SUFFIXES, DeckLayer, adds_to

MOST_LAYERS = 8
_DECK_SUFFIXES = (*DATA_SUFFIXES, ".csv", ".tsv", *BOOK_SUFFIXES)


class GameFolder:
    """The files of one game, over those of the game that it extends."""

    def __init__(
        self, path: Path, run: Run, game_file: Source | None = None, depth: int = 0
    ) -> None:
        self.path, self.allow = path, run.allow
        self.game_file = game_file or read_yaml(self._reached(as_saved(path / GAME_FILE)), run)
        self.base = self._extended(run, depth)
        # Its own path, and then those of the games that it extends.
        self.layers: Folders = (path, *(self.base.layers if self.base else ()))
        self._files: dict[str, list[Path]] = {}

    def _extended(self, run: Run, depth: int) -> "GameFolder | None":
        """The folder of the game that this one `extends`, if any."""
        name = self.game_file.data.get("extends")
        if name is None:
            return None
        place = self.game_file.place("extends")
        path = game_folder(str(name), self.path)
        if path is None:
            fault = f"there is no game called {name!r}"
            raise refusal(place, fault, suggestion(name, bundled_games()))
        if not is_within(path, [bundled.GAMES, self.path, *self.allow]):
            raise outside_error(f"the game {name!r}", "this game's", place)
        if path == self.path or depth >= MOST_LAYERS:
            fault = f"the games extend each other in a circle, or over {MOST_LAYERS} deep"
            raise refusal(place, fault, "remove an `extends`")
        return GameFolder(path, run, depth=depth + 1)

    def _reached(self, path: Path) -> Path:
        """A file's path, unless it is a link that leads out of the game."""
        if not is_within(path, [self.path, bundled.EXAMPLES, *self.allow]):
            place = Place(display_path(path))
            raise outside_error("the file that this links to", "the game's", place)
        return path

    def folders_read(self) -> list[Path]:
        """Every folder that may hold a file of the game's."""
        return [*self.layers, self._folder_of("examples"), *self.allow]

    def _folder_of(self, part: str) -> Path:
        if part == "examples" and self.path.parent == bundled.GAMES:
            return bundled.EXAMPLES / self.path.name
        return self.path / part

    def own_files(self, part: str) -> list[Path]:
        """The files of one of the game's folders, without those of a game that it extends."""
        if part not in self._files:
            folder = self._folder_of(part)
            suffixes = _DECK_SUFFIXES if part == "decks" else (".yaml", ".yml")
            # Editors, office programs and macOS leave hidden companions beside a file.
            paths = []
            for path in folder.glob("[!.~]*"):
                if ending_of(path) in suffixes and path.is_file():
                    paths.append(self._reached(path))
            paths.sort(key=lambda path: (stem_of(path), suffixes.index(ending_of(path))))
            self._files[part] = paths
        return self._files[part]

    def _own_files_called(self, part: str, name: str) -> list[Path]:
        return [path for path in self.own_files(part) if stem_of(path) == name]

    def files(self, part: str) -> dict[str, Path]:
        """The last file that has a say in each part, by name. Examples are not inherited."""
        inherited = self.base.files(part) if self.base and part != "examples" else {}
        own = {stem_of(path): path for path in self.own_files(part)}
        return dict(sorted((inherited | own).items()))

    def read(self, path: Path, run: Run) -> Source:
        """One of its own files, which is marked as house rules if the game extends another."""
        return replace(read_yaml(path, run), house=bool(self.base))

    def source(self, part: str, name: str, run: Run) -> Source | None:
        """One of the game's parts, laid over that of the game that it extends."""
        base = self.base.source(part, name, run) if self.base else None
        own = self._own_files_called(part, name)
        return with_house_rules(base, self.read(own[-1], run)) if own else base

    def top_source(self, name: str, run: Run) -> Source | None:
        """A file at the top of the folder, laid over that of the game that it extends."""
        base = self.base.top_source(name, run) if self.base else None
        path = as_saved(self.path / name)
        if not path.is_file():
            return base
        return with_house_rules(base, self.read(self._reached(path), run))

    def deck_layers(self, name: str, run: Run) -> list[DeckLayer]:
        """The files that make a deck, from the original game's to the last house rules'."""
        inherited = self.base.deck_layers(name, run) if self.base else []
        own = self._own_files_called("decks", name)
        if own and not inherited:
            first, *others = own
            own = [first] + [path for path in others if adds_to(first, path, run)]
        return inherited + [DeckLayer(path, house=bool(inherited)) for path in own]


def game_folder(name: str, beside: Path = Path()) -> Path | None:
    """The folder of a game. A bundled name wins over a folder, which `./NAME` reaches."""
    bundled_name = "-".join(name.lower().rstrip("/\\").split())
    if bundled_name in bundled_games():
        return bundled.GAMES / bundled_name
    # Unlike pathlib's, this takes a name that is too long for a file as not being one.
    has_game = os.path.isfile(as_saved(beside / name / GAME_FILE))  # noqa: PTH113
    return real_path(beside / name) if has_game else None


def game_reference(game: Path, folder: Path) -> str:
    """How a file in the folder names the game that is in another."""
    if game.parent == bundled.GAMES:
        return game.name
    try:
        path = Path(os.path.relpath(game, folder.resolve())).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return game.as_posix()
    return path if path.startswith(".") else f"./{path}"
