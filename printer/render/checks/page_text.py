"""Reads the text of a PDF's page with PDFium: each letter's box, and each run's size and font."""

import ctypes
import math
import re
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from printer.render.engines.interface import Box

# Rounding, and the overhang of an italic letter, are not overflow.
SLACK = 0.8
_TIP = 0.1
_TAIL = 0.1
_WORD = re.compile(r"\S+")
_ADDRESS, _INT = ctypes.c_void_p, ctypes.c_int


def _by_address(function: Any, result: Any, *arguments: Any) -> Any:
    """Called for every letter, it is several times as fast with addresses as with pointers."""
    return ctypes.PYFUNCTYPE(result, *arguments)(ctypes.cast(function, _ADDRESS).value or 0)


_code_of = _by_address(raw.FPDFText_GetUnicode, ctypes.c_uint, _ADDRESS, _INT)
_object_of = _by_address(raw.FPDFText_GetTextObject, _ADDRESS, _ADDRESS, _INT)
_box_of = _by_address(raw.FPDFText_GetCharBox, _INT, _ADDRESS, _INT, *[_ADDRESS] * 4)
_size_of = _by_address(raw.FPDFText_GetFontSize, ctypes.c_double, _ADDRESS, _INT)
_matrix_of = _by_address(raw.FPDFText_GetMatrix, _INT, _ADDRESS, _INT, _ADDRESS)
_colour_of = _by_address(raw.FPDFText_GetFillColor, _INT, _ADDRESS, _INT, *[_ADDRESS] * 4)
_font_of = _by_address(raw.FPDFTextObj_GetFont, _ADDRESS, _ADDRESS)
_clip_of = _by_address(raw.FPDFPageObj_GetClipPath, _ADDRESS, _ADDRESS)
_paths_in = _by_address(raw.FPDFClipPath_CountPaths, _INT, _ADDRESS)


@dataclass(slots=True)
class Run:
    """Letters that were drawn together, in one font."""

    text: str
    # Its places among the page's letters. Any spaces in it have empty boxes.
    letters: range
    size: float
    font: str
    # Whether some of it is cut off. A run that is wholly cut off is left out.
    clipped: bool
    # How dark it is, from 0 to 1.
    darkness: float
    box: Box


@dataclass
class PageText:
    width: float
    height: float
    # It has the spaces and line ends that PDFium infers. Each list has an entry for each.
    text: str
    lefts: list[float]
    bottoms: list[float]
    rights: list[float]
    tops: list[float]
    runs: list[Run]
    # Where each letter's baseline starts, if that was asked for.
    origins: list[tuple[float, float]]


@contextmanager
def open_pdf(pdf: bytes) -> Iterator[Any]:
    with closing(pdfium.PdfDocument(pdf)) as document:
        yield document


def read_page(document: Any, index: int, *, origins: bool = False) -> PageText:
    with closing(document[index]) as page, closing(page.get_textpage()) as text_page:
        handle, count = ctypes.cast(text_page.raw, _ADDRESS).value, text_page.count_chars()
        places = range(count)
        text = _text(text_page.raw, handle, count)
        sides = [(ctypes.c_double * count)() for _ in range(4)]
        slots = (range(at := ctypes.addressof(side), at + 8 * count, 8) for side in sides)
        deque(map(_box_of, repeat(handle), places, *slots), 0)
        lefts, rights, bottoms, tops = (side[:] for side in sides)
        runs = list(_runs(handle, text, (lefts, bottoms, rights, tops)))
        starts = [_origin(text_page.raw, i) for i in places] if origins else []
        width, height = page.get_size()
    return PageText(width, height, text, lefts, bottoms, rights, tops, runs, starts)


