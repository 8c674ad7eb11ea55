"""Takes the cards back off the sheets of a PDF that `impose.py` made, and reads what each shows."""

import ctypes
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

import pikepdf
from PIL import ImageChops

from printer.core.units import MM, Size
from printer.files.pdfium import bounds_of, open_page, open_pdf, open_text, raw
from printer.press.pdf import raster
from printer.press.pdf.finish import draft_bytes
from printer.press.pdf.pages import PdfPage

# How far up from the edge of its art a card's foot reaches, and how far down its head.
_FOOT, _HEAD = 11 * MM, 21 * MM
# PDFium gives a hyphen at the end of a line as one of the first two.
_HYPHEN = re.compile(r"[\x02\ufffe]\s*|(?<=[^\W\d])[-‐]\s*(?=[^\W\d])")
# A path with no more points than this is a rule or a plain box.
_CORNERS = 5
_LARGEST_SYMBOL = 6 * MM

# Its start and its end. Each point is a complex number.
_Line = tuple[complex, complex]
# A path, as PDFium's kind of each segment with its point.
_Steps = tuple[tuple[int, complex], ...]


@dataclass(frozen=True)
class CutCard:
    """One piece of card."""

    front: PdfPage
    # Its own back, if that can be told, and otherwise all those on its sheet.
    backs: tuple[PdfPage, ...]


@dataclass(frozen=True)
class CutCards:
    """All that a PDF has. One that holds only backs has no `cards`."""

    cards: list[CutCard]
    backs: list[PdfPage]


@dataclass(frozen=True)
class Drawing:
    """An icon or a pattern, by measures that depend on neither its size nor the engine."""

    # The length of its outline, and where that balances, once it is stretched to a unit square.
    length: float
    centre: complex
    # Whether it is small enough to stand among words.
    is_small: bool

    def resembles(self, other: "Drawing") -> bool:
        """Whether the two are of one shape."""
        is_as_long = math.isclose(self.length, other.length, rel_tol=0.015)
        return is_as_long and abs(self.centre - other.centre) < 0.01


@dataclass(frozen=True)
class Face:
    """What one side of a card shows, whatever its type and its layout."""

    text: str
    # The part of the text that is along its top and bottom edges.
    rim: str
    colours: frozenset[str]
    # A digest of each picture.
    pictures: tuple[str, ...]
    drawings: tuple[Drawing, ...]


@dataclass(frozen=True)
class _Placed:
    """A face on a sheet."""

    # Its place among the PDF's different faces.
    number: int
    # As a share of the sheet's width.
    centre: float
    is_inverted: bool


def cut_cards(path: Path, *, has_backs: bool) -> CutCards:
    """Take a PDF's cards apart. `has_backs` says that backs were printed, here or in another."""
    with pikepdf.open(path) as pdf:
        is_two_sided = pdf.Root.ViewerPreferences.Duplex != pikepdf.Name.Simplex
        title = str(pdf.docinfo.Title)
        forms: dict[tuple[int, int], tuple[int, pikepdf.Object]] = {}
        sides = [_placed_on(page, forms) for page in pdf.pages]
        faces = _as_pages(pdf, [form for _, form in forms.values()])

    if is_two_sided:
        sheets = list(zip(sides[::2], sides[1::2], strict=False))
    elif title.endswith(", backs"):
        sheets = [([], side) for side in sides]
    elif has_backs and not title.endswith(", fronts"):
        sheets = [_unfolded(side) for side in sides]
    else:
        sheets = [(side, []) for side in sides]

    cards, every_back = [], []
    for fronts, placed_backs in sheets:
        backs = [PdfPage(faces, back.number) for back in placed_backs]
        every_back += backs
        for slot, front in enumerate(fronts):
            own = [backs[slot]] if len(backs) == len(fronts) else backs
            cards.append(CutCard(PdfPage(faces, front.number), tuple(own)))
    return CutCards(cards, list(dict.fromkeys(every_back)))


def _placed_on(
    page: pikepdf.Page, forms: dict[tuple[int, int], tuple[int, pikepdf.Object]]
) -> list[_Placed]:
    """The faces on one side of a sheet. Each new one is numbered, and added to the `forms`."""
    placed = []
    clip, is_inverted = None, False
    for step in pikepdf.parse_content_stream(page, "re cm Do"):
        operator, operands = str(step.operator), step.operands
        if operator == "re":
            clip = [float(each) for each in operands]
        elif operator == "cm":
            is_inverted = float(operands[0]) < 0
        elif clip:
            # Only a card is clipped. The guides are not.
            form = page.Resources.XObject[str(operands[0])]
            number, _ = forms.setdefault(form.objgen, (len(forms), form))
            left, _, width, _ = clip
            placed.append(
                _Placed(number, (left + width / 2) / float(page.mediabox[2]), is_inverted)
            )
            clip = None
    return placed


def _as_pages(pdf: pikepdf.Pdf, forms: list[pikepdf.Object]) -> bytes:
    """The PDF with a page for each form, in place of its sheets."""
    pages = []
    for form in forms:
        page = pikepdf.Dictionary(
            Type=pikepdf.Name.Page,
            Parent=pdf.Root.Pages,
            MediaBox=form.BBox,
            Resources=form.Resources,
            Contents=form,
        )
        pages.append(pdf.make_indirect(page))
    pdf.Root.Pages.Kids, pdf.Root.Pages.Count = pikepdf.Array(pages), len(pages)
    return draft_bytes(pdf)


