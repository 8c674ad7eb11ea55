"""Makes character, creature and vehicle sheets, and encounter sheets."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from printer.aids.aid import Aid, FinishedPdf, Plan, bind_items
from printer.aids.documents.labelled import labelled_sheet
from printer.aids.documents.page_template import PageSetup, TemplateCache
from printer.aids.output_paths import grouped, output_path
from printer.aids.styled_template import StyledTemplate
from printer.files import file_stem
from printer.options import Options
from printer.problems import OptionError, counted, refusal
from printer.render.items import Item, ItemPages
from printer.rules.games.arguments import Target
from printer.rules.games.game import GameSheet
from printer.rules.tables import field_heading

MOST_INDIVIDUALS = 200


def sheet_values(sheet: GameSheet) -> dict[str, Any]:
    """What a sheet's template is given. The secret is not among it."""
    data = sheet.as_data()
    del data["secret"]
    file = sheet.kind.file
    labels = {
        key: field_heading(key, field) for key, field in (sheet.kind.fields | file.derived).items()
    }
    labels |= {key: attribute.name for key, attribute in file.attributes.items()}
    kind = {"title": file.title, "attributes": list(file.attributes), "labels": labels}
    return {"sheet": data, "kind": kind, "blank": sheet.blank, "profile": labelled_sheet(sheet)}


class SheetFile(Aid):
    """The sheets of one file. With a `count`, each is an encounter sheet for that many."""

    def __init__(
        self, sheets: Sequence[GameSheet], options: Options, count: int | None = None
    ) -> None:
        if count is not None and not 1 <= count <= MOST_INDIVIDUALS:
            raise OptionError("count", f"{count} is out of range; give 1 to {MOST_INDIVIDUALS}")
        self.sheets = sheets
        self.options = options
        self.count = count
        self.warnings = tuple(warning for sheet in sheets for warning in sheet.warnings)
        self._templates = TemplateCache(options)
        self._items: list[Item] = []

    def _template_for(self, sheet: GameSheet) -> StyledTemplate:
        kind, key = sheet.kind, "encounter" if self.count else "template"
        if not (template := getattr(kind.file, key)):
            fault = f"a {kind.name} has no encounter sheet"
            raise refusal(sheet.figures.place, fault, "leave out --count")
        fillable = self.options.fillable
        setup = PageSetup(
            f"the {kind.name} sheet",
            kind.source.place(key),
            colour=kind.file.colour,
            fillable=fillable,
        )
        return self._templates.get(sheet.game, template, setup)

    def items(self) -> Iterator[Item]:
        yield from self._items
        for sheet in self.sheets[len(self._items) :]:
            values = sheet_values(sheet) | {"count": self.count}
            item = self._template_for(sheet).item(_title(sheet), sheet.figures.place, values)
            self._items.append(item)
            yield item

    def press(self, pages: Mapping[Item, ItemPages]) -> FinishedPdf:
        first, kinds = self.sheets[0], {sheet.kind.name for sheet in self.sheets}
        noun = f"{first.kind.name} sheet" if len(kinds) == 1 else "sheet"
        title = _title(first) if len(self.sheets) == 1 else counted(len(self.sheets), noun)
        wanted = f"one for each {first.kind.name}" if first.blank else "the pages that you will use"
        return bind_items(list(self.items()), pages, first.game.file.title, title, wanted=wanted)


def _title(sheet: GameSheet) -> str:
    return f"Blank {sheet.kind.name} sheet" if sheet.blank else sheet.name


def sheet_plan(
    sheets: Sequence[GameSheet], output: Target | None, options: Options, count: int | None = None
) -> Plan:
    taken: set[str] = set()

    def path(sheet: GameSheet) -> Path:
        name = f"blank {sheet.kind.name}" if sheet.blank else sheet.name
        ending = "encounter " * bool(count) + "fillable" * options.fillable
        return output_path(output, sheet.game, file_stem(name, taken, ending))

    files = grouped((path(sheet), sheet) for sheet in sheets)
    return {path: SheetFile(group, options, count) for path, group in files.items()}