def _text(text_page: Any, handle: int | None, count: int) -> str:
    units = (ctypes.c_ushort * (count + 1))()
    written = raw.FPDFText_GetText(text_page, 0, count, units) - 1
    text = bytes(units)[: 2 * written].decode("utf-16-le", "replace")
    # In one piece it leaves out control characters, and the letters would then be misnumbered.
    if len(text) != count:
        text = "".join(chr(min(_code_of(handle, i), 0x10FFFF)) for i in range(count))
    # A hyphen at the end of a line is given as one of these.
    return text.replace("\2", "-").replace("\ufffe", "-")


def _origin(text_page: Any, letter: int) -> tuple[float, float]:
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(text_page, letter, x, y)
    return x.value, y.value


def _objects(handle: int | None, text: str) -> Iterator[tuple[int, int, int]]:
    """Each text object, with where its letters start and end. Each lies on one line."""
    thing, start, end = None, 0, 0
    for word in _WORD.finditer(text):
        first, after = word.span()
        owner = _object_of(handle, after - 1)
        if owner == thing:
            end = after
            continue
        for i in range(first, after):
            if (found := _object_of(handle, i)) != thing:
                if thing:
                    yield thing, start, end
                thing, start = found, i
            end = i + 1
            if found == owner:
                end = after
                break
    if thing:
        yield thing, start, end


def _runs(handle: int | None, text: str, sides: tuple[list[float], ...]) -> Iterator[Run]:
    lefts, bottoms, rights, tops = sides
    fonts: dict[int, str] = {}
    matrix, colour = (ctypes.c_float * 6)(), (ctypes.c_uint * 4)()
    matrix_at, channels = (
        ctypes.addressof(matrix),
        range(at := ctypes.addressof(colour), at + 16, 4),
    )
    for thing, start, end in _objects(handle, text):
        if (seen := _seen(thing)) == "none":
            continue
        if (font := _font_of(thing)) not in fonts:
            fonts[font] = _font_name(font)
        _matrix_of(handle, start, matrix_at)
        _colour_of(handle, start, *channels)
        red, green, blue, alpha = colour
        yield Run(
            text[start:end],
            range(start, end),
            _size_of(handle, start) * math.hypot(matrix[2], matrix[3]),
            fonts[font],
            seen == "part",
            (1 - (red + green + blue) / 765) * alpha / 255,
            (
                min(lefts[start:end]),
                min(bottoms[start:end]),
                max(rights[start:end]),
                max(tops[start:end]),
            ),
        )


def _font_name(font: int) -> str:
    """Without the six letters that mark a subset."""
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(ctypes.cast(font, raw.FPDF_FONT), name, len(name))
    return name.value.decode(errors="replace").rpartition("+")[2]


def _seen(thing: int) -> str:
    """How much of a text object its clip leaves: all, part or none."""
    clip = _clip_of(thing)
    # PDFium drops a rectangular clip that cuts nothing off, so most objects have none.
    if (paths := _paths_in(clip) if clip else 0) < 1:
        return "all"
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(ctypes.cast(thing, raw.FPDF_PAGEOBJECT), *sides)
    left, bottom, right, top = (side.value for side in sides)
    seen = "all"
    for path in range(paths):
        xs, ys = _corners(ctypes.cast(clip, raw.FPDF_CLIPPATH), path)
        if not xs or left > max(xs) or right < min(xs) or bottom > max(ys) or top < min(ys):
            return "none"
        # A raised sign on a page's first line may lose its tip, and is still read.
        tip = top - max(ys) - _TIP * (top - bottom)
        # So may the tail of an italic letter that starts a line.
        tail = min(xs) - left - _TAIL * (top - bottom)
        if max(tail, right - max(xs), min(ys) - bottom, tip) > SLACK:
            seen = "part"
    return seen


def _corners(clip: Any, path: int) -> tuple[list[float], list[float]]:
    xs, ys, x, y = [], [], ctypes.c_float(), ctypes.c_float()
    for segment in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
        raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
        xs.append(x.value)
        ys.append(y.value)
    return xs, ys
