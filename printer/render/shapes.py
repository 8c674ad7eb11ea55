"""Tells a page's shape, which is its markup, from the values that fill it."""

import math
import re
from collections.abc import Iterator, Sequence

# Stamping lays a shape out three times, so a shorter run gains nothing.
LEAST_RUN = 8
# The parts in one job. Fewer if they hold prose, for workers to share and an edit to redo.
_JOB, _PROSE_JOB, _PROSE = 1200, 150, 120
_TEXT = re.compile(r"(>[ \t\n\r\f]*)([^< \t\n\r\f][^<]*)")


def split(html: str) -> tuple[list[str], list[str]]:
    """The markup before each text and after the last, and the texts."""
    pieces = _TEXT.split(html)
    return [a + b for a, b in zip(pieces[::3], [*pieces[1::3], ""], strict=True)], pieces[2::3]


def texts(html: str) -> list[str]:
    return _TEXT.split(html)[2::3]


def joined(markup: Sequence[str], texts: Sequence[str]) -> str:
    return "".join(a + b for a, b in zip(markup, [*texts, ""], strict=True))


def varying(texts: Sequence[Sequence[str]]) -> list[int]:
    """The places where the parts of one shape differ."""
    return [i for i, column in enumerate(zip(*texts, strict=True)) if len(set(column)) > 1]


def runs(parts: Sequence[str]) -> Iterator[list[int]]:
    """The parts that differ only in their texts, where there are enough to be worth stamping."""
    groups: dict[tuple[str, ...], list[int]] = {}
    for number, html in enumerate(parts if len(parts) >= LEAST_RUN else ()):
        pieces = _TEXT.split(html)
        del pieces[2::3]
        groups.setdefault(tuple(pieces), []).append(number)
    for run in (run for run in groups.values() if len(run) >= LEAST_RUN):
        most = _PROSE_JOB if max(map(len, texts(parts[run[0]]))) > _PROSE else _JOB
        size = math.ceil(len(run) / math.ceil(len(run) / most))
        yield from (run[start : start + size] for start in range(0, len(run), size))
