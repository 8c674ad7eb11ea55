"""Works out how cards lie on a sheet, and refuses sizes and offsets that do not fit the paper."""

from typing import TYPE_CHECKING

from printer.aids.decks.card_templates import art_bleed
from printer.core.problems import bad_option, field_place, option, refusal
from printer.core.units import MM, Size
from printer.pipeline.request import CardRequest
from printer.press.geometry.grid import Grid, Rect, best_grid, bounds

if TYPE_CHECKING:
    from printer.press.cards.impose import Imposition


def card_grid(request: CardRequest, *, fold: bool = False, size: Size | None = None) -> Grid:
    """How cards, or other pieces of a `size`, lie on a sheet."""
    size = size or request.card
    grid = best_grid(
        request.paper,
        size,
        margin=request.margin,
        bleed=request.bleed,
        fold=fold,
        flip=request.flip or "long",
        shape=request.grid,
        gap=request.gap,
    )
    if request.grid and not grid.capacity:
        fault = (
            f"{request.grid[0]}x{request.grid[1]} cards of {size} do not fit {request.paper} paper"
        )
        remedy = (
            f"check {option('card')}, {option('gap')} and {option('paper')}, and use"
            f" {option('margin', '0')} if they reach the edge"
        )
        raise refusal(field_place("grid"), fault, remedy)
    if not grid.capacity:
        room = f"half of {request.paper}" if grid.folded else str(request.paper)
        fault = (
            f"no {size} card fits {room} paper"
            f" with {request.margin / MM:g} mm of margin and {request.bleed / MM:g} mm of bleed"
        )
        remedy = (
            f"use larger {option('paper')}, or a smaller {option('card')}, {option('margin')}"
            f" or {option('bleed')}"
        )
        raise refusal(field_place("card"), fault, remedy)
    return grid


def card_imposition(request: CardRequest, layout: str) -> "Imposition":
    """How the press is to lay cards out, with their backs moved to suit the printer."""
    from printer.press.cards.impose import Imposition

    grid = card_grid(request, fold=layout == "fold")
    right, down = 0.0, 0.0
    if request.offset and layout != "fronts":
        right, down = request.offset
    elif layout == "duplex":
        right, down = request.drift
    # Drivers turn a landscape page either way, so a profile's offset holds only if we turn it.
    is_moved = request.profile is not None and (right, down) != (0, 0)
    turned = is_moved and layout == "duplex" and grid.sheet.landscape
    if turned:
        right, down = -down, right
    backs = bounds([grid.back(slot) for slot in range(grid.capacity)]).moved(right, down)
    if not Rect(0, 0, grid.sheet.width, grid.sheet.height).holds(backs):
        raise bad_option(
            "offset", "it moves backs off the paper", f"use a larger {option('margin')}"
        )
    flip = None
    if layout == "duplex":
        flip = request.flip or "long"
    return Imposition(
        grid, art_bleed(request), flip, (right, down), turned=turned, ready_cut=bool(request.grid)
    )
