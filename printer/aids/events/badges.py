"""Makes badges: a name to read across a table, and the wearer's own schedule on the back."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from printer.aids.decks.card_templates import card_design, card_template
from printer.aids.decks.sheet_layout import card_grid, card_imposition
from printer.aids.events.pages import day_values, event_folders, event_values, person_values
from printer.aids.events.reading.event import Event, Person
from printer.core import units
from printer.core.problems import BadValueError, InputError, option, refusal
from printer.core.units import MM, TYPE_FLOOR, Size
from printer.pipeline.aid import Aid, Pages, PdfAid, pdf_pages
from printer.pipeline.fields import columns_and_rows
from printer.pipeline.page_template import portrait_paper
from printer.pipeline.request import CardRequest, PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.render.items import Item

T = TypeVar("T")
_HOLDERS = {
    "a6": Size(105 * MM, 148 * MM),
    "a7": Size(105 * MM, 74 * MM),
    "credit-card": Size(85.6 * MM, 54 * MM),
}
_SMALLEST = Size(50 * MM, 45 * MM)
_EDGE = 4.5 * MM
_SHEETS_AT_ONCE = 25
_SEATS = {"gm": "Running", "waiting": "Waitlist", "watching": "Not playing"}


def _as_cards(event: Event, work: Work[PrintRequest]) -> Work[CardRequest]:
    """The event's work, with the badges as its cards."""
    stock, place = event.file.badges, event.source.place("badges")

    def read(key: str, parse: Callable[[str], T], text: str | None) -> T | None:
        try:
            return None if text is None else parse(text)
        except BadValueError as error:
            raise refusal(event.source.place("badges", key), error.fault, error.remedy) from None

    is_letter = portrait_paper(work.request).width == units.PAPERS["letter"].width
    usual = Size(4 * units.INCH, 3 * units.INCH) if is_letter else Size(90 * MM, 60 * MM)
    size = read("size", lambda text: units.parse_size(text, _HOLDERS), stock.size) or usual
    cards = work.for_cards(
        card=size,
        grid=read("grid", columns_and_rows, stock.grid),
        gap=read("gap", units.parse_gap, stock.gap),
        bleed=0,
        layout=None,
    )
    if size.width < _SMALLEST.width or size.height < _SMALLEST.height:
        raise refusal(place, f"a badge of {size} is too small", f"make it at least {_SMALLEST}")
    # Perforated stock may run to the edge, and a badge has a margin of its own.
    choices = [cards]
    if stock.grid:
        choices.append(cards.for_cards(margin=0))
    for each in choices:
        try:
            card_grid(each.request)
        except InputError:
            continue
        return each
    fault = f"no badges of {size} fit the paper"
    if stock.grid:
        fault = f"{stock.grid} badges of {size} do not fit the paper"
    raise refusal(place, fault, f"check their `size`, `grid` and `gap`, and {option('paper')}")


def _size_for(texts: Sequence[str], face: str, room: Size, largest: float, line: float) -> float:
    """The largest type in which the texts fit with no word broken, or 0 if none does."""
    from printer.press.pdf.fitting import fit_text

    halves = range(int(2 * largest), int(2 * TYPE_FLOOR) - 1, -1)
    sizes = [half / 2 for half in halves]
    text = "\n".join(each.replace("\n", " ") for each in texts)
    fitted = fit_text(
        [text], sizes, room.width, room.height, face=face, leading=line, wrapping="engine"
    )
    return fitted.size if fitted.fits else 0


