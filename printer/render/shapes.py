"""Tells a page's shape, which is its markup, from the values that fill it."""

import re
from collections.abc import Iterator, Sequence

# Stamping lays a shape out three times, so a shorter run gains nothing.
LEAST_RUN = 8
# A longer value is taken to wrap, without being tried.
_LONGEST = 60
_TEXT = re.compile(r"(>[ \t\n\r\f]*)([^< \t\n\r\f][^<]*)")


def split(html: str) -> tuple[list[str], list[str]]:
    """The markup before each text and after the last, and the texts."""
    pieces = _TEXT.split(html)
    markup = [a + b for a, b in zip(pieces[::3], [*pieces[1::3], ""], strict=True)]
    return markup, pieces[2::3]


def joined(markup: Sequence[str], texts: Sequence[str]) -> str:
    return "".join(a + b for a, b in zip(markup, [*texts, ""], strict=True))


def varying(texts: Sequence[Sequence[str]]) -> list[int]:
    """The places where the parts of one shape differ."""
    return [i for i, column in enumerate(zip(*texts, strict=True)) if len(set(column)) > 1]


def runs(parts: Sequence[str]) -> Iterator[list[int]]:
    """The parts that differ only in short texts, where there are enough to be worth stamping."""
    groups: dict[tuple[str, ...], list[tuple[int, list[str]]]] = {}
    for number, html in enumerate(parts if len(parts) >= LEAST_RUN else ()):
        markup, texts = split(html)
        groups.setdefault(tuple(markup), []).append((number, texts))
    for group in groups.values():
        places = varying([texts for _, texts in group])
        run = [n for n, texts in group if all(len(texts[i]) <= _LONGEST for i in places)]
        if len(run) >= LEAST_RUN:
            yield run
