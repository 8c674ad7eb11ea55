"""The app's one folder: which names lead into it, and what it holds.

It is also the working folder, so a file's name here is its target, and is what messages call it.
"""

import os
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath

from werkzeug.exceptions import NotFound

from printer.core.bundled import GAME_FILE, bundled_games
from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.allowed_paths import is_within, real_path
from printer.files.kinds import BOOK_SUFFIXES, as_saved, ending_of
from printer.files.names import natural_order
from printer.files.workbooks import read_workbook
from printer.game.decks.deck_files import DATA_SUFFIXES
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind, classify

TOP = Path()
# The hidden folders for what has been removed, and for what was last printed.
REMOVED, PRINTED = ".removed", ".printed"
Stamps = list[tuple[int, int] | None]
# In nanoseconds.
_CLOCK_TICK = 20_000_000
# How far down files are looked for, and the folder that the commands print into.
_DEEPEST, _OUTPUT = 2, "output"


def is_plain_name(name: str) -> bool:
    """Whether a name with slashes goes only downwards, and to nothing hidden, on any system."""
    parts = name.split("/")
    is_hidden = any(not part or part.startswith((".", "~$")) for part in parts)
    is_odd = "\\" in name or not name.isprintable() or PureWindowsPath(name).drive
    return not (is_hidden or is_odd or PurePosixPath(name).is_absolute())


def path_named(name: str) -> Path:
    """The file or the folder that a page names. Whatever is not in the app's folder is missing."""
    if name == TOP.as_posix():
        return TOP
    if not holds(name):
        raise NotFound
    return Path(name)


def holds(name: str) -> bool:
    """Whether a name is that of something in the app's folder."""
    return is_plain_name(name) and _is_inside(Path(name)) and os.path.exists(name)  # noqa: PTH110


def _is_inside(path: Path) -> bool:
    return is_within(path, [real_path(TOP)])


def target_of(path: Path) -> str:
    """A file as a request names it, so that it is never taken for a bundled game."""
    return f"./{path.as_posix()}"


def unused_path(path: Path, *, is_folder: bool = False) -> Path:
    """A path that nothing has. It gets a number if it must."""
    stem, ending = (path.name, "") if is_folder else (path.stem, path.suffix)
    numbers = count(2)
    while os.path.lexists(path):
        path = path.with_name(f"{stem} ({next(numbers)}){ending}")
    return path


def hidden_folder(home: Path, name: str) -> Path:
    """One of the app's own folders beside the user's files, which the commands pass over."""
    hidden = home / name
    if not is_within(hidden, [real_path(home)]):
        raise refusal(Place(str(hidden)), "this is a link to another folder", "delete the link")
    return hidden


def printed_folder(path: Path) -> Path:
    """Where the PDFs that were last taken of an adventure or an event are kept."""
    return hidden_folder(path.parent, PRINTED) / path.stem


def name_from(home: Path, path: Path) -> str:
    """What a file in one folder would call another file."""
    return Path(os.path.relpath(path, home)).as_posix()


def stamps_of(paths: Iterable[Path]) -> Stamps:
    """What changes whenever any of some files does, and is quick to find."""
    stats = (path.stat() if path.exists() else None for path in sorted(paths))
    return [stat and (stat.st_mtime_ns, stat.st_size) for stat in stats]


def settled_stamps(paths: Iterable[Path], started: int) -> Stamps | None:
    """The stamps of what some work has read. None if any changed after the work had `started`."""
    stamps = stamps_of(paths)
    # A file's time comes from a coarser clock than ours.
    times = range(started - _CLOCK_TICK, time.time_ns() + _CLOCK_TICK)
    return None if any(stamp and stamp[0] in times for stamp in stamps) else stamps


def contents_of(folder: Path) -> list[Path]:
    """What a folder shows, in order."""
    paths = [each for each in folder.iterdir() if is_plain_name(each.name) and _is_inside(each)]
    return sorted(paths, key=lambda path: natural_order(path.name))


def worksheets_of(path: Path, run: Run) -> list[str]:
    """Those that there are to choose between, if a file is a workbook."""
    if path.suffix.lower() not in BOOK_SUFFIXES:
        return []
    names = [sheet.name for sheet in read_workbook(path, run) if sheet.visible and sheet.rows]
    return names if len(names) > 1 else []


def is_game(folder: Path) -> bool:
    """Whether a folder is a game of the user's own."""
    return as_saved(folder / GAME_FILE).is_file()


def folders(top: Path = TOP) -> Iterator[Path]:
    """The app's folder and those in it, without any that are inside a game."""
    yield top
    if len(top.parts) < _DEEPEST and not (top.parts and is_game(top)):
        for path in contents_of(top):
            if path.is_dir() and path.name != _OUTPUT:
                yield from folders(path)


def game_targets() -> list[str]:
    """The bundled games, and then the user's own."""
    return bundled_games() + [target_of(each) for each in folders() if is_game(each)]


def game_named(name: str) -> str:
    """The game that a page names."""
    if name not in game_targets():
        raise NotFound
    return name


def sheet_files(folder: Path, games: GameLoader) -> list[Path]:
    """The sheets in a folder, which together are a party.

    A file beside them that may be a broken sheet counts too, so that nobody is left out unseen.
    """
    kinds = {}
    for path in contents_of(folder):
        if ending_of(path) in DATA_SUFFIXES and path.is_file():
            kinds[path] = classify(games, target_of(path)).kind
    if TargetKind.SHEET not in kinds.values():
        return []
    sheets = [path for path, kind in kinds.items() if kind is TargetKind.SHEET]
    return sheets + [path for path, kind in kinds.items() if _may_be_sheet(path, kind)]


def _may_be_sheet(path: Path, kind: TargetKind) -> bool:
    # JSON that is sound and of no known kind is most likely another program's.
    is_unknown = kind is TargetKind.OTHER_FILE and ending_of(path) != ".json"
    return is_unknown or kind is TargetKind.UNREADABLE


@dataclass(frozen=True)
class Thing:
    """A file that can be printed, or a folder of sheets."""

    path: Path
    kind: TargetKind
    changed: float
    # Those of a party.
    sheets: tuple[Path, ...] = ()


_NOT_LISTED = (TargetKind.SHEET, TargetKind.OTHER_FILE, TargetKind.GAME)


def parties(games: GameLoader) -> list[Thing]:
    """Each folder that has sheets, with the latest first."""
    found = []
    for folder in folders():
        sheets = sheet_files(folder, games)
        if sheets:
            changed = max(each.stat().st_mtime for each in sheets)
            found.append(Thing(folder, TargetKind.SHEET_FOLDER, changed, tuple(sheets)))
    return sorted(found, key=lambda party: -party.changed)


def latest_files(games: GameLoader, most: int, kinds: Collection[TargetKind] = ()) -> list[Thing]:
    """The other files that can be printed, or those of some `kinds`, with the latest first."""
    paths: list[Path] = []
    for folder in folders():
        if not (folder.parts and is_game(folder)):
            paths += filter(Path.is_file, contents_of(folder))
    found: list[Thing] = []
    for path in sorted(paths, key=lambda path: -path.stat().st_mtime):
        kind = classify(games, target_of(path)).kind
        # A picture that lies among other files is most likely a part of one of them.
        is_art = kind is TargetKind.PICTURE and path.parent != TOP
        is_wanted = kind in kinds if kinds else kind not in _NOT_LISTED
        if is_wanted and not is_art:
            found.append(Thing(path, kind, path.stat().st_mtime))
        if len(found) == most:
            break
    return found
