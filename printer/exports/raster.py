"""Pictures of laid-out pages."""

import threading
from collections import OrderedDict
from io import BytesIO
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from printer.press.leaves import Leaf

# PDFium may not be entered by two threads at once.
_lock = threading.Lock()
_open: OrderedDict[bytes, Any] = OrderedDict()


def _page(leaf: Leaf) -> Any:
    if leaf.pdf not in _open:
        _open[leaf.pdf] = pdfium.PdfDocument(leaf.pdf)
        _open[leaf.pdf].init_forms()
        if len(_open) > 8:
            _open.popitem(last=False)[1].close()
    return _open[leaf.pdf][leaf.index]


def picture(leaf: Leaf, pixels: tuple[int, int], inset: float = 0) -> Image.Image:
    """The page, less `inset` points at each edge, in exactly that many pixels."""
    with _lock:
        page = _page(leaf)
        width, height = page.get_size()
        page.set_cropbox(inset, inset, width - inset, height - inset)
        page.close()
        # The crop is read when a page is loaded.
        page = _page(leaf)
        bitmap = pdfium.PdfBitmap.new_native(*pixels, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
        where = 0, 0, *pixels, 0, raw.FPDF_ANNOT
        raw.FPDF_RenderPageBitmap(bitmap, page, *where)
        if page.formenv:
            raw.FPDF_FFLDraw(page.formenv, bitmap, page, *where)
        image: Image.Image = bitmap.to_pil().convert("RGB")
        page.set_cropbox(0, 0, width, height)
        page.close()
        bitmap.close()
    return image


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    with _lock:
        document = pdfium.PdfDocument(pdf)
        sizes = [document.get_page_size(index) for index in range(len(document))]
        document.close()
    return sizes


def png(image: Image.Image, dpi: float | None = None) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3, **({"dpi": (dpi, dpi)} if dpi else {}))
    return file.getvalue()
