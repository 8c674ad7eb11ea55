"""Opens xlsx and ods files, and gives their cells as text."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from printer.files import MOST_BYTES, display_path
from printer.problems import Place, Problem, Problems, refusal

MOST_UNPACKED = 200_000_000
# The reader holds a worksheet as one rectangle, however little of it is filled.
MOST_CELLS = 5_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"

Cell = tuple[int, int]


class Workbook:
    def __init__(self, path: Path) -> None:
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

        self.path, self.place = path, Place(display_path(path))
        self.warnings = Problems()
        self._errors = CalamineError, OSError, zipfile.BadZipFile, ElementTree.ParseError
        # What an ods file shows in each cell that is not text, by worksheet.
        self._shown: dict[str, dict[Cell, str]] = {}
        try:
            self._check_size()
            self._book = CalamineWorkbook.from_path(path)
        except (*self._errors, ValueError, RuntimeError) as error:
            raise self._unreadable(error) from None
        sheets = self._book.sheets_metadata
        self.names = [sheet.name for sheet in sheets]
        self.visible = [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible]

    def _unreadable(self, error: Exception) -> Exception:
        remedy = "check the path, or save it again as xlsx, ods or CSV"
        return refusal(self.place, f"this cannot be read as a workbook ({error})", remedy)

    def _check_size(self) -> None:
        if self.path.stat().st_size > MOST_BYTES:
            raise refusal(self.place, f"the file is over {MOST_BYTES // 10**6} MB", "split it")
        if not zipfile.is_zipfile(self.path):
            return
        with zipfile.ZipFile(self.path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                fault = f"the file unpacks to over {MOST_UNPACKED // 10**6} MB"
                raise refusal(self.place, fault, "split it")
            for name in archive.namelist():
                if name == "content.xml":
                    self._read_ods(ElementTree.fromstring(archive.read(name)))
                elif name.endswith(".xml"):
                    self._check_xlsx(archive.read(name))

    def _check_extent(self, rows: int, columns: int) -> None:
        if rows * columns > MOST_CELLS:
            fault = f"a worksheet reaches to row {rows:,} and column {columns:,}"
            raise refusal(self.place, fault, "clear the stray cells far from the table")

    def _check_xlsx(self, xml: bytes) -> None:
        for tag in re.findall(rb"<c\s([^<>]*)><f[^<>]*>[^<]*</f>(?:<v\s*/>|<v></v>)?</c>", xml):
            if b't="str"' not in tag and (cell := re.search(rb'r="([A-Z]+)(\d+)"', tag)):
                fault = f"the formula in column {cell[1].decode()} has never been worked out"
                place = Place(self.place.file, int(cell[2]))
                self.warnings.add(place, fault, "open the file and save it", warning=True)
        filled = re.findall(rb"<(?:\w+:)?c\s[^<>]*?\br=[\"']([A-Z]+)(\d{1,9})[^<>]*(?<!/)>", xml)
        if filled:
            letters = max({column for column, _ in filled}, key=lambda each: (len(each), each))
            columns = sum((letter - 64) * 26**i for i, letter in enumerate(letters[::-1][:8]))
            self._check_extent(max(int(row) for _, row in filled), columns)

    def _read_ods(self, root: ElementTree.Element) -> None:
        for table in root.iter(f"{_TABLE}table"):
            cells = self._shown[table.get(f"{_TABLE}name", "")] = {}
            widest = 0
            for rows, row in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
                for columns, cell in _repeated(iter(row), "columns"):
                    if kind := cell.get(f"{_OFFICE}value-type"):
                        widest = max(widest, columns.stop)
                        self._check_extent(rows.stop, widest)
                        text = " ".join("".join(p.itertext()) for p in cell.findall(f"{_TEXT}p"))
                        if kind != "string" and text and not text.startswith("###"):
                            cells |= {(r, c): text for r in rows for c in columns}

    def rows(self, name: str, most: int) -> list[list[str]]:
        """Each cell's value, whatever its format."""
        try:
            cells = self._book.get_sheet_by_name(name).to_python(False, nrows=most)
        except self._errors as error:
            raise self._unreadable(error) from None
        return [[_plain(value) for value in row] for row in cells]

    def as_shown(self, name: str, most: int) -> dict[Cell, str]:
        """The cells that a format changes, such as `15%`, `$5.00` and `007`."""
        if name in self._shown or self.path.suffix.lower() not in (".xlsx", ".xlsm"):
            return self._shown.get(name, {})
        import openpyxl

        cells = {}
        try:
            with warnings.catch_warnings(action="ignore"), self.path.open("rb") as file:
                sheet = openpyxl.load_workbook(file, read_only=True, data_only=True)[name]
                sheet.reset_dimensions()
                for r, row in enumerate(sheet.iter_rows(max_row=most)):
                    for c, cell in enumerate(row):
                        if text := self._formatted(cell.value, cell.number_format or "", r):
                            cells[r, c] = text
        except Exception as error:
            # openpyxl raises whatever its parsers do, and the values are still there to print.
            fault = f"the cells' formats cannot be read ({error}), so their plain values are used"
            self.warnings.add(self.place, fault, "save it again", warning=True)
        return cells

    def _formatted(self, value: Any, code: str, row: int) -> str | None:
        if isinstance(value, bool):
            return str(value).upper()
        if isinstance(value, datetime.datetime) and not re.search("d.*y|y.*d|h", code.lower()):
            fault = (
                f"a cell holds the date {value:%Y-%m-%d}, which may have been typed as 1-2 or 1/2"
            )
            remedy = "if so, format the column as text and type it again"
            self.warnings.append(Problem(Place(self.place.file, row + 1), fault, remedy, True))
        return format_number(value, code) if isinstance(value, int | float) else None


def _repeated(
    elements: Iterator[ElementTree.Element], what: str
) -> Iterator[tuple[range, ElementTree.Element]]:
    start = 0
    for element in elements:
        count = int(element.get(f"{_TABLE}number-{what}-repeated", 1))
        yield range(start, start + count), element
        start += count


def _plain(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        # A spreadsheet shows fifteen digits, which hides the error of binary fractions.
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, datetime.time):
        return value.isoformat("minutes")
    return str(value)


def format_number(value: float, code: str) -> str | None:
    """A number in one of Excel's everyday formats, or None for any other format."""
    sections = re.findall(r'(?:"[^"]*"|\\.|[^;])+', code) or [""]
    chosen = 1 if value < 0 and len(sections) > 1 else 2 if not value and len(sections) > 2 else 0
    pieces = re.findall(
        r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|[#0][#0,]*(?:\.[#0]+)?|.', sections[chosen]
    )
    if sum(piece[0] in "#0" or piece == "General" for piece in pieces) > 1:
        return None
    number = abs(Decimal(f"{value:.15g}")) * (100 if "%" in pieces else 1)
    text = "-" if value < 0 and not chosen else ""
    for piece in pieces:
        if piece == "General":
            text += _plain(float(number))
        elif piece[0] in "#0" and not piece.endswith(","):
            text += _digits(number, piece)
        elif piece[0] in '"\\':
            text += piece[1:].removesuffix('"')
        elif currency := re.match(r"\[\$([^-\]]*)", piece):
            text += currency[1]
        elif re.fullmatch(r"[#0].*|\[[<>=].*|[A-Za-z/@]", piece):
            return None
        elif piece[0] not in "_*[?":
            text += piece
    return text.strip() or None


def _digits(number: Decimal, pattern: str) -> str:
    whole, _, places = pattern[:60].partition(".")
    rounded = number.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=400))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(places.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")
