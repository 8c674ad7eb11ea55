"""Finds what to draw for `:heart:`, and for Homebrewery's dice and icons, such as `:df_d6_6:`."""

import re

from printer.core.run import Run
from printer.files.note_tree.nodes import Node
from printer.game.game import Game
from printer.game.icons.library import IconLibrary
from printer.render.symbols import is_symbol

_DIE = re.compile(r"df_(?:(?:solid_)?(?:small_)?dot_)?(d(?:2|4|6|8|10|12|20))(?:_(\d\d?))?")
_FATE_FACES = {"df_f": "", "df_f_plus": "+", "df_f_minus": "-", "df_f_zero": ""}
_FONT = re.compile(r"(?:fa[srb]?|gi|ei|ra|df)_(.+)")


def find_icons(root: Node, game: Game | None, run: Run) -> None:
    """Leave each icon with a name that we can draw. A die has its `face` too."""
    library = IconLibrary(game.layers if game else (), run)
    for icon in root.find("#icon"):
        name = icon.text.lower().replace("-", "_")
        die, of_font = _DIE.fullmatch(name), _FONT.fullmatch(name)
        if die:
            # A coin is drawn as the round die is.
            icon.text = "d100" if die[1] == "d2" else die[1]
            icon.look["face"] = die[2] or die[1][1:]
        elif name in _FATE_FACES:
            icon.text, icon.look["face"] = "d6", _FATE_FACES[name]
        elif is_symbol(icon.text, library):
            continue
        elif of_font and of_font[1] in library:
            icon.text = of_font[1]
        elif of_font:
            icon.tag, icon.text = "#unprintable", f"there is no icon like {icon.text!r}"
            icon.attrs["remedy"] = "find one with `printer icons WORD`, and write it like :skull:"
        else:
            icon.tag, icon.text = "#text", f":{icon.text}:"
