"""The lists of spells, foes and items that a user has added to games, and where they are kept."""

import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pydantic

from printer.core.problems import Place, option, refusal
from printer.files.names import match_key
from printer.files.nested import part_of, readable
from printer.files.paths import display_path, hyphenated
from printer.files.validation import Model, validate
from printer.files.yaml_files import Source


class AddedBlock(Model):
    """One stat block of a list."""

    # What a file of its kind of sheet would hold.
    data: dict[str, Any]
    # The label and the text of each value that the kind has no key for.
    others: dict[str, str] = pydantic.Field(default_factory=dict)
    is_secret: bool = False


class AddedFile(Model):
    """A list as it is kept: in our own keys, whichever program it came from."""

    format: int = 1
    title: str
    # The name of the file that it was made from.
    origin: str
    # Of two entries with one name, that of the list with the higher number is used.
    number: int
    stat_blocks: list[AddedBlock] = pydantic.Field(default_factory=list)
    # The keys of a deck's file, its rows, and the column that names each row.
    deck: dict[str, Any] = pydantic.Field(default_factory=dict)
    cards: list[dict[str, Any]] = pydantic.Field(default_factory=list)
    name_column: str = "name"
    # Whether a mapping made those rows of another program's records.
    is_mapped: bool = False


@dataclass(frozen=True, eq=False)
class AddedList:
    """One list that has been added."""

    path: Path
    file: AddedFile

    @property
    def name(self) -> str:
        """What it is called after `GAME/`."""
        return self.path.stem

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        """The cells of its cards, each with a `name`."""
        column = self.file.name_column
        return [row | {"name": readable(part_of(row, column))} for row in self.file.cards]

    @property
    def entry_names(self) -> list[str]:
        """The names of its stat blocks, or of its cards."""
        blocks = [readable(part_of(block.data, "name")) for block in self.file.stat_blocks]
        return blocks + [row["name"] for row in self.rows]

    def is_of(self, things: str) -> bool:
        """Whether it is a list of some `things`, such as spells, by its title or its name."""
        return match_key(things).removesuffix("s") in match_key(self.file.title + self.name)


@dataclass(frozen=True)
class AddedLists:
    """One game's lists, with the newest first."""

    lists: list[AddedList]

    @cached_property
    def decks(self) -> dict[str, AddedList]:
        """Those that hold cards, by name."""
        return {each.name: each for each in reversed(self.lists) if each.file.cards}

    @cached_property
    def cards(self) -> dict[str, list[AddedList]]:
        """The lists that have each card, by the card's name after `GAME/`."""
        homes: dict[str, list[AddedList]] = {}
        for each in self.lists:
            for row in each.rows:
                homes.setdefault(hyphenated(row["name"]), []).append(each)
        return homes

    @cached_property
    def stat_blocks(self) -> dict[str, tuple[AddedList, AddedBlock]]:
        """Each stat block and its list, by the block's name after `GAME/`."""
        blocks: dict[str, tuple[AddedList, AddedBlock]] = {}
        for each in self.lists:
            for name, block in zip(each.entry_names, each.file.stat_blocks, strict=False):
                blocks.setdefault(hyphenated(name), (each, block))
        return blocks

    def decks_of(self, things: str) -> list[AddedList]:
        """The lists of cards for some `things`, such as spells."""
        return [each for each in self.lists if each.file.cards and each.is_of(things)]

    def rows_of(self, things: str) -> list[dict[str, Any]]:
        """The cards of those lists, with no name twice."""
        rows: dict[str, dict[str, Any]] = {}
        for each in self.decks_of(things):
            for row in each.rows:
                rows.setdefault(match_key(row["name"]), row)
        return list(rows.values())


def lists_folder() -> Path:
    """Where the lists are kept, in a folder for each game."""
    import platformdirs

    data = os.environ.get("PRINTER_CONFIG") or platformdirs.user_data_path("play-aid-printer")
    return Path(data) / "lists"


def list_files(game: str | None = None) -> list[Path]:
    """The files of one game's lists, or of every game's."""
    if game is None:
        return sorted(lists_folder().glob("*/[!.]*.json"))
    return sorted((lists_folder() / game).glob("[!.]*.json"))


def lists_stamp() -> tuple[tuple[Path, int, int], ...]:
    """Something that changes whenever a list is added or removed."""
    stats = ((path, path.stat()) for path in list_files())
    return tuple((path, stat.st_mtime_ns, stat.st_size) for path, stat in stats)


def read_list(path: Path) -> AddedList:
    """One list. It is the program's own file, so a run that is kept to one folder may read it."""
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError):
        remedy = f"take it out with {option('remove', path.stem)}, and add its file again"
        raise refusal(Place(display_path(path)), "this list is damaged", remedy) from None
    return AddedList(path, validate(AddedFile, Source(path, data)))


def read_lists(games: list[str]) -> AddedLists:
    """The lists of a game, and then those of the games that it extends."""
    lists: list[AddedList] = []
    for game in dict.fromkeys(games):
        own = [read_list(path) for path in list_files(game)]
        lists += sorted(own, key=lambda each: -each.file.number)
    return AddedLists(lists)
