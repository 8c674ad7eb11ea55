"""The menus that settle what an event's columns hold, and what its unknown words mean."""

from dataclasses import dataclass
from typing import Any

from printer.aids.events.reading.choices import NO_TABLE
from printer.aids.events.reading.reader import Reading
from printer.core.problems import KeyPath
from printer.files.names import match_key

_LEFT_OUT, _CHOICE = "omit", "choice"
_FOR_ANY = {"": "Not read", _LEFT_OUT: "Leave it out"}
COLUMNS = {
    "schedule": _FOR_ANY
    | {
        "id": "The table’s code",
        "title": "Title",
        "game": "Game",
        "slot": "Slot",
        "date": "Day",
        "start": "Start",
        "end": "End",
        "end_date": "Last day",
        "duration": "Length",
        "time_zone": "Time zone",
        "venue": "Venue",
        "room": "Room",
        "table": "Table number",
        "gm": "GM",
        "seats": "Seats",
        "free_seats": "Free seats",
        "min_age": "Ages",
        "blurb": "Blurb",
        "status": "Status",
        "cancelled": "Cancelled, if ticked",
        "notes": "Notes for the GM",
    },
    "signups": _FOR_ANY
    | {
        "name": "Name",
        "first_name": "First name",
        "last_name": "Last name",
        "badge_name": "Name on the badge",
        "pronouns": "Pronouns",
        "badge": "Badge number",
        "email": "E-mail (never shown)",
        _CHOICE: "A game chosen",
        "id": "The table’s code",
        "title": "The table’s title",
        "slot": "Slot",
        "date": "Day",
        "start": "Start",
        "room": "Room",
        "table": "Table number",
        "quantity": "Number of seats",
        "order": "Order number",
        "role": "Role",
        "status": "Status",
        "waitlist": "Waitlist, if ticked",
        "cancelled": "Cancelled, if ticked",
        "attending": "Coming, if ticked",
    },
}
_STATUSES = {"confirmed": "It is on", "waitlist": "On the waitlist", "cancelled": "Cancelled"}
_TICKS = {"yes": "Yes", "no": "No"}
_ROLES = {"player": "A player", "gm": "A GM", "no-seat": "Takes no seat"}
# For each kind of word, the key of the event's file that explains one, and what it may mean.
_WORDS = {
    "booking status": ("statuses", _STATUSES),
    "table status": ("statuses", {key: _STATUSES[key] for key in ("confirmed", "cancelled")}),
    "tick": ("statuses", _TICKS),
    "role": ("roles", _ROLES),
}


@dataclass(frozen=True)
class Question:
    """What a word means."""

    key: str
    word: str
    options: dict[str, str]
    # Empty until it is settled.
    answer: str = ""


def questions_of(reading: Reading) -> list[Question]:
    """The words that are unknown, and then those that have been explained."""
    file, titles = reading.event.file, {NO_TABLE: "No table"}
    for listing in reading.listings:
        if listing.typed("id"):
            titles[listing.typed("id")] = str(listing)
        titles |= {title: title for title in listing.titles[:1]}
    menus = _WORDS | {"choice": ("choices", titles)}
    found = []
    for kind, word in dict.fromkeys(each.unknown for each in reading.errors if each.unknown):
        if kind in menus:
            found.append(Question(menus[kind][0], word, menus[kind][1]))
    settled = {"statuses": _STATUSES | _TICKS, "roles": _ROLES, "choices": titles}
    for key, options in settled.items():
        for word, answer in getattr(file, key).items():
            found.append(Question(key, word, {answer: answer} | options, answer))
    return found


def uses_of(kind: str, columns: list[str], reading: Reading) -> list[str]:
    """The value of each column's menu."""
    export, omit = reading.exports.read_as.get(kind), _omitted(reading)
    uses = dict.fromkeys(map(match_key, omit), _LEFT_OUT)
    if export:
        uses |= {match_key(column): key for key, column in export.headings.items()}
        uses |= dict.fromkeys(map(match_key, export.choices), _CHOICE)
    return [uses.get(match_key(column), "") for column in columns]


def with_use(kind: str, column: str, use: str, reading: Reading) -> dict[KeyPath, Any]:
    """The changes to the event's file that give a column a use."""

    def is_other(named: Any) -> bool:
        return not isinstance(named, str) or match_key(named) != match_key(column)

    columns = {key: each for key, each in reading.event.file.columns.items() if is_other(each)}
    typed, export = columns.get(kind), reading.exports.read_as.get(kind)
    own = {k: v for k, v in typed.items() if is_other(v)} if isinstance(typed, dict) else {}
    choices = [each for each in (export.choices if export else ()) if is_other(each)]
    if use == _CHOICE:
        own["title"] = [*choices, column]
    elif isinstance(own.get("title"), list):
        own["title"] = choices
    if use not in (*_FOR_ANY, _CHOICE):
        own[use] = column
        # A line that is for both files would win over this one.
        if export and use in columns and export.headings.get(use) == columns[use]:
            del columns[use]
    columns[kind] = {key: named for key, named in own.items() if named}
    omit = list(filter(is_other, _omitted(reading))) + ([column] if use in _FOR_ANY else [])
    return {("columns",): {key: each for key, each in columns.items() if each}, ("omit",): omit}


def _omitted(reading: Reading) -> list[str]:
    omit = reading.event.file.omit
    return [omit] if isinstance(omit, str) else omit
