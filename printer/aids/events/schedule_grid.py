"""Sets out an event's tables by slot and room, on pages or as a poster."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, zip_longest
from typing import Any

from printer.aids.events.pages import event_page, table_values
from printer.aids.events.reading.event import Event, EventTable
from printer.core import units
from printer.core.problems import BadValueError, counted, refusal
from printer.core.units import MM, Size
from printer.files.names import match_key, natural_order
from printer.pipeline.aid import Aid, Pages, PdfAid, pdf_pages
from printer.pipeline.bundle import Bundle, Document
from printer.pipeline.page_template import TemplateCache, portrait_paper
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.press.geometry.tiles import best_tiling
from printer.render.items import Item

_Cell = Callable[[EventTable], dict[str, Any]]
_COLUMNS_ON_A_PAGE, _COLUMNS_ON_A_POSTER = 5, 10
_POSTERS = {
    "a0": Size(841 * MM, 1189 * MM),
    "a1": Size(594 * MM, 841 * MM),
    "a2": Size(420 * MM, 594 * MM),
    "a3": units.PAPERS["a3"],
}
# What the design takes at its own size, in points: a column, a line, and all above the rows.
_COLUMN, _LINE, _HEAD = 150, 13, 170
_LETTERS_A_LINE = 24
_LARGEST_ON_A_PAGE, _SMALLEST_ON_A_POSTER = 1.5, 1.2


def _wall_cell(table: EventTable) -> dict[str, Any]:
    return table_values(table) | {"free": seats_text(table)}


def grids(tables: list[EventTable], most_columns: int, cell: _Cell) -> Iterator[dict[str, Any]]:
    """A grid for each day, or several for a day of many slots. `cell` gives a table's values."""

    def day_of(table: EventTable) -> str:
        day = table.when.day
        is_day = day.date or day.weekday is not None or table.when.start is not None
        return day.text() if is_day else ""

    for day, own in groupby(tables, day_of):
        slots: dict[object, list[EventTable]] = {}
        for table in own:
            slots.setdefault(table.when.start or match_key(table.slot), []).append(table)
        columns = list(slots.values())
        step = math.ceil(len(columns) / math.ceil(len(columns) / most_columns))
        for start in range(0, len(columns), step):
            some = columns[start : start + step]
            heads = [each[0].when.starts or each[0].slot for each in some]
            yield {"day": day, "slots": heads, "rooms": _rooms(some, cell)}


def _rooms(columns: list[list[EventTable]], cell: _Cell) -> list[dict[str, Any]]:
    """Each room's rows, which have a cell for each slot."""
    names = {}
    for table in chain.from_iterable(columns):
        names[match_key(table.room or "")] = table.room or ""
    rooms = []
    for name in sorted(names.values(), key=natural_order):
        cells = [map(cell, _in_room(column, name)) for column in columns]
        rooms.append({"name": name, "rows": [list(row) for row in zip_longest(*cells)]})
    return rooms


def _in_room(tables: list[EventTable], room: str) -> list[EventTable]:
    """Those of a slot's tables that are in a room."""
    here = [table for table in tables if match_key(table.room or "") == match_key(room)]
    return sorted(here, key=lambda table: natural_order(table.table))


def seats_text(table: EventTable) -> str:
    """What someone who wants a seat needs to know of a table. It is empty if nobody knows."""
    free = table.free_seats
    if free is None:
        return "" if table.seats_assumed else counted(table.seats, "seat")
    return f"{counted(free, 'seat')} free" if free else "Full"


def _label(grid: dict[str, Any]) -> str:
    return ", ".join(filter(None, [grid["day"], f"from {grid['slots'][0]}"]))


def _lines(cell: dict[str, Any]) -> int:
    """About how many lines a table's cell takes."""
    texts = (
        f"{cell['table']} until 10:00",
        cell["title"] or "",
        cell["free"],
        f"{cell['game']} {cell['gm']} {cell['ages']}",
    )
    return 1 + sum(math.ceil(len(text) / _LETTERS_A_LINE) for text in texts)


def _scale(grid: dict[str, Any], page: Size) -> float:
    """About how much larger the design can be drawn, and still fit one page."""
    lines = 0
    for room in grid["rooms"]:
        for row in room["rows"]:
            lines += max(_lines(cell) for cell in row if cell)
    needs = Size(max(3, len(grid["slots"]) + 0.6) * _COLUMN, _HEAD + lines * _LINE)
    return round(min(page.width / needs.width, page.height / needs.height), 2)


def schedule_pages(event: Event, work: Work[PrintRequest]) -> Iterator[tuple[str, Aid]]:
    """A page for each grid, with its label."""
    templates, paper = TemplateCache(work), portrait_paper(work.request)
    for grid in grids(event.tables, _COLUMNS_ON_A_PAGE, _wall_cell):
        page = paper.turned() if len(grid["slots"]) > 3 else paper
        scale = min(_LARGEST_ON_A_PAGE, max(1, _scale(grid, page)))
        item = event_page(
            templates, event, "schedule.html", "Schedule", grid, page=page, scale=scale
        )
        yield _label(grid), Bundle(f"{event.name}: schedule", [Document(item)], work)


@dataclass(frozen=True)
class Poster(PdfAid):
    """A grid at a poster's size, on sheets to join."""

    title: str
    item: Item
    size: Size
    work: Work[PrintRequest]

    def items(self) -> list[Item]:
        return [self.item]

    def press(self, pages: Pages) -> FinishedPdf:
        from printer.press.documents.bind import Binder, Binding
        from printer.press.documents.section import Section
        from printer.press.pieces.map_tiles import MapTiles

        request = self.work.request
        tiling = best_tiling(self.size, Size(MM, MM), request.paper, request.margin)
        assert tiling
        sections = []
        for number, page in enumerate(pdf_pages(pages[self.item]), 1):
            title = f"{self.title}, poster {number}"
            tiles = MapTiles(title, self.size, MM, None, tiling, request.margin, page)
            sections.append(Section(f"Poster {number}", tiles.pdf(None, request.paper)))
        binder = Binder(Binding(self.title, "one"), sections)
        count, titles = binder.pages, tuple(binder.titles)
        return FinishedPdf(binder.finish(), self.title, count, count, page_titles=titles)


def posters(event: Event, work: Work[PrintRequest]) -> Iterator[tuple[str, Aid]]:
    """A poster for each grid, if the event asks for them, in type as large as fits."""
    if not event.file.poster:
        return
    try:
        size = units.parse_size(event.file.poster, _POSTERS)
    except BadValueError as error:
        raise refusal(event.source.place("poster"), error.fault, error.remedy) from None
    templates = TemplateCache(work)
    for grid in grids(event.tables, _COLUMNS_ON_A_POSTER, _wall_cell):
        page = max((size, size.turned()), key=partial(_scale, grid))
        scale = max(_SMALLEST_ON_A_POSTER, _scale(grid, page))
        item = event_page(
            templates, event, "schedule.html", "Poster", grid, page=page, scale=scale, tagged=False
        )
        yield _label(grid), Poster(f"{event.name}: {_label(grid)}", item, page, work)
