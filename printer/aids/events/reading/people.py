"""Seats the people who have signed up, and the GMs that the schedule names."""

from collections.abc import Sequence
from dataclasses import replace

from printer.aids.events.reading.attendees import Attendee, attendee_from
from printer.aids.events.reading.bookings import Booking, read_bookings
from printer.aids.events.reading.event import EventTable, Person, Seat
from printer.aids.events.reading.event_file import EventFile
from printer.aids.events.reading.gms import Booked, Gms
from printer.aids.events.reading.identities import TELL_APART, identify
from printer.aids.events.reading.listings import Listing
from printer.aids.events.reading.names import name_words
from printer.aids.events.reading.signups import Signup
from printer.core.run import Run
from printer.game.game import GameSheet

# Of one person's two bookings for a table, the one that comes later here counts.
_RANKS: tuple[Seat, ...] = ("watching", "waiting", "player", "gm")


def seat_people(
    signups: Sequence[Signup], listings: Sequence[Listing], file: EventFile, run: Run
) -> list[Person]:
    """Fill the tables, and give everyone who is coming, in the order of their names."""
    bookings = read_bookings(signups, listings, file, run)
    attendees: list[Attendee] = []
    attendee_of: dict[Signup, Attendee] = {}
    # Cancelled rows count here, so that cancelling one never changes whose another is.
    for identity in identify([each for each in signups if each.name], bookings, run):
        own = [bookings[row] for row in identity.rows if row in bookings]
        attendees.append(attendee_from(identity, own, run))
        attendee_of |= dict.fromkeys(identity.rows, attendees[-1])

    booked: dict[Listing, dict[Attendee, Booking]] = {listing: {} for listing in listings}
    for booking in sorted(bookings.values(), key=lambda each: each.place_in_queue):
        if booking.signup in attendee_of:
            for listing in booking.listings:
                _book(attendee_of[booking.signup], booking, listing, booked[listing], run)
    for listing, here in booked.items():
        if listing.table:
            listing.table.people = {each.person: booking.seat for each, booking in here.items()}
        else:
            _tell_of_cancelled(listing, here, run)
    Gms(attendees, run).seat(booked)

    for listing, here in booked.items():
        if listing.table:
            _settle(listing.table, list(here), attendees)
            if file.signups and not listing.table.seats_assumed:
                free = listing.table.seats - len(listing.table.seated("player"))
                listing.table.free_seats = max(0, free)
    coming = [each.person for each in attendees if each.is_coming]
    return sorted(coming, key=lambda person: name_words(person.name))


def _book(
    attendee: Attendee,
    booking: Booking,
    listing: Listing,
    here: dict[Attendee, Booking],
    run: Run,
) -> None:
    earlier = here.get(attendee)
    if earlier is None or _RANKS.index(booking.seat) > _RANKS.index(earlier.seat):
        here[attendee] = booking
    elif listing.table and earlier.seat == booking.seat == "player":
        place = booking.signup.place
        fault = f"{attendee.person.name} has signed up twice for {listing.table.label}"
        if all(row.email or row.value("badge") for row in (booking.signup, earlier.signup)):
            fault += ", and is given one seat"
            run.report(place, fault, "give a guest their own name", "warning")
        else:
            fault += f", here and on line {earlier.signup.place.line}"
            run.report(place, fault, f"remove one row, or if these are two people, {TELL_APART}")


def _tell_of_cancelled(listing: Listing, here: Booked, run: Run) -> None:
    names = "; ".join(each.person.name for each in here)
    remedy = f"tell {names}" if names else "check that nobody still expects it"
    fault = f"{listing} is cancelled, and is left out"
    run.report(listing.source.place("status"), fault, remedy, "note")


def _settle(table: EventTable, here: Sequence[Attendee], everyone: Sequence[Attendee]) -> None:
    """Bring the rest of a table into line with who sits at it."""
    if table.seats_assumed:
        table.seats = max(table.seats, len(table.seated("player")))
    for person, seat in table.people.items():
        person.seats[table] = seat
    table.characters = [_with_badge_name(sheet, here, everyone) for sheet in table.characters]
    for n, encounter in enumerate(table.encounters):
        party = [_with_badge_name(sheet, here, everyone) for sheet in encounter.party]
        table.encounters[n] = replace(encounter, party=party)


def _with_badge_name(
    sheet: GameSheet, here: Sequence[Attendee], everyone: Sequence[Attendee]
) -> GameSheet:
    """A character's sheet names its player as their badge does."""
    typed = sheet.figures.values.get("player")
    if not typed:
        return sheet
    words = name_words(str(typed))
    players = [each for each in here if each.answers_to(words)]
    players = players or [each for each in everyone if each.identity.words == words]
    if len(players) != 1:
        return sheet
    # A copy, since other tables may have the same sheet.
    figures = replace(sheet.figures, values=dict(sheet.figures.values))
    figures.values.update(player=players[0].person.name, sheet=figures)
    return replace(sheet, figures=figures)
