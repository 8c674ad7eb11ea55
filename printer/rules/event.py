"""An event: its tables, listed in its file or in a schedule, with all that each one needs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printer.problems import InputError, Place, Problem, Problems, refusal, suggestion
from printer.reach import real
from printer.rules.deck import Deck
from printer.rules.event_files import EventFiles
from printer.rules.fields import Checker, Field, folded, spellings
from printer.rules.game import Game
from printer.rules.handout import Handout, read_handout
from printer.rules.models import Model, Text, validated
from printer.rules.party import find_sheets
from printer.rules.pictures import Picture, find_picture
from printer.rules.rolling.party import roll_party
from printer.rules.sheet import Sheet
from printer.rules.source import KeyPath, Source, read_yaml
from printer.rules.spreadsheet import (
    cell_items,
    read_spreadsheet,
)
from printer.rules.targets import Shelf

MOST_TABLES = 1000
MOST_SEATS = 40

_NAMES = Field(type="list", items=Field(type="text"), default=[])
_SEATS = Field(type="integer", min=1, max=MOST_SEATS, optional=True)
TABLE_FIELDS = {
    "slot": Field(type="text", aliases=["time", "session"]),
    "game": Field(type="text", aliases=["system"]),
    "table": Field(type="text", optional=True, aliases=["table no", "table number"]),
    "title": Field(type="text", optional=True, aliases=["adventure", "scenario"]),
    "gm": Field(type="text", optional=True, aliases=["game master", "referee"]),
    "seats": _SEATS,
    "characters": _NAMES.model_copy(update={"aliases": ["roster"]}),
    "roll": _SEATS,
    "seed": Field(type="integer", min=0, optional=True),
    "creatures": _NAMES,
    "handouts": _NAMES,
    "decks": _NAMES,
    "notes": Field(type="text", optional=True),
}


class EventFile(Model):
    """A convention's tables."""

    format: int = 1
    name: Text
    logo: Text | None = None
    schedule: Text | None = None
    tables: list[dict[str, Any]] | None = None


@dataclass
class Sitting:
    """One game, at one table, in one slot."""

    slot: str
    table: str
    game: Game
    place: Place
    title: str | None = None
    gm: str | None = None
    notes: str | None = None
    seats: int = 0
    characters: list[Sheet] = field(default_factory=list)
    # Each with its count: of individuals, of copies, or of sets.
    creatures: list[tuple[Sheet, int | None]] = field(default_factory=list)
    handouts: list[tuple[Handout, int | None]] = field(default_factory=list)
    decks: list[tuple[Game, Deck, int | None]] = field(default_factory=list)

    @property
    def table_name(self) -> str:
        """`Table 3` for a bare number or code, and `Blue Room` as it is."""
        return f"Table {self.table}" if re.fullmatch(r"\w?\d+\w?|\w", self.table) else self.table

    @property
    def label(self) -> str:
        return f"{self.slot} · {self.table_name}"


@dataclass(frozen=True)
class Event:
    name: str
    logo: Picture | None
    sittings: list[Sitting]
    source: Source
    warnings: tuple[Problem, ...]
    # Warnings that --strict leaves as they are.
    notices: tuple[Problem, ...]


def is_event(path: Path) -> bool:
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    data = read_yaml(path, list_key="cards").data
    return "schedule" in data or isinstance(data.get("tables"), list)


