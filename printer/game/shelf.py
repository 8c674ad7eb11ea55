"""Keeps loaded games between runs, for as long as their files stay as they were."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from printer.core import bundled
from printer.core.run import Run
from printer.files.snapshot import Snapshot
from printer.game.added import lists_stamp
from printer.game.folder import GameFolder
from printer.game.game import Game
from printer.game.kept import taking_turn
from printer.game.mapping import BundledMappings, mapping_folders, read_bundled_mappings

T = TypeVar("T")

MOST_KEPT = 24


@dataclass
class _Kept:
    """A game, or the bundled mappings."""

    content: Any
    # What was found in opening it. A game keeps the findings of its parts itself.
    findings: Run
    snapshot: Snapshot
    # The working folder, if that changes what messages call its files.
    seen_from: Path | None


class GameShelf:
    """The games of a program that stays up. Threads may share it, and the games that it gives."""

    def __init__(self, most: int = MOST_KEPT) -> None:
        self._most = most
        # The one that was used longest ago comes first.
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._lock = threading.RLock()

    def game(self, folder: Path, run: Run) -> Game:
        """The game in a folder, as its files are now. Each way of reading has a copy of its own."""

        def read(reading: Run) -> Game:
            return Game(GameFolder(folder, reading), reading)

        def folders() -> list[Path]:
            return GameFolder(folder, run.part(warnings={})).folders_read()

        # `columns` and `omit` are for the user's loose files, and change nothing in a game.
        key = folder, run.allow, run.encoding, run.draft, run.own_template, lists_stamp()
        return self._get(key, run, read, folders)

    def mappings(self, run: Run) -> BundledMappings:
        """The bundled mappings from other programs' formats."""
        return self._get(("mappings", run.encoding), run, read_bundled_mappings, mapping_folders)

    def _get(
        self,
        key: Hashable,
        run: Run,
        read: Callable[[Run], T],
        folders: Callable[[], list[Path]],
    ) -> T:
        """What is kept under a key. It is read again if a file in its `folders` has changed."""
        with taking_turn(self._lock, run):
            kept = self._kept.pop(key, None)
            if kept is None or not _is_current(kept):
                kept = _read_afresh(run, read, folders())
            # If `extends` was edited just now, the wrong folders are being watched.
            if not isinstance(kept.content, Game) or _is_watched(kept.content, kept.snapshot):
                self._kept[key] = kept
            while len(self._kept) > self._most:
                self._kept.popitem(last=False)
        run.absorb(kept.findings)
        content: T = kept.content
        return content


def _read_afresh(run: Run, read: Callable[[Run], object], folders: list[Path]) -> _Kept:
    # The snapshot comes first, so that an edit during the reading shows the next time.
    snapshot, reading = Snapshot(folders), run.detached()
    try:
        content = read(reading)
    finally:
        run.absorb(reading)
    findings = Run()
    findings.absorb(reading)
    return _Kept(content, findings, snapshot, _seen_from(folders))


def _is_current(kept: _Kept) -> bool:
    return kept.seen_from == _seen_from(kept.snapshot.folders) and kept.snapshot.still_holds()


def _is_watched(game: Game, snapshot: Snapshot) -> bool:
    return game.game_folder.folders_read() == snapshot.folders


def _seen_from(folders: Iterable[Path]) -> Path | None:
    """The working folder, if it holds any of the files. Others are called by their whole paths."""
    here = Path.cwd()
    for folder in (*folders, bundled.GAMES, bundled.PACKAGE):
        if folder.is_relative_to(here) or here.is_relative_to(folder):
            return here
    return None
