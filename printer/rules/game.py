"""A game: a folder of data, bundled or the user's own."""

from dataclasses import dataclass, field
from pathlib import Path

from printer import bundled
from printer.problems import Place, refusal, suggestion
from printer.rules.deck import Deck, read_deck
from printer.rules.models import Colour, Model, Text, validated
from printer.rules.source import Source, read_yaml

GAME_FILE = "game.yaml"


class GameFile(Model):
    format: int = 1
    title: Text
    author: Text | None = None
    credit: Text | None = None
    colour: Colour = "#1d4f91"


@dataclass(frozen=True, eq=False)
class Game:
    """Each part is read when it is first asked for."""

    name: str
    folder: Path
    file: GameFile
    source: Source
    _decks: dict[str, Deck] = field(default_factory=dict, repr=False)

    @property
    def credit(self) -> str:
        file = self.file
        return file.credit or (f"{file.title}, by {file.author}." if file.author else file.title)

    def files(self, part: str) -> dict[str, Path]:
        """The files of one of the game's folders, by name."""
        paths = [*(self.folder / part).glob("*.yaml"), *(self.folder / part).glob("*.yml")]
        # Editors and macOS leave hidden companions beside a file.
        return {path.stem: path for path in sorted(paths) if not path.name.startswith(".")}

    def deck(self, name: str) -> Deck:
        if name not in self._decks:
            paths = self.files("decks")
            if name not in paths:
                fault = f"{self.file.title} has no deck called {name!r}"
                raise refusal(Place(f"{self.name}/{name}"), fault, suggestion(name, paths))
            self._decks[name] = read_deck(paths[name])
        return self._decks[name]


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in bundled.GAMES.glob(f"*/{GAME_FILE}"))


def game_folder(name: str) -> Path | None:
    """A bundled name wins over a folder of that name, which `./NAME` reaches."""
    if name.lower().rstrip("/\\") in bundled_games():
        return bundled.GAMES / name.lower().rstrip("/\\")
    return Path(name).resolve() if (Path(name) / GAME_FILE).is_file() else None


def read_game(folder: Path) -> Game:
    source = read_yaml(folder / GAME_FILE)
    return Game(folder.name, folder, validated(GameFile, source), source)
