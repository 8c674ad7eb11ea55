"""The files that go to the copy shop. Each is collated from shares, which wait on disk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from printer.aids.events.badges import badges, blank_badges
from printer.aids.events.itineraries import itineraries
from printer.aids.events.reading.event import Event, Person
from printer.aids.events.schedule_grid import posters, schedule_pages
from printer.pipeline.aid import Aid
from printer.pipeline.request import PrintRequest
from printer.pipeline.work import Work

_APART = "cut or tear them apart"


@dataclass(frozen=True)
class Share:
    """One table's part of a file, or one run of people's."""

    label: str
    file: Path
    pages: int
    # What each page is of.
    titles: tuple[str, ...]
    digest: str
    game: str = ""


@dataclass
class Stack:
    """One file for the copy shop, which is printed on one stock."""

    name: str
    title: str
    stock: str
    flip: str | None = None
    finishing: str = ""
    shares: list[Share] = field(default_factory=list)

    @property
    def file_name(self) -> str:
        return f"{self.name}.pdf"

    @property
    def per_sheet(self) -> int:
        """How many pages go on a sheet."""
        return 2 if self.flip else 1

    @property
    def pages(self) -> int:
        return sum(share.pages for share in self.shares)

    @property
    def sheets(self) -> int:
        return self.pages // self.per_sheet


# An empty stack, and the aids that will be its shares, each with its label.
Planned = tuple[Stack, Iterator[tuple[str, Aid]]]


def for_the_organiser(event: Event, work: Work[PrintRequest]) -> list[Planned]:
    """The stacks that belong to no table: the schedule, the poster, badges and itineraries."""
    flip = work.request.flip or "long"
    joining = "trim the sheets along their solid lines, and join them"
    return [
        (Stack("schedule", "schedule", "plain"), schedule_pages(event, work)),
        (Stack("poster", "poster", "plain", None, joining), posters(event, work)),
        *for_people(event, event.people, event.people, work),
        (Stack("blank-badges", "blank badges", "badges", flip, _APART), blank_badges(event, work)),
    ]


def for_people(
    event: Event, wearers: Sequence[Person], travellers: Sequence[Person], work: Work[PrintRequest]
) -> list[Planned]:
    """The stacks of badges for some people, and of itineraries for some."""
    flip, slips = work.request.flip or "long", "cut along the dashed lines"
    return [
        (
            Stack("badges", "badges", "badges", flip, _APART),
            badges(event, wearers, work),
        ),
        (
            Stack("itineraries", "itineraries", "plain", None, slips),
            itineraries(event, travellers, work),
        ),
    ]