def _back_values(person: Person, room: Size) -> dict[str, Any]:
    """As much of someone's schedule as fits a badge's back.

    A full one gives up its titles, and then its last entries, which the itinerary has.
    """
    entries = []
    for table in day_values(person):
        what, seat = table["title"] or table["game"], _SEATS.get(table["seat"], "")
        entries.append(
            {"when": table["hours"], "where": table["where"], "what": what, "seat": seat}
        )
    tries = [(len(entries), True)]
    tries += [(count, False) for count in range(len(entries), 0, -1)]
    for count, titles in tries:
        shown, more = entries[:count], len(entries) - count
        lines = ["more"] if more else []
        for entry in shown:
            first = f"{entry['when']} · {entry['where']}"
            if titles:
                lines += [first, f"{entry['seat']}: {entry['what']}"]
            else:
                lines.append(f"{first} · {entry['seat']}")
        size = _size_for(lines, "SourceSansPro-Bold", room, 10.5, 1.36)
        if size:
            return {"entries": shown, "titles": titles, "more": more, "type": size}
    return {"entries": [], "titles": False, "more": len(entries), "type": TYPE_FLOOR}


class Badges(PdfAid):
    """Some people's badges, on two-sided sheets."""

    def __init__(self, event: Event, people: Sequence[Person], work: Work[CardRequest]) -> None:
        """The work's cards are the badges."""
        self.event, self.people, self.work = event, people, work

    def items(self) -> Iterator[Item]:
        return chain(*self._faces)

    @cached_property
    def _faces(self) -> list[tuple[Item, Item]]:
        return list(self._filled())

    def _filled(self) -> Iterator[tuple[Item, Item]]:
        event, card = self.event, self.work.request.card
        place = event.source.place("badges")
        design = card_design("the badges", place, self.work.request)
        design = replace(design, remedy="shorten the words, or choose a larger `size` of badge")
        width, band = card.width - 2 * _EDGE, min(card.height * 0.15, card.width * 0.13)
        name = Size(width, card.height - 2 * _EDGE - 3.15 * band)
        room = Size(width, card.height - 2 * _EDGE - band - 1 * MM)
        values = event_values(event) | {"edge": _EDGE, "band": band, "name_height": name.height}
        own = tuple(map(Path, event_folders(event)))
        styled = card_template(event.look, "badge.html", None, self.work, values, design, own=own)
        for person in self.people:
            size = _size_for([person.name], "SourceSansPro-Black", name, width / 6.5, 1.06)
            about = {"person": person_values(person), "type": size or TYPE_FLOOR}
            back = about | _back_values(person, room)
            yield (
                styled.item(person.name or "Blank badge", person.place, about),
                styled.item(person.name, person.place, back, ("badge-back.html", place)),
            )

    def press(self, pages: Pages) -> FinishedPdf:
        from printer.press.cards.impose import CardToCut

        imposition = card_imposition(self.work.request, "duplex")
        pieces = [
            CardToCut(pdf_pages(pages[front])[0], pdf_pages(pages[back])[0], self.label)
            for front, back in self._faces
        ]
        title, sheets = f"{self.event.name}: badges", imposition.sheets(len(pieces))
        pdf = replace(imposition, footer=self.event.name).pdf(pieces, title)
        return FinishedPdf(pdf, title, 2 * sheets, sheets, imposition.flip)

    @property
    def label(self) -> str:
        """What these sheets are called."""
        first = self.people[0].name
        return f"Badges from {first}" if first else "Blank badges"


def badges(
    event: Event, people: Sequence[Person], work: Work[PrintRequest]
) -> Iterator[tuple[str, Aid]]:
    """Labelled lots of badges. Each is of a few whole sheets, so that memory stays flat."""
    cards = _as_cards(event, work)
    step = card_grid(cards.request).capacity * _SHEETS_AT_ONCE
    for start in range(0, len(people), step):
        some = Badges(event, people[start : start + step], cards)
        yield some.label, some


def blank_badges(event: Event, work: Work[PrintRequest]) -> Iterator[tuple[str, Aid]]:
    """Whole sheets of badges to write on, for people who come without booking."""
    capacity, asked = card_grid(_as_cards(event, work).request).capacity, event.file.blank_badges
    sheets = 1 if asked is None else math.ceil(asked / capacity)
    nobody = Person("", event.source.place("badges"))
    yield from badges(event, [nobody] * (sheets * capacity), work)
