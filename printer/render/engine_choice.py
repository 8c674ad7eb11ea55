"""Chooses the engine for each item, and says what is lost when the best one is missing."""

from printer.problems import Note, Place, Problem
from printer.render.items import Item
from printer.render.jobs import Engine
from printer.render.scripts import RIGHT_TO_LEFT
from printer.render.workers import Workers


def best_engine(item: Item) -> Engine:
    design = item.design
    if item.own_template and design.engine != "pluto":
        return "weasyprint"
    # WeasyPrint puts the words of such a line out of order.
    if not item.html.isascii() and RIGHT_TO_LEFT.search(item.html):
        return "pluto"
    return "weasyprint" if design.settings.tagged else design.engine or "pluto"


def engine_for(item: Item, workers: Workers) -> Engine:
    if workers.engine != "auto":
        return "pluto" if workers.engine == "pluto" else "weasyprint"
    if (best := best_engine(item)) not in workers.missing:
        return best
    return "pluto" if best == "weasyprint" else "weasyprint"


def notices(item: Item, engine: Engine, workers: Workers) -> tuple[Problem, ...]:
    best = best_engine(item)
    if engine == best or best not in workers.missing:
        return ()
    if best == "weasyprint":
        fault = (
            "Pango is not installed, so the pages have no tags for screen readers,"
            " and a template that was written for WeasyPrint may look different"
        )
        remedy = f"add --engine pluto to accept that, or {workers.missing[best]}"
    elif RIGHT_TO_LEFT.search(item.html):
        fault = (
            "plutoprint is not installed, so words that read from right to left may change places"
        )
        remedy = f"check them, or {workers.missing[best]}"
    else:
        return ()
    return (Note(Place("--engine"), fault, remedy, warning=True),)
