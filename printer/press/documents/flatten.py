"""Draws a PDF's form fields and stamps into its pages, with the values that were typed."""

from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name
from reportlab.lib.utils import simpleSplit

from printer.press.documents.filled_forms import field_text, inherited
from printer.press.pdf.canvas import FONT, font_of
from printer.press.pdf.drawing import Drawing
from printer.press.pdf.pages import PageStore
from printer.problems import Place, refusal
from printer.units import Size

_HIDDEN, _PRINT, _NO_VIEW = 2, 4, 32
_MULTILINE, _PASSWORD, _PUSH_BUTTON = 1 << 12, 1 << 13, 1 << 16
_PADDING = 2
PRINT_AGAIN = "open it in a viewer, and print it to a new PDF"
_LEADING = 1.15


def flatten(pdf: pikepdf.Pdf, place: Place) -> None:
    form, store = pdf.Root.get("/AcroForm", Dictionary()), PageStore(pdf)
    # The program that filled it in left the drawing to the viewer.
    is_stale = bool(form.get("/NeedAppearances"))
    for page in pdf.pages:
        for each in page.obj.get("/Annots", Array()).as_list():
            is_field = isinstance(each, Dictionary) and each.get("/Subtype") == Name.Widget
            if is_field and not int(each.get("/F", 0)) & (_HIDDEN | _NO_VIEW):
                _prepare(each, store, place, is_stale=is_stale)
    if is_stale:
        form.NeedAppearances = False
    pdf.flatten_annotations("print")


def _prepare(widget: pikepdf.Object, store: PageStore, place: Place, *, is_stale: bool) -> None:
    flags, value = int(inherited(widget, "/Ff") or 0), inherited(widget, "/V")
    looks = widget.get("/AP", Dictionary()).get("/N")
    if value is None or flags & _PASSWORD:
        return
    if inherited(widget, "/FT") == Name.Btn:
        state = "/" + str(value).lstrip("/")
        if flags & _PUSH_BUTTON:
            return
        if isinstance(looks, Dictionary):
            widget.AS = Name(state) if state in looks else Name.Off
        text = "X" if looks is None and state not in ("/Off", "/") else None
    else:
        is_drawn = isinstance(looks, pikepdf.Stream) and any(
            mark in looks.read_bytes() for mark in (b"Tj", b"TJ", b"Do")
        )
        is_typed = inherited(widget, "/FT") in (Name.Tx, Name.Ch)
        text = _shown(widget, value) if is_typed and (is_stale or not is_drawn) else None
    widget.F = int(widget.get("/F", 0)) | _PRINT
    if text is not None:
        widget.AP = Dictionary(N=_drawn(widget, text, store, place, wraps=bool(flags & _MULTILINE)))


def _shown(widget: pikepdf.Object, value: Any) -> str:
    """A choice may store one word and show another."""
    pairs = [each for each in inherited(widget, "/Opt") or () if isinstance(each, Array)]
    names = {str(stored): str(shown) for stored, shown in pairs}
    texts = map(field_text, value.as_list() if isinstance(value, Array) else [value])
    return ", ".join(names.get(text, text) for text in texts)


def _drawn(
    widget: pikepdf.Object, text: str, store: PageStore, place: Place, *, wraps: bool
) -> pikepdf.Object:
    """qpdf can draw a value too, but only on one line and in Latin-1."""
    font, box = font_of(FONT), pikepdf.Rectangle(Array(widget.Rect.as_list()))
    if lacking := [c for c in text if not c.isspace() and ord(c) not in font.face.charToGlyph]:
        fault = f"a form field holds {lacking[0]!r}, which the PDF does not draw"
        raise refusal(place, fault, PRINT_AGAIN)
    turn = int(widget.get("/MK", Dictionary()).get("/R", 0))
    size = Size(abs(box.width) or 1, abs(box.height) or 1)
    size = size.turned() if turn % 180 else size
    room, points = size.width - 2 * _PADDING, 11.0
    while True:
        lines = simpleSplit(text, FONT, points, room) if wraps else [" ".join(text.split())]
        widest = max((font.stringWidth(line, points) for line in lines), default=0)
        if points < 2 or (widest <= room and len(lines) * points * _LEADING <= size.height):
            break
        points *= 0.94
    drawing, align = Drawing(size), int(inherited(widget, "/Q") or 0) / 2
    drawing.canvas.setFont(FONT, points)
    top = size.height if wraps else (size.height + points * _LEADING) / 2
    for n, line in enumerate(lines):
        x = _PADDING + align * (room - font.stringWidth(line, points))
        drawing.canvas.drawString(x, top - (n * _LEADING + 0.88) * points, line)
    look = store.named(drawing.as_page())[1]
    look.Matrix = Array(pikepdf.Matrix().rotated(turn).shorthand)
    return look
