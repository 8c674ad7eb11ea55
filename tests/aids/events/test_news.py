"""After a late change, each person is told just what concerns them."""

from pathlib import Path

import pytest
from event_files import event

from printer.aids.events.news import news_for_people
from printer.aids.events.reading.reader import read_event
from printer.aids.events.record import printed_people
from printer.core.run import Run
from printer.game.loader import GameLoader
from printer.pipeline.request import PrintRequest

SCHEDULE = "Title,Slot,Table,GM,Status\nMoss,Early,1,Gil,\nFern,Late,2,Hal,\n"
SIGNUPS = "Name,Title,Status\nAl,Moss,\nBo,Moss,Waitlist\nCy,Fern,\n"
MOSS = "Moss (Early, Table 1)"


def read(schedule, signups):
    found = read_event(Path(event(schedule, signups)), GameLoader(Run()))
    return found, list(printed_people(found, PrintRequest()).values())


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("Gil,", "Gil,Cancelled", dict.fromkeys(["Al", "Bo", "Gil"], f"{MOSS} is cancelled.")),
        (
            "Early,1",
            "Early,3",
            dict.fromkeys(["Al", "Bo", "Gil"], f"{MOSS} has moved to Early, Table 3."),
        ),
        ("Waitlist", "", {"Bo": f"Now has a seat at {MOSS}.", "Gil": f"Bo has joined {MOSS}."}),
        (
            "Gil",
            "Ivy",
            dict.fromkeys(["Al", "Bo"], f"{MOSS} is now run by Ivy.")
            | {"Gil": f"No longer runs {MOSS}.", "Ivy": f"Now runs {MOSS}."},
        ),
    ],
)
def test_each_change_reaches_those_it_concerns(old, new, told):
    _, before = read(SCHEDULE, SIGNUPS)
    changed, now = read(SCHEDULE.replace(old, new), SIGNUPS.replace(old, new))
    assert {
        each.name: " ".join(each.lines) for each in news_for_people(changed, before, now)
    } == told


def test_a_record_with_no_seats_still_says_whose_day_differs():
    before = [each.model_copy(update={"seats": None}) for each in read(SCHEDULE, SIGNUPS)[1]]
    changed, now = read(SCHEDULE.replace("Late,2", "Late,4"), SIGNUPS)
    assert [each.name for each in news_for_people(changed, before, now)] == ["Cy", "Hal"]
