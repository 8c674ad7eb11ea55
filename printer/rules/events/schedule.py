"""Gathers an event's tables from its file and its schedule, each as a source of its own."""

import re
from collections.abc import Iterator
from typing import Any

from printer.problems import Note, Problems, counted
from printer.rules.events.columns import Exports, cells_of
from printer.rules.events.event_file import TABLE_FIELDS
from printer.rules.events.statuses import status_of
from printer.rules.reading.fields import Checker, spellings
from printer.rules.reading.names import match_key
from printer.rules.reading.spreadsheet import cell_items
from printer.rules.reading.yaml_files import KeyPath, Source

SCHEDULE_KEYS = spellings(TABLE_FIELDS)
_SCENARIO_FILE = re.compile(r"\.(pdf|md|markdown)$", re.IGNORECASE)
# A value, the file that it is in, and its keys there.
_Values = dict[str, tuple[Any, Source, KeyPath]]


def _as_source(values: _Values, whole: Source, keys: KeyPath) -> Source:
    data = {key: value for key, (value, _, _) in values.items()}
    origins: dict[KeyPath, tuple[Source, KeyPath]] = {(k,): v[1:] for k, v in values.items()}
    return Source(whole.path, data, {(): whole.place(*keys).line or 1}, merged_from=origins)


def _scenario_or_title(values: _Values) -> _Values:
    """A scenario is either a file or the adventure's name."""
    named = values["scenario"][0] if "scenario" in values else []
    if isinstance(named, list) or _SCENARIO_FILE.search(str(named)):
        return values
    name, rest = values["scenario"], {k: v for k, v in values.items() if k != "scenario"}
    if "title" not in rest or match_key(str(rest["title"][0])) == match_key(str(named)):
        return rest | {"title": name}
    return rest | {"title": (f"{rest['title'][0]}: {named}", *name[1:])}


def _listed(source: Source, problems: Problems) -> Iterator[tuple[_Values, Source, KeyPath]]:
    for i, entry in enumerate(source.data.get("tables") or ()):
        keys: KeyPath = ("tables", i)
        parts = [(entry, keys)]
        # `characters: {roll: 6, seed: 1}` says the same as those keys on their own.
        if isinstance(rolled := entry.get("characters"), dict):
            others = {key: value for key, value in entry.items() if key != "characters"}
            parts = [(others, keys), (rolled, (*keys, "characters"))]
        values: _Values = {}
        for part, at in parts:
            typed, _ = Checker(source, problems).matched(SCHEDULE_KEYS, part, at)
            values |= {
                k: (part[t], source, (*at, t)) for k, t in typed.items() if part[t] is not None
            }
        yield _scenario_or_title(values), source, keys


def _scheduled(exports: Exports) -> Iterator[tuple[_Values, Source, KeyPath]]:
    table, columns = exports.columns("schedule")
    if (
        "start" in columns
        and not columns.keys() & {"title", "scenario"}
        and match_key(columns.get("slot", "")) == "session"
    ):
        columns["title"] = columns.pop("slot")
    for row in table.rows:
        cells = cells_of(row, columns)
        if span := re.fullmatch(r"\d+\s*(?:[-–]|to)\s*(\d+)", cells.get("seats", "")):
            cells["seats"] = span[1]
        values = _scenario_or_title({key: (cell, row, ()) for key, cell in cells.items()})
        lists = {k: (cell_items(v[0]), row, ()) for k, v in values.items() if TABLE_FIELDS[k].items}
        yield values | lists, row, ()


def table_id(table: Source) -> str:
    """As it is matched: whatever its case, and with no zeros in front."""
    return id_key(table.typed("id") or str(table.data.get("id", "")))


def id_key(text: str) -> str:
    return re.sub(r"^#?0*(?=.)", "", text.strip().casefold())


def table_sources(
    source: Source, exports: Exports, problems: Problems
) -> tuple[list[Source], set[str]]:
    """With the ids of those that are cancelled. An entry with a row's id adds to that row."""
    listed = list(_listed(source, problems))
    rows = list(_scheduled(exports)) if exports.has("schedule") else []
    by_id: dict[str, _Values] = {}
    for entries in (listed, rows):
        first: dict[str, Source] = {}
        for entry in entries:
            if (key := table_id(table := _as_source(*entry))) and first.setdefault(
                key, table
            ) is not table:
                fault = f"the id {table.data['id']} is already on line {first[key].place().line}"
                problems.add(table.place("id"), fault, "give each table its own")
            elif key and entries is rows:
                by_id[key] = entry[0]
    own = []
    for entry in listed:
        if (key := table_id(table := _as_source(*entry))) in by_id:
            by_id[key] |= entry[0]
        elif key and rows and not table.data.keys() & {"slot", "date", "start"}:
            fault = f"the schedule has no row with the id {table.data['id']}"
            problems.add(table.place("id"), fault, "check it, or give this table its own `slot`")
        else:
            own.append(entry)
    kept, gone = list[Source](), list[Source]()
    for table in (_as_source(*entry) for entry in (*own, *rows)):
        status = status_of(str(table.data.get("status", "")), exports.file.statuses)
        (gone if status == "cancelled" else kept).append(table)
    if gone:
        fault = f"{counted(len(gone), 'cancelled table')} and any sign-ups for them are left out"
        problems.append(Note(gone[0].place("status"), fault, "tell their players", warning=True))
    return kept, set(filter(None, map(table_id, gone)))
