"""Reads CSV, TSV, xlsx and ods files as people save them. Rosters, schedules and decks share it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.columns import usual_columns
from printer.files.kinds import BOOK_SUFFIXES, ending_of
from printer.files.names import match_key
from printer.files.once import once
from printer.files.paths import display_path
from printer.files.table_lines import (
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    Header,
    Line,
    find_header,
    text_grid,
    workbook_grid,
)
from printer.files.yaml_files import Source

TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
_WITH_PARTS = (*BOOK_SUFFIXES, *TEXT_SUFFIXES, ".json", ".yaml", ".yml", ".md")
_FAILED_FORMULA = re.compile(
    r"#(NAME\?|N/A|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|UNKNOWN)!)|Err:5\d\d"
)


@dataclass(frozen=True)
class Spreadsheet:
    """A table's rows, by the names of its columns."""

    columns: list[str]
    header: Place
    # Each row as a file of its own, all on one line. Empty cells are left out.
    rows: list[Source]


def split_worksheet(target: str | Path) -> tuple[Path, str | None]:
    """Split a file from its part, as in `book.xlsx#Saturday` or `monsters.json#Goblin`."""
    book, mark, worksheet = str(target).rpartition("#")
    if mark and ending_of(Path(book)) in _WITH_PARTS and not Path(target).is_file():
        return Path(book), worksheet
    return Path(target), None


def is_spreadsheet(target: str | Path) -> bool:
    """Whether a file is a table, by its name."""
    return ending_of(split_worksheet(target)[0]) in TEXT_SUFFIXES + BOOK_SUFFIXES


def read_spreadsheet(
    target: str | Path,
    expected: Collection[str],
    run: Run,
    *,
    as_shown: bool = False,
    any_header: bool = False,
    even_if_hidden: Collection[str] | None = None,
    may_be_empty: bool = False,
) -> Spreadsheet:
    """Read a table, whose header is the first row with most of the `expected` column names.

    With `any_header`, a table that has none of them starts at its widest row. With `as_shown`,
    a workbook's cells are given in their formats.

    What a workbook hides is left out, since its owner may not want it printed. For a list of facts
    such as bookings, name the columns that count `even_if_hidden`. Every row then counts too.
    """
    path = split_worksheet(target)[0]
    grid, header = find_table(
        target,
        expected,
        run,
        as_shown=as_shown,
        any_header=any_header,
        even_if_hidden=even_if_hidden,
    )
    lines, start = grid.lines, header.position
    table = once(
        path, ("rows", grid, start), run, lambda reading: _table(path, lines[start:], reading)
    )
    if not table.rows and not may_be_empty:
        raise refusal(table.header, "there are no rows under the header", "add some")
    if not header.score and len(table.columns) == 1:
        fault = f"{table.columns[0]!r} is taken for the name of the column, and makes no card"
        remedy = "if it is a card, add a line above it that says `name`"
        run.report(table.header, fault, remedy, "note")
    return table


def find_table(
    target: str | Path,
    expected: Collection[str],
    run: Run,
    *,
    as_shown: bool = False,
    any_header: bool = False,
    even_if_hidden: Collection[str] | None = None,
) -> tuple[Grid, Header]:
    """The lines that `read_spreadsheet` reads, and which is their header. No cell is checked."""
    path, worksheet = split_worksheet(target)
    file, wanted = display_path(path), set(map(match_key, expected))
    if path.suffix.lower() in BOOK_SUFFIXES:
        grid = workbook_grid(
            path, worksheet, wanted, run, as_shown=as_shown, even_if_hidden=even_if_hidden
        )
    else:
        grid = text_grid(path, wanted, run)
    lines = grid.lines
    if len(lines) > MOST_ROWS:
        raise refusal(Place(file), f"there are over {MOST_ROWS:,} rows", "split the file")
    header = find_header(lines, wanted)
    if not lines or not (header.score or any_header):
        examples = ", ".join(list(dict.fromkeys(expected))[:3])
        remedy = f"add a row of column names, such as {examples}"
        raise refusal(Place(file, 1), "no header row was found", remedy)
    if any_header:
        header = Header(header.score, _start_of_any_table(lines, header))
    return grid, header


def rows_under(header: Line, lines: Sequence[Line]) -> list[Line]:
    """Some lines without the header, which is sometimes repeated where a printed page began."""
    keys = _keys_of(header.cells)
    return [line for line in lines if _keys_of(line.cells) != keys]


def _start_of_any_table(lines: Sequence[Line], header: Header) -> int:
    """One word such as "Back" is more likely a card than a header under a title as wide as it."""
    line = lines[header.position]
    widths_above = [each.width for each in lines[: header.position]]
    if header.score != 1 or max(widths_above, default=0) < line.width:
        return header.position
    if line.width == 1 and "name" in usual_columns("deck").match(line.cells):
        return header.position
    return widths_above.index(max(widths_above))


def _table(path: Path, lines: Sequence[Line], run: Run) -> Spreadsheet:
    """The first line is the header."""
    step, header = run.part(), Place(display_path(path), lines[0].number)
    columns = _column_names(lines[0], header, step)
    rows = []
    for number, cells in rows_under(lines[0], lines[1:]):
        run.stop_if_cancelled()
        named = _named_cells(columns, cells, Place(header.file, number), step)
        rows.append(Source(path, named, {(): number}))
    step.raise_errors()
    return Spreadsheet(list(filter(None, columns)), header, rows)


def _column_names(line: Line, place: Place, run: Run) -> list[str]:
    if any(line.cells[MOST_COLUMNS:]):
        raise refusal(place, f"there are over {MOST_COLUMNS:,} columns", "remove some")
    names = [" ".join(cell.split()) for cell in line.cells]
    seen = set()
    for name in names:
        key = match_key(name) or name
        if key and key in seen:
            run.report(place, f"the column {name!r} appears twice", "rename one")
        seen.add(key)
    return names


def _keys_of(cells: Sequence[str]) -> list[str]:
    return list(filter(None, map(match_key, cells)))


def _named_cells(columns: list[str], cells: list[str], place: Place, run: Run) -> dict[str, str]:
    named, strays = {}, []
    for name, cell in zip_longest(columns, cells):
        if cell and name:
            named[name] = cell
        elif cell:
            strays.append(cell)
    if strays:
        remedy = "name its column, or put text that holds the separator in quotes"
        run.report(place, f"{strays[0]!r} is under no column name", remedy)
    for name, cell in named.items():
        if _FAILED_FORMULA.fullmatch(cell):
            run.report(place, f"{name} is {cell}", "mend the cell's formula")
    return named


def cell_items(cell: str) -> list[str]:
    """A list in one cell: parted by semicolons or lines, or else by commas outside brackets."""
    pattern = r"[;\n]" if re.search(r"[;\n]", cell) else r",(?![^(]*\))"
    return [item.strip() for item in re.split(pattern, cell) if item.strip()]
