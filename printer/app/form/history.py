"""Lets edits be undone, and removed sheets be brought back."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from printer.app.folder import REMOVED, hidden_folder, unused_path
from printer.core.problems import Place, refusal
from printer.files.allowed_paths import is_within, real_path
from printer.files.kinds import ending_of
from printer.files.saving import replace_file
from printer.game.decks.deck_files import DATA_SUFFIXES

_MOST_STEPS, _MOST_FILES = 100, 30


# Each file's content, or None if there is no such file.
_Contents = dict[Path, bytes | None]


@dataclass(frozen=True)
class _Step:
    before: _Contents
    after: _Contents
    # What was changed. All that is typed into one field at a go is one step.
    what: str


def _contents(paths: Iterable[Path]) -> _Contents:
    return {path: path.read_bytes() if path.is_file() else None for path in paths}


class History:
    """The latest edits on each screen. Whoever uses it must hold the lock for writing."""

    def __init__(self) -> None:
        self._steps: OrderedDict[Path, deque[_Step]] = OrderedDict()

    @contextmanager
    def recording(self, path: Path, what: str = "", others: Iterable[Path] = ()) -> Iterator[None]:
        """Take note of whatever happens to a file meanwhile, and to any `others` on its screen."""
        before = _contents([path, *others])
        yield
        after = _contents(before)
        if after == before:
            return
        steps = self._steps.setdefault(path, deque(maxlen=_MOST_STEPS))
        if what and steps and (steps[-1].what, steps[-1].after) == (what, before):
            before = steps.pop().before
        steps.append(_Step(before, after, what))
        self._steps.move_to_end(path)
        if len(self._steps) > _MOST_FILES:
            self._steps.popitem(last=False)

    def can_undo(self, path: Path) -> bool:
        """Not once another program has changed a file, since that change would be lost."""
        steps = self._steps.get(path)
        return bool(steps and steps[-1].after == _contents(steps[-1].after))

    def undo(self, path: Path) -> None:
        """Take back the last edit."""
        if not self.can_undo(path):
            fault = "there is no edit that can be undone without losing a later one"
            raise refusal(Place(""), fault, "change it back by hand")
        step = self._steps[path][-1]
        for each, content in step.before.items():
            if content is None:
                each.unlink(missing_ok=True)
            elif content != step.after[each]:
                replace_file(each, content)
        self._steps[path].pop()


def keep_copy(path: Path) -> None:
    """Put a sheet as it is now among the removed ones, before a version of it is overruled."""
    replace_file(unused_path(hidden_folder(path.parent, REMOVED) / path.name), path.read_bytes())


def remove(path: Path) -> None:
    """Put a sheet aside."""
    folder = hidden_folder(path.parent, REMOVED)
    folder.mkdir(exist_ok=True)
    path.rename(unused_path(folder / path.name))


def removed_from(party: Path) -> list[Path]:
    """The sheets that have been put aside in a folder."""
    files = filter(Path.is_file, (party / REMOVED).glob("[!.]*"))
    sheets = (each for each in files if ending_of(each) in DATA_SUFFIXES)
    return sorted(each for each in sheets if is_within(each, [real_path(party)]))


def bring_back(removed: Path) -> Path:
    """Return a sheet to its folder, and say what it is called there."""
    return removed.rename(unused_path(removed.parents[1] / removed.name))
