"""Makes the part of a packet that is cut up: a character's cards, tent, standee and secret."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printer.aids.decks.card_templates import art_bleed, card_design, card_template
from printer.aids.decks.faces import Faces
from printer.aids.decks.sheet_layout import card_grid
from printer.aids.sheets.sheet_file import portrait_folders
from printer.core.problems import Place
from printer.core.units import Size
from printer.game.decks.deck import Card
from printer.game.game import Game, GameSheet
from printer.game.icons.credit import credit_for
from printer.game.labels.labelled import packet_value, packet_values
from printer.pipeline.aid import Pages, pdf_pages
from printer.pipeline.bundle import footer_size
from printer.pipeline.request import PrintRequest
from printer.pipeline.styled_template import StyledTemplate
from printer.pipeline.work import Work
from printer.press.documents.section import Section
from printer.render.filters import sentence
from printer.render.items import Item


@dataclass(frozen=True)
class CutOuts:
    """The pieces of one packet, which share sheets. A strip is as wide as a row of cards."""

    sheet: GameSheet
    strips: list[Item]
    cards: list[Item]
    work: Work[PrintRequest]
    # By their footer. They go into the player's own file, the party's and the copy shop's.
    _pressed: dict[str, list[Section]] = field(default_factory=dict, compare=False)

    def items(self) -> list[Item]:
        return [*self.strips, *self.cards]

    def sections(self, pages: Pages, footer: str) -> list[Section]:
        if footer not in self._pressed:
            self._pressed[footer] = self._press(pages, footer)
        return self._pressed[footer]

    def _press(self, pages: Pages, footer: str) -> list[Section]:
        from printer.press.cards.impose import CardToCut, Imposition

        name, credit = self.sheet.name, self.sheet.game.credit
        pieces = []
        for item in self.items():
            for page in pdf_pages(pages[item]):
                pieces.append(CardToCut(page, None, name, credit, wide=item in self.strips))
        notes = not self.work.request.large_print
        imposition = Imposition(
            card_grid(self.work.request.for_cards()),
            art_bleed(self.work.request),
            footer=footer,
            notes=notes,
            to_be_bound=True,
            credit=credit_for(item.html for item in self.items()) if notes else (),
            credit_size=footer_size(self.work.request),
        )
        description = f"To cut out: {'; '.join(item.name for item in self.items())}"
        pdf = imposition.pdf(pieces, name)
        return [
            Section(
                "To cut out", pdf, description=description, under=name, one_sided=True, footed=notes
            )
        ]


def _template(
    game: Game,
    template: str,
    place: Place,
    folders: tuple[str, ...],
    wide: bool,
    work: Work[PrintRequest],
) -> StyledTemplate:
    grid = card_grid(work.request.for_cards())
    size = Size(grid.front(grid.columns - 1).right - grid.front(0).left, grid.card.height)
    design = card_design("a character's packet", place, work.request)
    own = tuple(map(Path, folders))
    return card_template(
        game, template, None, work, {}, design, size=size if wide else None, own=own
    )


def cut_out(
    sheet: GameSheet,
    template: str,
    name: str,
    values: dict[str, Any],
    work: Work[PrintRequest],
    *,
    wide: bool = False,
) -> Item:
    """Fill the template of one piece, which is a card's size or, if `wide`, a row's."""
    folders = portrait_folders(sheet) if "profile" in values else ()
    about = sheet.game, template, sheet.kind.source.place("packet"), folders, wide
    # Every packet's pieces share one design, so that those which look alike are laid out once.
    styled = work.once(("cut out", *about), lambda: _template(*about, work))
    return styled.item(name, sheet.figures.place, values)


def own_cards(sheet: GameSheet) -> list[dict[str, Any]]:
    """The values of a card for each entry that its kind's `packet` key picks."""
    cards = []
    for i, group in enumerate(sheet.kind.file.packet.cards):
        for entry in sheet.lists[group.list]:
            if group.where and not packet_value(sheet, ("cards", i, "where"), entry)["value"]:
                continue
            card: dict[str, Any] = {"title": group.title, "name": entry.name}
            card |= {"owner": sheet.name, "icon": entry.icon}
            for key in ("kind", "text"):
                card[key] = packet_value(sheet, ("cards", i, key), entry)
            for key in ("big", "values"):
                card[key] = packet_values(sheet, ("cards", i, key), entry)
            cards.append(card)
    return cards


def in_large_print(faces: Faces, card: Card) -> dict[str, Any]:
    """A deck's card, as the values that `own_cards` gives."""

    def item(value: Any, label: str = "") -> dict[str, Any]:
        return {"label": sentence(label), "value": value, "marks": {"value": None}}

    paragraphs = [card.values["text"] or ""]
    for label, value in card.values.get("long_values", {}).items():
        paragraphs.append(f"## {sentence(label)}\n{value}")
    return {
        "title": faces.deck.file.title,
        "name": card.name,
        "kind": item(card.values["type"]),
        "text": item(None),
        "markdown": "\n".join(paragraphs),
        "big": [],
        "values": [item(value, label) for label, value in card.values["values"].items()],
    }
