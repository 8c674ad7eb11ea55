"""Reads a nested value as a person would: an object is its name, and a list is its items."""

import re
from typing import Any

from printer.rules.reading.names import match_key

_IDS = ("id", "index", "slug", "uuid", "guid", "url", "uri", "href")
_ADDRESS = re.compile(r"(?:https?://|/api/)\S+")
# Longer items are paragraphs, and are not run together.
_SHORT = 40


def is_id(key: str) -> bool:
    return match_key(key) in _IDS or bool(re.search(r"(?:[_ -](?i:id|slug|url)|[a-z]Id)$", key))


def is_address(value: Any) -> bool:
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
    """Empty for a flag that is false. With `paragraphs`, even short items get a line each."""
    if isinstance(value, dict):
        return _object(value)
    if isinstance(value, list):
        texts = list(filter(None, map(readable, value)))
        if paragraphs or any(len(text) > _SHORT or "\n" in text for text in texts):
            return "\n".join(texts)
        return ("; " if any(", " in text for text in texts) else ", ").join(texts)
    return "" if value is None or value is False else "yes" if value is True else str(value).strip()


def _object(value: dict[str, Any]) -> str:
    parts = {key: item for key, item in value.items() if not is_id(key) and not is_address(item)}
    title = next((key for key in parts if match_key(key) in ("name", "title")), None)
    name = readable(parts.pop(title)) if title else ""
    texts = {key: text for key, item in parts.items() if (text := readable(item))}
    prose = [key for key in texts if match_key(key) in ("desc", "description", "text", "entries")]
    body = "\n".join(texts.pop(key) for key in prose)
    rest = ", ".join(
        label_from(key) if parts[key] is True else f"{label_from(key)}: {text}"
        for key, text in texts.items()
    )
    if body:
        return " ".join(filter(None, [name and f"**{name}.**", body, rest and f"({rest})"]))
    return f"{name} ({rest})" if name and rest else name or rest
