"""A file of rows as a screen shows it, and the edits that can be made to it in place.

An edit names its row by a digest of the row's cells. So it still finds it after rows have been
added elsewhere, and is refused only if that very row has changed.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import sha256
from pathlib import Path
from typing import Any

from printer.core.problems import InputError, KeyPath, Place, Problem, refusal
from printer.core.run import Run
from printer.files.json_edits import JsonListText
from printer.files.kinds import BOOK_SUFFIXES, ending_of
from printer.files.names import match_key
from printer.files.nested import readable
from printer.files.paths import display_path
from printer.files.resaving import EditableFile
from printer.files.saving import replace_file
from printer.files.spreadsheet import find_table, rows_under, split_worksheet
from printer.files.table_edits import TableText
from printer.files.yaml_edits import EditError, YamlText
from printer.files.yaml_files import Source, plain_value


@dataclass
class Row:
    """One row, with a cell for each column."""

    cells: list[str]
    # Where it is in its file: on a line of a table, or at some keys of a list.
    line: int
    keys: KeyPath = ()
    # The cells that hold more than a text, which typing over them would lose.
    locked: list[int] = field(default_factory=list)
    key: str = ""


class Table(ABC):
    """A file's rows as they are now. Each edit is saved at once."""

    def __init__(self, path: Path, columns: list[str], rows: list[Row], *, can_edit: bool) -> None:
        self.path, self.columns, self.rows, self.can_edit = path, columns, rows, can_edit
        seen: Counter[str] = Counter()
        for row in rows:
            filled = sorted((name, cell) for name, cell in self.by_column(row).items() if cell)
            digest = sha256(repr(filled).encode()).hexdigest()[:10]
            seen[digest] += 1
            row.key = f"{digest}-{seen[digest]}"

    def by_column(self, row: Row) -> dict[str, str]:
        """A row's cells by the names of their columns."""
        return dict(zip(self.columns, row.cells, strict=True))

    def as_data(self) -> dict[str, Any]:
        """For the page's script."""
        rows = [{"key": row.key, "cells": row.cells, "locked": row.locked} for row in self.rows]
        return {"columns": self.columns, "rows": rows, "canEdit": self.can_edit}

    def index_of(self, key: str) -> int:
        """The place of the row that an edit names."""
        for index, row in enumerate(self.rows):
            if row.key == key:
                return index
        fault = "that row has been changed somewhere else, so this was not saved"
        raise refusal(Place(""), fault, "look at it as it is now, and make the change again")

    def cell_of(self, problem: Problem) -> tuple[int, int] | None:
        """The row and the column that a problem is about, if it is about one of the rows."""
        place = problem.place
        if place.file != display_path(self.path):
            return None
        for index, row in enumerate(self.rows):
            is_its = place.keys[: len(row.keys)] == row.keys if row.keys else place.line == row.line
            if is_its:
                return index, self._column_of(problem, row)
        return None

    def _column_of(self, problem: Problem, row: Row) -> int:
        """The one that its place names, or else the one whose words it quotes."""
        named = {match_key(str(key)) for key in problem.place.keys[len(row.keys) :]}
        quoted = problem.fault.split("'")[1::2]
        for number, column in enumerate(self.columns):
            if match_key(column) in named:
                return number
        holders = (n for n, cell in enumerate(row.cells) if any(q and q in cell for q in quoted))
        return next(holders, 0)

    def change(self, changes: Mapping[int, Mapping[str, str]], new: list[dict[str, str]]) -> None:
        """Give some rows' cells other text, and add some rows. A column that it lacks is added."""
        for index, cells in changes.items():
            locked = {self.columns[number] for number in self.rows[index].locked}
            if locked & cells.keys():
                raise self._cannot()
        with self._editing():
            self._change(changes, new)

    def remove_row(self, index: int) -> None:
        """Take a row out."""
        with self._editing():
            self._remove_row(index)

    def add_column(self, name: str) -> None:
        """Add an empty column after the last."""
        if not match_key(name) or match_key(name) in map(match_key, self.columns):
            raise refusal(Place(""), "a new column needs a name of its own", "type another")
        with self._editing():
            self._add_column(name)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        if not self.can_edit:
            raise self._cannot()
        try:
            yield
        except EditError:
            raise self._cannot() from None
        replace_file(self.path, self._content())

    def _cannot(self) -> InputError:
        fault = "that cannot be changed here without losing something else in the file"
        return refusal(Place(""), fault, f"change {self.path.name} in its own program")

    @abstractmethod
    def _change(
        self, changes: Mapping[int, Mapping[str, str]], new: list[dict[str, str]]
    ) -> None: ...
    @abstractmethod
    def _remove_row(self, index: int) -> None: ...
    @abstractmethod
    def _add_column(self, name: str) -> None: ...
    @abstractmethod
    def _content(self) -> bytes: ...


