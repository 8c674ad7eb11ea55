"""Makes a player's packet, from the parts that are asked for."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from printer.aids.decks.faces import Faces
from printer.aids.packets.cut_outs import CutOuts, cut_out, in_large_print, own_cards
from printer.aids.sheets.current_state import with_state
from printer.aids.sheets.sheet_file import portrait_folders, sheet_template, sheet_values
from printer.aids.tables.pages import panel_values
from printer.game.decks.deck import Card
from printer.game.game import GameSheet
from printer.game.game_file import Panel
from printer.game.labels.labelled import labelled_sheet, packet_value, packet_values
from printer.game.sheets.kind import PLAIN_SHEET
from printer.game.sheets.packet import PARTS, USUAL_PARTS
from printer.game.targets.own_decks import OwnDecks
from printer.pipeline.bundle import BundlePart, Document
from printer.pipeline.page_template import PageSetup, TemplateCache
from printer.pipeline.styled_template import has_own_template
from printer.render.items import Item


def sheet_document(
    templates: TemplateCache,
    sheet: GameSheet,
    count: int | None = None,
    *,
    under: str = "",
    story_elsewhere: bool = False,
) -> Document:
    """A sheet as a part of a bundle.

    `story_elsewhere` leaves off the hook, the background and the tie.
    """
    kind, work = sheet.kind, templates.work
    large = work.request.large_print and not count and not kind.is_npc
    template, place = sheet_template(sheet, count)
    setup = PageSetup(
        f"the {kind.name} sheet",
        place,
        colour=kind.file.colour,
        large=large,
        tagged=True,
        fillable=work.request.fillable,
        folders=portrait_folders(sheet),
    )
    values: dict[str, Any] = sheet_values(sheet, for_gm=not under)
    values |= {"count": count, "story_elsewhere": story_elsewhere}
    if story_elsewhere:
        for key in {"hook", "background", "tie"} & kind.common_fields.keys():
            values["sheet"][key] = values["profile"][key] = None
    styled = templates.get(sheet.game, PLAIN_SHEET if large else template, setup)
    item = styled.item("Sheets" if under else sheet.name, sheet.figures.place, values)
    return Document(with_state(sheet, item), under, keeps_pairs=bool(under))


class Packet:
    """One character's packet: the pages to read, and those to cut up."""

    def __init__(
        self,
        templates: TemplateCache,
        own_decks: OwnDecks,
        sheet: GameSheet,
        parts: Collection[str] = USUAL_PARTS,
    ) -> None:
        self.templates = templates
        self._own_decks = own_decks
        self.sheet = sheet
        lacking = {
            "cards": "cards" in parts and not (self._cards or self._named_cards),
            "reference": not sheet.game.file.quick_reference,
            "secret": not sheet.slip,
        }
        self.parts = [part for part in PARTS if part in parts and not lacking.get(part)]

    @property
    def slips(self) -> tuple[str, ...]:
        """The character's secret, if the GM has asked for it to be in the packet."""
        return (self.sheet.slip,) if "secret" in self.parts else ()

    def _page(
        self, template: str, title: str, values: dict[str, Any], *, one_page: bool = False
    ) -> Item:
        sheet = self.sheet
        setup = self.templates.for_reading(title.lower(), sheet.kind.source.place("packet"))
        setup = replace(setup, folders=portrait_folders(sheet), one_page=one_page)
        styled = self.templates.get(sheet.game, template, setup)
        return styled.item(title, sheet.figures.place, values)

    @cached_property
    def _values(self) -> dict[str, Any]:
        figures = packet_values(self.sheet, ("figures",))
        return sheet_values(self.sheet) | {
            "figures": figures,
            "note": self.sheet.kind.file.packet.note,
        }

    @cached_property
    def _cards(self) -> list[dict[str, Any]]:
        return own_cards(self.sheet)

    @cached_property
    def _named_cards(self) -> list[tuple[Faces, Card]]:
        """Those that the character takes from a file of cards."""
        cards = []
        for game, deck in self._own_decks.of(self.sheet):
            faces = Faces(game, deck, self.templates.work)
            cards += [(faces, card) for card in deck.cards]
        return cards

    def _cover(self) -> Document:
        sheet = self.sheet
        holds: dict[str, int] = {part: part in self.parts for part in PARTS}
        holds["cards"] = len(self._cards) + len(self._named_cards) if holds["cards"] else 0
        left_out = packet_value(sheet, ("left_out",))["value"]
        notices = [faces.deck.file.notice for faces, _ in self._named_cards if holds["cards"]]
        values = self._values | {
            "good_at": packet_values(sheet, ("good_at",)) or _best_attributes(sheet),
            "turn": packet_values(sheet, ("turn",)),
            "words": sheet.kind.file.packet.words,
            "portrait": sheet.portrait and sheet.portrait.url,
            "blanks": sheet.blanks,
            "left_out": left_out,
            "is_complete": bool(sheet.kind.file.needed) and not (sheet.blanks or left_out),
            "notices": list(dict.fromkeys(filter(None, notices))),
            "holds": holds,
        }
        return Document(self._page("cover.html", "Who you are", values), sheet.name)

    def _reference(self, panel: Panel) -> Document:
        game = self.sheet.game
        # It is the same in every packet, at every table.
        item = self.templates.work.once(("quick reference", game), lambda: self._panel(panel))
        return Document(item, self.sheet.name)

    def _panel(self, panel: Panel) -> Item:
        game, large = self.sheet.game, self.templates.work.request.large_print
        place = game.source.place("quick_reference")
        setup = self.templates.for_reading("the quick reference", place)
        setup = replace(setup, one_page=not large, scale=1 if large else panel.zoom / 100)
        styled = self.templates.get(game, "large-panel.html" if large else "panel.html", setup)
        values = panel_values(game, panel, place, self.templates.work.run)
        return styled.item("Quick reference", place, values)

    @cached_property
    def reading(self) -> list[BundlePart]:
        """The pages that stay whole. The reference backs the cover, so the sheet is on its own."""
        sheet, has_cover, pages = self.sheet, "cover" in self.parts, []
        if has_cover:
            pages.append(self._cover())
        panel = sheet.game.file.quick_reference
        if "reference" in self.parts and panel:
            pages.append(self._reference(panel))
        if "sheet" in self.parts:
            document = sheet_document(
                self.templates, sheet, under=sheet.name, story_elsewhere=has_cover
            )
            pages.insert(len(pages) if has_cover else 0, document)
        return [replace(page, fresh=n == 0) for n, page in enumerate(pages)]

    @cached_property
    def cutting(self) -> list[BundlePart]:
        """The pages to cut or fold, which have nothing on their backs."""
        sheet, work = self.sheet, self.templates.work
        # Large print needs a page for each, and a game's own tent was drawn for one.
        on_pages = {"cards", "tent", "secret"} if work.request.large_print else set()
        if has_own_template(sheet.game, "tent.html"):
            on_pages.add("tent")
        pages = self._whole_pages(on_pages.intersection(self.parts))
        sharing = set(self.parts) - on_pages
        strips, cards = self._strips(sharing), self._card_sized(sharing)
        parts: list[BundlePart] = [CutOuts(sheet, strips, cards, work)] if strips or cards else []
        return [*parts, *(Document(page, sheet.name, one_sided=True) for page in pages)]

    @property
    def _secret(self) -> dict[str, Any]:
        return {"name": self.sheet.name, "secret": self.sheet.slip}

    def _whole_pages(self, parts: set[str]) -> list[Item]:
        pages = []
        if "cards" in parts:
            every = [*self._cards, *(in_large_print(*each) for each in self._named_cards)]
            pages.append(self._page("large-cards.html", "Cards", self._values | {"cards": every}))
        if "tent" in parts:
            pages.append(self._page("tent.html", "Table tent", self._values, one_page=True))
        if "secret" in parts:
            pages.append(self._page("large-secret.html", "Secret", self._secret, one_page=True))
        return pages

    def _strips(self, parts: set[str]) -> list[Item]:
        """The pieces that are as wide as a row of cards."""
        strip = partial(cut_out, self.sheet, work=self.templates.work, wide=True)
        strips = []
        if "tent" in parts:
            strips.append(strip("tent-strip.html", "Table tent", self._values))
        if "secret" in parts:
            strips.append(strip("secret-slip.html", "A secret", self._secret))
        return strips

    def _card_sized(self, parts: set[str]) -> list[Item]:
        sheet, work, cards = self.sheet, self.templates.work, []
        if "cards" in parts:
            for values in self._cards:
                cards.append(
                    cut_out(sheet, "own-card.html", values["name"], {"card": values}, work)
                )
            for faces, card in self._named_cards:
                cards.append(replace(faces.front(card), name=card.name))
        if "standee" in parts:
            values = self._values | {"named": not work.request.large_print}
            cards.append(cut_out(sheet, "standee.html", "Standee", values, work))
        return cards


def _best_attributes(sheet: GameSheet) -> list[dict[str, Any]]:
    """A character's three highest scores, for a kind that does not say what it is good at."""
    scores = sorted(labelled_sheet(sheet)["attributes"], key=lambda each: -each["value"])
    return [each | {"label": each["name"]} for each in scores[:3]]