def read_event(path: Path, shelf: Shelf) -> Event:
    source = read_yaml(path)
    file = validated(EventFile, source)
    problems, logo, sittings = Problems(), None, []
    files = EventFiles(real(path.parent), shelf.allow)
    with problems.gathering():
        if file.logo:
            logo = find_picture(file.logo, path.parent, source.place("logo"), shelf.allow)
    rows = [(source, ("tables", i), entry) for i, entry in enumerate(file.tables or ())]
    entries: list[tuple[Source, KeyPath, dict[str, Any]]] = list(rows)
    if file.schedule:
        with problems.gathering():
            entries += _schedule(files.find(file.schedule, source, source.place("schedule")))
    if not problems and not 0 < len(entries) <= MOST_TABLES:
        remedy = f"list 1 to {MOST_TABLES:,} under `tables:`, or name a `schedule:`"
        problems.add(source.place("tables"), f"the event has {len(entries):,} tables", remedy)
    for number, (where, keys, entry) in enumerate(entries[:MOST_TABLES], 1):
        with problems.gathering():
            sittings.append(_SittingReader(where, keys, shelf, files, problems).read(entry, number))
    _check_bookings(sittings, problems)
    problems.raise_errors()
    return Event(
        file.name, logo, sittings, source, tuple(dict.fromkeys(problems)), tuple(files.notices)
    )


def _schedule(path: Path) -> Iterator[tuple[Source, KeyPath, dict[str, Any]]]:
    names = {
        folded(o): key for key, others in spellings(TABLE_FIELDS).items() for o in (key, *others)
    }
    table = read_spreadsheet(path, list(names))
    if unknown := [column for column in table.columns if folded(column) not in names]:
        raise InputError(
            *(
                Problem(table.header, f"unknown column {c!r}", suggestion(c, TABLE_FIELDS))
                for c in unknown
            )
        )
    for row in table.rows:
        listed = {
            c: cell_items(v) for c, v in row.data.items() if TABLE_FIELDS[names[folded(c)]].items
        }
        yield row, (), row.data | listed


def _check_bookings(sittings: list[Sitting], problems: Problems) -> None:
    tables: dict[tuple[str, str], Sitting] = {}
    gms: dict[tuple[str, str], Sitting] = {}
    for each in sittings:
        slot = folded(each.slot)
        if (first := tables.setdefault((slot, folded(each.table_name)), each)) is not each:
            fault = f"{each.label} is already on line {first.place.line}"
            problems.add(each.place, fault, "give it another table or slot")
        # A name that is still to be settled is no double booking.
        elif (
            folded(each.gm or "") not in ("", "tba", "tbc", "tbd")
            and (first := gms.setdefault((slot, folded(each.gm)), each)) is not each
        ):
            fault = f"{each.gm} also runs {first.label}"
            problems.add(each.place, fault, "check the schedule", warning=True)


