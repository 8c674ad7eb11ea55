"""Events, as a kind of aid."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from printer.aids.events.plan import whole_event
from printer.aids.events.print_run import PrintRun
from printer.aids.events.reading.event import Event, EventTable
from printer.aids.events.reading.reader import read_event
from printer.files.paths import file_stem
from printer.game.game import Game
from printer.game.targets.classify import TargetKind, classify
from printer.pipeline.aid import Plan
from printer.pipeline.kind import AidKind, AnyWork, Data
from printer.pipeline.output_paths import OUTPUT


def read(target: str, work: AnyWork) -> Event | None:
    """The event that a target names, if it is one."""
    if classify(work.games, target, work.game).kind is not TargetKind.EVENT:
        return None
    return read_event(Path(target), work.games)


def plans(game: Game, event: Event, work: AnyWork) -> Iterator[Plan]:
    """The plans of a whole event."""
    printing = PrintRun(event, work)
    printing.check_files()
    yield from whole_event(printing, OUTPUT / file_stem(event.name, set()))


def describe(game: Game, event: Event, work: AnyWork) -> Data:
    """What `show` says of an event."""
    return {"name": event.name, "tables": list(map(_table_data, event.tables)), "warnings": []}


def _table_data(table: EventTable) -> dict[str, Any]:
    return {
        **{key: getattr(table, key) for key in ("slot", "table", "title", "gm", "seats")},
        **{key: getattr(table, key) for key in ("id", "room", "min_age", "blurb")},
        "ends": table.when.ends or None,
        "game": table.game.name if table.game else table.game_title,
        "players": [person.name for person in table.seated("player")],
        "waitlist": [person.name for person in table.seated("waiting")],
        "characters": [sheet.name for sheet in table.characters]
        + [pdf.title for pdf in table.character_pdfs],
        "scenario": [each.title for each in table.scenario],
        "creatures": [sheet.name for sheet in table.companions]
        + [sheet.name for sheet, _ in table.creatures],
        "handouts": [handout.title for handout, _ in table.handouts],
        "decks": [deck.name for _, deck in table.decks],
        "adventure": table.kit and table.kit.title,
    }


KINDS = [AidKind(read=read, plans=plans, describe=describe)]
