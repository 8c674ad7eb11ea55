"""Changes an event's tables, as its screen asks."""

from pathlib import Path
from typing import Any

from printer.aids.events.reading.listings import Listing
from printer.aids.events.reading.reader import Reading
from printer.aids.events.reading.schedule import id_key
from printer.aids.events.reading.signups import ADDRESS
from printer.app.tables import SpreadsheetTable, Table
from printer.app.wording import masked
from printer.app.yaml_file import change_yaml
from printer.core.problems import KeyPath
from printer.core.run import Run
from printer.files.words import word_key

_OF_ONE_TABLE = {"id", "slot", "date", "start"}


def rows_of(kind: str, reading: Reading, run: Run) -> Table | None:
    """The schedule or the sign-ups, to edit. None if the event has no such file."""
    if kind not in reading.exports.opened:
        return None
    path, expected, needed = reading.exports.opened[kind]
    return SpreadsheetTable(str(path), expected, run.aside(), even_if_hidden=needed)


def shown_rows(table: Table) -> dict[str, Any]:
    """A table for the page's script. A cell with an address is masked, and cannot be typed in."""
    data = table.as_data()
    for row in data["rows"]:
        row["locked"] = [n for n, cell in enumerate(row["cells"]) if ADDRESS.search(cell)]
        row["cells"] = list(map(masked, row["cells"]))
    return data


def key_of(listing: Listing) -> str:
    """What the screen calls a table. It changes if the table does, so a stale click finds none."""
    return f"{listing.source.place()} {masked(str(listing))}"


def set_cancelled(path: Path, listing: Listing, is_off: bool, reading: Reading, run: Run) -> None:
    """The event's own file says so if it can name the table, so that a newer schedule keeps it."""
    entries, source = reading.event.file.tables or [], reading.event.source
    code, line = listing.typed("id"), listing.source.place()
    status = "cancelled" if is_off else "confirmed"
    values = {"status": status} | ({"cancelled": "no"} if listing.typed("cancelled") else {})
    for index, entry in enumerate(entries):
        is_its = code and id_key(str(entry.get("id", ""))) == id_key(code)
        if is_its or source.place("tables", index) == line:
            change_yaml(path, {("tables", index, key): each for key, each in values.items()}, run)
            return
    if code:
        change_yaml(path, _with_entry(entries, {"id": code} | values), run)
        return
    rows, headings = rows_of("schedule", reading, run), reading.exports.read_as["schedule"].headings
    assert rows
    cells = {headings.get("status", "Status"): "Cancelled" if is_off else ""}
    cells |= {headings["cancelled"]: ""} if "cancelled" in headings else {}
    rows.change({[row.line for row in rows.rows].index(line.line or 0): cells}, [])


def kit_entry(title: str, reading: Reading) -> tuple[int, dict[str, Any]] | None:
    """The entry of the event's file that serves a title, with its place in the list."""
    for index, entry in enumerate(reading.event.file.tables or ()):
        is_for_all = not entry.keys() & _OF_ONE_TABLE
        if is_for_all and word_key(str(entry.get("title", ""))) == word_key(title):
            return index, entry
    return None


def set_kit(path: Path, title: str, adventure: str, reading: Reading, run: Run) -> None:
    """Give every table of a title an adventure or, with an empty one, none."""
    found, changes = kit_entry(title, reading), dict[KeyPath, Any]()
    if found and not adventure and found[1].keys() <= {"title", "adventure"}:
        changes = {("tables", found[0]): None}
    elif found:
        changes = {("tables", found[0], "adventure"): adventure}
    elif adventure:
        entries = reading.event.file.tables or []
        changes = _with_entry(entries, {"title": title, "adventure": adventure})
    change_yaml(path, changes, run)


def _with_entry(entries: list[dict[str, Any]], entry: dict[str, str]) -> dict[KeyPath, Any]:
    return {("tables", len(entries)): entry} if entries else {("tables",): [entry]}
