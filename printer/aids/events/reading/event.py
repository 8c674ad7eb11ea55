"""An event: its tables, with all that each one needs, and the people who sit at them."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from printer.aids.adventures.reader import Adventure
from printer.aids.events.reading.event_file import EventFile
from printer.aids.events.reading.timetable import When
from printer.aids.fights.encounter import Encounter
from printer.aids.handouts.handout import Handout
from printer.core.problems import Place
from printer.files.pictures import Picture
from printer.files.yaml_files import Source
from printer.game.game import Game, GameSheet
from printer.game.sheets.packet import USUAL_PARTS
from printer.game.targets.named_cards import GameDeck

# Someone who is watching is expected at the table, and takes none of its seats.
Seat = Literal["gm", "player", "waiting", "watching"]


def table_name(number: str) -> str:
    """`Table 3` for a bare number or code, and `Blue Room` as it is."""
    return f"Table {number}" if re.fullmatch(r"\w?\d+\w?|\w", number) else number


@dataclass(frozen=True)
class OwnPdf:
    """A PDF that was made elsewhere."""

    path: Path

    @property
    def title(self) -> str:
        return self.path.name


@dataclass(eq=False)
class Person:
    """All that is kept of someone. It has no address, so none can be printed."""

    # Their badge name, if they have one.
    name: str
    place: Place
    pronouns: str = ""
    role: str = ""
    # The number on their badge.
    badge: str = ""
    # In the order of play.
    seats: "dict[EventTable, Seat]" = field(default_factory=dict)


@dataclass(eq=False)
class EventTable:
    """One game, at one table, in one slot."""

    when: When
    table: str
    # None for a game that we know nothing of.
    game: Game | None
    game_title: str
    place: Place
    id: str | None = None
    room: str | None = None
    title: str | None = None
    notes: str | None = None
    blurb: str | None = None
    min_age: str | None = None
    gm: str | None = None
    seats: int = 0
    # Whether `seats` is only the usual number.
    seats_assumed: bool = False
    # None if neither the sign-ups nor the schedule say.
    free_seats: int | None = None
    parts: tuple[str, ...] = USUAL_PARTS
    # Its characters, fights, handouts and cards are also in the lists below.
    kit: Adventure | None = None
    characters: list[GameSheet] = field(default_factory=list)
    character_pdfs: list[OwnPdf] = field(default_factory=list)
    # What else was in the party's folder, such as its vehicle.
    companions: list[GameSheet] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)
    scenario: list[Handout | OwnPdf] = field(default_factory=list)
    # Each with its count: of individuals, or of copies.
    creatures: list[tuple[GameSheet, int | None]] = field(default_factory=list)
    handouts: list[tuple[Handout | OwnPdf, int | None]] = field(default_factory=list)
    decks: list[GameDeck] = field(default_factory=list)
    # In the order that they signed up.
    people: dict[Person, Seat] = field(default_factory=dict)

    @property
    def slot(self) -> str:
        return self.when.slot

    @property
    def table_name(self) -> str:
        return table_name(self.table)

    @property
    def where(self) -> str:
        return ", ".join(filter(None, [self.room, self.table_name]))

    @property
    def label(self) -> str:
        return f"{self.slot} · {self.where}"

    def seated(self, seat: Seat) -> list[Person]:
        return [person for person, has in self.people.items() if has == seat]

    @property
    def own_pdfs(self) -> list[OwnPdf]:
        parts = [*self.character_pdfs, *self.scenario, *(each for each, _ in self.handouts)]
        return [each for each in parts if isinstance(each, OwnPdf)]


@dataclass(frozen=True)
class Event:
    """A convention, with all that its files say."""

    file: EventFile
    logo: Picture | None
    # The event's own colour and theme.
    look: Game
    # In the order of play.
    tables: list[EventTable]
    # In the order of their names.
    people: list[Person]
    source: Source

    @property
    def name(self) -> str:
        return self.file.name
