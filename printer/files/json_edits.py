"""Edits one item of a long list in a JSON file's text, without parsing the others as YAML."""

import json
import re
from typing import Any

from printer.files.yaml_edits import EditError, YamlText
from printer.files.yaml_files import KeyPath
from printer.files.yaml_writing import written

_BETWEEN = re.compile(r"[\s,:]*")
_Span = tuple[int, int]


class JsonListText:
    """It has the `set` and `remove` of a `YamlText`, for keys that lead into the list at `home`."""

    def __init__(self, text: str, home: KeyPath) -> None:
        self.text, self._home = text, home

    def set(self, keys: KeyPath, value: Any) -> None:
        """Give a value within an item, or add an item after the last."""
        index, *inner = keys[len(self._home) :]
        start, items = self._items()
        if index in items:
            first, last = items[index]
            item = YamlText(self.text[first:last], as_json=True)
            item.set(tuple(inner), value)
            self._splice(first, last, item.text.rstrip("\n"))
        elif items:
            first, last = items[len(items) - 1]
            gap = self.text[len(self.text[:first].rstrip()) : first]
            self._splice(last, last, f",{gap}{written(value, as_json=True)}")
        else:
            self._splice(start + 1, start + 1, written(value, as_json=True))

    def remove(self, keys: KeyPath) -> None:
        """Take an item out, with the comma that parts it from its neighbour."""
        items, index = self._items()[1], int(keys[-1])
        first, last = items[index]
        if index + 1 in items:
            last = items[index + 1][0]
        elif index:
            first = items[index - 1][1]
        self._splice(first, last, "")

    def _splice(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]

    def _items(self) -> tuple[int, dict[str | int, _Span]]:
        """Where the list starts, and where each of its items is."""
        start = self._skipped(0)
        try:
            for key in self._home:
                start = self._children(start)[key][0]
            return start, self._children(start)
        except (ValueError, KeyError, IndexError) as error:
            raise EditError(str(error)) from None

    def _children(self, start: int) -> dict[str | int, _Span]:
        decoder, children = json.JSONDecoder(), dict[str | int, _Span]()
        at = self._skipped(start + 1)
        while self.text[at] not in "]}":
            key: str | int = len(children)
            if self.text[start] == "{":
                key, end = decoder.raw_decode(self.text, at)
                at = self._skipped(end)
            children[key] = at, decoder.raw_decode(self.text, at)[1]
            at = self._skipped(children[key][1])
        return children

    def _skipped(self, at: int) -> int:
        between = _BETWEEN.match(self.text, at)
        return between.end() if between else at
