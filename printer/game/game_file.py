"""The keys of a game's `game.yaml`."""

from typing import Any, Literal

import pydantic

from printer.core.problems import BadValueError
from printer.core.units import parse_square
from printer.files.validation import Colour, EngineName, Model, Text
from printer.game.theme import ThemeFile

_USUAL_CONDITIONS = {"Wounded": "bleeding-hearts", "Stunned": "player-pain", "Prone": "falling"}


class Panel(Model):
    """One page of tables, in columns."""

    title: Text
    """The page's heading."""
    columns: list[list[str]]
    """For each column, the list of the tables in it."""
    across: list[str] = pydantic.Field(default_factory=list)
    """Tables that run the full width of the page, below the columns."""
    widths: list[pydantic.PositiveInt] | None = None
    """The columns' shares of the width, as in `[3, 2]`, if they are not equal."""
    zoom: int = pydantic.Field(100, ge=100, le=160)
    """The size that the type starts from, in percent, for a page with room to spare."""


class Turn(Model):
    """One answer to "who acts now?", such as a card that is drawn. A bare name will do."""

    name: Text
    """What the turn is called."""
    also: list[Text] = pydantic.Field(default_factory=list)
    """Other turns. Whoever acts on one of those acts on this one too."""
    note: Text | None = None
    """A few words to print beside its name."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"name": value}


class Fight(Model):
    """A game's scale, conditions and turns, for encounter sheets, tokens and maps."""

    square: Text = "1in"
    """The size of a map's square, such as `20mm`."""
    distance: Text | None = None
    """What a square stands for, such as `1 m`."""
    conditions: dict[str, Text] = pydantic.Field(default_factory=dict)
    """Each condition, with the icon for its marker, as in `{Prone: falling}`."""
    turn: Text = "Turn"
    """The word for one of the `turns`."""
    turns: list[Turn] = pydantic.Field(default_factory=list)
    """For a game that goes by cards or phases, each of them. Each gets a row on the encounter
    sheet."""
    note: Text | None = None
    """A line that explains the order of action."""

    @pydantic.field_validator("square")
    @classmethod
    def _a_length(cls, value: str) -> str:
        parse_square(value)
        return value

    @property
    def conditions_or_usual(self) -> dict[str, str]:
        return self.conditions or _USUAL_CONDITIONS


class Area(Model):
    """A template to lay on the map. Each size is a number or a formula, in the unit of the game's
    `distance`, or in squares if it has none."""

    name: Text
    """What the template is called."""
    shape: Literal["circle", "cone", "rectangle", "ruler"]
    """Its shape."""
    length: Text
    """How far it reaches. For a circle, this is the radius."""
    width: Text | None = None
    """A rectangle's width, or a cone's at its far end."""
    marks: dict[str, Text] = pydantic.Field(default_factory=dict)
    """Labelled distances to draw on it, as in `{Grenade: 8}`."""
    directions: Text | None = None
    """For a circle, a formula for a list of names. They are numbered clockwise from the top."""
    note: Text | None = None
    """A short rule to print on it."""
    origin: Literal["stated", "reconstructed"] = "stated"
    """[Where its figures come from](../guide/marks.md)."""

    @pydantic.model_validator(mode="after")
    def _suits_its_shape(self) -> "Area":
        needs_width = self.shape in ("cone", "rectangle")
        if needs_width and not self.width:
            raise BadValueError(f"a {self.shape} needs a width", "add `width:`")
        if self.width and not needs_width:
            raise BadValueError(f"a {self.shape} has no width", "take `width` out")
        if self.directions and self.shape != "circle":
            raise BadValueError("only a circle has directions", "take `directions` out")
        return self


class GameFile(Model):
    """A game, or house rules for one."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    extends: Text | None = None
    """[The game that this one changes](../authoring/game-files.md#extending-a-game)."""
    title: Text
    """The game's name. House rules can leave it out."""
    author: Text | None = None
    """Who wrote the game."""
    credit: Text | None = None
    """The line that credits the game on its pages. Without it, the line is made from the title and
    the author."""
    notice: Text | None = None
    """Words that a licence requires. They take the credit's place at the foot of pages, and every
    deck gets a card for them."""
    where_to_get: Text | None = None
    """A sentence that says where to get the lists that players can
    [add](../guide/added-lists.md), for a game that comes without its spells or foes."""
    engine: EngineName | None = None
    """[The layout engine](../authoring/engines.md) for the game's own templates."""
    colour: Colour = "#1d4f91"
    """The accent colour."""
    theme: ThemeFile | None = None
    """Its heading font, emblem and frames."""
    chapters: list[str] = pydantic.Field(default_factory=list)
    """The files of tables, in the order to print them. Any others follow in order of name."""
    screen: list[Panel] = pydantic.Field(default_factory=list)
    """The landscape panels of the GM's screen."""
    quick_reference: Panel | None = None
    """One portrait page of tables for the players."""
    fight: Fight = pydantic.Field(default_factory=Fight)
    """Its scale, conditions and turns."""
    areas: list[Area] = pydantic.Field(default_factory=list)
    """Its [templates for blasts and other areas](../guide/adventures.md#area-templates)."""
