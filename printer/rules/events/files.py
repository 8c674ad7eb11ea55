"""Finds the files that an event names."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from printer.allowed_paths import ALLOW_REMEDY, Folders, is_within, outside_error, real_path
from printer.problems import Place, Problems, refusal, suggestion
from printer.rules.reading.spreadsheet import BOOK_SUFFIXES, TEXT_SUFFIXES, split_worksheet
from printer.rules.reading.yaml_files import Source

_SUFFIXES = (".md", ".markdown", ".yaml", ".yml", *TEXT_SUFFIXES, *BOOK_SUFFIXES)


@dataclass
class EventFiles:
    """Format 1 lets a path lead out of the event's folder, and such events must keep opening.

    So the path is followed, but only to a file of a kind that events use, and never by a link.
    """

    folder: Path
    allow: Folders
    notices: Problems = field(default_factory=Problems)

    def find(self, name: str, source: Source, place: Place, *, any_text: bool = False) -> Path:
        """`any_text` is for a file that is printed whatever it holds, so the user is told of it."""
        path = source.path.parent / name.replace("\\", "/")
        file = split_worksheet(path)[0]
        if not is_within(file, [self.folder, *self.allow]):
            spelt = Path(os.path.normpath(real_path(source.path.parent) / name.replace("\\", "/")))
            known = file.is_dir() or file.suffix.lower() in _SUFFIXES
            if real_path(file) != split_worksheet(spelt)[0] or not known:
                raise outside_error(repr(name), "the event's", place)
            if any_text:
                self.notices.add(
                    place, f"{name!r} is outside the event's folder", ALLOW_REMEDY, warning=True
                )
        if not file.exists():
            others = [each.name for each in file.parent.glob(f"*{file.suffix}")]
            remedy = suggestion(file.name, others) if others else "check the path"
            raise refusal(place, f"there is no file {name!r}", remedy)
        return path
