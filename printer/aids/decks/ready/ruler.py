"""Guesses how much room a card's text takes, before it is laid out.

A guess only chooses among sizes and arrangements. The finished page is still checked.
"""

import re
import unicodedata
from functools import lru_cache

from printer.game.decks.places import PIP
from printer.game.icons.library import IconLibrary
from printer.render.symbols import is_symbol

# How much wider than plain Source Sans some other type is.
BOLD, HEAVY, CAPITALS = 1.08, 1.15, 1.36
LINE_HEIGHT = 1.22

_MARKS = re.compile(r"\*+|~~|`|</?[bi]>", re.IGNORECASE)
_BREAK = re.compile(r"\n|<br ?/?>", re.IGNORECASE)
# It stands for an icon, which is about as wide.
_ICON = "◼"


def _letter_width(letter: str) -> float:
    if letter in " ijl.,:;'’!|I":
        return 0.25
    if letter in "ftr()[]-/":
        return 0.34
    if letter in "mwMW%@—":
        return 0.8
    if "\u2190" <= letter <= "\u2bff" or unicodedata.east_asian_width(letter) in "WF":
        return 1.25
    return 0.61 if letter.isupper() else 0.52


@lru_cache(maxsize=4096)
def _ems(word: str) -> float:
    return sum(map(_letter_width, word))


class Ruler:
    """Measures text as it is printed, without its Markdown and with its icons drawn."""

    def __init__(self, icons: IconLibrary) -> None:
        self._icons = icons

    def pips_in(self, text: str) -> list[str]:
        """Each pip as it was typed, if the text is nothing else."""
        if PIP.sub("", text).strip():
            return []
        pips = PIP.findall(text)
        return pips if all(map(self._is_drawn, pips)) else []

    def _is_drawn(self, pip: str) -> bool:
        return pip.startswith("{") or is_symbol(pip.strip(":"), self._icons)

    def _shown(self, text: str) -> str:
        text = PIP.sub(lambda found: _ICON if self._is_drawn(found[0]) else found[0], text)
        return _MARKS.sub("", text)

    def ems(self, text: str) -> float:
        """The width of a text on one line, for type of 1 point."""
        return _ems(self._shown(text))

    def widest_word(self, text: str) -> float:
        """The same for the longest word. Scripts that have no spaces may break anywhere."""
        words = re.findall(r"[^\s\u0e00-\u0eff\u2e80-\uffef]+", _BREAK.sub(" ", self._shown(text)))
        return max(map(_ems, words), default=0)

    def lines(self, text: str, room: float) -> int:
        """How many lines a text takes, where a line holds `room` ems."""
        count, room = 0, max(room, 1)
        for paragraph in filter(str.strip, _BREAK.split(self._shown(text))):
            used = 0.0
            count += 1
            for width in map(_ems, paragraph.split()):
                if used and used + width > room:
                    count, used = count + 1, 0
                count += int(width // room)
                used += width % room + _ems(" ")
        return count

    def height(self, text: str, size: float, width: float) -> float:
        """The height of some paragraphs, in type of a size."""
        gaps = 0.35 * text.strip().count("\n")
        return size * (LINE_HEIGHT * self.lines(text, width / size) + gaps)

    def cut(self, text: str, room: float) -> str:
        """As many of a text's words as fit in `room` ems, with a sign that there are more."""
        if self.ems(text) <= room:
            return text
        words = _MARKS.sub("", _BREAK.sub(" ", text)).split()[:60]
        while len(words) > 1 and self.ems(" ".join(words) + "…") > room:
            words.pop()
        kept = " ".join(words)[:120]
        while kept and self.ems(kept + "…") > room:
            kept = kept[:-1]
        return kept.rstrip(" ,;·") + "…"
