"""Gathers an event's tables from its file and its schedule, each as a source of its own."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from printer.aids.events.reading.columns import Exports
from printer.aids.events.reading.durations import with_unit
from printer.aids.events.reading.event_file import TABLE_FIELDS
from printer.aids.events.reading.statuses import Statuses
from printer.aids.events.reading.zones import zone_in
from printer.core.problems import near_miss
from printer.core.run import Run
from printer.files.fields import Checker, spellings
from printer.files.hidden_text import add_to_notes, without_hidden
from printer.files.names import match_key
from printer.files.spreadsheet import cell_items
from printer.files.words import word_key
from printer.files.yaml_files import KeyPath, Source
from printer.game.targets.classify import ADVENTURE_FILE

_SPELLINGS = spellings(TABLE_FIELDS)
# A file that we cannot print must be refused, and not have its name put on the table's sign.
_SCENARIO_FILE = re.compile(
    r"\w://|\.(pdf|md|markdown|txt|docx?|odt|rtf|pages|html?|epub|zip|png|jpe?g|ya?ml|json)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    """A table's keys, whether it runs or not."""

    source: Source
    # Its own, or else its position, in which cancelled tables count too.
    number: str
    cancelled: bool


class _Value(NamedTuple):
    """One of a table's values, with the file that it is in, and its keys there."""

    value: Any
    source: Source
    keys: KeyPath


@dataclass
class _Table:
    """An entry in the event's file or a row of the schedule, or one laid over the other."""

    values: dict[str, _Value]
    source: Source
    keys: KeyPath = ()
    # A row's cells that no key reads.
    unread: Mapping[str, str] = field(default_factory=dict)

    @property
    def played(self) -> str:
        """Its title, or else its game's."""
        found = self.values.get("title") or self.values.get("game")
        return str(found.value) if found else ""

    def as_source(self) -> Source:
        data = {key: each.value for key, each in self.values.items()}
        origins: dict[KeyPath, tuple[Source, KeyPath]] = {
            (key,): (each.source, each.keys) for key, each in self.values.items()
        }
        line = self.source.place(*self.keys).line or 1
        return Source(self.source.path, data, {(): line}, merged_from=origins)


def _without_hidden(table: Source, run: Run) -> Source:
    """What a table's values hide for the GM joins its notes, which are all the GM's."""
    public, parts = without_hidden(table, run, is_gms=lambda keys: keys[0] == "notes")
    if public.data.get("notes"):
        run.mark_secret(str(public.data["notes"]), table.place("notes"))
    for part in parts:
        add_to_notes(public.data, part)
    return public


def table_entries(source: Source, exports: Exports, run: Run) -> list[Entry]:
    """Every table. An entry in the event's file may add to the rows that have its id or title."""
    listed = list(_listed(source, run))
    titled = [entry for entry in listed if _is_for_a_title(entry)]
    listed = [entry for entry in listed if not _is_for_a_title(entry)]
    rows = list(_scheduled(exports)) if exports.has("schedule") else []
    _by_id(listed, run)
    rows_by_id = _by_id(rows, run)
    own = []
    for entry in listed:
        table = entry.as_source()
        key = id_key(typed_text(table, "id"))
        if key in rows_by_id:
            rows_by_id[key].values |= entry.values
        elif key and rows and not table.data.keys() & {"slot", "date", "start"}:
            fault = f"the schedule has no row with the id {table.data['id']}"
            run.report(table.place("id"), fault, "check it, or give this table its own `slot`")
        else:
            own.append(entry)
    for entry in titled:
        _serve_title(entry, rows + own, run)
    _join_venues(rows + own)
    statuses, found = Statuses(exports.file, "schedule"), []
    # The schedule's rows count first, so that a table added to the event's file moves none.
    for position, entry in (*enumerate(own, len(rows) + 1), *enumerate(rows, 1)):
        table, status = entry.as_source(), "confirmed"
        with run.gathering():
            table = _without_hidden(table, run)
            status = statuses.of_table(table)
            statuses.refuse_unread(entry.unread, status, entry.source.place())
        number = typed_text(table, "table") or str(position)
        found.append(Entry(table, number, status == "cancelled"))
    return found


def _is_for_a_title(entry: _Table) -> bool:
    return "title" in entry.values and not entry.values.keys() & {"id", "slot", "date", "start"}


def _serve_title(entry: _Table, tables: list[_Table], run: Run) -> None:
    """Add an entry to each table of its title. What the event's file says of one table stays."""
    source = entry.as_source()
    title = typed_text(source, "title")
    played = [(table, table.played) for table in tables]
    served = [table for table, name in played if word_key(name) == word_key(title)]
    if not served:
        fault = f"no table has the title {title!r}, and nothing says when this one plays"
        close = near_miss(title, (name for _, name in played))
        remedy = f"did you mean {close!r}?" if close else "give it a `slot`, or check the title"
        run.report(source.place("title"), fault, remedy)
    for table in served:
        for key, value in entry.values.items():
            own = table.values.get(key)
            if key != "title" and (own is None or own.source is not entry.source):
                table.values[key] = value


