"""Sets out an event's tables by slot and room, on pages or as a poster."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any

from printer import units
from printer.aids.aid import Aid, FinishedPdf, pdf_pages
from printer.aids.documents.bundle import Bundle, Document
from printer.aids.documents.page_template import TemplateCache, portrait_paper
from printer.aids.events.pages import event_page, table_values
from printer.options import Options, measures
from printer.press.geometry.tiles import best_tiling
from printer.problems import refusal
from printer.render.items import Item, ItemPages
from printer.rules.events.event import Event, EventTable
from printer.rules.reading.names import match_key, natural_order
from printer.units import MM, Size

_MOST_COLUMNS = 5
_POSTERS = {
    "a0": Size(841 * MM, 1189 * MM),
    "a1": Size(594 * MM, 841 * MM),
    "a2": Size(420 * MM, 594 * MM),
    "a3": units.PAPERS["a3"],
}
# What the design takes at its own size, in points: a column, a row, and all above the rows.
_COLUMN, _ROW, _HEAD = 150, 58, 150


def _grids(event: Event) -> Iterator[dict[str, Any]]:
    """One for each day, or several if it has many slots."""

    def day_of(table: EventTable) -> str:
        day = table.when.day
        is_day = day.date or day.weekday is not None or table.when.start is not None
        return day.text() if is_day else ""

    for day, tables in groupby(event.tables, day_of):
        slots: dict[object, list[EventTable]] = {}
        for table in tables:
            slots.setdefault(table.when.start or match_key(table.slot), []).append(table)
        columns = list(slots.values())
        step = math.ceil(len(columns) / math.ceil(len(columns) / _MOST_COLUMNS))
        for start in range(0, len(columns), step):
            some = columns[start : start + step]
            heads = [each[0].when.starts or each[0].slot for each in some]
            yield {"day": day, "slots": heads, "rooms": _rooms(some)}


def _rooms(columns: list[list[EventTable]]) -> list[dict[str, Any]]:
    names = {match_key(table.room or ""): table.room or "" for each in columns for table in each}
    rooms = []
    for name in sorted(names.values(), key=natural_order):
        here = [
            [
                table_values(table)
                for table in sorted(column, key=lambda each: natural_order(each.table))
                if match_key(table.room or "") == match_key(name)
            ]
            for column in columns
        ]
        rooms.append({"name": name, "rows": list(map(list, zip_longest(*here)))})
    return rooms


def _label(grid: dict[str, Any]) -> str:
    return ", ".join(filter(None, [grid["day"], f"from {grid['slots'][0]}"]))


def schedule_pages(event: Event, options: Options) -> Iterator[tuple[str, Aid]]:
    templates, paper = TemplateCache(options), portrait_paper(options)
    for grid in _grids(event):
        page = paper.turned() if len(grid["slots"]) > 3 else paper
        item = event_page(templates, event, "schedule.html", "Schedule", grid, page=page)
        yield _label(grid), Bundle(f"{event.name}: schedule", [Document(item)], options)


@dataclass(frozen=True)
class Poster(Aid):
    title: str
    item: Item
    size: Size
    options: Options

    def items(self) -> list[Item]:
        return [self.item]

    def press(self, pages: Mapping[Item, ItemPages]) -> FinishedPdf:
        from printer.press.documents.bind import Binder, Binding
        from printer.press.documents.section import Section
        from printer.press.pieces.map_tiles import MapTiles

        sizes = measures(self.options)
        tiling = best_tiling(self.size, Size(MM, MM), sizes.paper, sizes.margin)
        assert tiling
        sections = []
        for number, page in enumerate(pdf_pages(pages[self.item]), 1):
            title = f"{self.title}, poster {number}"
            tiles = MapTiles(title, self.size, MM, None, tiling, sizes.margin, page)
            sections.append(Section(f"Poster {number}", tiles.pdf(None, sizes.paper)))
        binder = Binder(Binding(self.title, "one"), sections)
        count, titles = binder.pages, tuple(binder.titles)
        return FinishedPdf(binder.finish(), self.title, count, count, page_titles=titles)


def posters(event: Event, options: Options) -> Iterator[tuple[str, Aid]]:
    """The type is as large as lets a day fill one."""
    if not event.file.poster:
        return
    try:
        size = units.parse_size(event.file.poster, _POSTERS)
    except ValueError as error:
        raise refusal(event.source.place("poster"), *str(error).split("; ", 1)) from None
    templates = TemplateCache(options)
    for grid in _grids(event):
        rows = sum(len(room["rows"]) + 0.5 * bool(room["name"]) for room in grid["rooms"])
        needs = Size(max(3, len(grid["slots"])) * _COLUMN, _HEAD + rows * _ROW)
        scales = {
            page: min(page.width / needs.width, page.height / needs.height)
            for page in (size, size.turned())
        }
        page = max(scales, key=lambda each: scales[each])
        setup: dict[str, Any] = {
            "page": page,
            "scale": max(1.2, round(scales[page], 2)),
            "tagged": False,
        }
        item = event_page(templates, event, "schedule.html", "Poster", grid, **setup)
        yield _label(grid), Poster(f"{event.name}: {_label(grid)}", item, page, options)
