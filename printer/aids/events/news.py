"""Works out who must be told what after a late change, and puts that on one page."""

from collections.abc import Sequence
from dataclasses import dataclass

from printer.aids.events.pages import event_page
from printer.aids.events.reading.event import Event
from printer.aids.events.record import PrintedPerson, PrintedSeat, printed_seat
from printer.pipeline.bundle import Bundle, Document
from printer.pipeline.page_template import TemplateCache
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

_NOW = {
    "gm": "Now runs",
    "player": "Now has a seat at",
    "waiting": "Is now on the waitlist for",
    "watching": "Now comes to watch",
}
_NO_LONGER = {
    "gm": "No longer runs",
    "player": "No longer has a seat at",
    "waiting": "Is no longer on the waitlist for",
    "watching": "No longer comes to watch",
}


@dataclass(frozen=True)
class News:
    """What one person must be told, a sentence at a time."""

    name: str
    lines: list[str]


def news_for_people(
    event: Event, before: Sequence[PrintedPerson], now: Sequence[PrintedPerson]
) -> list[News]:
    """Everyone whose day differs from the one that was printed, in the order of their names."""
    old, new = _by_person(before), _by_person(now)
    running = [printed_seat(table, "gm") for table in event.tables]
    found = []
    for key in sorted(old.keys() | new.keys(), key=lambda key: (key[0].casefold(), key)):
        was, is_now = old.get(key), new.get(key)
        seats = (is_now and is_now.seats) or []
        if was and was.seats is None:
            # The record is from a release that did not keep the seats.
            has_changed = was.itinerary != (is_now.itinerary if is_now else "")
            lines = ["Their itinerary has changed."] if has_changed else []
        else:
            old_seats = (was and was.seats) or []
            lines = _own_changes(old_seats, seats, running)
            lines += _players_changes(old_seats, seats, before, now)
        if lines:
            found.append(News(key[0], lines))
    return found


def _by_person(people: Sequence[PrintedPerson]) -> dict[tuple[str, int], PrintedPerson]:
    """By name. Namesakes are told apart by their order."""
    found: dict[tuple[str, int], PrintedPerson] = {}
    for person in people:
        number = 0
        while (person.name, number) in found:
            number += 1
        found[person.name, number] = person
    return found


def _own_changes(
    before: list[PrintedSeat], now: list[PrintedSeat], running: list[PrintedSeat]
) -> list[str]:
    lines, added = [], [seat for seat in now if seat not in before]
    for old in [seat for seat in before if seat not in now]:
        new = next((seat for seat in added if seat.is_table_of(old)), None)
        new = new or next((seat for seat in added if _is_moved(old, seat, running)), None)
        if new:
            added.remove(new)
            lines += _table_changes(old, new)
        elif any(table.is_table_of(old) for table in running):
            lines.append(f"{_NO_LONGER[old.seat]} {old}.")
        else:
            lines.append(f"{old} is cancelled.")
    return lines + [f"{_NOW[seat.seat]} {seat}." for seat in added]


def _is_moved(old: PrintedSeat, new: PrintedSeat, running: list[PrintedSeat]) -> bool:
    """Whether a table that has no id is now somewhere else, or at another time."""
    return new.title == old.title and not any(table.is_table_of(old) for table in running)


def _table_changes(old: PrintedSeat, new: PrintedSeat) -> list[str]:
    lines = []
    if new.title != old.title:
        lines.append(f"{old} is now {new.title}.")
    if (new.when, new.where) != (old.when, old.where):
        lines.append(f"{old} has moved to {new.when}, {new.where}.")
    if new.seat != old.seat:
        lines.append(f"{_NOW[new.seat]} {new}.")
    elif new.gm != old.gm and new.gm:
        lines.append(f"{new} is now run by {new.gm}.")
    return lines


def _players_changes(
    old_seats: list[PrintedSeat],
    seats: list[PrintedSeat],
    before: Sequence[PrintedPerson],
    now: Sequence[PrintedPerson],
) -> list[str]:
    """A GM is told who has joined each of their tables, and who has left."""
    lines = []
    for table in seats:
        if table.seat != "gm" or not any(map(table.is_table_of, old_seats)):
            continue
        old, new = _players_at(table, before), _players_at(table, now)
        lines += [f"{name} has left {table}." for name in old if name not in new]
        lines += [f"{name} has joined {table}." for name in new if name not in old]
    return lines


def _players_at(table: PrintedSeat, people: Sequence[PrintedPerson]) -> list[str]:
    names = []
    for person in people:
        if any(seat.seat == "player" and seat.is_table_of(table) for seat in person.seats or ()):
            names.append(person.name)
    return names


def news_page(event: Event, news: Sequence[News], work: Work[PrintRequest]) -> Bundle:
    """The front desk's list, with a box to tick for each person."""
    values = {"news": list(map(vars, news))}
    item = event_page(TemplateCache(work), event, "who-to-tell.html", "Who to tell", values)
    return Bundle(f"{event.name}: who to tell", [Document(item)], work, audience="gm")
