"""Where cards lie on a sheet. Pure arithmetic, in points from the sheet's top left corner."""

import math
from dataclasses import dataclass

from printer.units import MM, Size

# Room between the fold and the nearest bleed, so that thick card can turn the corner.
FOLD_GUTTER = 5 * MM
_SLACK = 1e-6


@dataclass(frozen=True)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def within(self, other: "Rect") -> "Rect":
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )

    def holds(self, other: "Rect") -> bool:
        return self.grown(_SLACK).within(other) == other


def bounds(rects: list[Rect]) -> Rect:
    return Rect(
        min(rect.left for rect in rects),
        min(rect.top for rect in rects),
        max(rect.right for rect in rects),
        max(rect.bottom for rect in rects),
    )


@dataclass(frozen=True)
class Grid:
    """The slots for fronts, and the axis that a flip or a fold turns them about."""

    sheet: Size
    card: Size
    margin: float
    bleed: float
    columns: int
    rows: int
    left: float
    top: float
    # A turn about an upright axis swaps left and right; a level one swaps top and bottom.
    upright_axis: bool
    folded: bool = False

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, self.sheet.width, self.sheet.height).grown(-self.margin)

    def front(self, slot: int) -> Rect:
        row, column = divmod(slot, self.columns)
        left = self.left + column * (self.card.width + 2 * self.bleed) + self.bleed
        top = self.top + row * (self.card.height + 2 * self.bleed) + self.bleed
        return Rect(left, top, left + self.card.width, top + self.card.height)

    def back(self, slot: int) -> Rect:
        """The front's mirror image about the sheet's centre line."""
        front = self.front(slot)
        if self.upright_axis:
            return front.moved(self.sheet.width - front.right - front.left, 0)
        return front.moved(0, self.sheet.height - front.bottom - front.top)

    @property
    def backs_inverted(self) -> bool:
        """Whether backs are printed upside down, so as to be upright behind their fronts."""
        return not self.upright_axis


def _count(room: float, pitch: float) -> int:
    return max(0, math.floor(room / pitch + _SLACK))


def _grid(
    sheet: Size, card: Size, margin: float, bleed: float, upright_axis: bool, folded: bool
) -> Grid:
    width, height = card.width + 2 * bleed, card.height + 2 * bleed
    columns = _count(sheet.width - 2 * margin, width)
    rows = _count(sheet.height - 2 * margin, height)
    left, top = (sheet.width - columns * width) / 2, (sheet.height - rows * height) / 2
    if folded and upright_axis:
        columns = _count(sheet.width / 2 - FOLD_GUTTER - margin, width)
        left = sheet.width / 2 - FOLD_GUTTER - columns * width
    elif folded:
        rows = _count(sheet.height / 2 - FOLD_GUTTER - margin, height)
        top = sheet.height / 2 - FOLD_GUTTER - rows * height
    return Grid(sheet, card, margin, bleed, columns, rows, left, top, upright_axis, folded)


def best_grid(
    paper: Size,
    card: Size,
    *,
    margin: float,
    bleed: float,
    fold: bool,
    flip: str,
    portrait_only: bool = False,
) -> Grid:
    """The arrangement that fits most cards, which may be none. Ties go to portrait."""
    portrait = paper.turned() if paper.landscape else paper
    grids = []
    for sheet in (portrait,) if portrait_only else (portrait, portrait.turned()):
        # A portrait sheet's long edge is upright, as is a landscape sheet's short one.
        axes = (True, False) if fold else ((flip == "long") != sheet.landscape,)
        grids += [_grid(sheet, card, margin, bleed, axis, fold) for axis in axes]
    return max(grids, key=lambda grid: grid.capacity)
