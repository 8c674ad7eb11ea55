"""Reads an event from its file, its schedule and its sign-ups, and checks its bookings."""

from dataclasses import dataclass, replace
from pathlib import Path

from printer.aids.events.reading.clashes import check_bookings
from printer.aids.events.reading.columns import Exports
from printer.aids.events.reading.event import Event
from printer.aids.events.reading.event_file import PARTS_FIELD, EventFile
from printer.aids.events.reading.listings import Listing
from printer.aids.events.reading.people import seat_people
from printer.aids.events.reading.schedule import Entry, table_entries, typed_text
from printer.aids.events.reading.signups import Signup, read_signups
from printer.aids.events.reading.table_reader import Shared, TableReader
from printer.aids.events.reading.timetable import timetable
from printer.aids.events.reading.zones import Zones
from printer.core.problems import InputError, Problem
from printer.core.run import Run
from printer.files.fields import Checker
from printer.files.hidden_text import public_source
from printer.files.pictures import find_picture
from printer.files.validation import validate
from printer.files.yaml_files import read_yaml
from printer.game.game import no_game
from printer.game.loader import GameLoader
from printer.game.sheets.packet import USUAL_PARTS
from printer.game.targets.named_files import NamedFiles

MOST_TABLES = 1000


@dataclass
class Reading:
    """As much of an event as could be read, with what is wrong with it."""

    event: Event
    # Its tables as they are listed, even if cancelled.
    listings: list[Listing]
    exports: Exports
    errors: list[Problem]


def read_event(path: Path, games: GameLoader) -> Event:
    """Read an event with all the files that it names, and raise all that is wrong with them."""
    reading = try_event(path, games)
    if reading.errors:
        raise InputError(*reading.errors)
    return reading.event


def try_event(path: Path, games: GameLoader) -> Reading:
    """Read what can be read. Only a fault in the event's own keys is raised."""
    source = read_yaml(path, games.run)
    # Each table is sorted once its row of the schedule has joined it.
    about = replace(source, data={k: value for k, value in source.data.items() if k != "tables"})
    source = replace(source, data=source.data | public_source(about, games.run).data)
    file = validate(EventFile, source)
    step, logo, look = games.run.part(), None, games.plain
    files, exports = NamedFiles(path.parent, games, "the event's"), Exports(file, source, step)
    with step.gathering():
        if file.logo:
            logo = find_picture(file.logo, path.parent, source.place("logo"), games.run)
    with step.gathering():
        look = no_game(games.run, source)
    for key, name in (("schedule", file.schedule), ("signups", file.signups)):
        if name:
            with step.gathering():
                exports.open(key, files.find(name, path.parent, source.place(key)))
    entries: list[Entry] = []
    with step.gathering():
        entries = table_entries(source, exports, step)
    running = sum(not entry.cancelled for entry in entries)
    if not step.errors and not 0 < running <= MOST_TABLES:
        remedy = f"list 1 to {MOST_TABLES:,} under `tables:`, or name a `schedule:`"
        step.report(source.place("tables"), f"the event has {running:,} tables", remedy)
    signups: list[Signup] = []
    with step.gathering():
        if exports.has("signups"):
            signups = read_signups(exports, _titles(entries, file))
    listings: list[Listing] = []
    if running <= MOST_TABLES:
        # The options that neither export has a use for are then the rosters' and the decks'.
        rest = games.run.part(columns=exports.other_columns, omit=exports.other_omit)
        with step.gathering():
            listings = _listings(entries, exports, replace(files, games=games.for_run(rest)), step)
    tables = [listing.table for listing in listings if listing.table]
    if not any(table.characters or table.decks for table in tables):
        exports.refuse_other_flags()
    # A table that could not be read would seem to be missing from the schedule.
    everyone = seat_people([] if step.errors else signups, listings, file, step)
    check_bookings(tables, everyone, step)
    event = Event(file, logo, look, tables, everyone, source)
    return Reading(event, listings, exports, step.errors)


def _titles(entries: list[Entry], file: EventFile) -> set[str]:
    """All that an answer on a form may hold, if it is the choice of a game."""
    titles = set(file.choices)
    for entry in entries:
        titles |= {typed_text(entry.source, key) for key in ("title", "game")}
    return titles - {""}


def _listings(entries: list[Entry], exports: Exports, files: NamedFiles, run: Run) -> list[Listing]:
    """In the order of play. The files that a cancelled table names are not read."""
    file, listings = exports.file, []
    given = file.parts and Checker(exports.source, run).value(PARTS_FIELD, file.parts, ("parts",))
    sources = [entry.source for entry in entries]
    cancelled = {position for position, entry in enumerate(entries) if entry.cancelled}
    shared = Shared(files, file.games)
    zones = Zones(file.time_zone, exports.source.place("time_zone"))
    for position, when in timetable(sources, cancelled, file.day_first, zones, run):
        entry, table = entries[position], None
        with run.gathering():
            if not entry.cancelled:
                reader = TableReader(entry.source, shared, run)
                table = reader.read(when, entry.number, tuple(given or USUAL_PARTS))
            listings.append(Listing(entry.source, when, entry.number, table))
    return listings
