"""Changes single values in a YAML file's text, and leaves every other byte as it was.

ruamel's own round trip keeps comments, but it rewraps and reindents the whole file.
"""

import json
import re
from decimal import Decimal
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from printer.rules.reading.yaml_files import KeyPath, plain_value

_PLAIN = re.compile(r"[^\W_][\w +/’'.%()−–-]*(?<! )")


def written(value: Any, *, as_json: bool = False) -> str:
    """On one line, and safe inside brackets."""
    if isinstance(value, dict):
        pairs = (
            f"{written(k, as_json=as_json)}: {written(v, as_json=as_json)}"
            for k, v in value.items()
        )
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(written(item, as_json=as_json) for item in value)}]"
    if isinstance(value, Decimal):
        return str(value)
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and plain_value(value) == value
    return value if is_plain and not as_json else json.dumps(value, ensure_ascii=False)


class YamlText:
    def __init__(self, text: str, *, as_json: bool = False) -> None:
        self.text, self._as_json = text, as_json

    def _written(self, value: Any) -> str:
        return written(value, as_json=self._as_json)

    def _find(self, keys: KeyPath) -> tuple[Any, Any, KeyPath]:
        """The deepest node on the way, the node of its key, and the keys that are left."""
        node, key_node = YAML(typ="safe", pure=True).compose(self.text), None
        for depth, key in enumerate(keys):
            if isinstance(node, MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == key), None)
            elif isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
                pair = None, node.value[key]
            else:
                pair = None
            if not pair:
                return node, key_node, keys[depth:]
            key_node, node = pair
        return node, key_node, ()

    def _end(self, node: Any) -> int:
        """A block's own end mark lies past the comments that follow it."""
        if isinstance(node, ScalarNode) or node.flow_style:
            return len(self.text[: node.end_mark.index].rstrip())
        last = node.value[-1]
        return self._end(last[1] if isinstance(node, MappingNode) else last)

    def _splice(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]

    def _line_end(self, index: int) -> int:
        return (self.text + "\n").index("\n", index)

    def _value_span(self, node: Any, key_node: Any) -> tuple[int, int]:
        if key_node and (node.value == "" and not node.style):
            return (after := self.text.index(":", key_node.end_mark.index) + 1), after
        return node.start_mark.index, self._end(node)

    def set(self, keys: KeyPath, value: Any) -> None:
        """What is missing on the way is made. An index past a list's end adds to the list."""
        node, key_node, rest = self._find(keys)
        for key in rest[:0:-1]:
            value = [value] if isinstance(key, int) else {key: value}
        if rest and not isinstance(node, ScalarNode):
            self._add(node, rest[0], value)
            return
        if rest:
            value = [value] if isinstance(rest[0], int) else {rest[0]: value}
        start, end = self._value_span(node, key_node)
        is_block = not isinstance(node, ScalarNode) and not node.flow_style
        if is_block and key_node:
            start = self.text.index(":", key_node.end_mark.index) + 1
        self._splice(start, end, " " * (self.text[start - 1] == ":") + self._written(value))

    def _add(self, node: Any, key: str | int, value: Any) -> None:
        is_mapping = isinstance(node, MappingNode)
        text = f"{self._written(key)}: " if is_mapping else ""
        if node.flow_style:
            last = node.value and (node.value[-1][1] if is_mapping else node.value[-1])
            at = self._end(last) if last else node.end_mark.index - 1
            self._splice(at, at, f"{', ' if last else ''}{text}{self._written(value)}")
            return
        indent, at = " " * node.start_mark.column, self._line_end(self._end(node))
        if is_mapping and not indent and isinstance(value, dict) and value:
            lines = (f"\n  {self._written(k)}: {self._written(v)}" for k, v in value.items())
            self._splice(at, at, f"\n{text.rstrip()}{''.join(lines)}")
            return
        self._splice(at, at, f"\n{indent}{text or '- '}{self._written(value)}")

    def rename(self, keys: KeyPath, name: str) -> None:
        key_node = self._find(keys)[1]
        self._splice(key_node.start_mark.index, key_node.end_mark.index, self._written(name))

    def remove(self, keys: KeyPath) -> None:
        node, key_node, rest = self._find(keys)
        parent = self._find(keys[:-1])[0]
        if rest:
            return
        start, end = (key_node or node).start_mark.index, self._value_span(node, key_node)[1]
        if parent.flow_style:
            comma = re.compile(r"\s*,\s*").match(self.text, end)
            start = start if comma else len(self.text[:start].rstrip().removesuffix(","))
            self._splice(start, comma.end() if comma else end, "")
            return
        line = self.text.rfind("\n", 0, start) + 1
        if key_node and self.text[line:start].strip():
            # The first key of a list's entry shares its line with the dash.
            self.set(keys, None)
        else:
            self._splice(line, self._line_end(end) + 1, "")
