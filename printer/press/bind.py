"""Joins documents whose pages are printed as they are, padding them for two-sided printing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO

import pikepdf
from pikepdf import Name

from printer.blanks import Blank
from printer.press.finish import finished
from printer.press.leaves import Forms, Leaf
from printer.press.overlay import Footer, overlay, small_print
from printer.press.tags import Tags

_LEFT_BLANK = "Left blank for two-sided printing"


@dataclass(frozen=True)
class Section:
    title: str
    pdf: bytes
    blanks: Sequence[Blank] = ()
    # Its pages, if it shares its PDF with other sections.
    indices: Sequence[int] | None = None
    # The bookmark that its own goes under.
    under: str = ""
    # Under duplex: it starts on a new sheet; each of its pages has a sheet to itself.
    fresh: bool = False
    one_sided: bool = False
    # It carries the footer already, or has no room for it.
    footed: bool = False
    # What a screen reader says of pages that have no tags.
    description: str = ""
    language: str = "en"


@dataclass(frozen=True)
class Binding:
    title: str
    # The edge to flip on if it is padded for duplex; "one"; or None if either way will do.
    sides: str | None = None
    tagged: bool = False
    footer: Footer = field(default_factory=Footer)
    language: str = "en"

    @property
    def duplex(self) -> bool:
        return self.sides in ("long", "short")


class Binder:
    def __init__(self, binding: Binding, sections: Sequence[Section]) -> None:
        self.binding = binding
        self._open: dict[bytes, pikepdf.Pdf] = {}
        # Sources are read from until the result is saved.
        self._sources: list[pikepdf.Pdf] = []
        self._prints: dict[tuple[str, float, float, bool], Leaf] = {}
        self._blanks: list[Blank] = []
        self._to_foot: list[pikepdf.Page] = []
        only = sections[0] if len(sections) == 1 and not binding.duplex else None
        source = self._source(only) if only else None
        if only and source and only.indices and len(only.indices) < len(source.pages):
            only = None
        # One document keeps its own bookmarks, links and tags.
        if only and source and (Name.StructTreeRoot in source.Root or not binding.tagged):
            self.pdf, self._forms = source, Forms(source)
            self._blanks += only.blanks
            self._foot(only, list(source.pages))
            self.pages = len(source.pages)
            return
        self.pdf, self.pages = pikepdf.new(), 0
        self._forms = Forms(self.pdf)
        self._tags = Tags(self.pdf) if binding.tagged else None
        with self.pdf.open_outline() as outline:
            for section in sections:
                start = self._add(section)
                _bookmark(outline.root, section, start)
        self._new_sheet()

    def _source(self, section: Section) -> pikepdf.Pdf:
        # A repeated document is stored once, unless it has tags, which each copy needs anew.
        if self.binding.tagged or section.pdf not in self._open:
            self._open[section.pdf] = pikepdf.open(BytesIO(section.pdf))
            self._sources.append(self._open[section.pdf])
        return self._open[section.pdf]

    def _add(self, section: Section) -> int:
        source = self._source(section)
        if section.fresh or section.one_sided:
            self._new_sheet()
        start = self.pages
        copies: list[pikepdf.Page] = []
        for original in map(source.pages.__getitem__, section.indices or range(len(source.pages))):
            self._blanks += [
                replace(b, page=self.pages) for b in section.blanks if b.page == len(copies)
            ]
            self.pdf.pages.append(original)
            self.pages += 1
            copies.append(self.pdf.pages[-1])
            if section.one_sided:
                self._new_sheet()
        if self._tags and Name.StructTreeRoot in source.Root:
            self._tags.graft(source, copies, section.language)
        for page in copies:
            if self._tags and Name.StructTreeRoot not in source.Root:
                self._tags.figure(page, section.description or section.title)
            elif not self._tags and Name.StructParents in page.obj:
                del page.obj[Name.StructParents]
        self._foot(section, copies)
        return start

    def _foot(self, section: Section, pages: list[pikepdf.Page]) -> None:
        if not self.binding.footer.text or section.footed:
            return
        # Not until the end, since a second copy of a page is made from the first.
        self._to_foot += pages

    def _print(self, page: pikepdf.Page, text: str, *, sideways: bool) -> None:
        width, height = float(page.mediabox[2]), float(page.mediabox[3])
        key = text, width, height, sideways
        if key not in self._prints:
            self._prints[key] = small_print(
                self.binding.footer, text, width, height, sideways=sideways
            )
        overlay(self._forms, page, self._prints[key])

    def _new_sheet(self) -> None:
        if self.binding.duplex and self.pages % 2:
            box = self.pdf.pages[-1].mediabox
            page = self.pdf.add_blank_page(page_size=(float(box[2]), float(box[3])))
            self.pages += 1
            text = "  ·  ".join(filter(None, [_LEFT_BLANK, self.binding.footer.text]))
            self._print(page, text, sideways=True)

    def finish(self) -> bytes:
        for page in self._to_foot:
            self._print(page, self.binding.footer.text, sideways=False)
        if self._blanks:
            from printer.press.form import Form

            self._form = Form(self.pdf)
            self._form.add(self._blanks)
        binding = self.binding
        try:
            return finished(self.pdf, binding.title, binding.sides, binding.language)
        finally:
            for source in self._sources:
                source.close()


def _bookmark(marks: list[pikepdf.OutlineItem], section: Section, start: int) -> None:
    if section.under:
        # Two characters may share a name, so a fresh start is a new group.
        if not marks or marks[-1].title != section.under or section.fresh:
            marks.append(pikepdf.OutlineItem(section.under, start))
        marks = marks[-1].children
    if section.title:
        marks.append(pikepdf.OutlineItem(section.title, start))
