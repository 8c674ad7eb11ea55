"""Reads CSV, TSV, xlsx and ods files as people save them. Rosters, schedules and decks share it."""

import csv
import datetime
import io
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printer.problems import Place, Problems, refusal, suggestion
from printer.rules.fields import folded
from printer.rules.source import MOST_BYTES, Source, read_text, shown

TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
BOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
MOST_ROWS = 20_000
# Titles and notes come before the header, but not this many.
_HEADER_WITHIN = 30
_FAILED_FORMULA = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|N/A|NUM!|NULL!)|Err:5\d\d")

_Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Spreadsheet:
    columns: list[str]
    header: Place
    # Each row as a file of its own, all on one line. Empty cells are left out.
    rows: list[Source]


def split_worksheet(target: str | Path) -> tuple[Path, str | None]:
    """`book.xlsx#Saturday` names a worksheet."""
    book, mark, worksheet = str(target).rpartition("#")
    if mark and Path(book).suffix.lower() in BOOK_SUFFIXES and not Path(target).is_file():
        return Path(book), worksheet
    return Path(target), None


def is_spreadsheet(target: str | Path) -> bool:
    return split_worksheet(target)[0].suffix.lower() in TEXT_SUFFIXES + BOOK_SUFFIXES


def read_spreadsheet(target: str | Path, expected: Collection[str]) -> Spreadsheet:
    """The header is the first row with most of the `expected` column names."""
    path, worksheet = split_worksheet(target)
    wanted = set(map(folded, expected))
    if path.suffix.lower() in BOOK_SUFFIXES:
        lines = _worksheet(path, worksheet, wanted)
    else:
        lines = _delimited(path, wanted)
    if len(lines) > MOST_ROWS:
        raise refusal(Place(shown(path)), f"there are over {MOST_ROWS:,} rows", "split the file")
    score, start = _header(lines, wanted)
    if not score:
        remedy = (
            f"add a row of column names, such as {', '.join(list(dict.fromkeys(expected))[:3])}"
        )
        raise refusal(Place(shown(path), 1), "no header row was found", remedy)
    return _rows(path, lines[start], lines[start + 1 :])


def _header(lines: list[_Line], wanted: set[str]) -> tuple[int, int]:
    """How many expected names the best row has, and its position."""
    scores = [len(wanted.intersection(map(folded, cells))) for _, cells in lines[:_HEADER_WITHIN]]
    return (max(scores), scores.index(max(scores))) if scores else (0, 0)


def _tidy(cell: str) -> str:
    text = re.sub(r"\r\n?", "\n", cell).replace("\u00a0", " ")
    return unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", text)).strip()


def _delimited(path: Path, wanted: set[str]) -> list[_Line]:
    text = read_text(path).rstrip("\x1a")
    declared = re.match(r'"?sep=(.)"?[,;\t]*\r?\n', text, re.IGNORECASE)
    best: tuple[tuple[int, int], list[_Line], int | None] | None = None
    for separator in declared[1] if declared else ",;\t|":
        lines, broken = _split(text, separator)
        score, start = _header(lines, wanted)
        rank = score, len(lines[start][1]) if lines else 0
        if best is None or rank > best[0]:
            best = rank, lines, broken
    assert best
    if best[2]:
        remedy = 'close it, and double any " inside quoted text'
        raise refusal(Place(shown(path), best[2]), "a quote is opened and never closed", remedy)
    return best[1]


def _split(text: str, separator: str) -> tuple[list[_Line], int | None]:
    """The rows that hold something, and the line of a quote that swallows the rest of the file."""
    end = "\u241e"
    file = io.StringIO(f"{text}\n{end}", newline="")
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
    lines: list[_Line] = []
    line = 1
    try:
        for cells in reader:
            if any(tidied := list(map(_tidy, cells))):
                lines.append((line, tidied))
            line = reader.line_num + 1
    except csv.Error:
        return lines, line
    last_line, last = lines.pop()
    return lines, None if last == [end] else last_line


def _as_typed(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        # A spreadsheet shows fifteen digits, which hides the error of binary fractions.
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("minutes")
    return _tidy(str(value))


def _worksheet(path: Path, name: str | None, wanted: set[str]) -> list[_Line]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    place = Place(shown(path))
    try:
        if path.stat().st_size > MOST_BYTES:
            raise refusal(place, f"the file is over {MOST_BYTES // 10**6} MB", "split it")
        book = CalamineWorkbook.from_path(path)
        names = [
            s.name for s in book.sheets_metadata if name or s.visible == SheetVisibleEnum.Visible
        ]
        if name is not None:
            if not (chosen := [each for each in names if folded(each) == folded(name)]):
                raise refusal(place, f"there is no worksheet {name!r}", suggestion(name, names))
            names = chosen[:1]
        sheets = {}
        for each in names:
            cells = book.get_sheet_by_name(each).to_python(False, nrows=MOST_ROWS + 1000)
            rows = enumerate(([_as_typed(value) for value in row] for row in cells), 1)
            sheets[each] = [(line, row) for line, row in rows if any(row)]
    except (CalamineError, OSError) as error:
        remedy = "check the path, or save it again as xlsx, ods or CSV"
        raise refusal(place, f"this cannot be read as a workbook ({error})", remedy) from None
    scores = {each: _header(lines, wanted)[0] for each, lines in sheets.items()}
    likely = [each for each, score in scores.items() if score and 2 * score >= max(scores.values())]
    if len(likely) > 1:
        fault = f"several worksheets could be meant ({', '.join(likely)})"
        raise refusal(place, fault, f"name one, as in {path.name}#{likely[0]}")
    return sheets[likely[0]] if likely else []


def _rows(path: Path, header: _Line, lines: list[_Line]) -> Spreadsheet:
    problems, file = Problems(), shown(path)
    top, columns = header[0], [" ".join(name.split()) for name in header[1]]
    keys = list(map(folded, columns))
    for i, name in enumerate(columns):
        if keys[i] and keys[i] in keys[:i]:
            problems.add(Place(file, top), f"the column {name!r} appears twice", "rename one")
    rows = []
    for line, cells in lines:
        # The header is sometimes repeated where a printed page began.
        if [key for key in map(folded, cells) if key] == [key for key in keys if key]:
            continue
        named = {name: cell for name, cell in zip(columns, cells, strict=False) if name and cell}
        if len(named) < sum(map(bool, cells)):
            stray = next(c for i, c in enumerate(cells) if c and not "".join(columns[i : i + 1]))
            remedy = "name its column, or put text that holds the separator in quotes"
            problems.add(Place(file, line), f"{stray!r} is under no column name", remedy)
        for name, cell in named.items():
            if _FAILED_FORMULA.fullmatch(cell):
                problems.add(Place(file, line), f"{name} is {cell}", "mend the cell's formula")
        rows.append(Source(path, named, {(): line}))
    if not rows:
        problems.add(Place(file, top), "there are no rows under the header", "add some")
    problems.raise_errors()
    return Spreadsheet([name for name in columns if name], Place(file, top), rows)


def cell_items(cell: str) -> list[str]:
    """A list in one cell: parted by semicolons or lines, or else by commas outside brackets."""
    pattern = r"[;\n]" if re.search(r"[;\n]", cell) else r",(?![^(]*\))"
    return [item.strip() for item in re.split(pattern, cell) if item.strip()]
