"""The plain words for the fields of requests that a screen may ask about.

The request still reads each answer, and says what is wrong with it.
"""

from dataclasses import dataclass, field

from printer.core import units
from printer.game.sheets.packet import PARTS


@dataclass(frozen=True)
class Choice:
    """A menu if it has `options`, a box to tick if it has `ticked`, and else a line to type on."""

    label: str
    options: dict[str, str] = field(default_factory=dict)
    # What a tick gives the request.
    ticked: str = ""
    hint: str = ""


def size_words(name: str) -> str:
    """A size of card, by its name and its measures."""
    size = units.CARDS[name]
    title = name.capitalize().replace("-us", ", US").replace("-euro", ", European")
    return f"{title} ({size.width / units.MM:.4g} × {size.height / units.MM:.4g} mm)"


CHOICES = {
    "layout": Choice(
        "Backs of the cards",
        {
            "": "On the other side of the sheet",
            "fold": "Beside the fronts, to fold and glue",
            "fronts": "No backs",
        },
    ),
    "card": Choice("Size of the cards", {name: size_words(name) for name in units.CARDS}),
    "copies": Choice("Sets of each deck", hint="1"),
    "format": Choice(
        "What it is for",
        {
            "png": "A picture of each card",
            "press": "A print shop, as a PDF with a card on each page",
            "game-crafter": "The Game Crafter",
            "mpc": "MakePlayingCards",
            "tts": "Tabletop Simulator",
        },
    ),
    "sleeves": Choice("Make room for sleeves", ticked="yes"),
    "dividers": Choice("A divider, and not a box", ticked="yes"),
    "bleed": Choice(
        "Spare colour round each card",
        {"": "None, so that cards share their cuts", "2mm": "2 mm, to hide a wavering cut"},
    ),
    "fillable": Choice("Let the sheets be filled in on a screen", ticked="yes"),
    "large_print": Choice("Large print", ticked="yes"),
    "parts": Choice("Give each player their secret, on a slip", ticked=",".join(PARTS)),
    "across": Choice("Squares across", hint="20"),
    # Its options are the games, which the page adds.
    "game": Choice("Game", {"": "None"}),
    # Its options are the workbook's, which the order adds.
    "worksheet": Choice("Worksheet", {"": "Let printer judge"}),
    "draft": Choice("Print a draft, with the gaps marked", ticked="yes"),
    "encoding": Choice(
        "Alphabet of the file",
        {
            "": "Let printer judge",
            "windows-1252": "Western European (Windows)",
            "mac-roman": "Western European (Mac)",
            "windows-1250": "Central European",
            "windows-1251": "Cyrillic",
            "windows-1253": "Greek",
            "windows-1254": "Turkish",
            "cp932": "Japanese",
            "gb18030": "Chinese, simplified",
            "big5": "Chinese, traditional",
            "cp949": "Korean",
        },
    ),
    "column": Choice("Which column is which", hint="title=Name"),
    "omit": Choice("Columns to leave out"),
}
