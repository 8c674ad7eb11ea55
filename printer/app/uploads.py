"""Takes dropped files into the app's folder. No file that is there is ever replaced."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from werkzeug.datastructures import FileStorage

from printer.aids.events import own_pdfs
from printer.app.folder import TOP, is_plain_name, unused_path
from printer.core.bundled import GAME_FILE
from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files import paths
from printer.files.images import MOST_PICTURE_BYTES, PICTURE_SUFFIXES, content_fault
from printer.files.kinds import VTT_SUFFIXES, stem_of
from printer.files.saving import write_outputs

# By a file's ending. The page checks them too, before it sends anything.
MOST_BYTES = {
    **dict.fromkeys((*PICTURE_SUFFIXES, *VTT_SUFFIXES), MOST_PICTURE_BYTES),
    ".pdf": own_pdfs.MOST_BYTES,
    "": paths.MOST_BYTES,
}
# Signs that Windows does not allow in a name, and its names for devices.
_UNSAFE = re.compile(r'(?i)[<>:"|?*]|[ .](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$)')
_LONGEST_NAME = 200


def is_safe_name(name: str) -> bool:
    """Whether a file can be saved under a name, on any system and only in the app's folder."""
    return is_plain_name(name) and not _UNSAFE.search(name) and len(name.encode()) <= _LONGEST_NAME


def contents_by_name(uploads: Sequence[FileStorage]) -> dict[Path, bytes]:
    """What was dropped. A file from a dropped folder has that folder in its name."""
    files: dict[Path, bytes] = {}
    for upload in uploads:
        name = upload.filename or ""
        if not is_safe_name(name):
            raise refusal(Place(name), "a file cannot have this name", "rename it")
        most = MOST_BYTES.get(Path(name).suffix.lower(), MOST_BYTES[""])
        content = upload.read(most + 1)
        if len(content) > most:
            raise refusal(Place(name), f"the file is over {most // 10**6} MB", "use a smaller one")
        if any(str(other).casefold() == str(Path(name)).casefold() for other in files):
            raise refusal(Place(name), "two of the files have this name", "drop them one at a time")
        files[Path(name)] = content
    if not files:
        raise refusal(Place(""), "nothing was dropped that is a file", "choose one instead")
    return files


def is_picture(path: Path) -> bool:
    """Whether a file is one, by its name."""
    return path.suffix.lower() in PICTURE_SUFFIXES


def check_picture(name: Path, content: bytes) -> None:
    """Refuse a picture that could not be printed, before it is kept."""
    fault = content_fault(content, raster=name.suffix.lower() != ".svg")
    if fault:
        raise refusal(Place(name.name), f"it {fault[0]}", fault[1])


def take_in(files: Mapping[Path, bytes]) -> list[Path]:
    """Save files that were dropped together, and say where each is.

    If a name is taken, they all go into a new folder. A file that was renamed would print under
    another title, and those that name it would get the old one.
    """
    first = min(files, key=is_picture)
    home = TOP
    # A game and a deck of pictures are each a folder.
    is_loose_deck = first.parent == TOP and len(files) > 1 and is_picture(first)
    is_taken = any(_is_taken(path, content) for path, content in files.items())
    if is_taken or is_loose_deck or Path(GAME_FILE) in files:
        name = first.parts[0] if first.parent != TOP else stem_of(first)
        home = unused_path(Path(name), is_folder=True)
    is_one_folder = all(path.parent != TOP and path.parts[0] == first.parts[0] for path in files)
    placed = {}
    for path, content in files.items():
        inner = path.relative_to(first.parts[0]) if is_one_folder and home != TOP else path
        placed[home / inner] = content
    write_outputs({path: placed[path] for path in placed if not path.exists()}, Run())
    return list(placed)


def folder_name(typed: str) -> str:
    """What is left of some typing that every system allows as a folder's name. It may be ""."""
    name = re.sub(r'[<>:"|?*/\\#]', " ", "".join(filter(str.isprintable, typed)))
    name = " ".join(name.split())[:60].strip(" .~")
    return "" if _UNSAFE.search(name) else name


def put_beside(path: Path, name: Path, content: bytes) -> Path:
    """Save a picture in the folder of the file that is to name it, and say what it is called."""
    new = path.parent / name
    if _is_taken(new, content):
        new = unused_path(path.with_name(name.name) if _is_blocked(new.parent) else new)
    if not new.exists():
        write_outputs({new: content}, Run())
    return new


def _is_blocked(folder: Path) -> bool:
    """Whether a file or a link is where a folder should be. A link may lead out of the app's."""
    return any(each.is_symlink() or each.is_file() for each in (folder, *folder.parents))


def _is_taken(path: Path, content: bytes) -> bool:
    """Whether something else is in a file's way."""
    if path.is_symlink() or _is_blocked(path.parent):
        return True
    return os.path.lexists(path) and not (path.is_file() and path.read_bytes() == content)
