"""An event: its tables, listed in its file or in a schedule, with all that each one needs."""

import re
from dataclasses import dataclass, field

from printer.problems import Place, Problem
from printer.rules.adventures.encounter import Encounter
from printer.rules.decks.deck import Deck
from printer.rules.games.game import Game, GameSheet
from printer.rules.handouts.handout import Handout
from printer.rules.reading.pictures import Picture
from printer.rules.reading.yaml_files import Source
from printer.rules.sheets.packet import USUAL_PARTS


@dataclass
class EventTable:
    """One game, at one table, in one slot."""

    slot: str
    table: str
    game: Game
    place: Place
    title: str | None = None
    gm: str | None = None
    notes: str | None = None
    seats: int = 0
    parts: tuple[str, ...] = USUAL_PARTS
    characters: list[GameSheet] = field(default_factory=list)
    # What else was in the party's folder, such as its vehicle.
    companions: list[GameSheet] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)
    # Each with its count: of individuals, of copies, or of sets.
    creatures: list[tuple[GameSheet, int | None]] = field(default_factory=list)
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
    tables: list[EventTable]
    source: Source
    warnings: tuple[Problem, ...]
    # Warnings that --strict leaves as they are.
    notices: tuple[Problem, ...]
