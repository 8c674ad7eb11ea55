"""Makes a player's packet, and the GM's summary of the party."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from printer.aids.aid import Plan, pdf_pages
from printer.aids.cards.card_file import card_grid
from printer.aids.cards.faces import art_bleed, card_design, card_template
from printer.aids.documents.bundle import Bundle, BundlePart, Document
from printer.aids.documents.labelled import labelled_sheet, packet_value, packet_values, tie_of
from printer.aids.documents.page_template import PageSetup, TemplateCache
from printer.aids.documents.reference import panel_values
from printer.aids.documents.sheets import sheet_values
from printer.aids.output_paths import OUTPUT
from printer.aids.styled_template import StyledTemplate
from printer.files import file_stem
from printer.options import Options
from printer.press.documents.section import Section
from printer.problems import Place
from printer.render.items import Item, ItemPages
from printer.rules.formulas.arithmetic import as_number
from printer.rules.games.arguments import Target
from printer.rules.games.game import Game, GameSheet
from printer.rules.sheets.kind import SheetKind

_CUTTING = "cut out the cards, and fold the table tent"


@dataclass(frozen=True)
class _OwnCards:
    sheet: GameSheet
    faces: list[Item]
    options: Options

    def items(self) -> list[Item]:
        return self.faces

    def sections(self, pages: Mapping[Item, ItemPages], footer: str) -> list[Section]:
        from printer.press.cards.impose import CardToCut, Imposition

        name, credit = self.sheet.name, self.sheet.game.credit
        faces = [pdf_pages(pages[face])[0] for face in self.faces]
        imposition = Imposition(card_grid(self.options), art_bleed(self.options), footer=footer)
        pdf = imposition.pdf([CardToCut(face, None, name, credit) for face in faces], name)
        description = f"Cards to cut out: {'; '.join(face.name for face in self.faces)}"
        return [
            Section("Cards", pdf, description=description, under=name, one_sided=True, footed=True)
        ]


@lru_cache(maxsize=16)
def _own_card_template(game: Game, place: Place, options: Options) -> StyledTemplate:
    design = card_design("a character's own card", place, options)
    return card_template(game, "own-card.html", None, options, {}, design)


def sheet_document(
    templates: TemplateCache, sheet: GameSheet, count: int | None = None, *, in_packet: bool = False
) -> Document:
    kind, large = sheet.kind, templates.options.large_print and not count
    template = kind.file.encounter if count else "plain-sheet.html" if large else kind.file.template
    place = kind.source.place("encounter" if count else "template")
    setup = PageSetup(
        f"the {kind.name} sheet", place, colour=kind.file.colour, large=large, tagged=True
    )
    title, under = ("Sheets", sheet.name) if in_packet else (sheet.name, "")
    values = sheet_values(sheet) | {"count": count}
    styled = templates.get(sheet.game, str(template), setup)
    return Document(styled.item(title, sheet.figures.place, values), under)


class Packet:
    def __init__(self, templates: TemplateCache, sheet: GameSheet) -> None:
        self.templates = templates
        self.sheet = sheet

    def _page(
        self,
        template: str,
        title: str,
        values: dict[str, Any],
        *,
        folders: tuple[str, ...] = (),
        one_page: bool = False,
    ) -> Item:
        sheet = self.sheet
        place = sheet.kind.source.place("packet")
        setup = replace(
            self.templates.for_reading(title.lower(), place), folders=folders, one_page=one_page
        )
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
    def reading(self) -> list[BundlePart]:
        """The pages that stay whole."""
        sheet, game, under = self.sheet, self.sheet.game, self.sheet.name
        panel = game.file.quick_reference
        cover = self._values | {
            "good_at": packet_values(sheet, ("good_at",)) or _best_attributes(sheet),
            "portrait": sheet.portrait and sheet.portrait.url,
            "blanks": sheet.blanks,
            "is_complete": bool(sheet.kind.file.needed) and not sheet.blanks,
            "holds": {"reference": bool(panel), "cards": len(self._cards)},
        }
        folders = (str(sheet.portrait.folder),) if sheet.portrait else ()
        parts: list[BundlePart] = [
            Document(
                self._page("cover.html", "Who you are", cover, folders=folders), under, fresh=True
            ),
            sheet_document(self.templates, sheet, in_packet=True),
        ]
        if panel:
            place, large = game.source.place("quick_reference"), self.templates.options.large_print
            template = "large-panel.html" if large else "panel.html"
            setup = replace(
                self.templates.for_reading("the quick reference", place),
                one_page=not large,
                scale=1 if large else panel.zoom / 100,
            )
            styled = self.templates.get(game, template, setup)
            item = styled.item("Quick reference", place, panel_values(game, panel, place))
            parts.append(Document(item, under))
        return parts

    @cached_property
    def cutting(self) -> list[BundlePart]:
        """The pages to cut or fold, which have nothing on their backs."""
        sheet, options = self.sheet, self.templates.options
        parts: list[BundlePart] = []
        if self._cards and options.large_print:
            values = self._values | {"cards": self._cards}
            parts.append(
                Document(
                    self._page("large-cards.html", "Cards", values), sheet.name, one_sided=True
                )
            )
        elif self._cards:
            styled = _own_card_template(
                sheet.game, sheet.kind.source.place("packet", "cards"), options
            )
            faces = [styled.item(c["name"], sheet.figures.place, {"card": c}) for c in self._cards]
            parts.append(_OwnCards(sheet, faces, options))
        return [
            *parts,
            Document(
                self._page("tent.html", "Table tent", self._values, one_page=True),
                sheet.name,
                one_sided=True,
            ),
        ]


def _best_attributes(sheet: GameSheet) -> list[dict[str, Any]]:
    """For a kind that does not say what its characters are good at."""
    scores = sorted(labelled_sheet(sheet)["attributes"], key=lambda each: -each["value"])
    return [each | {"label": each["name"]} for each in scores[:3]]


def _order(party: list[GameSheet]) -> dict[str, Any] | None:
    if not (order := party[0].kind.file.packet.order):
        return None

    def rank(sheet: GameSheet) -> tuple[bool, Any]:
        value = sheet.figures.evaluate(sheet.kind.packet_rules["order", "by"])[0]
        return (
            (True, 0)
            if value is None or isinstance(value, str | list)
            else (False, -as_number(value))
        )

    rows = [
        {"name": sheet.name, "values": packet_values(sheet, ("order", "columns"))}
        for sheet in sorted(party, key=rank)
    ]
    return {"note": order.note, "rows": rows}


def gm_summaries(
    templates: TemplateCache, sheets: Sequence[GameSheet], notes: str | None = None
) -> list[BundlePart]:
    """One for each kind of character. Only these pages are given the secrets."""
    parties: dict[int, tuple[SheetKind, list[GameSheet]]] = {}
    for sheet in sheets:
        parties.setdefault(id(sheet.kind), (sheet.kind, []))[1].append(sheet)
    parts: list[BundlePart] = []
    for kind, party in parties.values():
        members = [
            {
                key: sheet.figures.get(key)
                for key in ("name", "player", "role", "hook", "secret", "seed")
            }
            | {"tie": tie_of(sheet), "blanks": sheet.blanks}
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
        styled = templates.get(
            party[0].game, "party.html", templates.for_reading("the GM's summary", place)
        )
        parts.append(
            Document(
                styled.item(
                    "The party", place, values | {"notes": notes, "note": kind.file.packet.note}
                )
            )
        )
    return parts


def player_files(packets: Sequence[Packet], folder: Path, title: str, footer: str = "") -> Plan:
    """A file for each packet, and all of them in one."""
    options, plan = packets[0].templates.options, {}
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


def packet_plan(sheets: Sequence[GameSheet], output: Target | None, options: Options) -> Plan:
    """The party's vehicle, or a creature kept in its folder, goes to the GM."""
    players = [sheet for sheet in sheets if sheet.kind.name == "character"] or list(sheets)
    others = [sheet for sheet in sheets if not any(sheet is player for player in players)]
    templates, game = TemplateCache(options), players[0].game
    folder = OUTPUT / game.name / "packets" if output is None else Path(output)
    title = ", ".join(dict.fromkeys(sheet.game.file.title for sheet in players))
    plan = player_files([Packet(templates, sheet) for sheet in players], folder, title)
    parts = [
        *gm_summaries(templates, players),
        *(sheet_document(templates, sheet) for sheet in others),
    ]
    warnings = tuple(warning for sheet in others for warning in sheet.warnings)
    return plan | {
        folder / "gm.pdf": Bundle(f"{title}: for the GM", parts, options, warnings=warnings)
    }
