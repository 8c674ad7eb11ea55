"""Reads a game's tables, which are printed for reference and looked up by its formulas."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import pydantic

from printer.core.audience import judge_label
from printer.core.problems import Place, suggestion
from printer.core.run import Run
from printer.files.fields import Checker, Field
from printer.files.hidden_text import GmPart, tell_of_unprinted, without_hidden
from printer.files.names import name_keys
from printer.files.ranges import d66_faults, dice_span, range_faults
from printer.files.validation import Model, Origin, Text, validate
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.arithmetic import format_value
from printer.game.formulas.figures import (
    Figures,
    Rows,
    Rule,
    check_cycles,
    check_names,
    read_rule,
    whole_sentence_rule,
)
from printer.game.icons.library import IconLibrary

LOST = "?"
_NOT_APPLICABLE = (None, "n/a", "-")
_ORIGINS = ("stated", "recovered", "reconstructed")
_ROW_KEYS = ("aliases", "origin", "source", *_ORIGINS)
# A table may have a column of this name instead.
_ICON = "icon"
_ANYTHING = Field(optional=True)
_ALIASES = Field(type="list", items=Field(type="text"))


class Column(Field):
    """One column of a table."""

    formula: Text | None = None
    """[A formula](../authoring/formulas.md) over the row's other columns. The rows then leave this
    one out."""
    origin: Origin | None = None
    """[Where this column's figures come from](../guide/marks.md), if it differs from the table."""
    on_sheet: bool = False
    """Whether its cells are [worked out for each sheet](../authoring/sheet-kinds.md#given-entries)
    that lists the row. A cell for a number may then be a formula."""
    signed: bool = False
    """Whether a positive number is printed with a plus sign."""
    hidden: bool = False
    """Whether the column is only for formulas, and is not printed."""
    align: Literal["left", "centre"] | None = None
    """How its cells are aligned. Without this, a column of words is aligned left."""


class Selection(Model):
    """The stat blocks of one kind, or those of them for which a formula holds."""

    kind: str
    """The kind of sheet, such as `creature`."""
    where: Text | None = None
    """[A formula](../authoring/formulas.md) that must be true of the stat block."""


class TableFile(Model):
    """One table, which may have rows, numbered steps, or both."""

    title: Text
    """The table's heading."""
    source: Text | None = None
    """The part of the rulebook, or the other work, that the table is from."""
    origin: Origin = "stated"
    """[Where its figures come from](../guide/marks.md)."""
    intro: Text | None = None
    """A sentence above the table."""
    dice: Text | None = None
    """The roll, such as `2d6`, `d100` or `d66`. The table's `range` column must then cover every
    total exactly once."""
    columns: dict[str, Column] = pydantic.Field(default_factory=dict)
    """Its columns, by name. The first gives each row its name."""
    rows: list[Any] = pydantic.Field(default_factory=list)
    """[Its rows](../authoring/table-files.md#rows-and-cells)."""
    rows_from: Selection | None = None
    """Makes a row for each stat block that matches. A column shows the stat block's figure of the
    same name, or a formula over its figures."""
    steps: list[Text] = pydantic.Field(default_factory=list)
    """Sentences to print as a numbered list."""
    notes: list[Text] = pydantic.Field(default_factory=list)
    """Sentences to print below the table."""
    wide: bool = False
    """Whether to print it across the page, instead of in one of the page's two columns."""
    hidden: bool = False
    """Whether the table is only for formulas, and is not printed."""
    icon: Text | None = None
    """The [icon](../guide/art.md#find-an-icon) for rows that name none."""

    @property
    def typed_columns(self) -> list[str]:
        """The columns that each row has a cell for, since no formula gives them."""
        return [key for key, column in self.columns.items() if not column.formula]


class ChapterFile(Model):
    """A chapter of tables."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    title: Text
    """The chapter's heading."""
    tables: dict[str, TableFile]
    """The tables, each under the name by which other files know it."""


@dataclass(frozen=True)
class Chapter:
    """A file of tables that has been checked, but whose rows are not read yet."""

    name: str
    file: ChapterFile
    source: Source
    # What its values hid for the GM.
    gm_parts: tuple[GmPart, ...] = ()


def read_chapter(name: str, source: Source, run: Run) -> Chapter:
    """Check a chapter. Its secrets are all marked now, since a formula may reach any table."""
    source, gm_parts = without_hidden(source, run)
    file = validate(ChapterFile, source)
    tell_of_unprinted([part for part in gm_parts if part.keys[0] != "tables"], source, run)
    for key, table in file.tables.items():
        for i, entry in enumerate(table.rows):
            for secret in _secrets_in(table, entry):
                run.mark_secret(secret, source.place("tables", key, "rows", i))
    return Chapter(name, file, source, tuple(gm_parts))


def _secrets_in(file: TableFile, entry: Any) -> list[str]:
    """The GM's text in a row, which may be a list of cells with or without keys after them."""
    cells = entry if isinstance(entry, list) else [entry]
    given = dict(zip(file.typed_columns, cells, strict=False))
    if cells and isinstance(cells[-1], dict):
        given |= cells[-1]
    texts = {key: cell for key, cell in given.items() if isinstance(cell, str)}
    return [text for key, text in texts.items() if judge_label(key, is_key=True) == "secret"]


def field_heading(name: str, field: Field) -> str:
    """What a page calls a field: its label, or else its name in words."""
    return name.replace("_", " ").capitalize() if field.label is None else field.label


@dataclass(frozen=True)
class Table:
    """A table whose rows have been read and checked."""

    name: str
    file: TableFile
    rows: Rows
    place: Place
    # What the formulas in its sentences can read.
    scope: Figures
    # Whether house rules have changed its words or its columns. Rows carry their own marks.
    changed: bool = False
    # What its values hid for the GM, each about its row if it was in one.
    gm_parts: tuple[GmPart, ...] = ()

    @cached_property
    def overridable(self) -> dict[str, Column]:
        """What a sheet's entry may type over its row: any column but the name."""
        columns = list(self.file.columns.items())[1:]
        return {name: column.model_copy(update={"optional": True}) for name, column in columns}

    def row_data(self, row: Figures) -> dict[str, Any]:
        """One row's plain values, for a template or for JSON."""
        return row.as_data([*self.file.columns, "source"])

    def as_data(self, *, for_gm: bool = False) -> dict[str, Any]:
        """The whole table as plain values, for a template or for JSON."""
        file = self.file
        data: dict[str, Any] = {"name": self.name}
        data |= file.model_dump(include={"title", "source", "origin", "dice", "wide"})
        data["intro"] = file.intro and self.scope.sentence(file.intro, self.place)
        if self.changed:
            data["changed"] = True
        data["columns"] = []
        for name, column in file.columns.items():
            looks = column.model_dump(include={"type", "signed", "hidden", "align"})
            data["columns"].append({"key": name, "label": field_heading(name, column), **looks})
        data["rows"] = [self.row_data(row) for row in self.rows]
        data["steps"] = [self.scope.sentence(step, self.place) for step in file.steps]
        data["notes"] = [self.scope.sentence(note, self.place) for note in file.notes]
        if for_gm:
            data["notes"] += [f"**For the GM.** {part}" for part in self.gm_parts]
        return data


def read_table(
    chapter: Chapter,
    name: str,
    scope: Figures,
    select: Callable[[Selection, Place], list[Figures]],
    icons: IconLibrary,
    run: Run,
) -> Table:
    """Read one of a chapter's tables. `select` gives the stat blocks for its `rows_from`."""
    file, keys = chapter.file.tables[name], ("tables", name)
    check = Checker(chapter.source, run.part())
    place = chapter.source.place(*keys)
    rules = _read_columns(file, keys, check)
    check.run.raise_errors()

    if file.rows_from:
        rows = [_stat_block_row(file, rules, each) for each in select(file.rows_from, place)]
    else:
        check_names(rules.values(), [*file.columns, *scope.names()], check.run)
        check_cycles(rules, check.run)
        rows = [_row(file, entry, (*keys, "rows", i), check) for i, entry in enumerate(file.rows)]
        for row in rows:
            row.rules, row.outer, row.has_formulas = rules, scope, True
        if _ICON not in file.columns:
            _give_icons(file, rows, keys, icons, check)
    check.run.raise_errors()

    ranged = next((key for key, column in file.columns.items() if column.type == "range"), None)
    _check_ranges(file, rows, ranged, keys, check)
    check.run.raise_errors()
    changed = file.origin != "house" and chapter.source.changed_within(*keys, but="rows")
    gm_parts = tuple(_of_row(part, rows) for part in chapter.gm_parts if part.keys[:2] == keys)
    return Table(name, file, Rows(rows, ranged, file.dice), place, scope, changed, gm_parts)


def _of_row(part: GmPart, rows: list[Figures]) -> GmPart:
    """The GM's part of one of a table's values, with the name of its row if it has one."""
    match part.keys:
        case ("tables", _, "rows", int(index), *_) if index < len(rows):
            return replace(part, about=rows[index].name)
    return replace(part, about="")


def _read_columns(file: TableFile, keys: KeyPath, check: Checker) -> dict[str, Rule]:
    """Check a table's columns, and give the rule of each that has a formula."""
    rules = {}
    for key, column in file.columns.items():
        at = (*keys, "columns", key)
        if key in (*_ROW_KEYS, "marks"):
            check.fault(at, f"every row already has {key!r}", "rename the column, and give a label")
        if column.formula:
            is_house = _changed(check, keys, "columns", key, "formula")
            mark = _mark(file, "house" if is_house else column.origin)
            place = check.source.place(*at, "formula")
            with check.run.gathering():
                rules[key] = read_rule(key, column.formula, place, mark)
    if (file.rows or file.rows_from) and not file.columns:
        check.fault(keys, "the table has rows but no columns", "add `columns:`")
    return rules


def _give_icons(
    file: TableFile, rows: list[Figures], keys: KeyPath, icons: IconLibrary, check: Checker
) -> None:
    """Check each row's icon. A row that names none takes the table's."""
    for row in rows:
        with check.run.gathering():
            if row.icon:
                icons.check(row.icon, row.place)
            elif file.icon:
                row.icon = file.icon
                icons.check(file.icon, check.source.place(*keys, _ICON))


def _changed(check: Checker, keys: KeyPath, *more: str) -> bool:
    """Whether house rules gave this part of a table that is not theirs."""
    return check.source.is_house(*keys, *more) and not check.source.is_house(*keys[:2])


def _mark(file: TableFile, origin: str | None) -> str | None:
    """The mark for a figure of some origin. A stated one is marked only among other ones."""
    origin = origin or file.origin
    return None if origin == file.origin == "stated" else origin


def _stat_block_row(file: TableFile, rules: dict[str, Rule], sheet: Figures) -> Figures:
    row = Figures(sheet.name, sheet.place, {"source": None}, keys=name_keys(sheet.name))
    for key in file.columns:
        rule = rules.get(key) or read_rule(key, key, sheet.place)
        row.values[key], estimated = sheet.evaluate(rule)
        if estimated and row.values[key] is not None:
            row.marks[key] = "estimate"
    return row


def _row(file: TableFile, entry: Any, keys: KeyPath, check: Checker) -> Figures:
    """Read one row. One that has a fault is reported, and comes back incomplete."""
    check.run.stop_if_cancelled()
    row = Figures("", check.source.place(*keys), dict.fromkeys([*file.columns, "source"]))
    entry = _by_key(file, entry, keys, check)
    if entry is None:
        return row
    given = {key: value for key, value in entry.items() if key not in _ROW_KEYS}
    if _ICON not in file.columns:
        icon = given.pop(_ICON, None)
        row.icon = str(icon) if icon else None

    blank = {key for key, value in given.items() if value in (LOST, *_NOT_APPLICABLE)}
    row.sheet_rules = _sheet_rules(file, given, blank, keys, check)
    blank |= row.sheet_rules.keys()
    fields: dict[str, Field] = dict(file.columns)
    for key, column in file.columns.items():
        if key in blank or column.formula:
            fields[key] = _ANYTHING
    row.values |= check.record(fields, given | dict.fromkeys(blank), keys)
    row.values["source"] = entry.get("source")
    _mark_row(file, row, entry, keys, check)

    # The first column names it.
    row.name = format_value(next(iter(row.values.values())))
    aliases = check.value(_ALIASES, entry.get("aliases", []), (*keys, "aliases"))
    row.keys = name_keys(row.name, *aliases)
    return row


def _sheet_rules(
    file: TableFile, given: dict[str, Any], blank: set[str], keys: KeyPath, check: Checker
) -> dict[str, Rule]:
    """The rules of those of a row's cells that only a sheet can work out."""
    rules = {}
    for key, column in file.columns.items():
        cell = given.get(key)
        if not column.on_sheet or key in blank or not isinstance(cell, str):
            continue
        place = check.source.place(*keys, key)
        with check.run.gathering():
            if column.type != "text":
                rules[key] = read_rule(key, cell, place)
            elif "{" in cell:
                rules[key] = whole_sentence_rule(key, cell, place)
    return rules


def _by_key(file: TableFile, entry: Any, keys: KeyPath, check: Checker) -> dict[str, Any] | None:
    """A row's values by their keys, however it is written. None if it cannot be read."""
    if isinstance(entry, dict):
        return entry
    typed = file.typed_columns
    if isinstance(entry, str) and len(typed) == 1:
        entry = [entry]
    if not isinstance(entry, list):
        check.wrong(keys, entry, "write a row as [a, b] or {column: value}")
        return None
    cells, more = entry, {}
    if entry and isinstance(entry[-1], dict):
        # A last item of keys holds what the columns do not: aliases, origins and sources.
        *cells, more = entry
    left_out = [file.columns[key] for key in typed[len(cells) :] if key not in more]
    has_enough = all(column.optional or column.has_default for column in left_out)
    if len(cells) > len(typed) or not has_enough:
        remedy = f"give {', '.join(typed)}, and put text that holds a comma in quotes"
        check.fault(keys, f"the row has {len(cells)} cells for {len(typed)} columns", remedy)
        return None
    return dict(zip(typed, cells, strict=False)) | more


def _mark_row(
    file: TableFile, row: Figures, entry: dict[str, Any], keys: KeyPath, check: Checker
) -> None:
    """Mark each of a row's figures that is not simply the rulebook's."""
    origins = _origins(file, entry, keys, check)
    for number, key in enumerate(file.columns):
        is_name, origin = number == 0, origins[key]
        if not is_name and _changed(check, keys, key):
            origin = "house"
        # The first column only names the row, so it has no mark unless it is singled out.
        mark = None if is_name and not origin else _mark(file, origin)
        if mark and row.values[key] is not None:
            row.marks[key] = mark
        elif entry.get(key) == LOST:
            row.marks[key] = "lost"


def _origins(
    file: TableFile, entry: dict[str, Any], keys: KeyPath, check: Checker
) -> dict[str, str | None]:
    """The origin of each of a row's cells: its own, or else its row's, or else its column's."""
    of_row = entry.get("origin")
    if of_row is not None and of_row not in _ORIGINS:
        check.wrong((*keys, "origin"), of_row, suggestion(of_row, _ORIGINS))
    origins = {key: of_row or column.origin for key, column in file.columns.items()}
    for origin in _ORIGINS:
        named = entry.get(origin, [])
        if not isinstance(named, list | dict):
            named = [named]
        for key in map(str, named):
            if key not in file.columns:
                fault = f"there is no column {key!r}"
                check.fault((*keys, origin), fault, suggestion(key, origins))
            origins[key] = origin
    return origins


def _check_ranges(
    file: TableFile, rows: list[Figures], ranged: str | None, keys: KeyPath, check: Checker
) -> None:
    """Check that the rows' ranges, in the column `ranged`, have no gap and no overlap."""
    span = dice_span(file.dice) if file.dice else None
    if file.dice and not span:
        check.wrong((*keys, "dice"), file.dice, "write dice like 2d6, d100 or 1d6+2")
    elif file.dice and not ranged:
        fault = "a dice table needs a column of rolls"
        check.fault((*keys, "dice"), fault, "give one `type: range`")
    if not ranged or check.run.errors:
        return
    ranges = {i: row.values[ranged] for i, row in enumerate(rows) if row.values[ranged]}
    ranges = dict(sorted(ranges.items(), key=lambda pair: pair[1][0]))
    column = file.columns[ranged]
    lowest, highest = span or (column.min, column.max)
    if highest is None and ranges:
        highest = max(last if last is not None else first for first, last in ranges.values())
    faults = d66_faults(ranges) if file.dice == "d66" else range_faults(ranges, lowest, highest)
    for i, fault, remedy in faults:
        check.fault((*keys, "rows", i), f"{file.title}: {fault}", remedy)
