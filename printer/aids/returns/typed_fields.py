"""Tells which of a PDF's fields are a sheet's own, which have changed, and what they now mean."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from printer.form_fields import FilledField
from printer.problems import Place, refusal
from printer.rules.formulas.arithmetic import format_value
from printer.rules.formulas.figures import plain_data
from printer.rules.reading.fields import Field
from printer.rules.reading.names import match_key
from printer.rules.reading.yaml_files import plain_value


def squeezed(text: object) -> str:
    return " ".join(str(text).replace("−", "-").split())


def is_changed(field: FilledField) -> bool:
    return isinstance(field.typed, str) and squeezed(field.typed) != squeezed(field.printed)


def shown(value: Any) -> str:
    return "blank" if value in (None, "", []) else squeezed(format_value(plain_data(value)))


def typed_value(field: Field, typed: FilledField) -> Any:
    """A figure may have been printed with a unit, as in `45%`, and typed in the same way."""
    text = str(typed.typed)
    if not text or field.type in ("text", "choice"):
        return text or None
    if field.type == "list":
        return [plain_value(item.strip()) for item in re.split(r"[,;\n]", text) if item.strip()]
    unit = re.fullmatch(r"[-+−]?[\d.]+(\D+)", typed.printed)
    number = text.removesuffix(unit[1]) if unit else text
    value = plain_value(re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", number))
    return (
        text
        if value is None or isinstance(value, str) or (field.type == "any" and text[0] == "+")
        else value
    )


def own_pages(fields: Sequence[FilledField], name: str, place: Place) -> set[int]:
    """A file may hold a whole party. Each page belongs to the last name that was printed."""
    owners: dict[int, tuple[str, str]] = {}
    owner = ("", "")
    for page, on_page in groupby(fields, lambda field: field.page):
        named = next((field for field in on_page if field.name == "name"), None)
        owners[page] = owner = (named.printed, str(named.typed)) if named else owner
    names = {printed for printed, _ in owners.values()}
    mine = {pair[0] for pair in owners.values() if match_key(name) in map(match_key, pair)}
    if not mine and (len(names) > 1 or (name and names != {""})):
        fault = f"it is the sheet of {', '.join(sorted(filter(None, names)))}, not of {name}"
        raise refusal(place, fault, "name that character's own file")
    return {page for page, (printed, _) in owners.items() if printed in (mine or names)}
