"""Matches the keys of a nested record against the patterns that a mapping lists."""

import fnmatch
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from printer.files.names import match_key
from printer.files.yaml_files import KeyPath


class KeyPatterns:
    """Keys as a mapping names them, such as `url`, `actions.damage` or `*.damage`."""

    def __init__(self, patterns: Iterable[str] = ()) -> None:
        self._pattern = _compiled(tuple(patterns))

    def __contains__(self, keys: KeyPath) -> bool:
        """A list's items have the keys of the list."""
        path = ".".join([match_key(key) for key in keys if isinstance(key, str)])
        return bool(self._pattern.match(path))


def only_keys(value: Any, paths: list[list[str]]) -> Any:
    """A value with no keys but those on some paths. A `*` in a path is any key."""
    if [] in paths:
        return value
    if isinstance(value, list):
        return [only_keys(item, paths) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {}
    for key, item in value.items():
        onward = [path[1:] for path in paths if path[0] in ("*", key)]
        if onward:
            kept[key] = only_keys(item, onward)
    return kept


@lru_cache(maxsize=64)
def _compiled(patterns: tuple[str, ...]) -> re.Pattern[str]:
    choices = [fnmatch.translate(_dotted(pattern.split("."))) for pattern in patterns]
    # With no choices, nothing matches.
    return re.compile("|".join(choices) or "(?!)")


def _dotted(parts: list[str]) -> str:
    return ".".join("*".join(map(match_key, part.split("*"))) for part in parts)
