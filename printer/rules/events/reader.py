"""Reads an event from its file and its schedule, and checks its bookings."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printer.problems import InputError, Problem, Problems, suggestion
from printer.rules.events.event import Event, EventTable
from printer.rules.events.event_file import PARTS_FIELD, TABLE_FIELDS, EventFile
from printer.rules.events.table_reader import TableReader
from printer.rules.games.loader import GameLoader
from printer.rules.reading.fields import Checker, spellings
from printer.rules.reading.names import match_key
from printer.rules.reading.pictures import find_picture
from printer.rules.reading.spreadsheet import (
    cell_items,
    read_spreadsheet,
)
from printer.rules.reading.validation import validate
from printer.rules.reading.yaml_files import KeyPath, Source, read_yaml
from printer.rules.sheets.packet import USUAL_PARTS
from printer.rules.targets.named_files import NamedFiles

MOST_TABLES = 1000


def is_event(path: Path) -> bool:
    if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
        return False
    data = read_yaml(path, list_key="cards").data
    return "schedule" in data or isinstance(data.get("tables"), list)


def read_event(path: Path, games: GameLoader) -> Event:
    source = read_yaml(path)
    file = validate(EventFile, source)
    problems, logo, tables = Problems(), None, []
    files = NamedFiles(path.parent, games, "the event's")
    with problems.gathering():
        if file.logo:
            logo = find_picture(file.logo, path.parent, source.place("logo"), games.allow)
    rows = [(source, ("tables", i), entry) for i, entry in enumerate(file.tables or ())]
    entries: list[tuple[Source, KeyPath, dict[str, Any]]] = list(rows)
    if file.schedule:
        with problems.gathering():
            entries += _schedule(files.find(file.schedule, path.parent, source.place("schedule")))
    if not problems and not 0 < len(entries) <= MOST_TABLES:
        remedy = f"list 1 to {MOST_TABLES:,} under `tables:`, or name a `schedule:`"
        problems.add(source.place("tables"), f"the event has {len(entries):,} tables", remedy)
    parts = (
        Checker(source, problems).value(PARTS_FIELD, file.parts, ("parts",))
        if file.parts
        else USUAL_PARTS
    )
    for number, (where, keys, entry) in enumerate(entries[:MOST_TABLES], 1):
        with problems.gathering():
            tables.append(
                TableReader(where, keys, games, files, problems).read(
                    entry, number, tuple(parts or ())
                )
            )
    _check_bookings(tables, problems)
    problems.raise_errors()
    return Event(
        file.name, logo, tables, source, tuple(dict.fromkeys(problems)), tuple(files.notices)
    )


def _schedule(path: Path) -> Iterator[tuple[Source, KeyPath, dict[str, Any]]]:
    names = {
        match_key(o): key for key, others in spellings(TABLE_FIELDS).items() for o in (key, *others)
    }
    table = read_spreadsheet(path, list(names))
    if unknown := [column for column in table.columns if match_key(column) not in names]:
        raise InputError(
            *(
                Problem(table.header, f"unknown column {c!r}", suggestion(c, TABLE_FIELDS))
                for c in unknown
            )
        )
    for row in table.rows:
        listed = {
            c: cell_items(v) for c, v in row.data.items() if TABLE_FIELDS[names[match_key(c)]].items
        }
        yield row, (), row.data | listed


def _check_bookings(tables: list[EventTable], problems: Problems) -> None:
    booked: dict[tuple[str, str], EventTable] = {}
    gms: dict[tuple[str, str], EventTable] = {}
    for each in tables:
        slot = match_key(each.slot)
        if (first := booked.setdefault((slot, match_key(each.table_name)), each)) is not each:
            fault = f"{each.label} is already on line {first.place.line}"
            problems.add(each.place, fault, "give it another table or slot")
        # A name that is still to be settled is no double booking.
        elif (
            match_key(each.gm or "") not in ("", "tba", "tbc", "tbd")
            and (first := gms.setdefault((slot, match_key(each.gm)), each)) is not each
        ):
            fault = f"{each.gm} also runs {first.label}"
            problems.add(each.place, fault, "check the schedule", warning=True)
