"""Finds text that runs off its card, out of its frame or over other text."""

from collections.abc import Iterator
from itertools import pairwise

from printer.render.checks.page_text import SLACK, PageText, Run
from printer.render.engines.interface import Box
from printer.render.scripts import RIGHT_TO_LEFT

# Two letters collide if this much of the smaller one's box lies in the other's. Kerning tucks
# neighbours further in than that.
_COLLIDING, _COLLIDING_NEIGHBOURS = 0.25, 0.7
# Dark text is meant to be read over much paler text, such as a watermark.
_PALER = 0.4


def crossing(page: PageText, bleed: float, frames: list[Box]) -> Iterator[str]:
    """The runs that pass the trim, or that start in a frame and pass its right edge."""
    edge = bleed - SLACK
    for run in page.runs:
        left, bottom, right, top = run.box
        middle = (bottom + top) / 2
        if min(left, bottom, page.width - right, page.height - top) < edge or any(
            left < x1 < right - SLACK and left > x0 - SLACK and y0 < middle < y1
            for x0, y0, x1, y1 in frames
        ):
            yield run.text


def _steps_back(page: PageText, run: Run) -> bool:
    """One run can hold two cells of a row, and then steps back if the first is too long."""
    lefts = page.lefts[run.letters.start : run.letters.stop]
    if lefts == sorted(lefts):
        return False
    inked = [i for i in run.letters if not page.text[i].isspace()]
    backs = (n for n, (a, b) in enumerate(pairwise(inked), 1) if page.lefts[b] < page.lefts[a])
    return any(_collide(page, a, inked[n]) for n in backs for a in inked[max(0, n - 40) : n])


def overlapping(page: PageText) -> Iterator[str]:
    """The runs whose letters lie on other letters."""
    runs = sorted(page.runs, key=lambda run: run.box[1])
    for n, run in enumerate(runs):
        left, _, right, top = run.box
        if _steps_back(page, run):
            yield run.text
        for m in range(n + 1, len(runs)):
            box = (other := runs[m]).box
            if box[1] > top - SLACK:
                break
            if box[0] > right - SLACK or box[2] < left + SLACK:
                continue
            is_shadow = other.text == run.text
            if is_shadow or abs(run.darkness - other.darkness) > _PALER:
                continue
            if any(_collide(page, a, b) for a in run.letters for b in other.letters):
                yield run.text
                break


def _collide(page: PageText, a: int, b: int) -> bool:
    lefts, bottoms, rights, tops = page.lefts, page.bottoms, page.rights, page.tops
    across = min(rights[a], rights[b]) - max(lefts[a], lefts[b])
    if across <= 0 or not (page.text[a].isalnum() and page.text[b].isalnum()):
        return False
    # Arabic letters join, and two may be one glyph.
    if abs(a - b) < 4 and RIGHT_TO_LEFT.match(page.text[a]):
        return False
    up = min(tops[a], tops[b]) - max(bottoms[a], bottoms[b])
    smaller = min((rights[i] - lefts[i]) * (tops[i] - bottoms[i]) for i in (a, b))
    return across * up > smaller * (_COLLIDING_NEIGHBOURS if abs(a - b) == 1 else _COLLIDING)
