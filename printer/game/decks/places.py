"""Decides which of a listed deck's columns go in a corner, the band, the flavour or the footer."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from printer.core.problems import Place, refusal, suggestion
from printer.files.columns import usual_columns
from printer.game.decks.designs import CORNERS

# An icon's name between colons, or a letter or a number in braces.
PIP = re.compile(r":[A-Za-z][\w-]{0,40}:|\{(?:\d{1,2}|[A-Z])(?:/[A-Z])?\}")
# A column goes to a place by its name alone only if none of its cells is longer than this.
_MOST_LETTERS = dict.fromkeys(CORNERS, 8) | {"band": 24, "flavour": 400, "footer": 60}


@dataclass(frozen=True)
class Placing:
    """A place that the user has given a column, and where they said so."""

    column: str
    place: str
    at: Place


def chosen_places(placings: Mapping[str, Placing], names: Mapping[str, str]) -> dict[str, str]:
    """Check the user's placings against the columns that can be printed. All are by key."""
    holders: dict[str, Placing] = {}
    for key, placing in placings.items():
        if key not in names:
            fault = f"there is no column {placing.column!r} to place"
            raise refusal(placing.at, fault, suggestion(placing.column, names.values()))
        other = holders.setdefault(placing.place, placing)
        if other is not placing and placing.place in CORNERS:
            fault = f"{other.column!r} and {placing.column!r} are both at the {placing.place}"
            raise refusal(placing.at, fault, "give one of them another place")
    return {key: placing.place for key, placing in placings.items()}


def usual_places(
    cells_of: Callable[[str], Sequence[str]], columns: Collection[str], taken: Collection[str]
) -> dict[str, str]:
    """The place that each column's name suggests, if its cells suit it and it is not `taken`."""

    def suits(place: str, column: str) -> bool:
        cells = cells_of(column)
        is_free = place not in taken or place not in CORNERS
        return bool(cells) and is_free and all(_fits(cell, place) for cell in cells)

    found = usual_columns("deck places").match(columns, suits=suits)
    return {column: place for place, column in found.items()}


def _fits(cell: str, place: str) -> bool:
    letters = PIP.sub("o", re.sub(r"\*\*|</?[bi]>", "", cell))
    return len(letters) <= _MOST_LETTERS[place] and (place == "flavour" or "\n" not in cell)
