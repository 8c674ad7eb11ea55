"""Plans an event: all of it, one table of it, or what a late change has made different."""

from collections.abc import Iterator
from pathlib import Path

from printer.aids.events.changes import changed_people, changed_sheets
from printer.aids.events.job_ticket import job_ticket
from printer.aids.events.news import news_for_people, news_page
from printer.aids.events.print_run import PrintRun
from printer.aids.events.reading.event import Event, EventTable
from printer.aids.events.reading.reader import read_event
from printer.aids.events.record import (
    RECORD,
    Record,
    printed_file,
    printed_people,
    read_record,
    unlisted_files,
)
from printer.aids.events.request import EventRequest
from printer.aids.events.stacks import Stack, for_people, for_the_organiser
from printer.aids.events.table_pack import STOCKS
from printer.core.problems import field_place, refusal, suggestion
from printer.files.names import match_key
from printer.files.paths import file_stem
from printer.pipeline.aid import Plan
from printer.pipeline.changed_sheets import keep_earlier_changes, next_changes
from printer.pipeline.output_paths import OUTPUT
from printer.pipeline.result import Output
from printer.pipeline.work import Work

SHOP = "copy-shop"
TICKET = "job-ticket.pdf"


def event_plans(work: Work[EventRequest]) -> Iterator[Plan]:
    """The plans of `printer event`."""
    request = work.request
    record = read_record(request.changed_since) if request.changed_since else None
    event = read_event(request.file, work.games)
    folder = request.output or request.changed_since or OUTPUT / file_stem(event.name, set())
    printing = PrintRun(event, work)
    printing.check_files()
    if record and request.changed_since:
        keep_earlier_changes(work.result, folder)
        yield from _changes(printing, folder, record, request.changed_since)
    elif request.only is not None:
        yield from _one_table(printing, folder, request.only)
    else:
        work.result.supersede(root=folder)
        yield from whole_event(printing, folder)


def whole_event(printing: PrintRun, folder: Path) -> Iterator[Plan]:
    """Each table's folder, the organiser's files, the shop's stacks and their ticket."""
    event, result = printing.event, printing.result
    yield from printing.tables({folder / name: table for name, table in _folders(event).items()})
    tables = list(printing.table_files)
    yield from printing.fill(for_the_organiser(event, printing.work))
    printing.run.raise_errors()

    stacks = [stack for stack in printing.stacks if stack.shares]
    paths, files = {}, {}
    for stack in stacks:
        name = f"{SHOP}/{stack.file_name}" if stack.name in STOCKS else stack.file_name
        paths[stack.name] = folder / name
        files[stack.name] = printed_file(stack, name, printing.collate(stack, folder / name))
    record = Record(files=files, people=list(printed_people(event, printing.request).values()))
    result.add(Output(folder / RECORD, "gm", record.model_dump_json().encode()))
    result.stale += unlisted_files(folder)
    ticket = folder / SHOP / TICKET
    result.listed = [ticket, paths.pop("plain"), paths.pop("card"), *tables, *paths.values()]
    yield {ticket: job_ticket(event, stacks, printing.work, None)}


def _one_table(printing: PrintRun, folder: Path, wanted: str) -> Iterator[Plan]:
    """One table's files. Its order goes in its own folder, and leaves the event's as it was."""
    name, table = _chosen(printing.event, wanted)
    others = {SHOP, *_folders(printing.event)} - {name}

    def is_of_others(path: Path) -> bool:
        top = path.relative_to(folder).parts[0]
        return path.parent == folder or top in others or top.startswith("changes-")

    printing.result.supersede(root=folder, spared=is_of_others)
    yield from printing.tables({folder / name: table})
    yield from _order(printing, printing.stacks, folder / name / SHOP)
    order = printing.result.listed or []
    printing.result.listed = [*order[:3], *printing.table_files, *order[3:]]


def _changes(printing: PrintRun, folder: Path, record: Record, since: Path) -> Iterator[Plan]:
    """The whole event again, and then an order for the sheets that differ from the record's."""
    event, request, result = printing.event, printing.request, printing.result
    yield from whole_event(printing, folder)
    stacks = []
    for stack in printing.stacks:
        if stack.name not in ("badges", "itineraries"):
            changed, lines = changed_sheets(stack, record.files.get(stack.name), since, result.keep)
            stacks.append(changed)
            result.take_out += lines
    people = printed_people(event, request)
    wearers, old_badges = changed_people(people, record.people, "badge")
    travellers, old_slips = changed_people(people, record.people, "itinerary")
    result.take_out += old_badges + old_slips
    for_some = for_people(event, wearers, travellers, printing.work)
    yield from printing.fill(for_some)
    stacks += [stack for stack, _ in for_some]

    result.listed = []
    news = news_for_people(event, record.people, list(people.values()))
    changes = next_changes(folder)
    if news or result.take_out or any(stack.shares for stack in stacks):
        yield from _order(printing, stacks, changes, result.take_out)
    if news:
        result.listed.append(changes / "who-to-tell.pdf")
        yield {result.listed[-1]: news_page(event, news, printing.work)}


def _order(
    printing: PrintRun, stacks: list[Stack], folder: Path, throw_away: list[str] | None = None
) -> Iterator[Plan]:
    """A ticket and its files, all in one folder."""
    printing.run.raise_errors()
    stacks = [stack for stack in stacks if stack.shares]
    for stack in stacks:
        printing.collate(stack, folder / stack.file_name)
    printing.result.listed = [folder / TICKET, *(folder / stack.file_name for stack in stacks)]
    yield {folder / TICKET: job_ticket(printing.event, stacks, printing.work, throw_away)}


def _folders(event: Event) -> dict[str, EventTable]:
    """Each table, by the name of its folder."""
    taken = {SHOP}
    return {file_stem(table.label, taken): table for table in event.tables}


def _chosen(event: Event, wanted: str) -> tuple[str, EventTable]:
    """The one table that has this id, number, title or folder, with its folder."""
    tables, chosen = _folders(event), []
    for folder, table in tables.items():
        names = [
            folder,
            table.table,
            table.table_name,
            table.slot + table.table,
            table.title,
            table.id,
        ]
        if match_key(wanted) in [match_key(name) for name in names if name]:
            chosen.append(folder)
    # An id names one table, even if others have it for a number.
    chosen = [folder for folder in chosen if tables[folder].id == wanted] or chosen
    if not chosen:
        raise refusal(
            field_place("only"), f"no table is called {wanted!r}", suggestion(wanted, tables)
        )
    if len(chosen) > 1:
        fault = f"{len(chosen)} tables are called {wanted!r}"
        raise refusal(field_place("only"), fault, f"name one of: {', '.join(chosen)}")
    return chosen[0], tables[chosen[0]]
