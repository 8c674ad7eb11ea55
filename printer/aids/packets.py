"""A player's packet, and the GM's summary of the party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from printer.aids.bundle import Bundle, Desk, Document, Part
from printer.aids.cards import card_grid
from printer.aids.faces import art_bleed, card_stationery
from printer.aids.labelled import packet_value, packet_values, profile
from printer.aids.printout import Plan, leaves_of
from printer.aids.reference import panel_values
from printer.aids.sheets import sheet_values
from printer.aids.stationery import Stationery
from printer.files import file_stem
from printer.options import Options
from printer.render.typeset import Item, Pages
from printer.rules.arithmetic import number
from printer.rules.game import Game
from printer.rules.kind import Kind
from printer.rules.sheet import Sheet

if TYPE_CHECKING:
    from pathlib import Path

    from printer.press.bind import Section

_CUTTING = "cut out the cards, and fold the table tent"


@dataclass(frozen=True)
class _OwnCards:
    sheet: Sheet
    faces: list[Item]
    options: Options

    def items(self) -> list[Item]:
        return self.faces

    def sections(self, pages: Mapping[Item, Pages], footer: str) -> list["Section"]:
        from printer.press.bind import Section
        from printer.press.impose import Imposition, Piece

        name, credit = self.sheet.name, self.sheet.game.credit
        leaves = [leaves_of(pages[face])[0] for face in self.faces]
        imposition = Imposition(card_grid(self.options), art_bleed(self.options), footer=footer)
        pdf = imposition.pdf([Piece(leaf, None, name, credit) for leaf in leaves], name)
        description = f"Cards to cut out: {'; '.join(face.name for face in self.faces)}"
        how: dict[str, Any] = {"under": name, "one_sided": True, "footed": True}
        return [Section("Cards", pdf, description=description, **how)]


@lru_cache(maxsize=16)
def _card_stationery(game: Game, place: Any, options: Options) -> Stationery:
    return card_stationery(
        game, "own-card.html", None, options, {}, place, "a character's own card"
    )


def sheet_document(desk: Desk, sheet: Sheet, count: int | None = None, **how: Any) -> Document:
    kind, large = sheet.kind, desk.options.large_print and not count
    template = kind.file.encounter if count else "plain-sheet.html" if large else kind.file.template
    stationery = desk.stationery(
        sheet.game,
        str(template),
        f"the {kind.name} sheet",
        kind.source.place("encounter" if count else "template"),
        colour=kind.file.colour,
        large=large,
    )
    title = how.pop("title", sheet.name)
    values = sheet_values(sheet) | {"count": count}
    return Document(stationery.item(title, sheet.figures.place, values), how)


class Packet:
    def __init__(self, desk: Desk, sheet: Sheet) -> None:
        self.desk = desk
        self.sheet = sheet

    def _page(self, template: str, title: str, values: dict[str, Any], **more: Any) -> Item:
        sheet = self.sheet
        place = sheet.kind.source.place("packet")
        stationery = self.desk.stationery(sheet.game, template, f"{title.lower()}", place, **more)
        return stationery.item(title, sheet.figures.place, values)

    @cached_property
    def _values(self) -> dict[str, Any]:
        figures = packet_values(self.sheet, ("figures",))
        return sheet_values(self.sheet) | {
            "figures": figures,
            "note": self.sheet.kind.file.packet.note,
        }

    @cached_property
    def _cards(self) -> list[dict[str, Any]]:
        sheet, cards = self.sheet, []
        for i, group in enumerate(sheet.kind.file.packet.cards):
            for entry in sheet.lists[group.list]:
                if group.where and not packet_value(sheet, ("cards", i, "where"), entry)["value"]:
                    continue
                card = {"title": group.title, "name": entry.name, "owner": sheet.name}
                one = {k: packet_value(sheet, ("cards", i, k), entry) for k in ("kind", "text")}
                many = {k: packet_values(sheet, ("cards", i, k), entry) for k in ("big", "values")}
                cards.append(card | one | many)
        return cards

    @cached_property
    def reading(self) -> list[Part]:
        """The pages that stay whole."""
        sheet, game, under = self.sheet, self.sheet.game, {"under": self.sheet.name}
        panel = game.file.quick_reference
        cover = self._values | {
            "good_at": packet_values(sheet, ("good_at",)) or _best_attributes(sheet),
            "portrait": sheet.portrait and sheet.portrait.url,
            "holds": {"reference": bool(panel), "cards": len(self._cards)},
        }
        folders = (str(sheet.portrait.folder),) if sheet.portrait else ()
        parts: list[Part] = [
            Document(
                self._page("cover.html", "Who you are", cover, folders=folders),
                under | {"fresh": True},
            ),
            sheet_document(self.desk, sheet, title="Sheets", under=sheet.name),
        ]
        if panel:
            place, large = game.source.place("quick_reference"), self.desk.options.large_print
            template = "large-panel.html" if large else "panel.html"
            stationery = self.desk.stationery(
                game,
                template,
                "the quick reference",
                place,
                one_page=not large,
                scale=1 if large else panel.zoom / 100,
            )
            item = stationery.item("Quick reference", place, panel_values(game, panel, place))
            parts.append(Document(item, under))
        return parts

    @cached_property
    def cutting(self) -> list[Part]:
        """The pages to cut or fold, which have nothing on their backs."""
        sheet, options = self.sheet, self.desk.options
        how = {"under": sheet.name, "one_sided": True}
        parts: list[Part] = []
        if self._cards and options.large_print:
            values = self._values | {"cards": self._cards}
            parts.append(Document(self._page("large-cards.html", "Cards", values), how))
        elif self._cards:
            stationery = _card_stationery(
                sheet.game, sheet.kind.source.place("packet", "cards"), options
            )
            faces = [
                stationery.item(c["name"], sheet.figures.place, {"card": c}) for c in self._cards
            ]
            parts.append(_OwnCards(sheet, faces, options))
        return [
            *parts,
            Document(self._page("tent.html", "Table tent", self._values, one_page=True), how),
        ]


def _best_attributes(sheet: Sheet) -> list[dict[str, Any]]:
    """For a kind that does not say what its characters are good at."""
    scores = sorted(profile(sheet)["attributes"], key=lambda each: -each["value"])
    return [each | {"label": each["name"]} for each in scores[:3]]


def _order(party: list[Sheet]) -> dict[str, Any] | None:
    if not (order := party[0].kind.file.packet.order):
        return None

    def rank(sheet: Sheet) -> tuple[bool, Any]:
        value = sheet.figures.evaluate(sheet.kind.packet_rules["order", "by"])[0]
        return (
            (True, 0) if value is None or isinstance(value, str | list) else (False, -number(value))
        )

    rows = [
        {"name": sheet.name, "values": packet_values(sheet, ("order", "columns"))}
        for sheet in sorted(party, key=rank)
    ]
    return {"note": order.note, "rows": rows}


def gm_summaries(desk: Desk, sheets: Sequence[Sheet], notes: str | None = None) -> list[Part]:
    """One for each kind of character. Only these pages are given the secrets."""
    parties: dict[int, tuple[Kind, list[Sheet]]] = {}
    for sheet in sheets:
        parties.setdefault(id(sheet.kind), (sheet.kind, []))[1].append(sheet)
    parts: list[Part] = []
    for kind, party in parties.values():
        members = [
            {
                key: sheet.figures.get(key)
                for key in ("name", "player", "role", "hook", "secret", "seed")
            }
            | {"attributes": [sheet.figures.get(key) for key in kind.file.attributes]}
            | {"values": packet_values(sheet, ("figures",)) + packet_values(sheet, ("summary",))}
            for sheet in party
        ]
        values = {
            "party": members,
            "attributes": list(kind.file.attributes),
            "order": _order(party),
        }
        place = kind.source.place("packet")
        stationery = desk.stationery(party[0].game, "party.html", "the GM's summary", place)
        parts.append(
            Document(
                stationery.item(
                    "The party", place, values | {"notes": notes, "note": kind.file.packet.note}
                )
            )
        )
    return parts


def player_files(packets: Sequence[Packet], folder: "Path", title: str, footer: str = "") -> Plan:
    """A file for each packet, and all of them in one."""
    options, plan = packets[0].desk.options, {}
    taken = {"players", "gm", "handouts", "decks", "table-sign", "sign-in"}
    for packet in packets:
        sheet, parts = packet.sheet, packet.reading + packet.cutting
        plan[folder / f"{file_stem(sheet.name, taken)}.pdf"] = Bundle(
            f"{sheet.name}: {sheet.game.file.title} packet",
            parts,
            options,
            footer=footer,
            finishing=_CUTTING,
            warnings=sheet.warnings,
        )
    parts = [part for packet in packets for part in packet.reading + packet.cutting]
    everyone = Bundle(f"{title}: players’ packets", parts, options, True, True, footer, _CUTTING)
    return {folder / "players.pdf": everyone, **plan}
