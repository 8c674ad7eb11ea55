"""The ready designs that a table of cards can take, and the places that each has for a column."""

from dataclasses import dataclass

PLAIN_CARD = "plain-card.html"
PICTURE_CARD = "picture-card.html"

CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
# A column in the body is a labelled value, whatever its name suggests.
BODY = "body"
PLACES = (*CORNERS, "band", "flavour", "footer", BODY)
OVERFLOWS = ("card", "back")
PATTERNS = ("waves", "zigzag", "treads", "sparks", "targets", "triangles", "scales", "lattice")
# In place of a pattern, this gives each type a back of its own.
BY_TYPE = "by-type"


@dataclass(frozen=True)
class ReadyDesign:
    """A bundled template that prints any columns. Its lengths are millimetres of a poker card."""

    template: str
    summary: str
    # Whether the title is in the frame, between the top corners, and not above the text.
    frames_title: bool = True
    # How far the text stands in from the card's margin, and the usual height of the art.
    inset: float = 0
    art: float = 0
    # Its text's size, in points.
    type_size: float = 10
    # Whether the words lie on the art, and not beside it.
    is_overlaid: bool = False
    # Its own size of card, if that is not poker.
    card: str | None = None


DESIGNS = {
    "item": ReadyDesign(PLAIN_CARD, "A white card with a band, a picture and boxes", art=32),
    "creature": ReadyDesign(
        "designs/creature.html", "A coloured frame with figures in its corners", inset=1.6, art=33
    ),
    "full-art": ReadyDesign(
        "designs/full-art.html",
        "A picture to the edges, under a panel of text",
        inset=2,
        art=38,
        is_overlaid=True,
    ),
    "event": ReadyDesign(
        "designs/event.html",
        "Large words in a ruled border",
        frames_title=False,
        inset=2,
        type_size=11.5,
    ),
    "tile": ReadyDesign(
        "designs/tile.html",
        "A small square with a picture",
        frames_title=False,
        art=30,
        is_overlaid=True,
        card="tile",
    ),
    "picture": ReadyDesign(PICTURE_CARD, "Each picture is a whole card, with no words added"),
}
# The templates that set a card's words.
READY_TEMPLATES = {each.template for each in DESIGNS.values()} - {PICTURE_CARD}


def known_word(typed: str) -> str:
    """A design's or a place's name as we spell it, from `Top Left` or `flavor`."""
    return "-".join(typed.lower().replace("_", " ").split()).replace("flavor", "flavour")


def design_with(template: str) -> ReadyDesign:
    """The design that a template is. Any other may build on the usual one."""
    return next((each for each in DESIGNS.values() if each.template == template), DESIGNS["item"])
