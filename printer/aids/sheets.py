"""Character, creature and vehicle sheets, and encounter sheets."""

from collections.abc import Mapping, Sequence
from typing import Any

from printer.aids.bundle import Desk
from printer.aids.labelled import profile
from printer.aids.printout import Pressed, bound
from printer.aids.stationery import Stationery
from printer.options import Options
from printer.problems import OptionError, counted, refusal
from printer.render.typeset import Item, Pages
from printer.rules.sheet import Sheet
from printer.rules.table import heading

MOST_INDIVIDUALS = 200


def sheet_values(sheet: Sheet) -> dict[str, Any]:
    """What a sheet's template is given. The secret is not among it."""
    data = sheet.as_data()
    del data["secret"]
    file = sheet.kind.file
    labels = {key: heading(key, field) for key, field in (sheet.kind.fields | file.derived).items()}
    labels |= {key: attribute.name for key, attribute in file.attributes.items()}
    kind = {"title": file.title, "attributes": list(file.attributes), "labels": labels}
    return {"sheet": data, "kind": kind, "blank": sheet.blank, "profile": profile(sheet)}


class SheetRun:
    """The sheets of one file. With a `count`, each is an encounter sheet for that many."""

    def __init__(self, sheets: Sequence[Sheet], options: Options, count: int | None = None) -> None:
        if count is not None and not 1 <= count <= MOST_INDIVIDUALS:
            raise OptionError("count", f"{count} is out of range; give 1 to {MOST_INDIVIDUALS}")
        self.sheets = sheets
        self.options = options
        self.count = count
        self.warnings = tuple(warning for sheet in sheets for warning in sheet.warnings)
        self._desk = Desk(options)
        self._items: list[Item] = []

    def _stationery_for(self, sheet: Sheet) -> Stationery:
        kind, key = sheet.kind, "encounter" if self.count else "template"
        if not (template := getattr(kind.file, key)):
            fault = f"a {kind.name} has no encounter sheet"
            raise refusal(sheet.figures.place, fault, "leave out --count")
        return self._desk.stationery(
            sheet.game,
            template,
            f"the {kind.name} sheet",
            kind.source.place(key),
            colour=kind.file.colour,
            fillable=self.options.fillable,
            stamped=not self.options.fillable,
            tagged=False,
            large=False,
        )

    def items(self) -> list[Item]:
        self._items = self._items or [
            self._stationery_for(sheet).item(
                _title(sheet), sheet.figures.place, sheet_values(sheet) | {"count": self.count}
            )
            for sheet in self.sheets
        ]
        return self._items

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        first, kinds = self.sheets[0], {sheet.kind.name for sheet in self.sheets}
        noun = f"{first.kind.name} sheet" if len(kinds) == 1 else "sheet"
        title = _title(first) if len(self.sheets) == 1 else counted(len(self.sheets), noun)
        wanted = f"one for each {first.kind.name}" if first.blank else "the pages that you will use"
        return bound(self.items(), pages, first.game.file.title, title, wanted=wanted)


def _title(sheet: Sheet) -> str:
    return f"Blank {sheet.kind.name} sheet" if sheet.blank else sheet.name
