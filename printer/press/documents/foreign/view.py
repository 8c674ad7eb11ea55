"""A page with some of its annotations and layers, at the size that it will be printed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any, Self

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name, Rectangle
from PIL.Image import Image

from printer.core.units import Size
from printer.files.pdfium import open_page, open_pdf, picture_of
from printer.press.documents.foreign.layers import Layer, Layers
from printer.press.documents.foreign.looks import look_of, rectangle_of

_NO_ROTATE = 16
# Pixels to a point, in the pictures that are compared.
ZOOM = 2


@dataclass(frozen=True)
class View:
    """One way of showing a page of someone else's PDF."""

    source: pikepdf.Pdf
    # The page's own drawing, with its /Rotate, and what brings it to `size`.
    content: pikepdf.Object
    rotation: int
    matrix: Matrix
    size: Size
    is_cropped: bool
    layers: Layers
    # Whether it was wider than tall, and has been given a quarter turn to the left.
    is_turned: bool
    layers_on: frozenset[Layer] = frozenset()
    annotations: tuple[pikepdf.Object, ...] = ()

    @classmethod
    def of(cls, source: pikepdf.Pdf, page: pikepdf.Page, layers: Layers, room: Size) -> Self:
        """The page fitted to a room, with no annotation, and no layer switched on."""
        page.remove_unreferenced_resources()
        content = page.as_form_xobject(handle_transformations=False)
        shown, whole = Rectangle(page.cropbox), Rectangle(page.mediabox)
        # The middle two of the four edges bound what the two boxes share.
        xs = sorted((shown.llx, shown.urx, whole.llx, whole.urx))[1:3]
        ys = sorted((shown.lly, shown.ury, whole.lly, whole.ury))[1:3]
        content.BBox = Array([xs[0], ys[0], xs[1], ys[1]])
        rotation = int(page.obj.get("/Rotate", 0))
        size, turn = Size(xs[1] - xs[0], ys[1] - ys[0]), -rotation
        if turn % 180:
            size = size.turned()
        is_turned = size.landscape
        if is_turned:
            size, turn = size.turned(), turn + 90
        scale = min(room.width / size.width, room.height / size.height)
        size = Size(size.width * scale, size.height * scale)
        # Each step is applied before those to its left.
        matrix = Matrix().translated(size.width / 2, size.height / 2).scaled(scale, scale)
        matrix = matrix.rotated(turn).translated(-sum(xs) / 2, -sum(ys) / 2)
        return cls(source, content, rotation, matrix, size, shown != whole, layers, is_turned)

    @cached_property
    def form(self) -> pikepdf.Object:
        """All of it as one drawing. Each part is a form, so that none can move the next."""
        drawn, layers = Dictionary(Page=self.content), Dictionary()
        steps = [b"%b cm /Page Do" % self.matrix.encode()]
        for n, annotation in enumerate(self.annotations):
            look = look_of(annotation)
            drawn[f"/A{n}"] = look
            step = b"q %b cm /A%d Do Q" % (self._placing(annotation, look).encode(), n)
            if Name.OC in annotation:
                layers[f"/L{n}"] = annotation.OC
                step = b"/OC /L%d BDC %b EMC" % (n, step)
            steps.append(step)
        return self.source.make_stream(
            b"\n".join(steps),
            Type=Name.XObject,
            Subtype=Name.Form,
            BBox=[0, 0, self.size.width, self.size.height],
            Resources=Dictionary(XObject=drawn, Properties=layers),
        )

    def _placing(self, annotation: pikepdf.Object, look: pikepdf.Object) -> Matrix:
        """Stretch an appearance over its rectangle, as ISO 32000 says in 12.5.5."""
        own = Matrix(*map(float, look.get("/Matrix", Array([1, 0, 0, 1, 0, 0])).as_list()))
        box, rect = own.transform(rectangle_of(look.BBox)), rectangle_of(annotation.Rect)
        matrix = Matrix().translated(rect.llx, rect.ury)
        if int(annotation.get("/F", 0)) & _NO_ROTATE:
            matrix = matrix.rotated(self.rotation)
        matrix = matrix.scaled(rect.width / (box.width or 1), rect.height / (box.height or 1))
        return matrix.translated(-box.llx, -box.ury)

    def has_hidden_layers(self) -> bool:
        """Whether anything on it may be left out because of its layer."""
        if not self.layers.all:
            return False
        hidden = self.layers.all.keys() - self.layers_on
        for thing in _reached_from(self.form):
            if thing.objgen in hidden or thing.get("/Type") == Name.OCMD:
                return True
        return False

    @cached_property
    def _pdf(self) -> bytes:
        pdf = pikepdf.new()
        page = pdf.add_blank_page(page_size=(self.size.width, self.size.height))
        page.obj.Resources = Dictionary(XObject=Dictionary(Own=pdf.copy_foreign(self.form)))
        page.obj.Contents = pdf.make_stream(b"/Own Do")
        layers = {key: pdf.copy_foreign(each) for key, each in self.layers.all.items()}
        off = [each for key, each in layers.items() if key not in self.layers_on]
        pdf.Root.OCProperties = Dictionary(OCGs=list(layers.values()), D=Dictionary(OFF=off))
        # PDFium would give these words in place of those that are drawn, and in the wrong place.
        for each in pdf.objects:
            is_form = isinstance(each, pikepdf.Stream) and each.get("/Subtype") == Name.Form
            content = each.read_bytes() if is_form else b""
            if b"/ActualText" in content:
                each.write(content.replace(b"/ActualText", b"/Unread"))
        file = BytesIO()
        pdf.save(file, compress_streams=False)
        return file.getvalue()

    @contextmanager
    def opened(self) -> Iterator[Any]:
        """Open it as a page of PDFium's."""
        with open_pdf(self._pdf) as document, open_page(document, 0) as page:
            yield page

    def picture(self, zoom: float = ZOOM) -> Image:
        """Draw it as a viewer prints it."""
        with self.opened() as page:
            return printed_picture(page, zoom)

    def pixel_box(self, box: Rectangle) -> tuple[int, int, int, int]:
        """Where a box on the fitted page lies in what `printed_picture` draws."""
        top, bottom = self.size.height - box.ury, self.size.height - box.lly
        left, right = round(box.llx * ZOOM), round(box.urx * ZOOM)
        top, bottom = round(top * ZOOM), round(bottom * ZOOM)
        # A dash is thinner than a pixel, and may fall on either side of one.
        if bottom - top < 2:
            top, bottom = top - 1, bottom + 1
        if right - left < 2:
            left, right = left - 1, right + 1
        return left, top, right, bottom


def printed_picture(page: Any, zoom: float = ZOOM) -> Image:
    """Draw one of PDFium's pages as a viewer prints it."""
    return picture_of(page, scale=zoom, optimize_mode="print")


def _reached_from(start: pikepdf.Object) -> Iterator[pikepdf.Object]:
    """Every dictionary and stream that a drawing uses."""
    waiting, met = [start], set[tuple[int, int]]()
    while waiting:
        thing = waiting.pop()
        if not isinstance(thing, Array | Dictionary | pikepdf.Stream) or thing.objgen in met:
            continue
        if thing.is_indirect:
            met.add(thing.objgen)
        if isinstance(thing, Array):
            waiting += thing.as_list()
        else:
            yield thing
            waiting += [value for key, value in thing.items() if key not in ("/P", "/Parent")]
