"""A face on each page, with its trim and bleed marked as a print shop expects."""

from collections.abc import Sequence

import pikepdf

from printer.press.finish import finished
from printer.press.leaves import Forms, Leaf, Side
from printer.units import Size


def singles_pdf(
    leaves: Sequence[Leaf | None], card: Size, bleed: float, art_bleed: float, title: str
) -> bytes:
    """None is a blank page, which keeps the fronts and the backs in step."""
    pdf = pikepdf.new()
    forms = Forms(pdf)
    for leaf in leaves:
        side = Side(forms, card.width + 2 * bleed, card.height + 2 * bleed)
        if leaf:
            side.place(leaf, bleed - art_bleed, bleed - art_bleed)
        page = side.finish()
        page.BleedBox = page.MediaBox
        page.TrimBox = [
            round(each, 4) for each in (bleed, bleed, bleed + card.width, bleed + card.height)
        ]
    return finished(pdf, title, None)