def _unfolded(side: list[_Placed]) -> tuple[list[_Placed], list[_Placed]]:
    """The fronts and the backs of a sheet to fold. Backs are upside down, or else on the right."""
    backs = [each for each in side if each.is_inverted]
    if not backs:
        backs = [each for each in side if each.centre > 0.5]
    return side[: len(side) - len(backs)], backs


def read_faces(pages: list[PdfPage]) -> dict[PdfPage, Face]:
    """Read what each of some faces shows."""
    indices: dict[bytes, set[int]] = {}
    for page in pages:
        indices.setdefault(page.pdf, set()).add(page.index)
    faces = {}
    for pdf, wanted in indices.items():
        with open_pdf(pdf) as document:
            for index in wanted:
                with open_page(document, index) as opened:
                    faces[PdfPage(pdf, index)] = _face_of(opened)
    return faces


def _face_of(page: Any) -> Face:
    with open_text(page) as letters:
        # One glyph serves for two apostrophes, and may be read back as either.
        text = _HYPHEN.sub("", letters.get_text_range()).replace("ʼ", "’")
        rim = letters.get_text_bounded(top=_FOOT)
        rim += letters.get_text_bounded(bottom=page.get_height() - _HEAD)
    colours, pictures, paths = set(), [], []
    for thing in page.get_objects():
        colours.add(_colour(raw.FPDFPageObj_GetFillColor, thing))
        colours.add(_colour(raw.FPDFPageObj_GetStrokeColor, thing))
        if thing.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictures.append(sha256(thing.get_data(decode_simple=True)).hexdigest())
        elif thing.type == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPath_CountSegments(thing) > _CORNERS:
            paths.append(thing)
    return Face(text, rim, frozenset(colours), tuple(pictures), tuple(_drawings_of(paths)))


def _colour(getter: Any, thing: Any) -> str:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    getter(thing, red, green, blue, alpha)
    return f"#{red.value:02x}{green.value:02x}{blue.value:02x}"


def _drawings_of(paths: list[Any]) -> list[Drawing]:
    """The drawings among some paths, each once, though an engine may fill it and then stroke it."""
    drawings: list[Drawing] = []
    last_middle = 0j
    for path in paths:
        left, bottom, right, top = bounds_of(path)
        is_small = max(right - left, top - bottom) < _LARGEST_SYMBOL
        drawing = _measured(_steps_of(path), is_small)
        if not drawing:
            continue
        middle = complex(left + right, bottom + top) / 2
        if not (drawings and abs(middle - last_middle) < 1 and drawing.resembles(drawings[-1])):
            drawings.append(drawing)
        last_middle = middle
    return drawings


def _steps_of(path: Any) -> _Steps:
    x, y = ctypes.c_float(), ctypes.c_float()
    steps = []
    for n in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, n)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        steps.append((raw.FPDFPathSegment_GetType(segment), complex(x.value, y.value)))
    return tuple(steps)


# Most of a deck's cards have the same emblems in the same places.
@lru_cache(maxsize=256)
def _measured(steps: _Steps, is_small: bool) -> Drawing | None:
    """Measure a path. A large one that keeps to its own edges is a border, and gives None."""
    lines = _in_unit_square(_lines_of(steps))
    # How far out towards an edge the innermost point is.
    innermost = min((max(abs(end.real), abs(end.imag)) for _, end in lines), default=1)
    if not lines or (innermost > 1 / 3 and not is_small):
        return None
    length = sum(abs(end - start) for start, end in lines)
    centre = sum((start + end) / 2 * abs(end - start) for start, end in lines) / length
    # The engines differ in which way is up.
    return Drawing(length, complex(centre.real, abs(centre.imag)), is_small)


def _in_unit_square(lines: list[_Line]) -> list[_Line]:
    """Lines stretched to fill a square of side 1 round the origin, or none if they are flat."""
    points = list(chain.from_iterable(lines)) or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    if not width or not height:
        return []
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2

    def moved(point: complex) -> complex:
        return complex((point - middle).real / width, (point - middle).imag / height)

    return [(moved(start), moved(end)) for start, end in lines if start != end]


def _lines_of(steps: _Steps) -> list[_Line]:
    """A path as straight lines."""
    lines: list[_Line] = []
    # Where the pen is, and then the points of a curve that has been started.
    points = [0j]
    for kind, point in steps:
        points.append(point)
        if kind == raw.FPDF_SEGMENT_LINETO:
            lines.append((points[0], points[-1]))
        elif kind == raw.FPDF_SEGMENT_BEZIERTO:
            if len(points) < 4:
                continue
            lines += pairwise(_on_curve(points, step / 6) for step in range(7))
        points = points[-1:]
    return lines


def _on_curve(points: list[complex], t: float) -> complex:
    a, b, c, d = points
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def look_alike(first: PdfPage, second: PdfPage, card: Size) -> bool:
    """Whether two faces could not be told apart, once they are cut out."""
    pixels = round(card.width), round(card.height)
    pictures = []
    for page in (first, second):
        bleed = max(0, raster.page_size(page)[0] - card.width) / 2
        pictures.append(raster.picture(page, pixels, bleed))
    differences = ImageChops.difference(*pictures).convert("L").histogram()
    # The two engines smooth an edge differently.
    return sum(differences[32:]) < pixels[0] * pixels[1] / 500
