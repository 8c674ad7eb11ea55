"""A mapping: how to know another program's files by their keys, and what to make of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from printer import bundled
from printer.problems import refusal
from printer.rules.decks.deck import DeckFile
from printer.rules.formulas import records
from printer.rules.formulas.figures import read_rule
from printer.rules.games.game import Game
from printer.rules.reading.names import match_key
from printer.rules.reading.validation import Text, validate
from printer.rules.reading.yaml_files import Source, read_yaml

FOLDER = "mappings"


class MappingFile(DeckFile):
    """Another program's records, as a deck's cards or as sheets."""

    # A file is known by having all of these.
    keys: list[Text]
    # A formula that must be true of a record too.
    when: Text | None = None
    # The kind of sheet that each record is. Without one, each is a card.
    kind: str | None = None
    # The word after the ``` that opens such a record in a Markdown note.
    fence: str | None = None
    # Whether its texts are HTML, of which only the words, breaks, bold and italic are kept.
    html: bool = False


@dataclass(frozen=True)
class Mapping:
    file: MappingFile
    source: Source
    # The folder of its game, if it has one.
    home: Path | None

    def knows(self, record: dict[str, Any]) -> bool:
        if not set(map(match_key, self.file.keys)) <= set(map(match_key, record)):
            return False
        place, functions = self.source.place("when"), (*records.FUNCTIONS,)
        rule = read_rule("when", self.file.when or "true", place, functions=functions)
        return bool(records.evaluate_on(rule, record))


def _mapping(source: Source, home: Path | None) -> Mapping:
    if not (file := validate(MappingFile, source)).keys:
        raise refusal(source.place("keys"), "no keys are listed", "name some that its files have")
    return Mapping(file, source, home)


def game_mappings(game: Game) -> Iterator[Mapping]:
    for name in game.files(FOLDER):
        source = game.game_folder.source(FOLDER, name)
        assert source
        yield _mapping(source, game.folder)


@cache
def bundled_mappings() -> list[Mapping]:
    """Those of every bundled game, and those that belong to none."""
    of_games = sorted(bundled.GAMES.glob(f"*/{FOLDER}/*.yaml"))
    return [
        *(_mapping(read_yaml(path), path.parents[1]) for path in of_games),
        *(
            _mapping(read_yaml(path), None)
            for path in sorted(bundled.GAMES.glob(f"{FOLDER}/*.yaml"))
        ),
    ]
