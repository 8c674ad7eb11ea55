"""The events, and one event's screen: its tables, their kits, and its two spreadsheets."""

import re
from collections import Counter
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from printer.aids.events.news import News, news_for_people
from printer.aids.events.pages import table_values
from printer.aids.events.reading.event import EventTable
from printer.aids.events.reading.reader import Reading, try_event
from printer.aids.events.record import RECORD, PrintedPerson, printed_people, read_record
from printer.aids.events.schedule_grid import grids, seats_text
from printer.app import folder, uploads
from printer.app.events import edits, files, menus
from printer.app.pages.files import link_to
from printer.app.pages.live import add_live_routes, asked_file, editing
from printer.app.state import app_state
from printer.app.table_edits import edit_table
from printer.app.wording import tell
from printer.app.yaml_file import change_yaml
from printer.core.problems import Problem
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind
from printer.pipeline.request import PrintRequest

blueprint = Blueprint("event", __name__)
_ENDINGS = (".yaml", ".yml")
_TABS = {"tables": "Tables", "kits": "Kits", **files.KINDS}
_MOST_LISTED, _MOST_COLUMNS = 60, 6
_DATES = {"": "Let printer judge", "day-first": "6 March", "month-first": "June 3"}


def asked_event() -> Path:
    """The event's file that the address names."""
    return asked_file(*_ENDINGS)


def _asked_tab() -> str:
    tab = request.args.get("tab", "tables")
    return tab if tab in _TABS else abort(404)


@blueprint.get("/events")
def listing() -> str:
    """Every event in the folder."""
    found = folder.latest_files(app_state().games(), _MOST_LISTED, (TargetKind.EVENT,))
    return render_template("events.html", found=list(map(link_to, found)))


@blueprint.get("/event")
def page() -> str:
    """The frame, which its script fills."""
    title = asked_event().parent.name
    return render_template("live.html", section="Events", script="event", title=title)


def _draw(path: Path, games: GameLoader) -> dict[str, Any]:
    tab, reading = _asked_tab(), try_event(path, games)
    warnings = [each for each in games.run.warnings if each.severity == "warning"]
    problems = list(dict.fromkeys([*reading.errors, *warnings]))
    questions = menus.questions_of(reading)
    asked = {question.word for question in questions}
    untold = [each for each in problems if not (each.unknown and each.unknown[1] in asked)]
    has_record = (folder.printed_folder(path) / RECORD).is_file()
    values: dict[str, Any] = {
        "path": path,
        "event": reading.event,
        "tab": tab,
        "tabs": _TABS,
        "exports": files.exports_of(path, games.run),
        "questions": questions,
        "problems": list(map(tell, untold)),
        "is_sound": not reading.errors,
        "is_printed": has_record,
        "news": _news(reading, read_record(folder.printed_folder(path)).people)
        if has_record
        else [],
        "dates": _DATES,
    }
    state: dict[str, Any] = {}
    if tab == "tables":
        values |= _grid(reading, problems)
    elif tab == "kits":
        values |= _kits(path, reading, games)
    else:
        rows = edits.rows_of(tab, reading, games.run)
        values |= {"menu": menus.COLUMNS[tab], "zones": sorted(available_timezones())}
        if rows:
            state = {
                "table": edits.shown_rows(rows),
                "uses": menus.uses_of(tab, rows.columns, reading),
            }
    return state | {"html": render_template("parts/event.html", **values)}


def _people(reading: Reading) -> list[PrintedPerson]:
    return list(printed_people(reading.event, PrintRequest()).values())


def _news(reading: Reading, before: list[PrintedPerson]) -> list[News]:
    """There is none while a fault may have left someone without their seat."""
    return [] if reading.errors else news_for_people(reading.event, before, _people(reading))


def _grid(reading: Reading, problems: list[Problem]) -> dict[str, Any]:
    """The tables by slot and room, and those that are cancelled."""
    keys = {each.table: edits.key_of(each) for each in reading.listings}
    faults = "\n".join(each.fault for each in problems)

    def cell(table: EventTable) -> dict[str, Any]:
        has_clash = table.label in faults and re.search(rf"{re.escape(table.label)}(?!\w)", faults)
        return table_values(table) | {
            "key": keys[table],
            "label": table.label,
            "free": "" if reading.errors else seats_text(table),
            "players": [person.name for person in table.seated("player")],
            "waiting": len(table.seated("waiting")),
            "has_clash": bool(has_clash),
        }

    cancelled = {edits.key_of(each): str(each) for each in reading.listings if not each.table}
    return {"grids": list(grids(reading.event.tables, _MOST_COLUMNS, cell)), "cancelled": cancelled}


