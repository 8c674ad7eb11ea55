"""What a run printed, kept in its folder so that a later run can print only what differs."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from printer.aids.events.pages import day_values, person_values
from printer.aids.events.reading.event import Event, EventTable, Person, Seat
from printer.aids.events.stacks import Stack
from printer.core.problems import InputError, Place, refusal
from printer.files.allowed_paths import is_within, real_path
from printer.files.ledger import LEDGER, file_digest, is_our_pdf
from printer.files.paths import display_path, file_stem
from printer.pipeline.public_words import words_of
from printer.pipeline.request import PrintRequest

RECORD = "printed.json"


class PrintedShare(BaseModel):
    """One table's part of a printed file."""

    label: str
    digest: str
    pages: int
    titles: list[str]


class PrintedFile(BaseModel):
    """One of the copy shop's files, as it was printed."""

    # From the run's folder.
    path: str
    digest: str
    per_sheet: int
    shares: list[PrintedShare]


class PrintedSeat(BaseModel):
    """One line of someone's itinerary."""

    id: str
    title: str
    when: str
    where: str
    gm: str
    seat: Seat

    def __str__(self) -> str:
        return f"{self.title} ({self.when}, {self.where})"

    def is_table_of(self, other: "PrintedSeat") -> bool:
        """Whether two seats are at one table."""
        if self.id and other.id:
            return self.id == other.id
        return (self.when, self.where) == (other.when, other.where)


class PrintedPerson(BaseModel):
    """Digests of what one person's badge and itinerary said."""

    name: str
    badge: str
    # Empty for someone who has none.
    itinerary: str
    # Earlier releases did not keep these.
    seats: list[PrintedSeat] | None = None


class Record(BaseModel):
    """The content of `printed.json`."""

    format: Literal[1] = 1
    files: dict[str, PrintedFile]
    people: list[PrintedPerson]


def _digest(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=str).encode()).hexdigest()[:20]


def printed_file(stack: Stack, path: str, content: Path) -> PrintedFile:
    """The record of a stack, which is collated in `content` and will be saved at `path`."""
    shares = [
        PrintedShare(label=s.label, digest=s.digest, pages=s.pages, titles=list(s.titles))
        for s in stack.shares
    ]
    return PrintedFile(
        path=path, digest=file_digest(content), per_sheet=stack.per_sheet, shares=shares
    )


def printed_seat(table: EventTable, seat: Seat) -> PrintedSeat:
    """The record of a seat at a table."""
    return PrintedSeat(
        id=table.id or "",
        title=table.title or table.game_title,
        when=table.when.hours,
        where=table.where,
        gm=table.gm or "",
        seat=seat,
    )


def printed_people(event: Event, request: PrintRequest) -> dict[Person, PrintedPerson]:
    """The record of each person at an event."""
    logo = event.logo and file_digest(event.logo.path)
    look = _digest(event.name, event.file.colour, event.file.theme, logo, request.ink)
    stock, people = (event.file.badges, request.paper), {}
    for person in event.people:
        about, day = person_values(person), day_values(person)
        back = [(t["hours"], t["where"], t["title"] or t["game"], t["seat"]) for t in day]
        people[person] = PrintedPerson(
            name=person.name,
            badge=_digest(look, stock, about, back),
            itinerary=_digest(look, request.large_print, about, day) if day else "",
            seats=[printed_seat(table, seat) for table, seat in person.seats.items()],
        )
    return people


def read_record(folder: Path) -> Record:
    """Read a folder's record, and check that its files are those that were printed."""
    remedy = "name the folder of a whole run of this event, or print the event again"
    try:
        record = Record.model_validate_json((folder / RECORD).read_bytes())
    except (OSError, ValidationError):
        fault = f"the folder has no {RECORD} that can be read"
        raise refusal(Place(display_path(folder)), fault, remedy) from None
    for file in record.files.values():
        path = folder / file.path
        if (
            not is_within(path, [real_path(folder)])
            or not path.is_file()
            or file_digest(path) != file.digest
        ):
            raise refusal(
                Place(display_path(path)), "this is not the file that was printed", remedy
            )
    return record


def unlisted_files(folder: Path) -> list[Path]:
    """The PDFs of a run that left a record, but no list of its files, as earlier releases did."""
    from printer.press.pdf.contents import all_text

    if (folder / LEDGER).exists():
        return []
    try:
        record = read_record(folder)
    except InputError:
        return []
    files = [folder / file.path for file in record.files.values()]
    taken: set[str] = set()
    if "plain" not in record.files:
        return files
    # Every table has a share of the plain paper, and its label at the foot of every page.
    for share in record.files["plain"].shares:
        footer = words_of(share.label)
        for path in (folder / file_stem(share.label, taken)).rglob("*.pdf"):
            if is_our_pdf(path) and footer in words_of(all_text(path.read_bytes())):
                files.append(path)
    return files
