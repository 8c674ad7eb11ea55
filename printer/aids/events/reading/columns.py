"""Finds an event's keys among the columns that a booking site has exported."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printer.aids.events.reading.choices import choice_columns, names_a_title
from printer.aids.events.reading.event_file import TABLE_FIELDS, EventFile
from printer.core.problems import Place, field_place, near_miss, refusal, suggestion
from printer.core.run import Run
from printer.files.columns import ColumnNames, listed_columns, usual_columns
from printer.files.fields import spellings
from printer.files.names import match_key
from printer.files.spreadsheet import Spreadsheet, read_spreadsheet
from printer.files.yaml_files import Source
from printer.game.formulas.columns import ColumnMap, with_columns

_WHOLE = ("id", "table", "min_age", "badge", "quantity")
# A workbook's other hidden columns are read, since they decide who sits where.
_ONLY_IF_SHOWN = ("blurb", "pronouns")


@dataclass(frozen=True)
class Row:
    """One row of an export."""

    source: Source
    # By key.
    cells: dict[str, str]
    # The cells of the columns that are ignored, by their columns' names.
    unread: dict[str, str]


@dataclass(frozen=True)
class Export:
    """The schedule or the sign-ups, by key."""

    header: Place
    columns: list[str]
    # What the file calls the column for each key.
    headings: dict[str, str]
    rows: list[Row]
    # The columns whose cells name the games that were chosen. They are among each row's `unread`.
    choices: list[str]


class _Named(NamedTuple):
    """A column that the user has said holds a key."""

    key: str
    column: str
    place: Place


class Exports:
    """The schedule and the sign-ups, which share `columns` and `omit`.

    Each is known by its `kind`, which is "schedule" or "signups".
    """

    def __init__(self, file: EventFile, source: Source, run: Run) -> None:
        self.file, self.source, self.run = file, source, run
        self._shared = {k: v for k, v in file.columns.items() if isinstance(v, str)}
        self._omit = [file.omit] if isinstance(file.omit, str) else file.omit
        self._names = {
            "schedule": ColumnNames(spellings(TABLE_FIELDS)),
            "signups": usual_columns("signups"),
        }
        self._tables: dict[str, Spreadsheet] = {}
        # Each file, with the columns that were expected, and those that count even if hidden.
        self.opened: dict[str, tuple[Path, list[str], list[str]]] = {}
        # Each file that has been read, as it was understood.
        self.read_as: dict[str, Export] = {}
        # The options that neither file has a use for, which are then the rosters' and the decks'.
        self.other_columns, self.other_omit = run.columns, run.omit

    def open(self, kind: str, path: Path) -> None:
        """Read a file. Rows that a filter hides are still booked."""
        names = self._names[kind]
        named = self._shared | self._own_columns(kind) | dict(self.run.columns)
        expected = [*names.headings, *named.values()]
        kept_back = set()
        for key in _ONLY_IF_SHOWN:
            kept_back |= {key, *names.names.get(key, ()), named.get(key)}
        needed = [name for name in expected if name not in kept_back]
        self.opened[kind] = path, expected, needed
        self._tables[kind] = read_spreadsheet(
            path, expected, self.run, even_if_hidden=needed, may_be_empty=kind == "signups"
        )

    def has(self, kind: str) -> bool:
        """Whether the event has that file, and it could be opened."""
        return kind in self._tables

    def read(self, kind: str, titles: Collection[str] = ()) -> Export:
        """A file's cells by key. The tables' `titles` show which columns hold people's choices."""
        table, names = self._tables[kind], self._names[kind]
        omitted = set(map(match_key, (*self._omit, *self.run.omit)))
        self.other_omit = tuple(name for name in self.other_omit if not self._holders(name))
        settled, headings = {}, {}
        for key, column, place in self._named(kind):
            # Under a name that no column has, so that two keys may share one, or change places.
            settled[key], headings[key] = f"named {key}", column
            made = with_columns(table, ColumnMap({settled[key]: column}, (), place, self.run))
            omitted |= {match_key(name) for name in table.columns if name not in made.columns}
            pairs = zip(table.rows, made.rows, strict=True)
            rows = [replace(row, data=row.data | more.data) for row, more in pairs]
            table = replace(table, rows=rows)
        free = [name for name in table.columns if match_key(name) not in omitted]
        private = _private_columns(free) if kind == "schedule" else []
        choices = self._listed_choices(kind, table)
        free = [name for name in free if name not in (*private, *choices)]
        chosen = names.match(free, settled, partial(_suits, table, kind))
        if titles and not choices and not settled.keys() & {"id", "title", "table"}:
            choices = self._found_choices(table, free, chosen, titles)
        if choices:
            # As Eventbrite's Event Name does, these then name the whole convention.
            chosen = {k: v for k, v in chosen.items() if k in settled or k not in ("id", "title")}
        ignored = [name for name in free if name not in (*chosen.values(), *choices)]
        if ignored:
            unused = [key for key in names.names if key not in chosen]
            _tell_of_ignored(table, ignored, unused, self.run)
        found = []
        for row in table.rows:
            unread = {name: row.data[name] for name in (*ignored, *choices) if name in row.data}
            found.append(Row(row, _cells_of(row, chosen), unread))
        self.read_as[kind] = Export(table.header, table.columns, chosen | headings, found, choices)
        return self.read_as[kind]

    def _listed_choices(self, kind: str, table: Spreadsheet) -> list[str]:
        """The columns that the event's file lists as each holding a title."""
        own, found = self.file.columns.get(kind), []
        columns = {match_key(name): name for name in table.columns}
        for key, listed in own.items() if isinstance(own, dict) else ():
            if isinstance(listed, str):
                continue
            place = self.source.place("columns", kind, key)
            if kind != "signups" or self._names[kind].key_of(key) not in ("id", "title"):
                fault = f"only a sign-up's title can be in several columns, and not {key!r}"
                raise refusal(place, fault, "name one column")
            for name in listed:
                if match_key(name) not in columns:
                    fault = f"the sign-ups have no column {name!r}"
                    raise refusal(place, fault, suggestion(name, table.columns))
                found.append(columns[match_key(name)])
        return found

    def _found_choices(
        self, table: Spreadsheet, free: list[str], chosen: dict[str, str], titles: Collection[str]
    ) -> list[str]:
        """The columns of choices, unless one that names tables by its heading really does."""
        for key in chosen.keys() & {"id", "title", "table"}:
            cells = _column(table, chosen[key])
            if key == "table" or len(set(cells)) > 1 or names_a_title(cells, titles):
                return []
        unread = {name: _column(table, name) for name in free if name not in chosen.values()}
        choices = choice_columns(unread, titles)
        if choices:
            fault = f"each person's table is read from: {', '.join(choices)}"
            remedy = "if that is wrong, list others as `columns: {signups: {title: [A, B]}}`"
            self.run.report(table.header, fault, remedy, "note")
        return choices

    def refuse_other_flags(self) -> None:
        """Refuse the `column` options that are left, in an event with no other use for them."""
        columns = [name for table in self._tables.values() for name in table.columns]
        for name, column in self.other_columns:
            fault = f"no column {column!r} can be a table's or a sign-up's {name!r}"
            if self._holders(column):
                remedy = suggestion(name, self._all_keys())
            else:
                remedy = suggestion(column, columns)
            self.run.report(field_place("column"), fault, remedy)

    def _all_keys(self) -> list[str]:
        return [key for kind in self._tables for key in self._names[kind].names]

    def _own_columns(self, kind: str) -> dict[str, str]:
        """What `columns` says of one file alone."""
        own = self.file.columns.get(kind)
        if not isinstance(own, dict):
            return {}
        return {key: column for key, column in own.items() if isinstance(column, str)}

    def _holders(self, column: str) -> list[str]:
        """The files that have a column."""
        holders = []
        for kind, table in self._tables.items():
            if match_key(column) in map(match_key, table.columns):
                holders.append(kind)
        return holders

    def _files_meant(self, name: str, column: str) -> list[str]:
        """Those that a shared line of `columns` is for. If it fits none, the first refuses it."""
        with_key = [kind for kind in self._tables if self._names[kind].key_of(name)]
        with_both = [kind for kind in with_key if kind in self._holders(column)]
        return with_both or with_key[:1] or list(self._tables)[:1]

    def _named(self, kind: str) -> list[_Named]:
        """Each key that the user has given a column of this file. The last word counts."""
        names, own = self._names[kind], self._own_columns(kind)
        given = []
        for name, column in own.items():
            given.append((name, column, self.source.place("columns", kind, name)))
        for name, column in self._shared.items():
            if kind in self._files_meant(name, column):
                given.append((name, column, self.source.place("columns", name)))
        for name, column in self.run.columns:
            if names.key_of(name) and kind in self._holders(column):
                given.append((name, column, field_place("column")))
                others = [each for each in self.other_columns if each != (name, column)]
                self.other_columns = tuple(others)
        named = {}
        for name, column, place in given:
            key = names.key_of(name)
            if key:
                named[key] = _Named(key, column, place)
            else:
                remedy = suggestion(name, names.names if own else self._all_keys())
                self.run.report(place, f"{name!r} is not something that a column holds", remedy)
        return list(named.values())


