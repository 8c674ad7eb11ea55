"""Chooses art for a card that has none, from the words of its name."""

import json
import re
from functools import cache
from pathlib import Path

from printer.game.icons.library import IconLibrary

# What follows one of these only says more about the thing, as in "Ring of the Wolf".
_AFTERTHOUGHT = re.compile(r"\b(?:of|the|with|from|in|on|for|and)\b|[,(:]")


@cache
def _icons_by_word() -> dict[str, str]:
    """`suited.json` lists words by icon. The sets' own names would bring in logos and buttons."""
    listed: dict[str, str] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {word: icon for icon, words in listed.items() for word in words.split()}


def suited_icon(name: str, library: IconLibrary) -> str | None:
    """An icon for a thing's name, or None. One of the user's own wins over a bundled one."""
    for word in _words_to_try(name.casefold()):
        for form in _singulars(word):
            if library.own(form):
                return form
            if form in _icons_by_word():
                return _icons_by_word()[form]
    return None


def _words_to_try(name: str) -> list[str]:
    """The whole name, and then each word. In "fire sword" the last word is the thing itself."""
    words = ["-".join(re.findall(r"\w+", name))]
    for part in _AFTERTHOUGHT.split(name):
        words += reversed(re.findall(r"\w{2,}", part))
    return words


def _singulars(word: str) -> list[str]:
    forms = [word]
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")):
        if word.endswith(plural):
            forms.append(word.removesuffix(plural) + singular)
    return forms
