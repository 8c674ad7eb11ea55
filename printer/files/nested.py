"""Reads a nested value as a person would: an object is its name, and a list is its items."""

import re
from typing import Any

from printer.files.names import match_key

# An object's values under these keys are printed with no label.
NAME_KEYS = ("name", "title")
PROSE_KEYS = ("desc", "description", "text", "entries", "entry", "content")
_IDS = ("id", "pk", "index", "slug", "uuid", "guid", "url", "uri", "href")
_ADDRESS = re.compile(r"(?:https?://|/api/)\S+")
# The last words of the keys of an amount and of its unit, as in `damage_dice` and `damage_type`.
_AMOUNTS = ("quantity", "qty", "amount", "value", "count", "number", "dice", "roll")
_UNITS = ("unit", "units", "currency", "denomination", "type")
# Longer items are paragraphs, and are not run together.
_SHORT = 40


def is_id(key: str) -> bool:
    """Whether a key's name says that it holds an id or an address, which nobody reads."""
    return match_key(key) in _IDS or bool(re.search(r"(?:[_ -](?i:id|slug|url)|[a-z]Id)$", key))


def is_address(value: Any) -> bool:
    """Whether a value is a web address and nothing else."""
    return isinstance(value, str) and bool(_ADDRESS.fullmatch(value))


def label_from(key: str) -> str:
    """`casting_time` and `castingTime` as `casting time`."""
    spaced = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda found: f" {found[0].lower()}", key)
    return " ".join(spaced.replace("_", " ").split()) or key


def part_of(value: Any, name: str) -> Any:
    """A key of an object, however it is spelt, or that of each object in a list."""
    if isinstance(value, list):
        return [part_of(item, name) for item in value]
    if not isinstance(value, dict):
        return None
    if name in value:
        return value[name]
    return next((item for key, item in value.items() if match_key(key) == match_key(name)), None)


def readable(value: Any, *, paragraphs: bool = False) -> str:
    """Any value as text, which is empty for a flag that is false.

    With `paragraphs`, even a list's short items get a line each.
    """
    if isinstance(value, dict):
        return _object(value)
    if isinstance(value, list):
        texts = list(filter(None, map(readable, value)))
        if paragraphs or any(map(_is_paragraph, texts)):
            return "\n".join(texts)
        return _on_one_line(texts)
    if value is None or value is False:
        return ""
    return "yes" if value is True else str(value).strip()


def _on_one_line(texts: list[str]) -> str:
    has_commas = any(", " in text for text in texts)
    return ("; " if has_commas else ", ").join(texts)


def _is_paragraph(text: str) -> bool:
    return len(text) > _SHORT or "\n" in text or text.startswith(("**", "<b>"))


def as_lead(name: str) -> str:
    """A name in bold, to run in at the start of its paragraph."""
    stop = "" if name[-1] in ".:!?" else "."
    return f"**{name}{stop}**" if name[0].isalnum() else f"<b>{name}{stop}</b>"


def split_measure(value: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """An object's amount with its unit, such as `15 gp`, if it has one. Then its other values."""
    parted = {key: label_from(key).lower().rpartition(" ") for key in value}
    amounts = [key for key in value if parted[key][2] in _AMOUNTS]
    units = [key for key in value if parted[key][2] in _UNITS]
    if part_of(value, "name"):
        # A named thing's `type` is its own, and not the unit of its `value`.
        units = [key for key in units if match_key(key) != "type"]
    if len(amounts) != 1 or len(units) != 1:
        return "", value
    amount, unit = readable(value[amounts[0]]), readable(value[units[0]])
    is_one_thing = parted[amounts[0]][0] in ("", parted[units[0]][0]) or not parted[units[0]][0]
    if not (is_one_thing and re.match(r"[-+−]?d?\d", amount) and 0 < len(unit) <= _SHORT):
        return "", value
    rest = {key: item for key, item in value.items() if key not in (*amounts, *units)}
    return f"{amount} {unit}", rest


def _object(value: dict[str, Any]) -> str:
    """Its name, its prose, its short values in brackets, and then a line for each long one."""
    measure, value = split_measure(value)
    name = ""
    prose, long = [], []
    short = [measure] if measure else []
    for key, item in value.items():
        text = "" if is_id(key) or is_address(item) else readable(item)
        if not text:
            continue
        if match_key(key) in NAME_KEYS and not name:
            name = text
        elif match_key(key) in PROSE_KEYS:
            prose.append(readable(item, paragraphs=True))
        elif item is True:
            short.append(label_from(key))
        elif "\n" in text:
            long.append(f"{label_from(key)}:\n{text}")
        else:
            short.append(f"{label_from(key)}: {text}")
    rest = _on_one_line(short)
    if prose:
        first = run_in(as_lead(name), "\n".join(prose)) if name else "\n".join(prose)
        first = with_remark(first, rest)
    elif name:
        first = with_remark(name, rest)
    else:
        first = rest
    return "\n".join(filter(None, [first, *long]))


def run_in(lead: str, text: str) -> str:
    """Text after its lead. A list or a table must start its own line."""
    return f"{lead}\n{text}" if text.startswith(("|", "- ")) else f"{lead} {text}"


def with_remark(text: str, remark: str) -> str:
    """Text with a remark after it in brackets. One after a table starts its own line."""
    if not remark:
        return text
    return f"{text}\n({remark})" if text.endswith("|") else f"{text} ({remark})".lstrip()
