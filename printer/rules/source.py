"""Reads a YAML file into plain values, and remembers the line of each."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from printer.problems import InputError, Place, refusal

KeyPath = tuple[str | int, ...]

FORMAT = 1
MOST_BYTES = 20_000_000
MOST_VALUES = 1_000_000
MOST_DEPTH = 40

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = re.compile(r"[-+−]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+−]?[0-9]{0,18}\.[0-9]{1,18}")
_UNSEEN_CAUSES = (
    (r"^ *\t", "a line is indented with a tab", "use spaces"),
    (r"^ *\u00a0|:\u00a0", "a no-break space stands for an ordinary one", "retype the spaces"),
    (r"^```", "a Markdown fence was copied with it", "remove the ``` lines"),
)


@dataclass(frozen=True)
class Source:
    """A file's values. Decimals stay exact, and mapping keys are always text."""

    path: Path
    data: Any
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def place(self, *keys: str | int) -> Place:
        """The line of a value, or of the nearest thing that holds it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self._shown, self.lines.get(keys, 1))

    @cached_property
    def _shown(self) -> str:
        return shown(self.path)


def shown(path: Path) -> str:
    """A path as short as it can be for someone in the working folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def read_text(path: Path) -> str:
    """A file's text, in whichever encoding an ordinary editor saved it."""
    place = Place(shown(path))
    try:
        if path.stat().st_size > MOST_BYTES:
            raise refusal(place, f"the file is over {MOST_BYTES // 10**6} MB", "split it")
        content = path.read_bytes()
    except OSError as error:
        raise refusal(place, f"cannot be read ({error.strerror})", "check the path") from None
    encodings = ["utf-8-sig", "cp1252"]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif content[:2].count(0) == 1:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", text)
    raise refusal(place, "this is not a text file in a known encoding", "save it as UTF-8")


def read_yaml(path: Path) -> Source:
    """A file of `key: value` pairs, in a format that this release knows."""
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Source:
    reader = _Reader(path)
    source = Source(path, reader.document(text), reader.lines)
    if not isinstance(source.data, dict):
        raise refusal(source.place(), "the file holds no keys", "write lines like `key: value`")
    version = source.data.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise refusal(source.place("format"), f"format {version} is unknown", "write `format: 1`")
    if version > FORMAT:
        fault = f"format {version} is newer than this release reads (format {FORMAT})"
        raise refusal(source.place("format"), fault, "upgrade printer")
    return source


def plain_value(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    # On percentile dice, 00 is not zero.
    if _INTEGER.fullmatch(text) and text != "00":
        return int(text.replace("−", "-"))
    if _DECIMAL.fullmatch(text):
        return Decimal(text.replace("−", "-"))
    return text


class _Reader:
    """Builds values from the parser's events, which alone carry lines and come fast."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[KeyPath, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0
        self.events: Iterator[Any] = iter(())

    def document(self, text: str) -> Any:
        self.events = iter(YAML(typ="safe").parse(text))
        documents: list[Any] = []
        try:
            for event in self.events:
                if isinstance(event, events.DocumentStartEvent):
                    value = self.value(next(self.events), ())
                    if value is not None and documents:
                        raise self.refuse(event, "a second document starts", "give it its own file")
                    documents += [] if value is None else [value]
        except YAMLError as error:
            raise self.malformed(error, text) from None
        return documents[0] if documents else None

    def malformed(self, error: YAMLError, text: str) -> InputError:
        line, fault = None, str(error).splitlines()[0]
        if isinstance(error, MarkedYAMLError) and error.problem_mark:
            # An unclosed bracket or quote is noticed far from where it opened.
            opened = re.search("flow|quoted|simple key", error.context or "") and error.context_mark
            line, fault = (opened or error.problem_mark).line + 1, error.problem
        remedy = "indent with spaces, close every bracket, and quote text that holds a colon"
        # The parser stumbles on these a line late at most, and its words do not name them.
        near = text.split("\n")[max(0, line - 2) : line] if line else []
        for pattern, cause, cure in _UNSEEN_CAUSES:
            if any(re.search(pattern, each) for each in near):
                fault, remedy = cause, cure
        return refusal(Place(shown(self.path), line), f"this is not YAML ({fault})", remedy)

    def refuse(self, event: Any, fault: str, remedy: str) -> InputError:
        return refusal(Place(shown(self.path), event.start_mark.line + 1), fault, remedy)

    def value(self, event: Any, keys: KeyPath) -> Any:
        self.lines.setdefault(keys, event.start_mark.line + 1)
        before = self.count
        self.count += 1
        if len(keys) > MOST_DEPTH:
            raise self.refuse(event, f"values nest over {MOST_DEPTH} deep", "flatten them")
        if isinstance(event, events.AliasEvent):
            return self.alias(event)
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = event.value if event.style or event.tag else plain_value(event.value)
        elif isinstance(event, events.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), events.SequenceEndEvent):
                value.append(self.value(item, (*keys, len(value))))
        else:
            value = self.mapping(keys)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            fault = f"*{event.anchor} refers to nothing above it"
            raise self.refuse(event, fault, "if it is text, put it in quotes")
        value, size = self.anchors[event.anchor]
        self.count += size
        if self.count > MOST_VALUES:
            raise self.refuse(event, f"aliases make over {MOST_VALUES:,} values", "use fewer")
        return value

    def mapping(self, keys: KeyPath) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(key := next(self.events), events.MappingEndEvent):
            if not isinstance(key, events.ScalarEvent):
                raise self.refuse(key, "a key must be plain text", "put it in quotes")
            if key.value in pairs:
                first = self.lines[(*keys, key.value)]
                fault = f"{key.value!r} is already given on line {first}"
                raise self.refuse(key, fault, "keep one of them")
            self.lines[(*keys, key.value)] = key.start_mark.line + 1
            pairs[key.value] = self.value(next(self.events), (*keys, key.value))
        if isinstance(pairs.get("<<"), dict):
            merged: dict[str, Any] = pairs.pop("<<")
            return merged | pairs
        return pairs
