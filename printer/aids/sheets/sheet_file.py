"""Makes character, creature and vehicle sheets, and encounter sheets."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from printer.aids.sheets.current_state import with_state
from printer.core.problems import Place, counted
from printer.files.paths import hyphenated
from printer.game.game import GameSheet
from printer.game.labels.arranged import profile_of
from printer.game.labels.summary import npc_values
from printer.game.sheets.kind import PLAIN_SHEET, SheetKind
from printer.game.tables import field_heading
from printer.pipeline.aid import Pages, PdfAid, bind_items
from printer.pipeline.page_template import PageSetup, TemplateCache
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.styled_template import StyledTemplate
from printer.pipeline.work import Work
from printer.render.items import Item


def sheet_values(sheet: GameSheet, *, for_gm: bool = False) -> dict[str, Any]:
    """What a sheet's template is given. Only a page that is `for_gm` has a foe's secret."""
    data = sheet.as_data()
    secret = data.pop("secret")
    file = sheet.kind.file
    labels = {
        key: field_heading(key, field) for key, field in (sheet.kind.fields | file.derived).items()
    }
    labels |= {key: attribute.name for key, attribute in file.attributes.items()}
    kind = {"title": file.title, "attributes": list(file.attributes), "labels": labels}
    profile = profile_of(sheet) | {"secret": secret if for_gm and file.others else None}
    values = {"sheet": data, "kind": kind, "blank": sheet.blank, "profile": profile}
    return values | {"npc": npc_values(sheet, for_gm=for_gm)} if sheet.kind.is_npc else values


def portrait_folders(*sheets: GameSheet) -> tuple[str, ...]:
    """The folders that the sheets' portraits are in."""
    return tuple(dict.fromkeys(str(sheet.portrait.folder) for sheet in sheets if sheet.portrait))


def sheet_template(sheet: GameSheet, count: int | None) -> tuple[str, Place]:
    """A sheet's template, and where that is named. With a `count`, its encounter sheet's."""
    kind = sheet.kind
    if count:
        return kind.file.encounter or "plain-encounter.html", kind.source.place("encounter")
    return kind.file.template, kind.source.place("template")


def block_template(kind: SheetKind) -> str | None:
    """The template of a kind's stat block, or None if its sheets each need a page."""
    is_plain = kind.file.template == PLAIN_SHEET and not kind.is_character
    return kind.file.block or ("plain-block.html" if is_plain else None)


def is_foe(sheet: GameSheet) -> bool:
    """Whether a sheet is no player's. A stat block may be of the same kind as a character."""
    blocks = [*sheet.game.files("stat-blocks"), hyphenated(sheet.name)]
    return not sheet.kind.is_character or any(sheet.game.holds(name, sheet) for name in blocks)


def _is_for_gm(sheet: GameSheet) -> bool:
    """Whether a sheet's page is the GM's alone."""
    # Another program's stat block with a secret may have come from the GM's part of a note.
    return sheet.kind.is_npc or bool(sheet.kind.file.others and sheet.figures.get("secret"))


class SheetFile(PdfAid):
    """The sheets of one file. With a `count`, each is an encounter sheet for that many."""

    def __init__(
        self, sheets: Sequence[GameSheet], work: Work[PrintRequest], count: int | None = None
    ) -> None:
        self.sheets = sheets
        self.work = work
        self.count = count
        if any(map(_is_for_gm, sheets)):
            self.audience = "gm"
        self._templates = TemplateCache(work)
        self._items: list[Item] = []

    def _template_for(self, sheet: GameSheet) -> StyledTemplate:
        template, place = sheet_template(sheet, self.count)
        setup = PageSetup(
            f"the {sheet.kind.name} sheet",
            place,
            colour=sheet.kind.file.colour,
            tagged=self.work.request.tagged,
            fillable=self.work.request.fillable,
            folders=portrait_folders(sheet),
        )
        return self._templates.get(sheet.game, template, setup)

    @cached_property
    def _groups(self) -> list[list[GameSheet]]:
        """The sheets of each document. Those of a kind that has a block share a bestiary."""
        groups: dict[int, list[GameSheet]] = {}
        may_share = not self.count and not self.work.request.fillable
        for number, sheet in enumerate(self.sheets):
            is_plain = not (sheet.blank or sheet.state)
            shares = may_share and is_plain and block_template(sheet.kind) and is_foe(sheet)
            groups.setdefault(id(sheet.kind) if shares else -number, []).append(sheet)
        return list(groups.values())

    def _bestiary(self, sheets: list[GameSheet]) -> Item:
        game, kind = sheets[0].game, sheets[0].kind
        setup = PageSetup(
            f"the {kind.name} stat blocks",
            kind.source.place("block"),
            colour=kind.file.colour,
            tagged=self.work.request.tagged,
            folders=portrait_folders(*sheets),
        )
        entries = [sheet_values(sheet, for_gm=kind.is_npc) for sheet in sheets]
        values = {"entries": entries, "template": block_template(kind)}
        title = "Cast list" if kind.is_npc else f"{kind.file.title} stat blocks"
        styled = self._templates.get(game, "bestiary.html", setup)
        return styled.item(title, sheets[0].figures.place, values | {"title": title})

    def _sheet(self, sheet: GameSheet) -> Item:
        values = sheet_values(sheet, for_gm=sheet.kind.is_npc) | {"count": self.count}
        item = self._template_for(sheet).item(_title(sheet), sheet.figures.place, values)
        return with_state(sheet, item)

    def items(self) -> Iterator[Item]:
        yield from self._items
        for group in self._groups[len(self._items) :]:
            item = self._bestiary(group) if len(group) > 1 else self._sheet(group[0])
            self._items.append(item)
            yield item

    def press(self, pages: Pages) -> FinishedPdf:
        first, kinds = self.sheets[0], {sheet.kind.name for sheet in self.sheets}
        noun = f"{first.kind.name} sheet" if len(kinds) == 1 else "sheet"
        title = _title(first) if len(self.sheets) == 1 else counted(len(self.sheets), noun)
        wanted = f"one for each {first.kind.name}" if first.blank else "the pages that you will use"
        return bind_items(list(self.items()), pages, first.game.file.title, title, wanted=wanted)


def _title(sheet: GameSheet) -> str:
    return f"Blank {sheet.kind.name} sheet" if sheet.blank else sheet.name
