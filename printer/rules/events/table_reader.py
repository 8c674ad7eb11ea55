"""Reads one table of an event, with the characters, handouts and decks that it names."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from printer.problems import InputError, Place, Problems, refusal, suggestion
from printer.rules.events.event import EventTable
from printer.rules.events.event_file import TABLE_FIELDS
from printer.rules.events.files import EventFiles
from printer.rules.games.game import Game, GameSheet
from printer.rules.games.loader import GameLoader
from printer.rules.games.parts import DECKS
from printer.rules.handouts.reader import read_handout
from printer.rules.reading.fields import Checker
from printer.rules.reading.names import match_key
from printer.rules.reading.yaml_files import KeyPath, Source
from printer.rules.rolling.party import roll_party
from printer.rules.targets.lookup import find
from printer.rules.targets.party import find_sheets


class TableReader:
    def __init__(
        self,
        source: Source,
        keys: KeyPath,
        games: GameLoader,
        files: EventFiles,
        problems: Problems,
    ) -> None:
        self.source, self.keys, self.games, self.problems = source, keys, games, problems
        self.files = files

    def place(self, *keys: str | int) -> Place:
        return self.source.place(*self.keys, *keys)

    def read(self, entry: dict[str, Any], number: int, parts: tuple[str, ...]) -> EventTable:
        # `characters: {roll: 6, seed: 1}` says the same as those keys on their own.
        if isinstance(entry.get("characters"), dict):
            entry = {k: v for k, v in entry.items() if k != "characters"} | entry["characters"]
        check = Checker(self.source, Problems())
        values = check.record(TABLE_FIELDS, entry, self.keys)
        self.problems.extend(check.problems)
        if "game" not in values:
            raise InputError()
        game = self.games.game(values["game"], self.place("game"), self.source.path.parent)
        about: dict[str, Any] = {key: values.get(key) for key in ("title", "gm", "notes")}
        about["parts"] = tuple(values.get("parts") or parts)
        label = values.get("table", str(number))
        table = EventTable(values.get("slot", ""), label, game, self.place(), **about)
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
                    add(table, name, count, self.place(key, i))
        if not check.problems:
            with self.problems.gathering():
                self._seat(table, values)
        return table

    def _sheets(self, game: Game, name: str, place: Place) -> list[GameSheet]:
        """A stat block of the table's game, `GAME/ID`, or a file beside the event's."""
        if not (self.source.path.parent / name).exists() and not Path(name).suffix:
            game_name, _, name = name.rpartition("/")
            game = self.games.game(game_name, place, self.source.path.parent) if game_name else game
            blocks = game.files("stat-blocks")
            if not (
                match := next((each for each in blocks if match_key(each) == match_key(name)), None)
            ):
                remedy = suggestion(name, blocks) if blocks else "name a file or a folder"
                raise refusal(place, f"there is no stat block or folder {name!r}", remedy)
            return [game.stat_block(match)]
        sheets = find_sheets(self.games, self.files.find(name, self.source, place).absolute(), game)
        self.problems.extend(warning for sheet in sheets for warning in sheet.warnings)
        return sheets

    def _add_characters(
        self, table: EventTable, name: str, count: int | None, place: Place
    ) -> None:
        sheets = self._sheets(table.game, name, place)
        if other := next((s for s in sheets if s.game is not table.game), None):
            fault = f"{other.name} is for {other.game.file.title}, not {table.game.file.title}"
            raise refusal(place, fault, "check the table's game")
        # A party's folder may hold its vehicle too.
        if any(sheet.kind.is_character for sheet in sheets):
            table.creatures += [(s, None) for s in sheets if s.kind.name != "character"]
            sheets = [sheet for sheet in sheets if sheet.kind.is_character]
        table.characters += sheets * (count or 1)

    def _add_creatures(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        for sheet in self._sheets(table.game, name, place):
            if count and not sheet.kind.file.encounter:
                raise refusal(
                    place, f"a {sheet.kind.name} has no encounter sheet", "drop the count"
                )
            table.creatures.append((sheet, count))

    def _add_handouts(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        path = self.files.find(name, self.source, place, any_text=True)
        handout = read_handout(path, self.games, table.game)
        table.handouts.append((handout, count))

    def _add_decks(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        if Path(name).suffix:
            path = self.files.find(name, self.source, place, any_text=True)
            found = find(self.games, path.absolute(), [DECKS])
            game, deck = found.game, found.part
        else:
            game_name, _, name = name.rpartition("/")
            beside = self.source.path.parent
            game = self.games.game(game_name, place, beside) if game_name else table.game
            deck = game.deck("-".join(name.lower().split()), place)
        if deck is None:
            raise refusal(place, f"{name!r} is not a deck", "name one from `printer list GAME`")
        table.decks.append((game, deck, count))

    def _seat(self, table: EventTable, values: dict[str, Any]) -> None:
        seats, seed, rolls = values.get("seats"), values.get("seed"), values.get("roll")
        if rolls and seed is None:
            remedy = "add `seed:` with any number, so that a reprint matches"
            raise refusal(self.place("roll"), "there is no seed to roll from", remedy)
        if seed is not None and not rolls:
            if not seats:
                raise refusal(self.place("seed"), "the seats are not given", "add `seats:`")
            rolls = seats - len(table.characters)
        if seed is not None and rolls and rolls > 0:
            try:
                party = roll_party(table.game, rolls, seed)
                table.characters += [rolled.sheet for rolled in party]
            except InputError as error:
                place = self.place("seed")
                raise InputError(*(replace(p, place=place) for p in error.problems)) from None
        table.seats = seats or len(table.characters) or 6
        if 0 < len(table.characters) < table.seats:
            fault = f"{table.seats} seats have only {len(table.characters)} characters"
            self.problems.add(self.place("seats"), fault, "add some, or a `seed:`", warning=True)
