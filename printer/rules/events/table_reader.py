"""Reads one table of an event, with the characters, handouts and decks that it names."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from printer.problems import InputError, Place, Problems, refusal
from printer.rules.adventures.encounter import Encounter, numbered_foes
from printer.rules.adventures.reader import read_adventure
from printer.rules.events.event import EventTable
from printer.rules.events.event_file import TABLE_FIELDS
from printer.rules.games.game import Game, GameSheet
from printer.rules.games.loader import GameLoader
from printer.rules.games.parts import DECKS
from printer.rules.handouts.reader import read_handout
from printer.rules.reading.fields import Checker
from printer.rules.reading.yaml_files import KeyPath, Source
from printer.rules.rolling.party import roll_party
from printer.rules.targets.lookup import find
from printer.rules.targets.named_files import NamedFiles, split_count


class TableReader:
    def __init__(
        self,
        source: Source,
        keys: KeyPath,
        games: GameLoader,
        files: NamedFiles,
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
            "encounters": self._add_encounters,
            "handouts": self._add_handouts,
            "decks": self._add_decks,
        }
        for key, add in adders.items():
            for i, item in enumerate(values.get(key, ())):
                name, count = split_count(item)
                with self.problems.gathering():
                    add(table, name, count, self.place(key, i))
        if not check.problems:
            with self.problems.gathering():
                self._seat(table, values)
                self._set_fights(table)
        return table

    def _sheets(self, game: Game, name: str, place: Place) -> list[GameSheet]:
        sheets = self.files.sheets(name, game, self.source.path.parent, place)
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
            table.companions += [sheet for sheet in sheets if not sheet.kind.is_character]
            sheets = [sheet for sheet in sheets if sheet.kind.is_character]
        table.characters += sheets * (count or 1)

    def _add_creatures(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        table.creatures += [(sheet, count) for sheet in self._sheets(table.game, name, place)]

    def _add_encounters(self, table: EventTable, name: str, _: int | None, place: Place) -> None:
        path = self.files.find(name, self.source.path.parent, place)
        table.encounters += read_adventure(path, self.games, table.game).encounters

    def _add_handouts(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        path = self.files.find(name, self.source.path.parent, place, any_text=True)
        handout = read_handout(path, self.games, table.game)
        table.handouts.append((handout, count))

    def _add_decks(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        if Path(name).suffix:
            path = self.files.find(name, self.source.path.parent, place, any_text=True)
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

    def _set_fights(self, table: EventTable) -> None:
        """The table's own characters are the party of every fight."""
        if table.creatures:
            foes = numbered_foes(table.creatures, place := self.place("creatures"))
            table.encounters.insert(0, Encounter(table.title or "", table.game, foes, place))
        table.encounters = [
            replace(each, party=table.characters or each.party) for each in table.encounters
        ]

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