def _join_venues(tables: list[_Table]) -> None:
    """A venue is part of a room's name if there are several, and else only stands in for one."""
    venues = [table.values["venue"] for table in tables if "venue" in table.values]
    are_several = len({word_key(str(venue.value)) for venue in venues}) > 1
    for table in tables:
        venue, room = table.values.get("venue"), table.values.get("room")
        if venue and not room:
            table.values["room"] = venue
        elif venue and room and are_several:
            table.values["room"] = room._replace(value=f"{venue.value}, {room.value}")


def typed_text(table: Source, key: str) -> str:
    """A table's value as it was typed, such as 007, or else nothing."""
    return table.typed(key) or str(table.data.get(key, "")).strip()


def id_key(text: str) -> str:
    """An id as it is matched: whatever its case, and with no zeros in front."""
    return re.sub(r"^#?0*(?=.)", "", text.strip().casefold())


def _by_id(entries: list[_Table], run: Run) -> dict[str, _Table]:
    """Those that have an id. One that is given twice is reported."""
    found: dict[str, _Table] = {}
    for entry in entries:
        table = entry.as_source()
        key = id_key(typed_text(table, "id"))
        if key in found:
            line = found[key].as_source().place().line
            fault = f"the id {table.data['id']} is already on line {line}"
            run.report(table.place("id"), fault, "give each table its own")
        elif key:
            found[key] = entry
    return found


def _listed(source: Source, run: Run) -> Iterator[_Table]:
    """The tables in the event's own file."""
    for i, entry in enumerate(source.data.get("tables") or ()):
        keys: KeyPath = ("tables", i)
        parts = [(entry, keys)]
        # `characters: {roll: 6, seed: 1}` says the same as those keys on their own.
        if isinstance(entry.get("characters"), dict):
            others = {key: value for key, value in entry.items() if key != "characters"}
            parts = [(others, keys), (entry["characters"], (*keys, "characters"))]
        values = {}
        for part, at in parts:
            spelt, _ = Checker(source, run).matched(_SPELLINGS, part, at)
            for key, typed in spelt.items():
                if part[typed] is not None:
                    values[key] = _Value(part[typed], source, (*at, typed))
        yield _Table(_scenario_or_title(_adventure_or_title(values)), source, keys)


def _scheduled(exports: Exports) -> Iterator[_Table]:
    """The tables in the schedule."""
    export = exports.read("schedule")
    headings = export.headings
    session_is_title = (
        "start" in headings
        and not headings.keys() & {"title", "scenario"}
        and match_key(headings.get("slot", "")) == "session"
    )
    zone = zone_in(headings.get("start") or headings.get("slot") or headings.get("date", ""))
    for row in export.rows:
        cells = dict(row.cells)
        if session_is_title and "slot" in cells:
            cells["title"] = cells.pop("slot")
        if "duration" in cells:
            cells["duration"] = with_unit(cells["duration"], headings["duration"])
        if zone:
            cells["time_zone"] = zone
        span = re.fullmatch(r"\d+\s*(?:[-–]|to)\s*(\d+)", cells.get("seats", ""))
        if span:
            cells["seats"] = span[1]
        values = {key: _Value(cell, row.source, ()) for key, cell in cells.items()}
        values = _scenario_or_title(_adventure_or_title(values))
        for key, each in values.items():
            if TABLE_FIELDS[key].items:
                values[key] = each._replace(value=cell_items(each.value))
        yield _Table(values, row.source, unread=row.unread)


def _adventure_or_title(values: dict[str, _Value]) -> dict[str, _Value]:
    """An adventure is either its file or, where a table has no other title, its name."""
    adventure = values.get("adventure")
    if not adventure or str(adventure.value).lower().endswith((".yaml", ".yml")):
        return values
    inside = f"{adventure.value}/{ADVENTURE_FILE}"
    if os.path.isfile(adventure.source.path.parent / inside):  # noqa: PTH113
        return values | {"adventure": adventure._replace(value=inside)}
    if "title" in values:
        return values
    return {"title" if key == "adventure" else key: each for key, each in values.items()}


def _scenario_or_title(values: dict[str, _Value]) -> dict[str, _Value]:
    """A scenario is either a file or the adventure's name."""
    scenario, title = values.get("scenario"), values.get("title")
    if not scenario or isinstance(scenario.value, list):
        return values
    if _SCENARIO_FILE.search(str(scenario.value)):
        return values
    if title and match_key(str(title.value)) != match_key(str(scenario.value)):
        scenario = scenario._replace(value=f"{title.value}: {scenario.value}")
    others = {key: each for key, each in values.items() if key != "scenario"}
    return others | {"title": scenario}
