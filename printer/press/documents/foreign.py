"""Fits a PDF that was made elsewhere to the paper, and keeps nothing of it but what it shows."""

from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name

from printer.press.documents.flatten import PRINT_AGAIN, flatten
from printer.press.geometry.grid import Rect
from printer.problems import Place, refusal
from printer.units import Size

# Where a drawing may hold scripts, attachments, or notes on who made it.
_UNSEEN = ("/AA", "/AF", "/Metadata", "/PieceInfo", "/Ref", "/StructParent", "/StructParents")


def fitted_pdf(content: bytes, place: Place, paper: Size, room: Rect) -> bytes:
    """Each page fills the `room`, turned if that makes it larger."""
    try:
        with pikepdf.open(BytesIO(content), attempt_recovery=False) as source:
            _check(source, place)
            flatten(source, place)
            pdf = pikepdf.new()
            for page in source.pages:
                _add(pdf, page, paper, room)
            for each in pdf.objects:
                if isinstance(each, Dictionary | pikepdf.Stream):
                    for key in each.keys() & set(_UNSEEN):
                        del each[key]
            pdf.save(file := BytesIO(), deterministic_id=True)
            return file.getvalue()
    except pikepdf.PasswordError:
        raise refusal(place, "the PDF is encrypted", "ask for a copy with no password") from None
    except (pikepdf.PdfError, ValueError, TypeError, AttributeError, KeyError, ZeroDivisionError):
        raise refusal(place, "this is not a PDF, or it is damaged", PRINT_AGAIN) from None


def _check(source: pikepdf.Pdf, place: Place) -> None:
    if source.is_encrypted:
        raise pikepdf.PasswordError
    source.get_warnings()
    for page in source.pages:
        pikepdf.parse_content_stream(page, "Do")
    if source.get_warnings() or not source.pages:
        raise ValueError
    layers = source.Root.get("/OCProperties", Dictionary()).get("/D", Dictionary())
    # Layers do not survive being joined to other pages, so a hidden one would show.
    if len(layers.get("/OFF", Array())) or layers.get("/BaseState") == Name.OFF:
        raise refusal(place, "the PDF has hidden layers", PRINT_AGAIN)
    if source.Root.get("/NeedsRendering"):
        raise refusal(place, "the PDF is a form that only some viewers can draw", PRINT_AGAIN)


def _add(pdf: pikepdf.Pdf, page: pikepdf.Page, paper: Size, room: Rect) -> None:
    form = page.as_form_xobject(handle_transformations=False)
    shown, whole = pikepdf.Rectangle(page.cropbox), pikepdf.Rectangle(page.mediabox)
    xs = sorted((shown.llx, shown.urx, whole.llx, whole.urx))[1:3]
    ys = sorted((shown.lly, shown.ury, whole.lly, whole.ury))[1:3]
    form.BBox = Array([xs[0], ys[0], xs[1], ys[1]])
    size, turn = Size(xs[1] - xs[0], ys[1] - ys[0]), -int(page.obj.get("/Rotate", 0))
    size = size.turned() if turn % 180 else size
    if size.landscape:
        size, turn = size.turned(), turn + 90
    scale = min(room.width / size.width, room.height / size.height)
    middle = room.left + room.width / 2, paper.height - room.top - room.height / 2
    # Each step is applied before those to its left.
    matrix = pikepdf.Matrix().translated(*middle).scaled(scale, scale).rotated(turn)
    matrix = matrix.translated(-sum(xs) / 2, -sum(ys) / 2)
    sheet = pdf.add_blank_page(page_size=(paper.width, paper.height))
    sheet.obj.Resources = Dictionary(XObject=Dictionary(Own=pdf.copy_foreign(form)))
    sheet.obj.Contents = pdf.make_stream(b"q %b cm /Own Do Q" % matrix.encode())
