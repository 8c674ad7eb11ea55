"""Measures the frame of a ready design. It is the same for every card of a deck."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any

from printer.aids.decks.card_templates import card_edge, card_scale
from printer.aids.decks.ready.ruler import CAPITALS, HEAVY, Ruler
from printer.core.units import CARDS, MM, TYPE_FLOOR, Size
from printer.game.decks.card_columns import column_key
from printer.game.decks.deck import Deck
from printer.game.decks.designs import BODY, CORNERS, ReadyDesign

# A label and its text.
Value = tuple[str, str]

SMALL_LINE = 7.2
# A pip holds a letter of the smallest type.
LEAST_PIP = 8
_MOST_FOOTER_LINES = 3
# On a small card the badges shrink no further than this, since their labels cannot.
_LEAST_BADGE_SCALE = 0.8
# In a poker card's millimetres.
_BADGE, _WIDEST_BADGE, _BAND, _BAND_AND_TITLE = 11.8, 24, 6.2, 13.2
_LARGE_PIP, _SMALL_PIP = 5.6, 4.1
# From one pip to the next, for pips of size 1.
_PIP_PITCH = 1.07


def placed_values(values: Mapping[str, Any], deck: Deck) -> dict[str, list[Value]]:
    """A card's labelled values by their places, in the order of the columns."""
    places = {column_key(column): place for column, place in deck.places.items()}
    found: dict[str, list[Value]] = {}
    for group, usual in (("values", BODY), ("long_values", "long")):
        for label, text in (values.get(group) or {}).items():
            place = places.get(column_key(label), BODY)
            shown = " ".join(label.replace("_", " ").split())
            found.setdefault(usual if place == BODY else place, []).append((shown, text))
    return found


def footer_text(values: list[Value]) -> str:
    """The line that some values make at the foot."""
    return " · ".join(f"{label}: {text}" for label, text in values)


def is_question(values: Mapping[str, Any]) -> bool:
    """Whether a card is only a question, whose answer is on its back."""
    return bool(values.get("is_question")) and not (values.get("text") or values.get("values"))


@dataclass(frozen=True)
class Badge:
    """A corner's plate."""

    width: float
    height: float
    has_pips: bool

    def pip_rows(self, pips: list[str]) -> tuple[list[list[str]], float]:
        """Some pips in one row or two, and the size of each."""
        unit = self.height / _BADGE
        room = self.width - 1.8 * unit
        size = min(_LARGE_PIP * unit, room / len(pips) / _PIP_PITCH)
        if size >= _SMALL_PIP * unit:
            return [pips], size
        across = ceil(len(pips) / 2)
        size = min(room / across, (self.height - SMALL_LINE - 2) / 2) / _PIP_PITCH
        return [pips[:across], pips[across:]], size


def figure_size(ems: float, scale: float) -> float:
    """The size of a corner's figure. The shorter it is, the larger."""
    size = 16 if ems <= 1.6 else 11.5 if ems <= 3.6 else 8.5
    return max(TYPE_FLOOR, size * max(scale, _LEAST_BADGE_SCALE))


def _badge(cells: set[Value], scale: float, ruler: Ruler) -> Badge:
    """One that holds any of a column's cells."""
    unit = max(scale, _LEAST_BADGE_SCALE) * MM
    most_pips = max(len(ruler.pips_in(text)) for _, text in cells)
    across = most_pips if most_pips <= 3 else ceil(most_pips / 2)
    pip = _LARGE_PIP if most_pips <= 2 else 4.5
    needs = [(across * pip * _PIP_PITCH + 1.8) * unit]
    for label, text in cells:
        needs.append(ruler.ems(label) * CAPITALS * TYPE_FLOOR + 2.2 * unit)
        if not ruler.pips_in(text):
            ems = ruler.ems(text)
            needs.append(ems * HEAVY * figure_size(ems, scale) + 2.6 * unit)
    width = min(max(_BADGE * unit, *needs), _WIDEST_BADGE * unit)
    return Badge(width, _BADGE * unit, bool(most_pips))


@dataclass(frozen=True)
class Frame:
    """Where things are on a card. Lengths are in points, from the line that it is cut on."""

    scale: float
    # The margin that all text keeps inside.
    edge: float
    badges: dict[str, Badge]
    has_title: bool
    # The heights of the head and the foot, and what the corners take from either end of them.
    head: float
    foot: float
    head_ends: tuple[float, float]
    foot_ends: tuple[float, float]
    has_foot_corners: bool
    # The foot's lines of small type: their width in ems, how many the footer's columns take, and
    # how far the last one is from the bottom.
    foot_room: float
    footer_lines: int
    last_line: float
    # The box that the text flows in: how far it is from each edge, and its size.
    top: float
    bottom: float
    side: float
    width: float
    height: float
    type_size: float


def frame_of(deck: Deck, design: ReadyDesign, card: Size, safe: float, ruler: Ruler) -> Frame:
    """The frame that has room for what any card of a deck puts in it."""
    scale = card_scale(card)
    if design.card:
        # It is drawn for a square that is as wide as a poker card.
        scale = card_scale(card, Size(CARDS["poker"].width, CARDS["poker"].width))
    unit = scale * MM
    edge = card_edge(scale, safe) * unit
    placed = [placed_values(each.values, deck) for each in deck.cards] if deck.places else []
    badges = {}
    for corner in CORNERS:
        cells = {each[corner][0] for each in placed if corner in each}
        if cells:
            badges[corner] = _badge(cells, scale, ruler)
    taken = [badges[corner].width + 0.6 * unit if corner in badges else 0 for corner in CORNERS]
    tallest = [badges[corner].height if corner in badges else 0 for corner in CORNERS]

    is_named = any(each.name and not is_question(each.values) for each in deck.cards)
    has_title = design.frames_title and is_named
    head = max(_BAND_AND_TITLE * unit, 23) if has_title else max(_BAND * unit, 10)
    head = max(head, *tallest[:2])

    side = edge + design.inset * unit
    foot_ends = max(taken[2], side - edge), max(taken[3], side - edge)
    foot_room = (card.width - 2 * edge - sum(foot_ends)) / TYPE_FLOOR / 1.05
    footers = {footer_text(each["footer"]) for each in placed if "footer" in each}
    footer_lines = min(
        max((ruler.lines(each, foot_room) for each in footers), default=0), _MOST_FOOTER_LINES
    )
    # Between corners, the word for a card that runs on needs a line of its own.
    foot = SMALL_LINE * (footer_lines + (2 if any(taken[2:]) else 1)) + unit
    foot = max(foot, *tallest[2:])

    top, bottom = edge + head + 1.2 * unit, edge + foot + design.inset * unit / 2
    return Frame(
        scale=scale,
        edge=edge,
        badges=badges,
        has_title=has_title,
        head=head,
        foot=foot,
        head_ends=(taken[0], taken[1]),
        foot_ends=foot_ends,
        has_foot_corners=any(taken[2:]),
        foot_room=foot_room,
        last_line=edge + (design.inset / 2 - 0.4) * unit,
        footer_lines=footer_lines,
        top=top,
        bottom=bottom,
        side=side,
        width=card.width - 2 * side,
        height=card.height - top - bottom,
        type_size=design.type_size,
    )
