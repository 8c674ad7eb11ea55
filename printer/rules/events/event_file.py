"""The keys of an event's file, and of each table in it."""

from typing import Any

from printer.rules.reading.fields import Field
from printer.rules.reading.validation import Model, Text
from printer.rules.sheets.packet import PARTS

MOST_SEATS = 40
_NAMES = Field(type="list", items=Field(type="text"), default=[])
_SEATS = Field(type="integer", min=1, max=MOST_SEATS, optional=True)
PARTS_FIELD = Field(type="list", items=Field(type="choice", choices=list(PARTS)), optional=True)
TABLE_FIELDS = {
    "slot": Field(type="text", aliases=["time", "session"]),
    "game": Field(type="text", aliases=["system"]),
    "table": Field(type="text", optional=True, aliases=["table no", "table number"]),
    "title": Field(type="text", optional=True, aliases=["adventure", "scenario"]),
    "gm": Field(type="text", optional=True, aliases=["game master", "referee"]),
    "seats": _SEATS,
    "characters": _NAMES.model_copy(update={"aliases": ["roster"]}),
    "roll": _SEATS,
    "seed": Field(type="integer", min=0, optional=True),
    "creatures": _NAMES,
    "encounters": _NAMES,
    "handouts": _NAMES,
    "decks": _NAMES,
    "parts": PARTS_FIELD,
    "notes": Field(type="text", optional=True),
}


class EventFile(Model):
    """A convention's tables."""

    format: int = 1
    name: Text
    logo: Text | None = None
    schedule: Text | None = None
    # What goes in the players' packets, at each table that does not say.
    parts: Any = None
    tables: list[dict[str, Any]] | None = None
