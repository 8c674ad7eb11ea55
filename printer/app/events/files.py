"""Tells a schedule and its sign-ups from other spreadsheets, and starts an event with them."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from printer.app import folder
from printer.app.folder import Thing
from printer.app.form import history
from printer.app.yaml_file import change_yaml, new_yaml
from printer.core.problems import InputError, Place, refusal
from printer.core.run import Run
from printer.files.columns import usual_columns
from printer.files.kinds import ending_of
from printer.files.saving import replace_file, write_outputs
from printer.files.spreadsheet import find_table, is_spreadsheet, split_worksheet
from printer.files.yaml_files import read_yaml
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind, classify

KINDS = {"schedule": "Schedule", "signups": "Sign-ups"}
_WHEN = {"slot", "date", "start"}


def kind_of(name: Path, content: bytes) -> str | None:
    """Which of the `KINDS` a spreadsheet is, if its columns plainly say."""
    if not is_spreadsheet(name):
        return None
    tables, people = usual_columns("schedule"), usual_columns("signups")
    with TemporaryDirectory() as home:
        path = Path(home, name.name)
        path.write_bytes(content)
        try:
            grid, header = find_table(path, [*tables.headings, *people.headings], Run())
        except InputError:
            return None
    columns = grid.lines[header.position].cells
    of_tables, of_people = tables.match(columns).keys(), people.match(columns).keys()
    if of_tables & _WHEN and of_tables & {"gm", "seats"}:
        return "schedule"
    is_named = of_people & {"name", "first_name"}
    return "signups" if is_named and of_people & {"email", "order", "badge"} else None


def are_bookings(files: Mapping[Path, bytes]) -> bool:
    """Whether some files that were dropped together are plainly the start of an event."""
    is_one_or_two = len(files) <= len(KINDS) and all(map(is_spreadsheet, files))
    return is_one_or_two and any(kind_of(name, content) for name, content in files.items())


def sort_out(files: Mapping[Path, bytes], has_schedule: bool) -> dict[str, Path]:
    """Which of some spreadsheets is which. One that does not say is whichever is still wanted."""
    others = [name for name in files if not is_spreadsheet(name)]
    if others or len(files) > len(KINDS):
        remedy = "drop the schedule, the sign-ups or both, each as a spreadsheet"
        raise refusal(
            Place(others[0].name if others else ""), "that is no part of an event", remedy
        )
    said = {name: kind_of(name, content) for name, content in files.items()}
    found: dict[str, Path] = {}
    for name in sorted(files, key=lambda name: (not said[name], "sched" not in name.name.lower())):
        wants_schedule = "schedule" not in found and ("signups" in found or not has_schedule)
        kind = said[name] or ("schedule" if wants_schedule else "signups")
        if kind in found:
            fault = f"this and {found[kind].name} both look like the {KINDS[kind].lower()}"
            raise refusal(Place(name.name), fault, "drop one at a time, on its own tab")
        found[kind] = name
    return found


def new_event(files: Mapping[Path, bytes], run: Run) -> Path:
    """Start an event in a folder of its own."""
    kinds = sort_out(files, has_schedule=False)
    home = folder.unused_path(Path("My event"), is_folder=True)
    keys = {"format": 1, "name": home.name} | {kind: name.name for kind, name in kinds.items()}
    # This is how a file is known for an event's, until it has a schedule.
    keys |= {} if "schedule" in kinds else {"tables": []}
    contents = {home / name.name: files[name] for name in kinds.values()}
    write_outputs(contents | {home / "event.yaml": new_yaml(keys)}, run)
    return home / "event.yaml"


def exports_of(path: Path, run: Run) -> dict[str, Path]:
    """The schedule and the sign-ups that an event's file names, if they are in the app's folder."""
    data, found = read_yaml(path, run).data, {}
    for kind in KINDS:
        file = split_worksheet(path.parent / str(data.get(kind) or ""))[0]
        name = folder.name_from(folder.TOP, file)
        if folder.holds(name) and file.is_file():
            found[kind] = Path(name)
    return found


def take_newer(path: Path, kind: str, name: Path, content: bytes, run: Run) -> None:
    """Put a spreadsheet in the place of an event's own. The old one is kept among the removed."""
    old = exports_of(path, run).get(kind)
    if old and ending_of(old) == ending_of(name):
        history.keep_copy(old)
        replace_file(old, content)
        return
    new = folder.unused_path(path.with_name(name.name))
    write_outputs({new: content}, run)
    change_yaml(path, {(kind,): new.name}, run)


def event_holding(path: Path, games: GameLoader) -> Path | None:
    """The event beside a spreadsheet that has it for its schedule or its sign-ups."""
    for other in folder.contents_of(path.parent) if is_spreadsheet(path) else ():
        is_yaml = ending_of(other) in (".yaml", ".yml")
        is_event = is_yaml and classify(games, folder.target_of(other)).kind is TargetKind.EVENT
        if is_event and path in exports_of(other, games.run).values():
            return other
    return None


def without_bookings(things: Iterable[Thing], games: GameLoader) -> list[Thing]:
    """An event's spreadsheets are no decks, and must not be shown as such with their addresses."""
    return [thing for thing in things if not event_holding(thing.path, games)]
