"""Splits a CSV file or a worksheet into lines of cells, and finds which line is the header."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.once import once
from printer.files.paths import display_path
from printer.files.text import read_text
from printer.files.workbooks import check_cells, hidden_columns, read_workbook, seen_rows
from printer.files.workbooks.worksheet import Worksheet

MOST_ROWS = 20_000
MOST_COLUMNS = 1000
# Titles and notes come before the header, but not this many.
_HEADER_WITHIN = 30
# What a spreadsheet would run. An apostrophe before it keeps it text.
_LOOKS_LIKE_FORMULA = re.compile(r"'*\s*[-=+@]")
_NUMBER = re.compile(r"-\d+(\.\d+)?")


class Line(NamedTuple):
    """A row that holds something."""

    number: int
    cells: list[str]

    @property
    def width(self) -> int:
        """How many of its cells hold something."""
        return sum(map(bool, self.cells))


@dataclass(frozen=True, eq=False)
class Grid:
    """The lines of a table. A run is given the same one each time that it asks."""

    lines: list[Line]
    # What parts the cells of a text file.
    separator: str = ""


class Header(NamedTuple):
    """The line that is most like a header."""

    # How many of the wanted names it has.
    score: int
    position: int


def find_header(lines: Sequence[Line], wanted: set[str]) -> Header:
    """The first line with most of the `wanted` match keys, or else the widest."""
    top = lines[:_HEADER_WITHIN]
    scores = [len(wanted.intersection(map(match_key, line.cells))) for line in top]
    widths = [line.width for line in top]
    if not any(scores):
        return Header(0, widths.index(max(widths)) if widths else 0)
    # A title that happens to be a column's name, such as "Deck", stands alone on its row.
    best = max(range(len(top)), key=lambda i: (scores[i], widths[i] > 1))
    first_cell = next(filter(None, top[best].cells))
    if match_key(first_cell) not in wanted:
        # Such words as "Title" and "Back" are then values, if a row above can be their header.
        for above in range(best):
            if scores[above] and widths[above] >= widths[best] and not _is_labelled(top[above]):
                return Header(scores[best], above)
    return Header(scores[best], best)


def _is_labelled(line: Line) -> bool:
    """As a note such as `Title:, Loot` is."""
    return any(cell.endswith(":") for cell in line.cells)


def tidy_cell(cell: str) -> str:
    """A cell with plain line breaks, and without what cannot be seen."""
    if cell.isascii() and "\r" not in cell:
        return cell.strip()
    text = re.sub(r"\r\n?", "\n", cell).replace("\u00a0", " ")
    return unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", text)).strip()


def csv_text(rows: Iterable[Sequence[str]]) -> bytes:
    """A file for any spreadsheet: UTF-8 that says so, and no cell that would run as a formula."""
    file = io.StringIO(newline="")
    writer = csv.writer(file)
    for row in rows:
        writer.writerow(map(guarded, row))
    return file.getvalue().encode("utf-8-sig")


def guarded(cell: str) -> str:
    """A cell as it is saved, so that a spreadsheet program takes it for text."""
    would_run = _LOOKS_LIKE_FORMULA.match(cell) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if would_run else cell


def _unguarded(cell: str) -> str:
    isguarded = cell[:1] == "'" and _LOOKS_LIKE_FORMULA.match(cell)
    return cell[1:] if isguarded else cell


def text_grid(path: Path, wanted: set[str], run: Run) -> Grid:
    """The lines of a text file, split at whichever separator gives the best header."""
    tops = once(path, "first lines", run, lambda reading: _first_lines(path, reading))

    def rank(separator: str) -> tuple[int, int]:
        lines = tops[separator]
        score, position = find_header(lines, wanted)
        return score, len(lines[position].cells) if lines else 0

    def split(reading: Run) -> Grid:
        lines, broken_at = split_lines(_table_text(path, reading), best, MOST_ROWS + 1)
        if broken_at:
            fault = "a quote is opened and never closed, or is closed before its cell ends"
            remedy = 'put the whole cell in quotes, and double any " inside it'
            raise refusal(Place(display_path(path), broken_at), fault, remedy)
        return Grid(lines, best)

    best = max(tops, key=rank)
    return once(path, ("lines", best), run, split)


def _table_text(path: Path, run: Run) -> str:
    text = read_text(path, run).rstrip("\x1a")
    # The fence of a table that was copied from Markdown. Its lines stay, so that numbers hold.
    return re.sub(r"\A```\w*(?=\r?\n)(.*\n)```\s*\Z", r"\1", text, flags=re.DOTALL)


def _first_lines(path: Path, run: Run) -> dict[str, list[Line]]:
    """Those that may be the header, by each separator that the file may have."""
    text = _table_text(path, run)
    declared = re.match(r'"?sep=(.)"?[,;\t]*\r?\n', text, re.IGNORECASE)
    separators = [",", *(each for each in ";\t|" if each in text)]
    if declared:
        separators = [declared[1]]
    return {each: split_lines(text, each, _HEADER_WITHIN)[0] for each in separators}


def split_lines(text: str, separator: str, most: int) -> tuple[list[Line], int | None]:
    """Up to `most` lines, and the number of any whose quote would swallow other text."""
    if '" ' in text:
        # Strict reading allows no spaces after a cell's closing quote, and people leave them.
        mark = re.escape(separator)
        text = re.sub(rf'(?<=[^"{mark} ]") +(?={mark}|\r|\n|\Z)', "", text)
    file = io.StringIO(text, newline="")
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)
    lines: list[Line] = []
    number = 1
    try:
        for typed in reader:
            cells = [tidy_cell(_unguarded(cell)) for cell in typed]
            if any(cells):
                lines.append(Line(number, cells))
            if len(lines) == most:
                break
            number = reader.line_num + 1
    except csv.Error:
        return lines, number
    return lines, None


def workbook_grid(
    path: Path,
    name: str | None,
    wanted: set[str],
    run: Run,
    *,
    as_shown: bool,
    even_if_hidden: Collection[str] | None,
) -> Grid:
    """The lines of the worksheet that is named, or else of the one with the `wanted` columns."""
    sheets = read_workbook(path, run)
    if even_if_hidden is not None:
        sheets = [_unhidden(sheet, even_if_hidden) for sheet in sheets]
    if name is None:
        sheet = _likely_worksheet(path, sheets, wanted, run)
    else:
        sheet = _named_worksheet(path, sheets, name)

    def read(reading: Run) -> Grid:
        check_cells(sheet, display_path(path), reading)
        return Grid(_lines_of(path, sheet, as_shown=as_shown))

    shown = frozenset(sheet.hidden_rows), tuple(sheet.hidden_columns)
    return once(path, ("lines", sheet.name, shown, as_shown), run, read)


def _named_worksheet(path: Path, sheets: Sequence[Worksheet], name: str) -> Worksheet:
    for sheet in sheets:
        if match_key(sheet.name) == match_key(name):
            return sheet
    remedy = suggestion(name, (sheet.name for sheet in sheets))
    raise refusal(Place(display_path(path)), f"there is no worksheet {name!r}", remedy)


def _likely_worksheet(
    path: Path, sheets: Sequence[Worksheet], wanted: set[str], run: Run
) -> Worksheet:
    used = [sheet for sheet in sheets if sheet.visible and sheet.rows]
    if not used:
        return Worksheet("", visible=True)
    if len(used) == 1:
        return used[0]
    scores = []
    for sheet in used:
        scores.append(find_header(_lines_of(path, sheet, most=_HEADER_WITHIN), wanted).score)
    likely = [sheet for sheet, score in zip(used, scores, strict=True) if 2 * score >= max(scores)]
    chosen, place = likely[0], Place(display_path(path))
    if len(likely) > 1:
        fault = f"several worksheets could be meant ({', '.join(each.name for each in likely)})"
        raise refusal(place, fault, f"name one, as in {path.name}#{chosen.name}")
    others = [sheet.name for sheet in used if sheet is not chosen]
    fault = f"only the worksheet {chosen.name} is read, and not {', '.join(others)}"
    run.report(place, fault, f"name the one that you want, as in {path.name}#{others[0]}", "note")
    return chosen


def _unhidden(sheet: Worksheet, columns: Collection[str]) -> Worksheet:
    """The worksheet with all its rows shown, and the columns that have these names."""
    names, hidden = set(map(match_key, columns)), hidden_columns(sheet)
    for number in sorted(sheet.rows)[:_HEADER_WITHIN]:
        hidden -= {n for n, cell in sheet.rows[number].items() if match_key(cell.plain) in names}
    return replace(sheet, hidden_rows=set(), hidden_columns=[range(n, n + 1) for n in hidden])


def _lines_of(
    path: Path, sheet: Worksheet, *, as_shown: bool = False, most: int | None = None
) -> list[Line]:
    rows = list(seen_rows(sheet).items())[:most]
    columns = sorted(set().union(*(row for _, row in rows)))
    if len(columns) > MOST_COLUMNS:
        fault = f"there are over {MOST_COLUMNS:,} columns"
        raise refusal(Place(display_path(path)), fault, "remove some")
    lines = []
    for number, row in rows:
        texts = {n: tidy_cell(cell.shown if as_shown else cell.plain) for n, cell in row.items()}
        if any(texts.values()):
            lines.append(Line(number + 1, [texts.get(column, "") for column in columns]))
        if len(lines) > MOST_ROWS:
            break
    return lines
