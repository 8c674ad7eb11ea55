"""Decides what each table of an event gets."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from printer.aids.decks.plan import mixed_card_files
from printer.aids.events import kit_parts
from printer.aids.events.own_pdfs import OwnPages
from printer.aids.events.pages import event_page, person_values, table_values
from printer.aids.events.pressed_part import PressedPart
from printer.aids.events.reading.event import Event, EventTable, OwnPdf
from printer.aids.fights.encounter_sheet import encounter_document
from printer.aids.handouts.pages import HandoutPart
from printer.aids.packets.packet import Packet, sheet_document
from printer.aids.packets.party_summary import gm_summaries
from printer.aids.packets.plan import player_files
from printer.core.audience import AUDIENCES, Audience
from printer.core.problems import counted
from printer.files.names import match_key
from printer.game.decks.deck import Deck
from printer.game.targets.own_decks import OwnDecks
from printer.pipeline.bundle import Bundle, BundlePart, Document
from printer.pipeline.page_template import TemplateCache
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

# The copy shop's files, each with the stock that it is printed on.
STOCKS = {"plain": "plain", "card": "card", "gm": "plain", "gm-card": "card"}


def audience_of(stack: str) -> Audience:
    """Who one of the copy shop's files is for."""
    return "gm" if stack in ("gm", "gm-card") else "players"


def _sign_in_rows(table: EventTable) -> dict[str, Any]:
    """The rows of a sign-in sheet, with each character beside its own player.

    If nobody has signed up, each character has a row to sign in.
    """
    characters = []
    for sheet in table.characters:
        characters.append({key: sheet.figures.get(key) for key in ("name", "role", "player")})
    free = list(characters)
    rows: list[dict[str, Any]] = []
    for person in table.seated("player"):
        own = [each for each in free if match_key(each["player"] or "") == match_key(person.name)]
        if own:
            free.remove(own[0])
        rows.append({"person": person_values(person), "character": own[0] if own else None})
    if not rows:
        rows, free = [{"person": None, "character": each} for each in free], []
    rows += [{"person": None, "character": None}] * (table.seats - len(rows))
    return {
        "characters": characters,
        "rows": rows,
        "unclaimed": free,
        "signed_up": len(table.seated("player")),
        "waiting": list(map(person_values, table.seated("waiting"))),
    }