class SpreadsheetTable(Table):
    """A CSV file, or a worksheet. A workbook has formulas and formats, so it is only read."""

    def __init__(self, target: str, expected: Collection[str], run: Run, **how: Any) -> None:
        """`how` is what its reader gives `read_spreadsheet`, so that both find the same rows."""
        path = split_worksheet(target)[0]
        grid, header = find_table(target, expected, run, **how)
        self._header, *lines = grid.lines[header.position :]
        lines = rows_under(self._header, lines)
        # A cell under no name is shown too, since it may be what has to be mended.
        filled = {n for line in (self._header, *lines) for n, cell in enumerate(line.cells) if cell}
        self._numbers = sorted(filled)
        columns: list[str] = []
        for number, name in zip(self._numbers, self._picked(self._header.cells), strict=True):
            name = " ".join(name.split())
            columns.append(name if name and name not in columns else f"{name} ({number + 1})")
        rows = [Row(self._picked(line.cells), line.number) for line in lines]
        super().__init__(path, columns, rows, can_edit=path.suffix.lower() not in BOOK_SUFFIXES)
        self._run, self._separator = run, grid.separator

    def _picked(self, cells: list[str]) -> list[str]:
        return [cells[number] if number < len(cells) else "" for number in self._numbers]

    @contextmanager
    def _editing(self) -> Iterator[None]:
        if self.can_edit:
            self._file = EditableFile(self.path, self._run)
            self._text = TableText(self._file.text, self._separator)
        with super()._editing():
            yield

    def _change(self, changes: Mapping[int, Mapping[str, str]], new: list[dict[str, str]]) -> None:
        numbers = dict(zip(self.columns, self._numbers, strict=True))
        named = [name for cells in (*changes.values(), *new) for name in cells]
        added = [name for name in dict.fromkeys(named) if name not in numbers]
        numbers |= {name: self._numbers[-1] + count for count, name in enumerate(added, 1)}
        # From the foot up, since an edit can move the lines below it.
        last = self.rows[-1].line if self.rows else self._header.number
        for cells in reversed(new):
            by_number = {numbers[name]: cell for name, cell in cells.items()}
            width = max(numbers.values()) + 1
            self._text.add_row(last, [by_number.get(number, "") for number in range(width)])
        for index in sorted(changes, reverse=True):
            self._set_cells(self.rows[index], changes[index], numbers)
        for name in added:
            self._text.set_cell(self._header.number, numbers[name], name)

    def _set_cells(self, row: Row, cells: Mapping[str, str], numbers: dict[str, int]) -> None:
        if not any(map(str.strip, (self.by_column(row) | dict(cells)).values())):
            self._text.remove_row(row.line)
            return
        # A row that is empty for a moment would be lost, so cells are filled before any is emptied.
        for name in sorted(cells, key=lambda name: not cells[name].strip()):
            self._text.set_cell(row.line, numbers[name], cells[name])

    def _remove_row(self, index: int) -> None:
        self._text.remove_row(self.rows[index].line)

    def _add_column(self, name: str) -> None:
        self._text.set_cell(self._header.number, self._numbers[-1] + 1, name)

    def _content(self) -> bytes:
        return self._file.encode(self._text.text, is_table=True)


class RecordTable(Table):
    """A list in JSON or YAML. It can be edited if it is one plain list of records."""

    def __init__(self, listed: Source, whole: Source, run: Run) -> None:
        """`listed` has the records under `cards`, and `whole` is the file as it was typed."""
        found = [_record_at(listed, whole, index) for index in range(len(listed.data["cards"]))]
        columns = list(dict.fromkeys(name for _, record, _ in found for name in record))
        rows = []
        for index, (keys, record, _) in enumerate(found):
            values = [record.get(name) for name in columns]
            cells = [
                whole.typed(*keys, n) or _shown(v) for n, v in zip(columns, values, strict=True)
            ]
            locked = [n for n, value in enumerate(values) if isinstance(value, list | dict)]
            rows.append(Row(cells, listed.place("cards", index).line or 1, keys, locked))
        homes = {keys[:-1] for keys, _, _ in found} or {("cards",)}
        can_edit = len(homes) == 1 and all(is_as_typed for _, _, is_as_typed in found)
        super().__init__(whole.path, columns, rows, can_edit=can_edit)
        self._records = [record for _, record, _ in found]
        # A bare list is read as if it were under a key.
        self._home = homes.pop()[whole.is_bare_list :]
        self._file = EditableFile(whole.path, run)
        is_json = ending_of(whole.path) == ".json"
        text = self._file.text
        self._text = JsonListText(text, self._home) if is_json else YamlText(text)

    def _change(self, changes: Mapping[int, Mapping[str, str]], new: list[dict[str, str]]) -> None:
        for index, cells in changes.items():
            for name, cell in cells.items():
                self._text.set((*self._home, index, name), self._value(name, cell))
        for index, cells in enumerate(new, len(self.rows)):
            record = {name: self._value(name, cell) for name, cell in cells.items()}
            self._text.set((*self._home, index), record)

    def _value(self, name: str, cell: str) -> Any:
        """A number or a flag stays one, in a column that has others of its kind."""
        value = plain_value(cell.strip())
        kinds = {type(record.get(name)) for record in self._records} - {type(None)}
        is_alike = type(value) in kinds or (
            type(value) in (int, Decimal) and kinds & {int, Decimal}
        )
        return value if is_alike and _shown(value) == cell.strip() else cell.strip()

    def _remove_row(self, index: int) -> None:
        self._text.remove((*self._home, index))

    def _add_column(self, name: str) -> None:
        self._text.set((*self._home, 0, name), "")

    def _content(self) -> bytes:
        return self._file.encode(self._text.text)


def _record_at(listed: Source, whole: Source, index: int) -> tuple[KeyPath, dict[str, Any], bool]:
    """A record's keys in its file, its values, and whether those are just what is typed there."""
    _, keys = listed.origin("cards", index)
    typed = whole.data
    for key in keys:
        typed = typed[key]
    if isinstance(typed, dict) and keys and isinstance(keys[-1], int):
        return keys, typed, True
    return keys, listed.data["cards"][index], False


def _shown(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else readable(value, paragraphs=False)
