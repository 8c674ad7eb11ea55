"""Finds icons for a screen to offer."""

from flask import render_template

from printer.game.icons.icon import Outline
from printer.game.icons.library import IconLibrary

_MOST = 36


def icon_choices(library: IconLibrary, words: str, usual: tuple[str, ...] = ()) -> str:
    """A button for each icon whose name holds some words, or for the `usual` ones if none are."""
    words = words.strip()
    names = [name for name, _ in library.search(words)[:_MOST]] if words else usual
    drawn = {name: library.find(name) for name in names}
    outlines = {name: icon if isinstance(icon, Outline) else None for name, icon in drawn.items()}
    return render_template("parts/icons.html", icons=outlines, words=words)
