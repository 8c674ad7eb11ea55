"""The keys of a game's `game.yaml`."""

import pydantic

from printer.rules.games.theme import ThemeFile
from printer.rules.reading.validation import Colour, EngineName, Model, Text


class Panel(Model):
    """One page of tables, in columns."""

    title: Text
    columns: list[list[str]]
    # Tables that run across the page, under the columns.
    across: list[str] = pydantic.Field(default_factory=list)
    # The columns' shares of the width, if they are not equal.
    widths: list[pydantic.PositiveInt] | None = None
    # The size that its type starts from, in percent, for a panel with room to spare.
    zoom: int = pydantic.Field(100, ge=100, le=160)


class GameFile(Model):
    """A game, or house rules for one."""

    format: int = 1
    extends: Text | None = None
    title: Text
    author: Text | None = None
    credit: Text | None = None
    # For its own templates, which otherwise go to WeasyPrint.
    engine: EngineName | None = None
    colour: Colour = "#1d4f91"
    theme: ThemeFile | None = None
    chapters: list[str] = pydantic.Field(default_factory=list)
    screen: list[Panel] = pydantic.Field(default_factory=list)
    quick_reference: Panel | None = None