class _SittingReader:
    def __init__(
        self, source: Source, keys: KeyPath, shelf: Shelf, files: EventFiles, problems: Problems
    ) -> None:
        self.source, self.keys, self.shelf, self.problems = source, keys, shelf, problems
        self.files = files

    def place(self, *keys: str | int) -> Place:
        return self.source.place(*self.keys, *keys)

    def read(self, entry: dict[str, Any], number: int) -> Sitting:
        # `characters: {roll: 6, seed: 1}` says the same as those keys on their own.
        if isinstance(entry.get("characters"), dict):
            entry = {k: v for k, v in entry.items() if k != "characters"} | entry["characters"]
        check = Checker(self.source, Problems())
        values = check.record(TABLE_FIELDS, entry, self.keys)
        self.problems.extend(check.problems)
        if "game" not in values:
            raise InputError()
        game = self.shelf.game(values["game"], self.place("game"), self.source.path.parent)
        about: dict[str, Any] = {key: values.get(key) for key in ("title", "gm", "notes")}
        table = values.get("table", str(number))
        sitting = Sitting(values.get("slot", ""), table, game, self.place(), **about)
        adders = {
            "characters": self._add_characters,
            "creatures": self._add_creatures,
            "handouts": self._add_handouts,
            "decks": self._add_decks,
        }
        for key, add in adders.items():
            for i, item in enumerate(values.get(key, ())):
                several = re.fullmatch(r"(.+?)\s+[x×]\s?([1-9]\d{0,2})", item, re.IGNORECASE)
                name, count = (several[1], int(several[2])) if several else (item, None)
                with self.problems.gathering():
                    add(sitting, name, count, self.place(key, i))
        if not check.problems:
            with self.problems.gathering():
                self._seat(sitting, values)
        return sitting

    def _sheets(self, game: Game, name: str, place: Place) -> list[Sheet]:
        """A stat block of the table's game, `GAME/ID`, or a file beside the event's."""
        if not (self.source.path.parent / name).exists() and not Path(name).suffix:
            game_name, _, name = name.rpartition("/")
            game = self.shelf.game(game_name, place, self.source.path.parent) if game_name else game
            blocks = game.files("stat-blocks")
            if not (match := next((each for each in blocks if folded(each) == folded(name)), None)):
                remedy = suggestion(name, blocks) if blocks else "name a file or a folder"
                raise refusal(place, f"there is no stat block or folder {name!r}", remedy)
            return [game.stat_block(match)]
        sheets = find_sheets(self.shelf, self.files.find(name, self.source, place).absolute(), game)
        self.problems.extend(warning for sheet in sheets for warning in sheet.warnings)
        return sheets

    def _add_characters(self, sitting: Sitting, name: str, count: int | None, place: Place) -> None:
        sheets = self._sheets(sitting.game, name, place)
        if other := next((s for s in sheets if s.game is not sitting.game), None):
            fault = f"{other.name} is for {other.game.file.title}, not {sitting.game.file.title}"
            raise refusal(place, fault, "check the table's game")
        # A party's folder may hold its vehicle too.
        if any(sheet.kind.name == "character" for sheet in sheets):
            sitting.creatures += [(s, None) for s in sheets if s.kind.name != "character"]
            sheets = [sheet for sheet in sheets if sheet.kind.name == "character"]
        sitting.characters += sheets * (count or 1)

    def _add_creatures(self, sitting: Sitting, name: str, count: int | None, place: Place) -> None:
        for sheet in self._sheets(sitting.game, name, place):
            if count and not sheet.kind.file.encounter:
                raise refusal(
                    place, f"a {sheet.kind.name} has no encounter sheet", "drop the count"
                )
            sitting.creatures.append((sheet, count))

    def _add_handouts(self, sitting: Sitting, name: str, count: int | None, place: Place) -> None:
        path = self.files.find(name, self.source, place, any_text=True)
        handout = read_handout(path, self.shelf, sitting.game)
        sitting.handouts.append((handout, count))

    def _add_decks(self, sitting: Sitting, name: str, count: int | None, place: Place) -> None:
        if Path(name).suffix:
            path = self.files.find(name, self.source, place, any_text=True)
            game, deck = self.shelf.find(path.absolute(), ("decks",))
        else:
            game_name, _, name = name.rpartition("/")
            beside = self.source.path.parent
            game = self.shelf.game(game_name, place, beside) if game_name else sitting.game
            deck = game.deck("-".join(name.lower().split()), place)
        if not isinstance(deck, Deck):
            raise refusal(place, f"{name!r} is not a deck", "name one from `printer list GAME`")
        sitting.decks.append((game, deck, count))

    def _seat(self, sitting: Sitting, values: dict[str, Any]) -> None:
        seats, seed, rolls = values.get("seats"), values.get("seed"), values.get("roll")
        if rolls and seed is None:
            remedy = "add `seed:` with any number, so that a reprint matches"
            raise refusal(self.place("roll"), "there is no seed to roll from", remedy)
        if seed is not None and not rolls:
            if not seats:
                raise refusal(self.place("seed"), "the seats are not given", "add `seats:`")
            rolls = seats - len(sitting.characters)
        if seed is not None and rolls and rolls > 0:
            try:
                party = roll_party(sitting.game, rolls, seed)
                sitting.characters += [rolled.sheet for rolled in party]
            except InputError as error:
                place = self.place("seed")
                raise InputError(*(replace(p, place=place) for p in error.problems)) from None
        sitting.seats = seats or len(sitting.characters) or 6
        if 0 < len(sitting.characters) < sitting.seats:
            fault = f"{sitting.seats} seats have only {len(sitting.characters)} characters"
            self.problems.add(self.place("seats"), fault, "add some, or a `seed:`", warning=True)
