"""Says what a target is, so that a command or the app can hand it to the right reader.

It parses a file through the same steps as the readers do, so they do not parse it again.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from printer.core.bundled import GAME_FILE
from printer.core.problems import InputError, Place, Problem
from printer.core.run import Run
from printer.files.allowed_paths import is_within, real_path
from printer.files.columns import usual_columns
from printer.files.counts import counted_target
from printer.files.images import PICTURE_SUFFIXES
from printer.files.kinds import VTT_SUFFIXES, as_saved, ending_of
from printer.files.names import match_key
from printer.files.notes import is_note
from printer.files.once import once
from printer.files.spreadsheet import is_spreadsheet, read_spreadsheet, split_worksheet
from printer.files.yaml_files import yaml_files_in
from printer.game.arguments import Target
from printer.game.decks.deck_files import (
    DATA_SUFFIXES,
    SHEET_KEYS,
    deck_named_in,
    deck_source,
    read_card_list,
)
from printer.game.decks.picture_names import is_picture_target
from printer.game.folder import game_folder
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.parts import PART_FOLDERS
from printer.game.sheets.reader import names_npc
from printer.game.targets.mapped_files import MappedFile, read_mapped

# What an adventure's file is called, if it has a folder to itself.
ADVENTURE_FILE = "adventure.yaml"


class TargetKind(StrEnum):
    """All that a target can be. Each value is what to call it."""

    GAME = "a game"
    GAME_PART = "part of a game"
    DECK = "a deck"
    EXPORTED_DECK = "a deck that was exported from a game"
    SHEET = "a sheet"
    SHEET_FOLDER = "a folder of sheets"
    ROSTER = "a roster"
    CAST = "a cast of NPCs"
    EVENT = "an event"
    ADVENTURE = "an adventure"
    NOTE = "a note"
    STAT_BLOCK_NOTE = "a note with stat blocks"
    MAP = "a map"
    # It may be a map, a token or a card.
    PICTURE = "a picture"
    PICTURE_FOLDER = "a folder of pictures"
    # A mapping knows these four.
    FOREIGN_CHARACTER = "another program's character"
    FOREIGN_CARDS = "another program's cards"
    FOREIGN_STAT_BLOCK = "another program's stat block"
    FOREIGN_STAT_BLOCKS = "another program's stat blocks"
    # None knows this, so it prints as plain cards or plain stat blocks.
    LIST = "a list of records"
    OTHER_FOLDER = "a folder"
    # A new kind of aid may know it.
    OTHER_FILE = "a file of another kind"
    UNREADABLE = "a file that cannot be read"
    # Or else the name of a stat block, where a game is given.
    MISSING = "nothing that can be found"


_OF_SHEETS = {
    TargetKind.SHEET,
    TargetKind.SHEET_FOLDER,
    TargetKind.CAST,
    TargetKind.STAT_BLOCK_NOTE,
    TargetKind.FOREIGN_CHARACTER,
    TargetKind.FOREIGN_STAT_BLOCK,
    TargetKind.FOREIGN_STAT_BLOCKS,
}
_OF_GROUPS = {
    TargetKind.SHEET_FOLDER,
    TargetKind.OTHER_FOLDER,
    TargetKind.ROSTER,
    TargetKind.CAST,
    TargetKind.FOREIGN_STAT_BLOCKS,
}


@dataclass(frozen=True)
class Classified:
    """What a target is. That of `zoo.json#Wolf x3` has a `path`, a `part` and a `count`."""

    kind: TargetKind
    path: Path
    part: str | None = None
    count: int | None = None
    # Why it is unreadable, if it is.
    problems: tuple[Problem, ...] = ()

    @property
    def is_sheets(self) -> bool:
        """Whether it is sheets even to a command that asks for cards. A roster is also a table."""
        return self.kind in _OF_SHEETS

    @property
    def is_group(self) -> bool:
        """Whether it is several sheets to a command that takes any kind of aid."""
        return self.kind in _OF_GROUPS

    def raise_problems(self) -> None:
        """For a caller that has no reader of its own to try."""
        if self.problems:
            raise InputError(*self.problems)


def classify(games: GameLoader, target: Target, game: Game | None = None) -> Classified:
    """Say what a target is. `game` is the one that the user gave, for files that name none.

    It neither raises a file's faults nor reports its warnings: its reader does.
    """
    name, count = counted_target(target)
    path, part = split_worksheet(name)

    def look(run: Run) -> tuple[TargetKind, tuple[Problem, ...]]:
        quiet = games.for_run(run.part(warnings={}, secrets={}))
        try:
            return _kind_of(quiet, name, game), ()
        except InputError as error:
            # A warning, such as that of the encoding, may explain the error.
            return TargetKind.UNREADABLE, (*quiet.run.warnings, *error.problems)

    kind, problems = once(path, ("kind", name, game), games.run, look)
    if count and kind in (TargetKind.EVENT, TargetKind.ADVENTURE, TargetKind.MAP):
        # There cannot be several of these.
        kind = TargetKind.OTHER_FILE
    return Classified(kind, path, part, count, problems)


def _kind_of(games: GameLoader, name: str, game: Game | None) -> TargetKind:
    path = split_worksheet(name)[0]
    if game_folder(name):
        return TargetKind.GAME
    if os.path.isdir(path):  # noqa: PTH112
        return _of_folder(games, path, game)
    # These go by their names, so that their own readers can say if they are missing.
    if path.suffix.lower() in PICTURE_SUFFIXES:
        return TargetKind.PICTURE
    if path.suffix.lower() in VTT_SUFFIXES:
        return TargetKind.MAP
    if is_note(path):
        return _of_note(games, name, game)
    if is_spreadsheet(name):
        return _of_spreadsheet(games, name, game)
    if not os.path.isfile(path):  # noqa: PTH113
        is_in_game = path.parent != Path() and game_folder(str(path.parent))
        return TargetKind.GAME_PART if is_in_game else TargetKind.MISSING
    if ending_of(path) not in DATA_SUFFIXES:
        # It may be a PDF whose form a mapping knows.
        form = read_mapped(games, name, game)
        return _of_mapped(form) if form else TargetKind.OTHER_FILE
    if path == as_saved(path.with_name(GAME_FILE)):
        return TargetKind.GAME
    return _of_data_file(games, name, game)


def _of_folder(games: GameLoader, folder: Path, game: Game | None) -> TargetKind:
    if is_picture_target(folder):
        return TargetKind.PICTURE_FOLDER
    for file in yaml_files_in(folder):
        # The reader of sheets refuses a link that leads out, and a file that is broken.
        if not is_within(file, [real_path(folder), *games.allow]):
            return TargetKind.SHEET_FOLDER
        found = classify(games, file, game)
        if found.is_sheets or found.problems:
            return TargetKind.SHEET_FOLDER
    return TargetKind.OTHER_FOLDER


def _of_note(games: GameLoader, name: str, game: Game | None) -> TargetKind:
    # The reader of notes tells of this fault together with all the others.
    with suppress(InputError):
        mapped = read_mapped(games, name, game)
        if mapped and mapped.are_stat_blocks:
            return TargetKind.STAT_BLOCK_NOTE
    return TargetKind.NOTE


def _of_spreadsheet(games: GameLoader, name: str, game: Game | None) -> TargetKind:
    mapped = read_mapped(games, name, game)
    if mapped and mapped.are_stat_blocks:
        return _of_mapped(mapped)
    names = usual_columns("any table")
    table = read_spreadsheet(name, names.headings, games.run, any_header=True)
    if usual_columns("cast").match(table.columns) and all(map(names_npc, table.rows)):
        return TargetKind.CAST
    # If a deck's names show no header, it is no exported deck.
    with suppress(InputError):
        if exported_deck_in(name, games.run):
            return TargetKind.EXPORTED_DECK
    if mapped:
        return TargetKind.FOREIGN_CARDS
    if game or "game" in names.match(table.columns):
        return TargetKind.ROSTER
    return TargetKind.DECK


def exported_deck_in(target: str, run: Run) -> tuple[str, str, Place] | None:
    """The game and the deck that a spreadsheet was exported from, and the row that says so."""
    named = deck_named_in(target, run)
    if not named:
        return None
    home, _, deck = named[0].rpartition("/")
    beside = split_worksheet(target)[0].parent
    if home.startswith(".") or (home and game_folder(home, beside)):
        return home, deck, named[1]
    return None


def _of_data_file(games: GameLoader, name: str, game: Game | None) -> TargetKind:
    path = split_worksheet(name)[0]
    mapped = read_mapped(games, name, game)
    if mapped:
        return _of_mapped(mapped)
    source = deck_source(path, games.run)
    data = source.data
    keys, is_yaml = set(map(match_key, data)), ending_of(path) != ".json"
    is_named = "name" in keys and "cards" not in keys
    # An NPC may have a `schedule` too, and an event may have been given a `game` by mistake.
    if is_named and keys & (SHEET_KEYS - {"game"}):
        return TargetKind.SHEET
    if is_yaml and ("schedule" in data or isinstance(data.get("tables"), list)):
        return TargetKind.EVENT
    if is_named and ("game" in keys or (game and is_yaml)):
        return TargetKind.SHEET
    is_other = data.keys() & {"kind", "attributes", "based_on", "cards", "name"}
    is_adventure = path.name == ADVENTURE_FILE or _lists_an_adventures_parts(data)
    if is_yaml and is_adventure and not is_other:
        return TargetKind.ADVENTURE
    if game_holding(path):
        return TargetKind.GAME_PART
    if not read_card_list(path, games.run):
        return TargetKind.OTHER_FILE
    # A deck has no `name`, and a sheet may have a list called `cards`.
    is_deck = data.keys() & {"cards", "file"} and not (source.is_bare_list or "name" in keys)
    return TargetKind.DECK if is_deck else TargetKind.LIST


def _lists_an_adventures_parts(data: dict[str, Any]) -> bool:
    # A list of records under one of these three is a deck.
    for key in data.keys() & {"party", "decks", "handouts"}:
        names = data[key] if isinstance(data[key], list) else [data[key]]
        if all(isinstance(name, str) for name in names):
            return True
    return bool(data.keys() & {"encounters", "npcs", "maps"})


def _of_mapped(mapped: MappedFile) -> TargetKind:
    if not mapped.are_stat_blocks:
        return TargetKind.FOREIGN_CARDS
    if mapped.mapping.file.kind == "character":
        return TargetKind.FOREIGN_CHARACTER
    if len(mapped.mappings) == 1:
        return TargetKind.FOREIGN_STAT_BLOCK
    return TargetKind.FOREIGN_STAT_BLOCKS


def game_holding(path: Path) -> Path | None:
    """The game's folder, if a file is among its decks, its tables or its other parts."""
    home = real_path(path.parent)
    if any(home.name == each.name for each in PART_FOLDERS) and game_folder(str(home.parent)):
        return home.parent
    return None
