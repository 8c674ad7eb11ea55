"""Reads one table of an event, with the characters, handouts and decks that it names."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from printer.aids.adventures.reader import Adventure, read_adventure
from printer.aids.decks.sheet_cards import sheet_decks
from printer.aids.events.reading.event import EventTable, OwnPdf
from printer.aids.events.reading.event_file import MOST_ROLLED, TABLE_FIELDS
from printer.aids.events.reading.signups import without_addresses
from printer.aids.events.reading.timetable import When
from printer.aids.fights.encounter import Encounter, game_of, numbered_foes
from printer.aids.handouts.handout import Handout
from printer.aids.handouts.reader import read_handout
from printer.core.bundled import bundled_games
from printer.core.problems import (
    InputError,
    Place,
    near_miss,
    refusal,
    suggestion,
)
from printer.core.run import Run
from printer.files.fields import Checker
from printer.files.foreign_text import plain_words
from printer.files.paths import hyphenated
from printer.files.words import word_key
from printer.files.yaml_files import Source
from printer.game.folder import game_folder
from printer.game.game import Game, GameSheet
from printer.game.rolling.party import roll_party
from printer.game.targets.named_cards import NamedCards, gathered
from printer.game.targets.named_files import NamedFiles, split_count

T = TypeVar("T")
_USUAL_SEATS = 6


@dataclass
class Shared:
    """What all the tables of an event are read with. Many name the same files, read only once."""

    files: NamedFiles
    # The game that each of the schedule's names stands for.
    games: Mapping[str, str]
    _kept: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, key: Hashable, read: Callable[[], T]) -> T:
        """What `read` gives, which is kept under its key."""
        if key not in self._kept:
            self._kept[key] = read()
        kept: T = self._kept[key]
        return kept


class TableReader:
    """Reads one table's keys, and the files that they name."""

    def __init__(self, source: Source, shared: Shared, run: Run) -> None:
        self.source, self.shared, self.run = source, shared, run
        self.files, self.games = shared.files, shared.files.games
        self.place = source.place
        # The folder of the file that the list being read is in.
        self._beside = Path()
        self._no_game = InputError()

    def _folder_of(self, key: str) -> Path:
        return self.source.origin(key)[0].path.parent

    def read(self, when: When, number: str, parts: tuple[str, ...]) -> EventTable:
        """The table. Its faults are reported, and not raised."""
        check = Checker(self.source, self.run.part())
        values = check.record(TABLE_FIELDS, self.source.data, ())
        self.run.take(check.run.errors)
        game = self._game(values)
        about: dict[str, Any] = {
            k: values.get(k) for k in ("id", "room", "title", "notes", "min_age")
        }
        free = values.get("free_seats")
        table = EventTable(
            when,
            number,
            game,
            game.file.title if game else values.get("game", ""),
            self.place(),
            gm=without_addresses(values.get("gm", "").strip().replace("\n", " & ")) or None,
            blurb=plain_words(values.get("blurb", "")) or None,
            free_seats=free and max(0, free),
            parts=tuple(values.get("parts") or parts),
            **about,
        )
        if "adventure" in values:
            with self.run.gathering():
                self._take_kit(table, values)
        adders = {
            "characters": self._add_characters,
            "scenario": self._add_scenario,
            "creatures": self._add_creatures,
            "encounters": self._add_encounters,
            "handouts": self._add_handouts,
            "decks": self._add_decks,
        }
        for key, add in adders.items():
            self._beside = self._folder_of(key)
            for i, item in enumerate(values.get(key, ())):
                name, count = split_count(item)
                with self.run.gathering():
                    add(table, name, count, self.place(key, i))
        if not check.run.errors:
            with self.run.gathering():
                self._seat(table, values)
                self._set_fights(table)
        table.decks = list(gathered(table.decks))
        return table

    def _take_kit(self, table: EventTable, values: dict[str, Any]) -> None:
        """Give a table all of an adventure. Characters of its own stand in for the party."""
        place, name = self.place("adventure"), values["adventure"]
        path = self.files.find(name, self._folder_of("adventure"), place)
        kit = table.kit = self._adventure(path, table.game)
        if kit.game.name and table.game and table.game is not kit.game:
            fault = f"{kit.title} is for {kit.game.file.title}, not {table.game.file.title}"
            raise refusal(place, fault, "check the table's game")
        if kit.game.name:
            table.game, table.game_title = kit.game, table.game_title or kit.game.file.title
        table.title = table.title or kit.title
        if not values.get("characters"):
            self._take_party(table, kit.party)
        if not values.get("parts"):
            # The characters' figures are with the foes', at the maps' scale.
            table.parts = tuple(part for part in table.parts if part != "standee")
        table.encounters += kit.encounters
        # They are props, which the table shares.
        table.handouts += [(handout, copies or 1) for handout, copies in kit.handouts]
        npcs = [sheet for sheet in kit.npcs if sheet.kind.is_npc]
        table.decks += kit.decks
        table.decks += self.shared.once(("npcs", id(kit)), lambda: sheet_decks(npcs, self.run))

    def _adventure(self, path: Path, game: Game | None) -> Adventure:
        return self.shared.once((path, game), lambda: read_adventure(path, self.games, game))

    def _game(self, values: dict[str, Any]) -> Game | None:
        """One that we do not know is an error only once something needs its data."""
        name, place, beside = values.get("game", ""), self.place("game"), self._folder_of("game")
        self._no_game = refusal(place, "'game' is missing", "add `game:` and its value")
        if not name:
            if not values.keys() & {"title", "adventure"}:
                raise self._no_game
            return None
        for called, meant in self.shared.games.items():
            if word_key(called) == word_key(name):
                return self.games.game(meant, place, self.files.folder)
        if game_folder(name, beside) or game_folder(name) or name.startswith("."):
            return self.games.game(name, place, beside)
        fault = f"there is no game called {name!r}"
        self._no_game = refusal(
            place, f"{fault}, and the table needs its data", suggestion(name, bundled_games())
        )
        close = near_miss(hyphenated(name), bundled_games(), 0.85)
        if close:
            self.run.report(
                place, f"{fault}, so its pages are plain", f"did you mean {close!r}?", "note"
            )
        return None

    def _needed_game(self, table: EventTable) -> Game:
        if table.game is None:
            raise self._no_game
        return table.game

    def _sheets(self, table: EventTable, name: str, place: Place) -> list[GameSheet]:
        """At a table of a game that we do not know, each must name its own."""
        about = name, table.game, self._beside
        try:
            return self.shared.once(about, lambda: self.files.sheets(*about, place))
        except InputError as error:
            if table.game:
                raise
            raise InputError(*self._no_game.problems, *error.problems) from None

    def _own_pdf(self, name: str, place: Place) -> OwnPdf | None:
        if not name.lower().endswith(".pdf"):
            return None
        return OwnPdf(self.files.find(name, self._beside, place, any_text=True))

    def _document(self, table: EventTable, name: str, place: Place) -> Handout | OwnPdf:
        pdf = self._own_pdf(name, place)
        if pdf:
            return pdf
        path = self.files.find(name, self._beside, place, any_text=True)
        try:
            return read_handout(path, self.games, table.game)
        except InputError as error:
            # It may pull in a table or a creature of the game that was meant.
            meant = near_miss(hyphenated(table.game_title), bundled_games()) and not table.game
            raise InputError(*(self._no_game.problems if meant else ()), *error.problems) from None

    def _add_characters(
        self, table: EventTable, name: str, count: int | None, place: Place
    ) -> None:
        pdf = self._own_pdf(name, place)
        if pdf:
            table.character_pdfs += [pdf] * (count or 1)
            return
        sheets = self._sheets(table, name, place)
        game = table.game or [*table.characters, *sheets][0].game
        other = next((sheet for sheet in sheets if sheet.game is not game), None)
        if other:
            fault = f"{other.name} is for {other.game.file.title}, not {game.file.title}"
            raise refusal(place, fault, "check the table's game")
        self._take_party(table, sheets, count or 1)

    def _take_party(self, table: EventTable, sheets: list[GameSheet], count: int = 1) -> None:
        # A party's folder may hold its vehicle too.
        if any(sheet.kind.is_character for sheet in sheets):
            table.companions += [sheet for sheet in sheets if not sheet.kind.is_character]
            sheets = [sheet for sheet in sheets if sheet.kind.is_character]
        table.characters += sheets * count

    def _add_scenario(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        table.scenario += [self._document(table, name, place)] * (count or 1)

    def _add_creatures(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        table.creatures += [(sheet, count) for sheet in self._sheets(table, name, place)]

    def _add_encounters(self, table: EventTable, name: str, _: int | None, place: Place) -> None:
        path = self.files.find(name, self._beside, place)
        table.encounters += self._adventure(path, table.game).encounters

    def _add_handouts(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        table.handouts.append((self._document(table, name, place), count))

    def _add_decks(self, table: EventTable, name: str, count: int | None, place: Place) -> None:
        about = self._beside, table.game
        cards = self.shared.once(("cards", *about), lambda: NamedCards(self.files, *about))
        try:
            table.decks.append(cards.read(name, count, place))
        except InputError as error:
            # A bare name may be one of the decks of the game that was meant.
            if table.game or Path(name).suffix or "/" in name:
                raise
            raise InputError(*self._no_game.problems, *error.problems) from None

    def _set_fights(self, table: EventTable) -> None:
        """The table's own characters are the party of every fight."""
        if table.creatures:
            place = self.place("creatures")
            foes = numbered_foes(table.creatures, place)
            game = table.game or game_of((sheet for sheet, _ in table.creatures), self.games.plain)
            table.encounters.insert(0, Encounter(table.title or "", game, foes, place))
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
            rolls = seats - len(table.characters) - len(table.character_pdfs)
            if rolls > MOST_ROLLED:
                raise refusal(
                    self.place("seats"),
                    f"{rolls} are too many to roll",
                    f"add `roll: {MOST_ROLLED}`",
                )
        if seed is not None and rolls and rolls > 0:
            game = self._needed_game(table)
            try:
                about = game, rolls, seed
                party = self.shared.once(about, lambda: roll_party(*about, self.run))
                table.characters += [rolled.sheet for rolled in party]
            except InputError as error:
                place = self.place("seed")
                raise InputError(*(replace(p, place=place) for p in error.problems)) from None
        table.seats = seats or len(table.characters) or _USUAL_SEATS
        table.seats_assumed = not seats and not table.characters
        # Nothing says how many characters a PDF holds.
        if 0 < len(table.characters) < table.seats and not table.character_pdfs:
            fault = f"{table.seats} seats have only {len(table.characters)} characters"
            self.run.report(self.place("seats"), fault, "add some, or a `seed:`", "warning")
