"""Gives the meaning of a word that decides something, and refuses one that it does not know.

The usual words are in `words.yaml`. A reader that acts on a status, a tick or a unit asks a
`Vocabulary`, so that no unknown word falls to a default.
"""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from ruamel.yaml import YAML

from printer.core.problems import InputError, Place, unknown_word

_MARKS = "\u2600-\u27bf"
# The parts of "GM/DM", "Cancelled (refunded)" or "✓ Paid".
_PART = re.compile(rf"[{_MARKS}]|[^{_MARKS}/,;:|&()\[\]–—]+")


@lru_cache(maxsize=8192)
def word_key(text: str) -> str:
    """A word without its case, spacing and plain punctuation, for matching.

    Unlike `match_key`, it keeps symbols and question marks, and tells 1.2 from 12.
    """
    text = unicodedata.normalize("NFKC", text).casefold()
    # These only choose between a symbol's plain and coloured forms.
    text = re.sub("[\ufe0e\ufe0f]", "", text)
    key = ""
    for piece in re.findall(r"[0-9]+|.", text):
        if piece.isascii() and piece.isdigit():
            key += "." if key[-1:].isdigit() else ""
            key += piece.lstrip("0") or "0"
        elif unicodedata.category(piece)[0] in "LMNS" or piece in "?/":
            key += piece
    return key or "".join(text.split())


@dataclass(frozen=True)
class _Usual:
    called: str
    remedy: str
    meanings: tuple[str, ...]
    # Each word's key, or a pattern for keys, with its meaning.
    words: dict[str, str]
    patterns: dict[str, str]


@cache
def _usual() -> dict[str, _Usual]:
    listed = YAML(typ="base").load(Path(__file__).with_suffix(".yaml"))
    found = {}
    for name, entry in listed.items():
        words, patterns = {}, {}
        for meaning, spellings in entry["meanings"].items():
            for spelling in spellings:
                if spelling.startswith("^"):
                    patterns[spelling] = meaning
                else:
                    words[word_key(spelling)] = meaning
        called, remedy = entry.get("called", name), entry.get("remedy", "")
        found[name] = _Usual(called, remedy, tuple(entry["meanings"]), words, patterns)
    return found


class Vocabulary:
    """The words of one kind in `words.yaml`, with any that the user has explained."""

    def __init__(self, name: str, own: Mapping[str, str] | None = None, remedy: str = "") -> None:
        """Those of the user's `own` words whose meanings are of another kind are passed over.

        Give a `remedy` if the key that explains a word is not the one in `words.yaml`.
        """
        self._name, self._usual = name, _usual()[name]
        self._remedy = remedy or self._usual.remedy
        self.meanings = self._usual.meanings
        self._own = {
            word_key(word): meaning
            for word, meaning in (own or {}).items()
            if meaning in self.meanings
        }
        self._refusals: dict[str, InputError] = {}

    def find(self, text: str) -> str | None:
        """The meaning, or None. A text in several parts has one only if they all agree."""
        whole = self._find_word(text)
        if whole is not None:
            return whole
        parts = _PART.findall(text.replace(" - ", ";"))
        found = {self._find_word(part) for part in parts if word_key(part)}
        return found.pop() if len(found) == 1 else None

    def meaning(self, text: str, place: Place) -> str:
        """The meaning, or else a refusal. A word that is on many rows is refused at the first."""
        found = self.find(text)
        if found is not None:
            return found
        fault = f"the {self._usual.called} {text!r} is unknown"
        remedy = self._remedy.replace("WORD", as_key(text))
        error = unknown_word(place, fault, remedy, self._name, text)
        raise self._refusals.setdefault(word_key(text), error)

    def explained(self, text: str) -> str | None:
        """The meaning that the user gave, if they gave one."""
        return self._own.get(word_key(text))

    def _find_word(self, text: str) -> str | None:
        key = word_key(text)
        for words in (self._own, self._usual.words):
            if key in words:
                return words[key]
        for pattern, meaning in self._usual.patterns.items():
            if re.fullmatch(pattern, key):
                return meaning
        return None


def is_ticked(value: object) -> bool:
    """Whether a value is one of the usual ways to say yes."""
    return isinstance(value, bool | str) and Vocabulary("tick").find(str(value)) == "yes"


def as_key(text: str) -> str:
    """A text as it must be typed to be a key in YAML."""
    is_plain = re.fullmatch(r"[^\W\d][\w -]*", text)
    return text if is_plain else json.dumps(text, ensure_ascii=False)
