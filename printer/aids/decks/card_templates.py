"""Gets a template ready to draw cards, or anything else that is drawn to their scale."""

from dataclasses import replace
from typing import Any

from printer.core.problems import Place, option
from printer.core.units import CARDS, INCH, MM, PRINT_DPI, Size
from printer.files.allowed_paths import Folders
from printer.game.game import Game
from printer.pipeline.request import PrintRequest
from printer.pipeline.styled_template import StyledTemplate
from printer.pipeline.work import Work
from printer.render.appearance import Appearance
from printer.render.items import Design
from printer.render.jobs import Engine, PageSettings

# Enough to hide the drift of a home printer.
_LEAST_ART_BLEED = 3 * MM
# The design's own margin, in a poker card's millimetres.
_EDGE = 4
_REMEDY = f"choose a larger {option('card')}, or shorten the text or make its picture smaller"


def art_bleed(request: PrintRequest) -> float:
    """How far every face's art runs past its trim."""
    return max(_LEAST_ART_BLEED, request.bleed)


def card_scale(card: Size, drawn_for: Size = CARDS["poker"]) -> float:
    """How much larger a card is than the one that its design was drawn for."""
    return min(card.width / drawn_for.width, card.height / drawn_for.height)


def card_edge(scale: float, safe: float) -> float:
    """A card's margin, in its design's millimetres. On a small card, a shop needs more."""
    return max(_EDGE, (safe + 0.5 * MM) / MM / scale) if safe else _EDGE


def card_design(
    name: str,
    place: Place,
    request: PrintRequest,
    *,
    continues: bool = False,
    engine: Engine | None = None,
) -> Design:
    """The design of a run of cards, with what to tell the user if one does not fit."""
    surface = f"{request.card} cards"
    return Design(
        name=name, place=place, surface=surface, remedy=_REMEDY, continues=continues, engine=engine
    )


def card_template(
    game: Game,
    template: str,
    colour: str | None,
    work: Work[PrintRequest],
    values: dict[str, Any],
    design: Design,
    *,
    size: Size | None = None,
    scale: float | None = None,
    safe: float = 0,
    dpi: int = PRINT_DPI,
    own: Folders = (),
) -> StyledTemplate:
    """Get a card's template ready to fill.

    `size` is for what is not a card, and `scale` for a design that was not drawn for poker cards.
    """
    scale = scale or card_scale(work.request.card)
    size, bleed = size or work.request.card, art_bleed(work.request)
    longest = max(size.width, size.height) + 2 * bleed
    pixels = round(longest / INCH * max(dpi, PRINT_DPI))
    edge = card_edge(scale, safe)
    measured = {"width": size.width, "height": size.height, "bleed": bleed, "edge": edge}
    return StyledTemplate(
        game,
        template,
        ["card.css"],
        Appearance(colour or game.file.colour, work.request.ink == "low", scale),
        values | {"size": measured},
        replace(design, settings=PageSettings(most_pixels=pixels, bleed=bleed)),
        own,
        work=work,
    )
