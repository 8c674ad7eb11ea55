"""Finds gaps and overlaps in a run of number ranges."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar

K = TypeVar("K")


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first} to {last}"


def range_faults(
    ranges: Mapping[K, Sequence[Any]], lowest: int | None, highest: int | None
) -> Iterator[tuple[K | str, str, str]]:
    """Each range that breaks the run, with the fault and its remedy.

    Ranges are `[first, last]`, in rising order. With no `highest`, the last must be open.
    """
    expected = lowest
    key: K | str = ""
    open_ended = False
    for key, (first, last) in ranges.items():
        if open_ended:
            yield key, f"the range from {first} overlaps an open one", "give the one before an end"
        elif expected is not None and first > expected:
            yield key, f"gap: nothing covers {_span(expected, first - 1)}", f"start at {expected}"
        elif expected is not None and first < expected == lowest:
            yield key, f"{first} is below the lowest result", f"start at {lowest}"
        elif expected is not None and first < expected:
            twice = _span(first, expected - 1 if last is None else min(last, expected - 1))
            yield key, f"overlap: {twice} is covered twice", f"start at {expected}"
        if last is not None and last < first:
            yield key, f"{first} to {last} runs backwards", "put the lower number first"
        open_ended = last is None
        if last is not None:
            expected = last + 1 if expected is None else max(last + 1, expected)
    if open_ended:
        return
    if expected is None or not ranges:
        yield key, "there are no ranges", "add one"
    elif highest is None:
        yield key, f"gap: nothing covers {expected} or more", "end the last range with null"
    elif expected <= highest:
        yield key, f"gap: nothing covers {_span(expected, highest)}", f"end at {highest}"
    elif expected > highest + 1:
        yield key, f"{expected - 1} is above the highest result", f"end at {highest}"