def _column(table: Spreadsheet, name: str) -> list[str]:
    """The cells of a column that are not empty."""
    return [row.data[name] for row in table.rows if name in row.data]


def _suits(table: Spreadsheet, kind: str, key: str, column: str) -> bool:
    """A column called Adventure holds titles, unless it names files."""
    if kind != "schedule" or match_key(column) != "adventure":
        return True
    has_files = any(cell.lower().endswith((".yaml", ".yml")) for cell in _column(table, column))
    return has_files == (key == "adventure")


def _private_columns(columns: list[str]) -> list[str]:
    """Those that a booking site keeps for the organisers."""
    keys = {match_key(name): name for name in columns}
    found = []
    for mark, private in listed_columns()["private in a schedule"].items():
        if match_key(mark) in keys:
            found += [keys[key] for key in map(match_key, private) if key in keys]
    return found


def _cells_of(row: Source, columns: Mapping[str, str]) -> dict[str, str]:
    cells = {key: row.data[name] for key, name in columns.items() if name in row.data}
    for key in _WHOLE:
        if key in cells:
            # Some programs export the number 101 as 101.0.
            cells[key] = re.sub(r"^(\d+)\.0+$", r"\1", cells[key])
    return cells


def _tell_of_ignored(table: Spreadsheet, names: list[str], unused: list[str], run: Run) -> None:
    remedy = "to use one, name it under `columns:`"
    for name in names:
        key = near_miss(name, unused, 0.75)
        if key:
            remedy = f"if one is misspelt, add a line such as `columns: {{{key}: {name}}}`"
            break
    run.report(table.header, f"these columns are ignored: {', '.join(names)}", remedy, "note")
