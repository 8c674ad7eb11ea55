"""Arranges the labelled values that have no place of their own, so that no word is broken."""

from dataclasses import dataclass, field

from printer.aids.decks.ready.frame import Frame, Value
from printer.aids.decks.ready.ruler import BOLD, CAPITALS, HEAVY, Ruler
from printer.core.units import MM, TYPE_FLOOR

# The share of a row that its label has.
LABEL_SHARE = 0.36
_MOST_BOXES = 3


@dataclass(frozen=True)
class Row:
    """A value on a line of its own."""

    label: str
    text: str
    # If a word is too long to stand beside the label, it goes under it in type of this size.
    under: float | None = None


@dataclass
class Figures:
    """A card's values: a few in boxes, or else the short ones side by side and the rest in rows."""

    boxes: list[Value] = field(default_factory=list)
    grid: list[Value] = field(default_factory=list)
    across: int = 2
    rows: list[Row] = field(default_factory=list)
    height: float = 0


class FigureArranger:
    """Arranges the values of one deck's cards."""

    def __init__(self, frame: Frame, ruler: Ruler) -> None:
        self._frame, self._ruler = frame, ruler
        self._label = self._size(6.2) * CAPITALS

    def _size(self, points: float) -> float:
        return max(TYPE_FLOOR, points * self._frame.scale)

    def arranged(self, values: list[Value]) -> Figures:
        """The arrangement that suits some values."""
        unit = self._frame.scale * MM
        if not values:
            return Figures()
        boxed = self._size(12) * HEAVY
        if len(values) <= _MOST_BOXES and all(self._fits(v, len(values), boxed) for v in values):
            return Figures(
                boxes=values, height=4 * unit + 1.2 * (self._size(12) + self._size(6.2)) + 2
            )
        shared = self._size(10.5) * BOLD
        short = [value for value in values if self._fits(value, 2, shared)]
        figures = Figures(grid=short if len(short) > 1 else [], height=1.8 * unit)
        if len(short) not in (2, 4) and all(self._fits(value, 3, shared) for value in short):
            figures.across = 3
        lines = -(-len(figures.grid) // figures.across)
        figures.height += lines * (1.2 * (self._size(10.5) + self._size(6.2)) + 0.6 * unit + 1.5)
        for value in values:
            if value not in figures.grid:
                row, height = self._row(*value)
                figures.rows.append(row)
                figures.height += height
        return figures

    def _fits(self, value: Value, across: int, size: float) -> bool:
        label, text = value
        room = self._frame.width / across - 7
        widest = max(self._ruler.ems(label) * self._label, self._ruler.ems(text) * size)
        return "\n" not in text and widest <= room

    def _row(self, label: str, text: str) -> tuple[Row, float]:
        ruler, width, size = self._ruler, self._frame.width, self._size(9.5)
        label_room, room = width * LABEL_SHARE - 4, width * (1 - LABEL_SHARE)
        word = ruler.widest_word(text) * BOLD
        if ruler.widest_word(label) * self._label <= label_room and word * size <= room:
            label_height = ruler.lines(label, label_room / self._label) * 1.12 * self._size(6.2)
            height = max(label_height, ruler.lines(text, room / size / BOLD) * 1.12 * size)
            return Row(label, text), height + 0.5 * size + 0.5
        size = max(TYPE_FLOOR, min(size, width / max(word, 1)))
        height = (ruler.lines(text, width / size / BOLD) * 1.12 + 0.5) * size + 8
        return Row(label, text, under=size), height
