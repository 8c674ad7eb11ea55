"""Mends what the engines leave in embedded fonts that a validator refuses. No page changes."""

from collections.abc import Iterator
from io import BytesIO

import pikepdf
from pikepdf import Array, Dictionary, Name


def mend_fonts(pdf: pikepdf.Pdf) -> None:
    seen: set[tuple[int, int]] = set()
    for page in pdf.pages:
        for font in _fonts(page.obj, seen):
            if "/CIDToGIDMap" not in font:
                font.CIDToGIDMap = Name.Identity
            _match_widths(font)


def _fonts(holder: pikepdf.Object, seen: set[tuple[int, int]]) -> Iterator[pikepdf.Object]:
    resources = holder.get("/Resources", Dictionary())
    for kind in ("/Font", "/XObject"):
        for each in resources.get(kind, Dictionary()).as_dict().values():
            if each.objgen not in seen:
                seen.add(each.objgen)
                parts = each.get("/DescendantFonts", Array()).as_list()
                yield from (part for part in parts if part.Subtype == Name.CIDFontType2)
                yield from _fonts(each, seen)


def _match_widths(font: pikepdf.Object) -> None:
    """WeasyPrint measures a variable font at one weight, and may embed it at another."""
    from fontTools.ttLib import TTFont

    stream = font.FontDescriptor.get("/FontFile2")
    # Only a font that was variable has this table.
    if stream is None or b"STAT" not in (content := stream.read_bytes())[:512]:
        return
    program = TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False)
    names, metrics = program.getGlyphOrder(), program["hmtx"]
    runs = list(font.get("/W", Array()).as_list())
    # plutoprint lists its widths in another form, and has them right.
    if not all(isinstance(run, Array) for run in runs[1::2]):
        return
    for first, widths in zip(runs[::2], runs[1::2], strict=True):
        for name, width in zip(names[int(first) :], widths.as_list(), strict=False):
            metrics[name] = (
                round(float(width) * program["head"].unitsPerEm / 1000),
                metrics[name][1],
            )
    program.save(file := BytesIO())
    stream.write(file.getvalue())
    stream.Length1 = len(file.getvalue())