class TablePack:
    """All that one table gets, as files of its own and as shares of the copy shop's."""

    def __init__(self, event: Event, table: EventTable, work: Work[PrintRequest]) -> None:
        self.event, self.table, self.work = event, table, work
        self.templates = TemplateCache(work)
        self.footer = f"{event.name} · {table.label}"
        own_decks = table.kit.own_decks if table.kit else OwnDecks(work.games)
        self.packets = [
            Packet(self.templates, own_decks, sheet, table.parts) for sheet in table.characters
        ]

    @cached_property
    def _values(self) -> dict[str, Any]:
        table = self.table
        theme = table.game.theme if table.game else self.event.look.theme
        return (
            table_values(table)
            | _sign_in_rows(table)
            | {
                "notes": table.notes,
                "blurb": table.blurb,
                "emblem": theme and theme.emblem,
                "provided": bool(table.characters or table.character_pdfs),
            }
        )

    def _page(
        self, template: str, title: str, more: dict[str, Any] | None = None, **setup: bool
    ) -> Document:
        values = {"sitting": self._values, "for_gm": False, **(more or {})}
        item = event_page(self.templates, self.event, template, title, values, self.table, **setup)
        return Document(item, one_sided=True)

    @cached_property
    def _sign(self) -> Document:
        return self._page("table-sign.html", "Table sign", one_page=True)

    @cached_property
    def _sign_in(self) -> Document:
        return self._page("sign-in.html", "Sign-in sheet")

    @cached_property
    def _own_page(self) -> Document:
        return self._page("sign-in.html", "The table", {"for_gm": True})

    @cached_property
    def _gm(self) -> list[BundlePart]:
        table, templates = self.table, self.templates
        parts = gm_summaries(
            templates, table.characters, table.notes, with_slips="secret" in table.parts
        )
        if table.notes and not parts:
            parts.append(self._own_page)
        for each in table.scenario:
            if isinstance(each, OwnPdf):
                parts.append(OwnPages(each, self.work, audience="gm"))
            else:
                parts.append(HandoutPart(templates, each, gm=True, size="full"))
        parts += [sheet_document(templates, sheet) for sheet in table.companions]
        parts += [encounter_document(templates, each) for each in table.encounters]
        parts += kit_parts.cast_list(table, self.work)
        parts += [
            HandoutPart(templates, handout, gm=True, size="full")
            for handout, _ in table.handouts
            if not isinstance(handout, OwnPdf) and any(block.gm for block in handout.blocks)
        ]
        return parts

    @cached_property
    def _characters(self) -> list[OwnPages]:
        """With fewer files than seats, one holds several characters, who must not share a sheet."""
        table = self.table
        is_shared = len(table.character_pdfs) + len(table.characters) < table.seats
        counts = Counter(table.character_pdfs)
        return [
            OwnPages(pdf, self.work, n, is_shared, label="Characters") for pdf, n in counts.items()
        ]

    @cached_property
    def _handouts(self) -> list[HandoutPart | OwnPages]:
        """The players' copies. A handout that is all for the GM has none."""
        parts: list[HandoutPart | OwnPages] = []
        for number, (handout, asked) in enumerate(self.table.handouts, 1):
            copies = asked or self.table.seats
            if isinstance(handout, OwnPdf):
                parts.append(OwnPages(handout, self.work, copies, label=f"Handout {number}"))
            elif any(block.content and not block.gm for block in handout.blocks):
                parts.append(HandoutPart(self.templates, handout, copies=copies))
        return parts

    @cached_property
    def _decks(self) -> dict[Audience, list[BundlePart]]:
        """Cards with a secret on their backs are the GM's, and share no sheet with the others."""
        parts: dict[Audience, list[BundlePart]] = {audience: [] for audience in AUDIENCES}
        for file in mixed_card_files(self.table.decks, self.table.game, self.work):
            parts[file.audience].append(PressedPart(file))
        return parts

    @cached_property
    def _tokens(self) -> list[PressedPart]:
        return kit_parts.tokens(self.table, self.work)

    @cached_property
    def _maps(self) -> list[PressedPart]:
        return kit_parts.maps(self.table, self.work)

    def _bundle(
        self,
        title: str,
        parts: Sequence[BundlePart],
        audience: Audience = "players",
        *,
        duplex: bool = False,
        tagged: bool = True,
    ) -> Bundle:
        title = f"{self.footer}: {title}"
        return Bundle(title, parts, self.work, duplex, tagged, self.footer, audience=audience)

    def files(self, folder: Path) -> dict[Path, Bundle]:
        """The files of the table's own folder."""
        plan = player_files(self.packets, folder, self.footer, self.footer) if self.packets else {}
        if self._characters:
            path = folder / "players.pdf"
            ours = plan.get(path) or self._bundle("players’ packets", [], duplex=True)
            plan[path] = replace(ours, parts=[*ours.parts, *self._characters])
        # With nothing else for the GM, there is still the table's own page.
        plan[folder / "gm.pdf"] = self._bundle("GM’s pack", self._gm or [self._own_page], "gm")
        plan[folder / "table-sign.pdf"] = self._bundle("table sign", [self._sign])
        plan[folder / "sign-in.pdf"] = self._bundle("sign-in sheet", [self._sign_in])
        if self._handouts:
            plan[folder / "handouts.pdf"] = self._bundle("handouts", self._handouts)
        for name, parts in (("figures", self._tokens), ("maps", self._maps)):
            if parts:
                plan[folder / f"{name}.pdf"] = self._bundle(name, parts, tagged=False)
        for audience, decks in self._decks.items():
            if decks:
                name = "gm-decks" if audience == "gm" else "decks"
                duplex = has_backs([self.table], audience)
                bundle = self._bundle("decks", decks, audience, duplex=duplex, tagged=False)
                finishing = "cut along the guides on the fronts"
                plan[folder / f"{name}.pdf"] = replace(bundle, finishing=finishing)
        return plan

    def _deck_names(self, audience: Audience) -> str:
        decks = _decks_for(audience, self.table)
        return ", ".join(f"{deck.file.title} deck × {deck.copies}" for deck in decks)

    def _contents(self, stack: str) -> list[tuple[str, Sequence[BundlePart]]]:
        """What the table has in one of the copy shop's files, in order, each with its name."""
        packets = len(self.packets)
        if stack == "gm":
            return [("GM’s pack: not for players", self._gm)]
        if stack == "gm-card":
            return [(f"{self._deck_names('gm')}: not for players", self._decks["gm"])]
        if stack == "card":
            pieces = list(chain.from_iterable(packet.cutting for packet in self.packets))
            return [
                ("Table sign", [self._sign]),
                (f"Pieces to cut out for {counted(packets, 'character')}", pieces),
                (self._deck_names("players"), self._decks["players"]),
                ("Figures for the fights", self._tokens),
            ]
        reading = list(chain.from_iterable(packet.reading for packet in self.packets))
        return [
            ("Sign-in sheet", [self._sign_in]),
            (f"{packets} players’ packets", reading),
            ("Characters from a PDF", self._characters),
            *((f"{each.title} × {each.copies}", [each]) for each in self._handouts),
            *((each.title, [each]) for each in self._maps),
        ]

    def share(self, stack: str, *, duplex: bool) -> Bundle | None:
        """Its share of a collated file. A lone sign or sign-in sheet is its own separator."""
        contents = [(name, parts) for name, parts in self._contents(stack) if parts]
        if not contents:
            return None
        parts = list(chain.from_iterable(each for _, each in contents))
        if len(contents) > 1 or audience_of(stack) == "gm":
            values = {"stock": STOCKS[stack], "holds": [name for name, _ in contents]}
            page = self._page("separator.html", "Separator", values, one_page=True, tagged=False)
            parts.insert(0, page)
        bundle = self._bundle(stack, parts, audience_of(stack), duplex=duplex, tagged=False)
        slips = chain.from_iterable(packet.slips for packet in self.packets if stack == "card")
        return replace(bundle, handed_out=tuple(slips), to_be_collated=True)


def _decks_for(audience: Audience, table: EventTable) -> list[Deck]:
    is_for_gm = audience == "gm"
    return [deck for _, deck in table.decks if deck.has_secrets == is_for_gm]


def has_backs(tables: Sequence[EventTable], audience: Audience) -> bool:
    """Whether the cards that some tables have for one audience need two-sided printing."""
    for table in tables:
        for deck in _decks_for(audience, table):
            if deck.has_backs or deck.file.overflow == "back":
                return True
    return False
