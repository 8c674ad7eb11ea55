"""Joins documents whose pages are printed as they are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from io import BytesIO

import pikepdf

from printer.blanks import Blank
from printer.press.finish import finished


@dataclass(frozen=True)
class Section:
    title: str
    pdf: bytes
    blanks: Sequence[Blank] = ()


def bind(sections: Sequence[Section], title: str) -> bytes:
    """One document keeps its own bookmarks and links. Several get a bookmark each."""
    sources = [pikepdf.open(BytesIO(section.pdf)) for section in sections]
    pdf = sources[0] if len(sources) == 1 else pikepdf.new()
    blanks = list(sections[0].blanks)
    if len(sources) > 1:
        blanks = []
        with pdf.open_outline() as outline:
            for section, source in zip(sections, sources, strict=True):
                start = len(pdf.pages)
                pdf.pages.extend(source.pages)
                outline.root.append(pikepdf.OutlineItem(section.title, start))
                blanks += [replace(blank, page=blank.page + start) for blank in section.blanks]
    if not blanks:
        return finished(pdf, title, None)
    from printer.press.form import Form

    form = Form(pdf)
    form.add(blanks)
    return finished(pdf, title, None)
