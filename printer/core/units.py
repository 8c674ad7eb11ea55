"""Reads lengths and sizes. Past this module every length is in points."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from printer.core.problems import BadValueError, suggestion

INCH = 72.0
# As many pixels to the inch as a printer can use.
PRINT_DPI = 300
MM = INCH / 25.4
# Smaller type cannot be read at the table.
TYPE_FLOOR = 6.0
# How far inside the trim text must stay, to survive a print shop's cut.
SAFE_ZONE = INCH / 8

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_LENGTH = re.compile(r'([-+]?(?:\d{1,6}(?:[.,]\d*)?|\.\d+))\s*(mm|cm|in|pt|")?')
_SMALLEST, _LARGEST = 10 * MM, 2000 * MM


@dataclass(frozen=True)
class Size:
    """A width and a height, with the name that they go by, if any."""

    width: float
    height: float
    name: str = ""

    def turned(self) -> "Size":
        """The same size on its side."""
        return Size(self.height, self.width, self.name)

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    def __str__(self) -> str:
        measure = f"{round(self.width / MM, 2):g} × {round(self.height / MM, 2):g} mm"
        return f"{self.name} ({measure})" if self.name else measure


PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH, "Letter"),
    "a4": Size(210 * MM, 297 * MM, "A4"),
    "legal": Size(8.5 * INCH, 14 * INCH, "Legal"),
    "a3": Size(297 * MM, 420 * MM, "A3"),
    "a5": Size(148 * MM, 210 * MM, "A5"),
    "tabloid": Size(11 * INCH, 17 * INCH, "Tabloid"),
}
CARDS = {
    "poker": Size(2.5 * INCH, 3.5 * INCH, "poker"),
    "bridge": Size(2.25 * INCH, 3.5 * INCH, "bridge"),
    "tarot": Size(2.75 * INCH, 4.75 * INCH, "tarot"),
    "mini-us": Size(41 * MM, 63 * MM, "mini-us"),
    "mini-euro": Size(44 * MM, 68 * MM, "mini-euro"),
    "index": Size(3 * INCH, 5 * INCH, "index"),
    "tile": Size(2 * INCH, 2 * INCH, "tile"),
}


def _lengths(*texts: str) -> list[float]:
    """Lengths of which only the last need carry the unit, as in `63x88mm`."""
    matches = [_LENGTH.fullmatch(text.strip().lower().replace("−", "-")) for text in texts]
    last_unit = matches[-1][2] if matches[-1] else None
    lengths = []
    for text, match in zip(texts, matches, strict=True):
        if not match:
            raise BadValueError(f"{text!r} is not a length", "write it like 3mm, 0.125in or 9pt")
        number = float(match[1].replace(",", "."))
        unit = match[2] or last_unit
        if number and not unit:
            remedy = f"write it like {match[1]}mm or {match[1]}in"
            raise BadValueError(f"{text!r} has no unit", remedy)
        lengths.append(number * _UNITS[unit or "pt"])
    return lengths


def parse_length(text: str) -> float:
    """A length such as `3mm`, which may not be negative."""
    (length,) = _lengths(text)
    if length < 0:
        raise BadValueError(f"{text!r} is negative", "give 0 or more")
    return length


def parse_square(text: str) -> float:
    """The side of a map's square."""
    side = parse_length(text)
    if not 5 * MM <= side <= 100 * MM:
        raise BadValueError(f"{text!r} is out of range", "give 5mm to 100mm")
    return side


def parse_offset(text: str) -> tuple[float, float]:
    """How far right and how far down, as in `0.5mm,-1mm`."""
    if text.count(",") != 1:
        raise BadValueError(f"{text!r} is not two lengths", "write it like 0.5mm,-1mm")
    right, down = _lengths(*text.split(","))
    return right, down


def parse_gap(text: str) -> tuple[float, float]:
    """One length, or two as in `3mmx0`, for between columns and between rows."""
    lengths = _lengths(*re.split("[x×]", text.lower(), maxsplit=1))
    if min(lengths) < 0:
        raise BadValueError(f"{text!r} is negative", "give 0 or more")
    return lengths[0], lengths[-1]


def parse_size(text: str, named: Mapping[str, Size]) -> Size:
    """One of the `named` sizes, or a width and a height such as `63x88mm`."""
    key = text.strip().lower()
    if key in named:
        return named[key]
    sides = re.split("[x×]", key)
    if len(sides) != 2 or not re.match(r"[\d.]", key):
        raise BadValueError(f"no size is called {text!r}", suggestion(text, [*named, "63x88mm"]))
    width, height = _lengths(*sides)
    if not (_SMALLEST <= width <= _LARGEST and _SMALLEST <= height <= _LARGEST):
        raise BadValueError(f"{text!r} is out of range", "keep each side between 10mm and 2000mm")
    return Size(width, height)


def length_text(length: float) -> str:
    """A length as `parse_length` takes it."""
    return f"{round(length / MM, 3):zg}mm"


def size_text(size: Size) -> str:
    """A size as `parse_size` takes it."""
    return size.name.lower() or f"{length_text(size.width)}x{length_text(size.height)}"


@dataclass(frozen=True)
class Crop:
    """How much is cut off each side of a picture, as a share of its width or its height."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """The share of the width that is kept."""
        return 1 - self.left - self.right

    @property
    def height(self) -> float:
        """The share of the height that is kept."""
        return 1 - self.top - self.bottom


def parse_crop(text: str) -> Crop:
    """Read the percentages to cut off the left, top, right and bottom. One stands for all four."""
    parts = text.replace("%", " ").replace(",", " ").split()
    if len(parts) in (1, 4) and all(re.fullmatch(r"\d\d?(\.\d+)?", part) for part in parts):
        crop = Crop(*(float(part) / 100 for part in (parts * 4)[:4]))
        if min(crop.width, crop.height) >= 0.05:
            return crop
    remedy = "give the percent to cut off the left, top, right and bottom, as in 5 10 5 10"
    raise BadValueError(f"{text!r} is not a crop that leaves a picture", remedy)