def _kits(path: Path, reading: Reading, games: GameLoader) -> dict[str, Any]:
    """Each title with its number of tables and its kit, and the adventures that could be one."""
    adventures = {}
    for thing in folder.latest_files(games, _MOST_LISTED, (TargetKind.ADVENTURE,)):
        adventures[folder.name_from(path.parent, thing.path)] = link_to(thing).title
    counts = Counter(each.titles[0] for each in reading.listings if each.table and each.titles)
    kits = []
    for title, count in sorted(counts.items()):
        entry = edits.kit_entry(title, reading)
        kits.append((title, count, str(entry[1].get("adventure", "")) if entry else ""))
    return {"kits": kits, "adventures": adventures}


add_live_routes(blueprint, _ENDINGS, _draw)


@blueprint.post("/event/set")
def set_value() -> ResponseReturnValue:
    """Give the event its name, say how it writes times, or explain a word."""
    path, key, value = asked_event(), request.form["key"], request.form["value"].strip()
    with editing(path) as games:
        if key in ("statuses", "roles", "choices"):
            asked = menus.questions_of(try_event(path, games))
            word = request.form["word"]
            if not any(
                (each.key, each.word) == (key, word) and value in each.options for each in asked
            ):
                abort(404)
            change_yaml(path, {(key, word): value}, games.run)
        elif (
            key == "time_zone" or (key == "dates" and value in _DATES) or (key == "name" and value)
        ):
            change_yaml(path, {(key,): value}, games.run)
    return {}


@blueprint.post("/event/column")
def column() -> ResponseReturnValue:
    """Say what a column holds."""
    path, kind, use = asked_event(), _asked_tab(), request.form["value"]
    if use not in menus.COLUMNS.get(kind, ()):
        abort(404)
    with editing(path) as games:
        changes = menus.with_use(kind, request.form["column"], use, try_event(path, games))
        change_yaml(path, changes, games.run)
    return {}


def _its_exports(path: Path) -> list[Path]:
    return list(files.exports_of(path, app_state().games().run).values())


@blueprint.post("/event/edit")
def edit() -> ResponseReturnValue:
    """Change a cell of the schedule or of the sign-ups, or add or remove a row."""
    path, kind = asked_event(), _asked_tab()
    with editing(path, _its_exports(path)) as games:
        reading = try_event(path, games)
        return edit_table(
            lambda: edits.rows_of(kind, reading, games.run) or abort(404), request.form
        )


@blueprint.post("/event/cancel")
def cancel() -> ResponseReturnValue:
    """Cancel a table, or put it back."""
    path = asked_event()
    with editing(path, _its_exports(path)) as games:
        reading = try_event(path, games)
        listings = {edits.key_of(each): each for each in reading.listings}
        chosen = listings.get(request.form["table"]) or abort(404)
        edits.set_cancelled(path, chosen, chosen.table is not None, reading, games.run)
    return {}


@blueprint.post("/event/kit")
def kit() -> ResponseReturnValue:
    """Give every table of one title an adventure."""
    path = asked_event()
    with editing(path) as games:
        reading = try_event(path, games)
        edits.set_kit(path, request.form["title"], request.form["value"], reading, games.run)
    return {}


@blueprint.post("/event/drop")
def drop() -> ResponseReturnValue:
    """Take a newer schedule or newer sign-ups, and say whose day that changes."""
    path, dropped = asked_event(), uploads.contents_by_name(request.files.getlist("files"))
    with editing(path, _its_exports(path)) as games:
        before, tab = try_event(path, games), _asked_tab()
        kinds = files.sort_out(dropped, has_schedule=bool(before.event.file.schedule))
        if tab in files.KINDS and len(dropped) == 1:
            kinds = {tab: next(iter(dropped))}
        for kind, name in kinds.items():
            files.take_newer(path, kind, name, dropped[name], games.run)
    said = [f"{files.KINDS[kind]}: now those of {name.name}." for kind, name in kinds.items()]
    # Once it has been printed, the screen itself lists all that has changed since.
    if before.event.file.signups and not before.errors and not folder.printed_folder(path).is_dir():
        news = _news(try_event(path, app_state().games()), _people(before))
        said += [f"{each.name}: {' '.join(each.lines)}" for each in news]
    return {"said": "\n".join(said)}


@blueprint.post("/events/new")
def new() -> ResponseReturnValue:
    """Start an event from its schedule and its sign-ups."""
    state, dropped = app_state(), uploads.contents_by_name(request.files.getlist("files"))
    with state.writing:
        path = files.new_event(dropped, state.games().run)
    return {"open": url_for(".page", file=path.as_posix())}
