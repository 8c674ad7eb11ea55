"""The keys of the file that keeps an adventure's encounters, and all else that it prints."""

from typing import Annotated, Any, Literal

import pydantic

from printer.files.validation import Model, Text

Names = Annotated[
    list[Text],
    pydantic.BeforeValidator(
        lambda value: [value] if isinstance(value, str) else value or [],
        json_schema_input_type=list[str] | str,
    ),
]


class EncounterFile(Model):
    """One fight."""

    name: Text
    """What the fight is called."""
    foes: Names = pydantic.Field(default_factory=list)
    """Stat blocks or files, each perhaps with a count, as in `giant-rat x4`."""
    party: Names | None = None
    """The characters in this fight, if they are not the adventure's `party`."""
    notes: Text | None = None
    """Text for the GM, on the encounter sheet."""


class MapFile(Model):
    """One map. A bare file's name will do."""

    file: Text
    """The picture, the PDF, or a Universal VTT file."""
    page: int | None = pydantic.Field(default=None, ge=1)
    """Which page of a PDF is the map."""
    crop: Text | None = None
    """The percent to cut off its left, top, right and bottom, as in `5 10 5 10`."""
    name: Text | None = None
    """The map's name, which the players will see."""
    across: Text | None = None
    """How many squares wide the picture is."""
    grid: Literal["square", "hex"] | bool = False
    """Draws squares or hexes over it."""

    @pydantic.model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"file": value} if isinstance(value, str) else value


class AdventureFile(Model):
    """An adventure's encounters, people, maps, cards and handouts."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    title: Text | None = None
    """The adventure's name."""
    game: Text | None = None
    """The game whose stat blocks it names."""
    party: Names = pydantic.Field(default_factory=list)
    """The players' characters, as files, folders or rosters. They get
    [packets](../guide/packets.md)."""
    roll: int | None = pydantic.Field(default=None, ge=1, le=20)
    """How many characters to roll, to join the party."""
    level: int | None = pydantic.Field(default=None, ge=1)
    """Their level, in a game that has levels."""
    roles: Names = pydantic.Field(default_factory=list)
    """Their roles, which they take in turn. Without this key, they are a mix."""
    seed: int = pydantic.Field(default=1, ge=0)
    """The same number always rolls the same characters, so change it to get others."""
    encounters: list[EncounterFile] = pydantic.Field(default_factory=list)
    """The fights."""
    npcs: Names = pydantic.Field(default_factory=list)
    """The NPCs, as files, folders or rosters."""
    maps: list[MapFile] = pydantic.Field(default_factory=list)
    """The maps."""
    handouts: Names = pydantic.Field(default_factory=list)
    """[Handouts](../guide/handouts.md). One with parts for the GM also gets a GM's copy."""
    decks: Names = pydantic.Field(default_factory=list)
    """Loot and other cards: files, the game's decks, or single cards such as `Rope x3`."""
    tokens: Literal["counters", "standees"] = "counters"
    """Whether the tokens lie flat, or fold and stand."""
    square: Text | None = None
    """The size of a square for the maps and tokens, in place of the game's."""
