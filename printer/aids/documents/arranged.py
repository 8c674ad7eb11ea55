"""Sorts a sheet's labelled values into boxes, tracks, lines and tables, by its kind's hints."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from typing import Any

from printer.aids.documents.labelled import Labelled, labelled_figure, labelled_sheet
from printer.rules.formulas.arithmetic import format_value
from printer.rules.games.game import GameSheet
from printer.rules.reading.fields import Field
from printer.rules.sheets.kind import catalogue_columns
from printer.rules.sheets.sheet import visible_derived
from printer.rules.tables import field_heading

_MOST_BOXES, _MOST_COLUMNS = 8, 6
# A longer value goes under its row, unless the hints give it a column.
_LONGEST_CELL = 16


def profile_of(sheet: GameSheet) -> dict[str, Any]:
    """What a page that knows nothing of the game is given."""
    profile, file, hints = labelled_sheet(sheet), sheet.kind.file, sheet.kind.file.layout
    fields: dict[str, Field] = {key: Field(label=key) for key in file.attributes}
    fields |= {**file.derived, **file.fields}

    def item(key: str) -> dict[str, Any]:
        return labelled_figure(sheet.figures, key, fields[key]) | {"icon": hints.icons.get(key)}

    def is_shown(key: str) -> bool:
        return sheet.blank or sheet.figures.get(key) is not None

    keys = (
        [*visible_derived(file), *file.fields]
        if sheet.blank
        else [each["key"] for each in profile["figures"]]
    )
    keys = [key for key in keys if key not in hints.omit]
    boxes = hints.boxes
    if boxes is None:
        numbers = [key for key in keys if _is_number(sheet, key, fields[key])]
        boxes = [key for key in numbers if key not in hints.tracks][:_MOST_BOXES]
    known = {each["key"]: each["entries"] for each in profile["lists"]}
    lists = (name for name in file.lists if name not in hints.omit)
    return profile | {
        "boxes": [item(key) for key in boxes if is_shown(key)],
        "tracks": [
            item(key) | {"most": most}
            for key, most in hints.tracks.items()
            if is_shown(key) and _is_number(sheet, key, fields[key])
        ],
        "lines": [item(key) for key in keys if key not in boxes and key not in hints.tracks],
        "tables": [_table(sheet, name, known.get(name, [])) for name in lists],
    }


def _is_number(sheet: GameSheet, key: str, field: Field) -> bool:
    if sheet.blank:
        return field.type in ("integer", "number") or key in sheet.kind.file.attributes
    return type(sheet.figures.get(key)) in (int, Decimal, Fraction)


def _table(sheet: GameSheet, name: str, entries: list[dict[str, Any]]) -> dict[str, Any]:
    hints, listed = sheet.kind.file.layout, sheet.kind.file.lists[name]
    fields: dict[str, Field] = {**listed.fields, **listed.derived}
    for table in listed.catalogues:
        fields |= catalogue_columns(sheet.game.table(table).file)
    omitted = {key for key in fields if f"{name}.{key}" in hints.omit}
    omitted |= {key for key, field in fields.items() if getattr(field, "hidden", False)}
    shown = [[each for each in entry["figures"] if each["key"] not in omitted] for entry in entries]
    columns = [key for key in hints.columns.get(name, ()) if key in fields]
    if name in hints.slots:
        columns = []
    elif name not in hints.columns:
        columns = (
            _short_and_usual(shown)
            if any(shown)
            else [key for key in fields if key not in omitted and not entries]
        )
        columns = columns[:_MOST_COLUMNS]
    rows = []
    for entry, figures in zip(entries, shown, strict=True):
        source = sheet.lists[name].rows[entry["index"]]
        cells = [labelled_figure(source, key, fields[key]) for key in columns]
        rest = [each for each in figures if each["key"] not in columns]
        rows.append(
            {key: entry[key] for key in ("name", "icon", "marks")} | {"cells": cells, "rest": rest}
        )
    return {
        "key": name,
        "title": field_heading(name, Field()),
        "single": listed.single,
        "every": listed.every,
        "slots": hints.slots.get(name),
        "columns": [{"key": key, "label": field_heading(key, fields[key])} for key in columns],
        "rows": rows,
    }


def _short_and_usual(entries: list[Labelled]) -> list[str]:
    figures = [each for entry in entries for each in entry]
    long = {each["key"] for each in figures if len(format_value(each["value"])) > _LONGEST_CELL}
    uses = Counter(each["key"] for each in figures if each["key"] not in long)
    return [key for key, number in uses.items() if 2 * number >= len(entries)]
