"""Decides what each table of an event gets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from printer.aids.aid import Plan
from printer.aids.cards.card_file import CardFile
from printer.aids.cards.faces import Faces
from printer.aids.documents.bundle import Bundle, BundlePart, Document
from printer.aids.documents.encounter import encounter_document
from printer.aids.documents.handouts import HandoutPart
from printer.aids.documents.packets import Packet, player_files, sheet_document
from printer.aids.documents.page_template import PageSetup, TemplateCache
from printer.aids.documents.party_summary import gm_summaries
from printer.options import Options
from printer.press.documents.section import Section
from printer.render.items import Item, ItemPages
from printer.rules.events.event import Event, EventTable
from printer.rules.games.game import Game

STOCKS = ("plain", "card")


@dataclass(frozen=True)
class _Decks:
    run: CardFile

    def items(self) -> list[Item]:
        return list(self.run.items())

    def sections(self, pages: Mapping[Item, ItemPages], footer: str) -> list[Section]:

        pressed = self.run.press(pages, footer)
        return [
            Section(pressed.title, pressed.pdf, fresh=True, one_sided=not pressed.flip, footed=True)
        ]


def event_page(
    templates: TemplateCache,
    event: Event,
    game: Game,
    template: str,
    title: str,
    values: dict[str, Any],
    *,
    one_page: bool = False,
) -> Item:
    """A page that carries the event's name and logo."""
    logo, place = event.logo, event.source.place()
    folders = (str(logo.folder),) if logo else ()
    setup = PageSetup(title.lower(), place, folders=folders, tagged=True, one_page=one_page)
    styled = templates.get(game, template, setup)
    about = {"name": event.name, "logo": logo and logo.url}
    return styled.item(title, values.pop("place", place), {"event": about} | values)


class TablePack:
    def __init__(self, event: Event, table: EventTable, options: Options) -> None:
        self.event, self.table, self.options = event, table, options
        self.templates = TemplateCache(options)
        self.footer = f"{event.name} · {table.label}"
        self.packets = [Packet(self.templates, sheet, table.parts) for sheet in table.characters]

    def _page(self, template: str, title: str, one_page: bool = True, **values: Any) -> Document:
        table = self.table
        about = {key: getattr(table, key) for key in ("slot", "title", "gm", "seats", "notes")}
        about["table"] = table.table_name
        about["characters"] = [
            {key: sheet.figures.get(key) for key in ("name", "role", "player")}
            for sheet in table.characters
        ]
        values |= {"sitting": about, "place": table.place}
        item = event_page(
            self.templates, self.event, table.game, template, title, values, one_page=one_page
        )
        return Document(item, one_sided=True)

    @cached_property
    def _sign(self) -> Document:
        return self._page("table-sign.html", "Table sign")

    @cached_property
    def _sign_in(self) -> Document:
        return self._page("sign-in.html", "Sign-in sheet", one_page=False)

    @cached_property
    def _gm(self) -> list[BundlePart]:
        table, templates = self.table, self.templates
        parts = gm_summaries(
            templates, table.characters, table.notes, with_slips="secret" in table.parts
        )
        parts += [sheet_document(templates, sheet) for sheet in table.companions]
        parts += [encounter_document(templates, each) for each in table.encounters]
        parts += [
            HandoutPart(templates, handout, gm=True, size="full")
            for handout, _ in table.handouts
            if any(block.gm for block in handout.blocks)
        ]
        # With nothing else for the GM, there is still the table's own page.
        return parts or [self._page("sign-in.html", "The table", one_page=False)]

    @cached_property
    def _handouts(self) -> list[HandoutPart]:
        return [
            HandoutPart(self.templates, handout, copies=copies or self.table.seats)
            for handout, copies in self.table.handouts
            if any(block.content and not block.gm for block in handout.blocks)
        ]

    @cached_property
    def _decks(self) -> list[BundlePart]:
        faces = [
            each
            for game, deck, sets in self.table.decks
            for each in [Faces(game, deck, self.options)] * (sets or 1)
        ]
        return [_Decks(CardFile(faces, self.options))] if faces else []

    def _bundle(
        self, title: str, parts: Sequence[BundlePart], *, duplex: bool = False, tagged: bool = True
    ) -> Bundle:
        return Bundle(f"{self.footer}: {title}", parts, self.options, duplex, tagged, self.footer)

    def files(self, folder: Path) -> Plan:
        plan = player_files(self.packets, folder, self.footer, self.footer) if self.packets else {}
        plan[folder / "gm.pdf"] = self._bundle("GM’s pack", self._gm)
        plan[folder / "table-sign.pdf"] = self._bundle("table sign", [self._sign])
        plan[folder / "sign-in.pdf"] = self._bundle("sign-in sheet", [self._sign_in])
        if self._handouts:
            plan[folder / "handouts.pdf"] = self._bundle("handouts", self._handouts)
        if self._decks:
            decks = self._bundle("decks", self._decks, duplex=has_backs([self.table]), tagged=False)
            plan[folder / "decks.pdf"] = replace(
                decks, finishing="cut along the guides on the fronts"
            )
        return plan

    def contents(self, stock: str) -> list[str]:
        """What the table has on one stock, in the order of its stack."""
        table, packets = self.table, len(self.packets)
        if stock == "card":
            lines = [
                "Table sign",
                f"Pieces to cut out for {packets} characters"
                if any(each.cutting for each in self.packets)
                else "",
            ]
            return [
                *filter(None, lines),
                *(f"{d.file.title} deck × {n or 1}" for _, d, n in table.decks),
            ]
        lines = [
            "Sign-in sheet",
            "GM’s pack: not for players",
            f"{packets} players’ packets" if packets else "",
        ]
        return [*filter(None, lines), *(f"{h.handout.title} × {h.copies}" for h in self._handouts)]

    def stack(self, stock: str, *, duplex: bool) -> Bundle:
        """Its share of a collated file, under a separator sheet."""
        separator = self._page(
            "separator.html", "Separator", stock=stock, holds=self.contents(stock)
        )
        if stock == "card":
            parts = [self._sign, *(part for p in self.packets for part in p.cutting), *self._decks]
        else:
            reading = (part for packet in self.packets for part in packet.reading)
            parts = [self._sign_in, *self._gm, *reading, *self._handouts]
        return self._bundle(stock, [separator, *parts], duplex=duplex, tagged=False)


def has_backs(tables: Sequence[EventTable]) -> bool:
    return any(deck.has_backs for table in tables for _, deck, _ in table.decks)
