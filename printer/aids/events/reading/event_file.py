"""The keys of an event's file, and of each table in it."""

from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

import pydantic

from printer.files.columns import listed_columns
from printer.files.fields import Field
from printer.files.validation import Colour, Model, Text
from printer.game.sheets.packet import PARTS
from printer.game.theme import ThemeFile

MOST_SEATS = 500
MOST_ROLLED = 40
_NAMES = Field(type="list", items=Field(type="text"), default=[])
_TEXT = Field(type="text", optional=True)
PARTS_FIELD = Field(type="list", items=Field(type="choice", choices=list(PARTS)), optional=True)
_WITHOUT_ALIASES = {
    "id": _TEXT,
    "slot": _TEXT,
    "date": _TEXT,
    "start": _TEXT,
    "end": _TEXT,
    "end_date": _TEXT,
    "duration": _TEXT,
    "time_zone": _TEXT,
    "venue": _TEXT,
    "room": _TEXT,
    "table": _TEXT,
    "game": _TEXT,
    "title": _TEXT,
    "adventure": _TEXT,
    "gm": _TEXT,
    "seats": Field(type="integer", min=1, max=MOST_SEATS, optional=True),
    "free_seats": Field(type="integer", optional=True),
    "min_age": _TEXT,
    "blurb": _TEXT,
    "status": _TEXT,
    "cancelled": Field(optional=True),
    "characters": _NAMES,
    "roll": Field(type="integer", min=1, max=MOST_ROLLED, optional=True),
    "seed": Field(type="integer", min=0, optional=True),
    "scenario": _NAMES,
    "creatures": _NAMES,
    "encounters": _NAMES,
    "handouts": _NAMES,
    "decks": _NAMES,
    "parts": PARTS_FIELD,
    "notes": _TEXT,
}
# A table in the event's file may call its keys whatever a schedule may call its columns.
TABLE_FIELDS = {
    key: field.model_copy(update={"aliases": listed_columns()["schedule"].get(key, [])})
    for key, field in _WITHOUT_ALIASES.items()
}


def _in_small_letters(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


_ANY_CASE = pydantic.BeforeValidator(_in_small_letters)
# Yes and no are for the ticks in a Cancelled or a Waitlist column.
_Status = Annotated[Literal["confirmed", "waitlist", "cancelled", "yes", "no"], _ANY_CASE]
_Role = Annotated[Literal["gm", "player", "no-seat"], _ANY_CASE]
_Price = Annotated[Decimal, pydantic.Field(strict=False, ge=0, le=10**6)]


class Badges(Model):
    """The holders or the perforated stock that the badges are for."""

    size: Text | None = None
    """A badge's size: `a6`, `a7`, `credit-card`, or such as `4x3in`. Without it, badges are 4 × 3
    inches on Letter, and 90 × 60 mm on A4."""
    grid: Text | None = None
    """The columns and rows of perforated stock, as in `2x3`."""
    gap: Text | None = None
    """The space between the badges, such as `3mm` or `0`."""


class Prices(Model):
    """What the copy shop charges for a sheet of each stock."""

    currency: Text = ""
    """The sign to print with prices, such as `$`."""
    plain: _Price | None = None
    """The price of a sheet of plain paper."""
    card: _Price | None = None
    """The price of a sheet of card."""
    badges: _Price | None = None
    """The price of a sheet of badges."""


class EventFile(Model):
    """A convention or a club night."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    name: Text
    """The event's name."""
    logo: Text | None = None
    """A picture for the signs, the badges and the organiser's other pages."""
    colour: Colour | None = None
    """The accent colour of those pages."""
    theme: ThemeFile | None = None
    """The look of those pages. Without a colour or a theme, a table's pages take its game's
    look."""
    schedule: Text | None = None
    """The spreadsheet of tables. Its columns are the keys under `tables`."""
    signups: Text | None = None
    """The spreadsheet of [sign-ups](../guide/events.md#sign-ups)."""
    columns: dict[str, Text | dict[str, list[Text] | Text]] = pydantic.Field(default_factory=dict)
    """Each key, with the name of its column, as in `{gm: Keeper}`. Put it under `schedule` or
    `signups` if you mean only that file. Under `signups`, `title` may list several columns."""
    omit: list[Text] | Text = pydantic.Field(default_factory=list)
    """Columns to ignore without a warning."""
    dates: Literal["day-first", "month-first"] | None = None
    """Which number comes first in a date such as 06/03/2027."""
    time_zone: Text | None = None
    """The venue's time zone, such as `America/Chicago`."""
    statuses: dict[str, _Status] = pydantic.Field(default_factory=dict)
    """What other words for a status mean, as in `{Pending: waitlist}`. A table can only be
    `confirmed` or `cancelled`. A tick can mean `yes` or `no`."""
    roles: dict[str, _Role] = pydantic.Field(default_factory=dict)
    """What other words for a role mean, as in `{Oracle: gm, Parent: no-seat}`."""
    choices: dict[str, Text] = pydantic.Field(default_factory=dict)
    """What other answers or tickets stand for: a table's title or id, or else `no-table`, as in
    `{Day pass: no-table}`."""
    games: dict[str, Text] = pydantic.Field(default_factory=dict)
    """Which game each of the schedule's names stands for, as in `{Our Game: my-game}`."""
    badges: Badges = pydantic.Field(default_factory=Badges)
    """Your badge holders or perforated stock."""
    blank_badges: int | None = pydantic.Field(default=None, ge=0, le=1000)
    """How many badges to leave blank, for people who have not booked. They come in whole sheets,
    and without this there is one sheet."""
    poster: Text | None = None
    """Asks for the schedule as a poster of this size, from `a3` to `a0`, or as in `24x36in`."""
    prices: Prices | None = None
    """Prices the job ticket by the sheet."""
    parts: Any = None
    """[The parts of each player's packet](../guide/packets.md#choose-the-parts), at every table
    that does not say."""
    tables: list[dict[str, Any]] | None = None
    """The tables. An entry with the `id` of a row of the schedule adds to that row. One with
    a `title` and no time adds to every table of that title."""

    @property
    def day_first(self) -> bool | None:
        """Whether 06/03 is in March, if the file says."""
        return None if self.dates is None else self.dates == "day-first"

    retired_keys: ClassVar = ("secrets",)
