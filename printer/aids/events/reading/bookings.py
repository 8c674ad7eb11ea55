"""Reads what each sign-up asks for: which tables, and which kind of seat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from printer.aids.events.reading.event import Seat
from printer.aids.events.reading.event_file import EventFile
from printer.aids.events.reading.listings import Listing, TableFinder
from printer.aids.events.reading.signups import Signup
from printer.aids.events.reading.statuses import Statuses
from printer.core.problems import refusal
from printer.core.run import Run
from printer.files.words import Vocabulary

_SEATS: dict[str, Seat] = {"gm": "gm", "player": "player", "no-seat": "watching"}


@dataclass(frozen=True)
class Booking:
    """A sign-up that is not cancelled."""

    signup: Signup
    # Empty for someone who only gets a badge.
    listings: list[Listing]
    seat: Seat
    # As it was typed.
    role: str

    @property
    def place_in_queue(self) -> int:
        """A waitlist may be numbered, as in "Waitlist 2". Everyone else comes equal first."""
        text = f"{self.signup.get('status')} {self.signup.get('waitlist')}"
        numbers = re.findall(r"\d+", text.removesuffix(".0"))
        return max(1, int(numbers[0])) if self.seat == "waiting" and len(numbers) == 1 else 1


def read_bookings(
    signups: Sequence[Signup], listings: Sequence[Listing], file: EventFile, run: Run
) -> dict[Signup, Booking]:
    """The booking of each sign-up that is not cancelled."""
    statuses, roles = Statuses(file, "signups"), Vocabulary("role", file.roles)
    finder, bookings = TableFinder(listings, file), {}
    unused = _own_dates(signups, listings, file.day_first)
    # A column that is all empty may be there to be ticked at the door.
    is_asked = any(each.get("attending") for each in signups)
    for signup in signups:
        with run.gathering():
            status = statuses.of_person(signup, is_asked=is_asked)
            statuses.refuse_unread(signup.unread, status, signup.place)
            if status == "cancelled":
                continue
            if not signup.name:
                fault = "the sign-up has no name"
                raise refusal(signup.place, fault, "add one that is no address")
            tables = finder.find(replace(signup, cells={**signup.cells, **unused}))
            role = signup.value("role")
            if statuses.words.find(role) and not roles.find(role):
                role = ""
            # Away from any table, a role decides nothing, and is only printed.
            meaning = roles.meaning(role, signup.place) if tables else roles.find(role)
            seat = _SEATS[meaning or "no-seat"]
            if status == "waitlist" and seat != "watching":
                seat = "waiting"
            bookings[signup] = Booking(signup, tables, seat, role)
    if finder.by_position:
        fault = "the schedule gives this table no number, so its rows are counted from the top"
        remedy = "number the tables before you sort or delete any rows"
        run.report(finder.by_position, fault, remedy, "note")
    return bookings


def _own_dates(
    signups: Sequence[Signup], listings: Sequence[Listing], day_first: bool | None
) -> dict[str, str]:
    """Empty cells for a bare Date or Time that no table has. It is when the booking was made."""
    times, unused = {listing.when for listing in listings}, {}
    for key in ("date", "start"):
        texts = {each.get(key) for each in signups if each.is_doubtful(key)}
        pairs = product(texts - {""}, times)
        if texts and not any(when.is_at(text, day_first, key == "start") for text, when in pairs):
            unused[key] = ""
    return unused
