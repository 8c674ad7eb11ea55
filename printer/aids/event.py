"""What each table of an event gets, and the copy shop's order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printer.aids.bundle import Bundle, Desk, Document, Part
from printer.aids.cards import CardRun
from printer.aids.faces import Faces
from printer.aids.handouts import HandoutPart
from printer.aids.packets import Packet, gm_summaries, player_files, sheet_document
from printer.aids.printout import Plan
from printer.options import Options
from printer.render.typeset import Item, Pages
from printer.rules.event import Event, Sitting
from printer.rules.game import Game

if TYPE_CHECKING:
    from printer.press.bind import Section

STOCKS = ("plain", "card")


@dataclass(frozen=True)
class _Decks:
    run: CardRun

    def items(self) -> list[Item]:
        return self.run.items()

    def sections(self, pages: Mapping[Item, Pages], footer: str) -> list["Section"]:
        from printer.press.bind import Section

        pressed = self.run.press(pages, footer)
        return [
            Section(pressed.title, pressed.pdf, fresh=True, one_sided=not pressed.flip, footed=True)
        ]


def event_page(
    desk: Desk,
    event: Event,
    game: Game,
    template: str,
    title: str,
    values: dict[str, Any],
    **more: Any,
) -> Item:
    """A page that carries the event's name and logo."""
    logo, place = event.logo, event.source.place()
    folders = (str(logo.folder),) if logo else ()
    stationery = desk.stationery(
        game, template, title.lower(), place, folders=folders, large=False, **more
    )
    about = {"name": event.name, "logo": logo and logo.url}
    return stationery.item(title, values.pop("place", place), {"event": about} | values)


class TablePack:
    def __init__(self, event: Event, sitting: Sitting, options: Options) -> None:
        self.event, self.sitting, self.options = event, sitting, options
        self.desk = Desk(options)
        self.footer = f"{event.name} · {sitting.label}"
        self.packets = [Packet(self.desk, sheet) for sheet in sitting.characters]

    def _page(self, template: str, title: str, one_page: bool = True, **values: Any) -> Document:
        sitting = self.sitting
        about = {key: getattr(sitting, key) for key in ("slot", "title", "gm", "seats", "notes")}
        about["table"] = sitting.table_name
        about["characters"] = [
            {key: sheet.figures.get(key) for key in ("name", "role", "player")}
            for sheet in sitting.characters
        ]
        values |= {"sitting": about, "place": sitting.place}
        item = event_page(
            self.desk, self.event, sitting.game, template, title, values, one_page=one_page
        )
        return Document(item, {"one_sided": True})

    @cached_property
    def _sign(self) -> Document:
        return self._page("table-sign.html", "Table sign")

    @cached_property
    def _sign_in(self) -> Document:
        return self._page("sign-in.html", "Sign-in sheet", one_page=False)

    @cached_property
    def _gm(self) -> list[Part]:
        sitting, desk = self.sitting, self.desk
        parts = gm_summaries(desk, sitting.characters, sitting.notes)
        parts += [sheet_document(desk, sheet, count) for sheet, count in sitting.creatures]
        parts += [
            HandoutPart(desk, handout, gm=True, size="full")
            for handout, _ in sitting.handouts
            if any(block.gm for block in handout.blocks)
        ]
        # With nothing else for the GM, there is still the table's own page.
        return parts or [self._page("sign-in.html", "The table", one_page=False)]

    @cached_property
    def _handouts(self) -> list[Part]:
        return [
            HandoutPart(self.desk, handout, copies=copies or self.sitting.seats)
            for handout, copies in self.sitting.handouts
            if any(block.content and not block.gm for block in handout.blocks)
        ]

    @cached_property
    def _decks(self) -> list[Part]:
        faces = [
            each
            for game, deck, sets in self.sitting.decks
            for each in [Faces(game, deck, self.options)] * (sets or 1)
        ]
        return [_Decks(CardRun(faces, self.options))] if faces else []

    def _bundle(self, title: str, parts: Sequence[Part], **more: Any) -> Bundle:
        return Bundle(f"{self.footer}: {title}", parts, self.options, footer=self.footer, **more)

    def files(self, folder: Path) -> Plan:
        plan = player_files(self.packets, folder, self.footer, self.footer) if self.packets else {}
        plan[folder / "gm.pdf"] = self._bundle("GM’s pack", self._gm)
        plan[folder / "table-sign.pdf"] = self._bundle("table sign", [self._sign])
        plan[folder / "sign-in.pdf"] = self._bundle("sign-in sheet", [self._sign_in])
        if self._handouts:
            plan[folder / "handouts.pdf"] = self._bundle("handouts", self._handouts)
        if self._decks:
            decks = self._bundle(
                "decks", self._decks, duplex=has_backs([self.sitting]), tagged=False
            )
            plan[folder / "decks.pdf"] = replace(
                decks, finishing="cut along the guides on the fronts"
            )
        return plan

    def contents(self, stock: str) -> list[str]:
        """What the table has on one stock, in the order of its stack."""
        sitting, packets = self.sitting, len(self.packets)
        if stock == "card":
            lines = [
                "Table sign",
                f"Cards and table tents for {packets} characters" * bool(packets),
            ]
            return [
                *filter(None, lines),
                *(f"{d.file.title} deck × {n or 1}" for _, d, n in sitting.decks),
            ]
        lines = [
            "Sign-in sheet",
            "GM’s pack: not for players",
            f"{packets} players’ packets" * bool(packets),
        ]
        handouts = (part for part in self._handouts if isinstance(part, HandoutPart))
        return [*filter(None, lines), *(f"{h.handout.title} × {h.copies}" for h in handouts)]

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


def has_backs(sittings: Sequence[Sitting]) -> bool:
    return any(deck.has_backs for sitting in sittings for _, deck, _ in sitting.decks)
