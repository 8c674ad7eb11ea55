"""Lets cards, tokens and maps, which have a press of their own, be bound with a table's pages."""

from dataclasses import dataclass, field

from printer.aids.decks.card_file import CardFile
from printer.pipeline.aid import Pages, PdfAid
from printer.pipeline.result import FinishedPdf
from printer.press.documents.section import Section
from printer.render.items import Item


@dataclass(frozen=True)
class PressedPart:
    """A whole PDF, as a part of a bundle."""

    file: PdfAid
    # What its bookmark calls it, if that is not its own title.
    title: str = ""
    # Whether its sheets name their table themselves.
    footed: bool = True
    # By their footer. They go into the table's own file and the copy shop's.
    _pressed: dict[str, FinishedPdf] = field(default_factory=dict, compare=False)

    def items(self) -> list[Item]:
        return list(self.file.items())

    def sections(self, pages: Pages, footer: str) -> list[Section]:
        if footer not in self._pressed:
            file = self.file
            if isinstance(file, CardFile):
                self._pressed[footer] = file.press(pages, footer)
            else:
                self._pressed[footer] = file.press(pages)
        pressed = self._pressed[footer]
        title, one_sided = self.title or pressed.title, not pressed.flip
        return [Section(title, pressed.pdf, fresh=True, one_sided=one_sided, footed=self.footed)]
