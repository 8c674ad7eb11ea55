"""The files of one deck: the list that holds its cards, and the file that holds its choices."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from printer.app import folder
from printer.app.folder import Thing
from printer.app.tables import RecordTable, SpreadsheetTable, Table
from printer.app.yaml_file import change_yaml, new_yaml
from printer.core.problems import InputError, Place, refusal
from printer.core.run import Run
from printer.files.allowed_paths import is_within, outside_error, real_path
from printer.files.kinds import BOOK_SUFFIXES, ending_of, stem_of
from printer.files.paths import hyphenated
from printer.files.saving import replace_file
from printer.files.spreadsheet import is_spreadsheet, split_worksheet
from printer.files.yaml_files import yaml_files_in
from printer.game.decks.column_uses import card_headings
from printer.game.decks.deck import title_from
from printer.game.decks.deck_files import DATA_SUFFIXES, deck_source, read_card_list
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind

DECK_KINDS = (TargetKind.DECK, TargetKind.LIST)


@dataclass(frozen=True)
class DeckFiles:
    """A deck's files. Its choices get a file of their own when the first is made."""

    # The file that the screen's address names, which may be either of the two.
    opened: Path
    cards: Path
    worksheet: str | None
    choices: Path
    # What the file of choices says. It is empty if there is none yet.
    chosen: Mapping[str, Any]

    @property
    def cards_target(self) -> str:
        return folder.target_of(self.cards) + (f"#{self.worksheet}" if self.worksheet else "")

    @property
    def target(self) -> str:
        """What a request is given to print it."""
        return folder.target_of(self.choices) if self.chosen else self.cards_target

    @property
    def title(self) -> str:
        return str(self.chosen.get("title") or title_from(stem_of(self.choices)))

    def table(self, run: Run) -> Table:
        """Its rows, even if some of them make no card."""
        if is_spreadsheet(self.cards):
            named = [each for each in self.given("columns").values() if isinstance(each, str)]
            expected = [*card_headings(), *named, *map(str, self.given("omit"))]
            return SpreadsheetTable(
                self.cards_target, expected, run, as_shown=True, any_header=True
            )
        listed = read_card_list(self.cards, run)
        cards = listed.data.get("cards") if listed else None
        if not (listed and isinstance(cards, list) and all(isinstance(c, dict) for c in cards)):
            raise refusal(Place(str(self.cards)), "it holds no list of cards", "correct it")
        return RecordTable(listed, deck_source(self.cards, run), run)

    def given(self, key: str) -> Any:
        """The pairs or the names under one of the file's keys."""
        value = self.chosen.get(key)
        return value if isinstance(value, list if key == "omit" else dict) else {}

    def choose(self, changes: Mapping[str, Any], run: Run) -> None:
        """Save some of its choices."""
        if not self.chosen:
            name = self.cards.name + (f"#{self.worksheet}" if self.worksheet else "")
            title = self.worksheet or title_from(stem_of(self.cards))
            replace_file(self.choices, new_yaml({"title": title, "file": name}))
        change_yaml(self.choices, {(key,): value for key, value in changes.items()}, run)


def deck_files(path: Path, run: Run, worksheet: str | None = None) -> DeckFiles:
    """The files of the deck that a file is either part of."""
    data = _deck_keys(path, run)
    if isinstance(data.get("file"), str):
        cards, worksheet = split_worksheet(path.parent / data["file"].replace("\\", "/"))
        if not is_within(cards, [real_path(path.parent)]):
            raise outside_error(repr(data["file"]), "this file's", Place(str(path)))
        return DeckFiles(path, cards, worksheet, path, data)
    if data:
        return DeckFiles(path, path, None, path, data)
    for other in yaml_files_in(path.parent):
        with suppress(InputError):
            if "file" in _deck_keys(other, run):
                files = deck_files(other, run)
                if (files.cards, files.worksheet) == (path, worksheet):
                    return replace(files, opened=other if worksheet else path)
    stem = hyphenated(f"{stem_of(path)} {worksheet}") if worksheet else stem_of(path)
    choices = folder.unused_path(path.with_name(f"{stem}.yaml"))
    return DeckFiles(choices if worksheet else path, path, worksheet, choices, {})


def _deck_keys(path: Path, run: Run) -> dict[str, Any]:
    """A file's keys if it is written as a deck's, and not as another program's list."""
    if ending_of(path) not in DATA_SUFFIXES:
        return {}
    source = deck_source(path, run)
    if "file" not in source.data and (source.is_bare_list or ending_of(path) == ".json"):
        return {}
    listed = read_card_list(path, run)
    return source.data if listed and not listed.merged_from else {}


def is_deck(path: Path, kind: TargetKind, games: GameLoader) -> bool:
    """Whether a file opens on a deck's screen. A table that cannot be read may be mended there."""
    if kind is TargetKind.UNREADABLE:
        return is_spreadsheet(path) and _is_table(path, games.run)
    return kind in DECK_KINDS and "fields" not in _deck_keys(path, games.run)


def _is_table(path: Path, run: Run) -> bool:
    with suppress(InputError):
        if path.suffix.lower() in BOOK_SUFFIXES:
            return bool(folder.worksheets_of(path, run))
        return bool(deck_files(path, run).table(run).columns)
    return False


def one_for_each_deck(things: list[Thing], run: Run) -> list[Thing]:
    """Some files, without the lists of cards that others among them stand for."""
    named = set()
    for thing in things:
        with suppress(InputError):
            if thing.kind is TargetKind.DECK and "file" in _deck_keys(thing.path, run):
                files = deck_files(thing.path, run)
                if not files.worksheet:
                    named.add(files.cards)
    return [thing for thing in things if thing.path not in named]
