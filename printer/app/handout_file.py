"""A handout's file as its screen edits it: the keys at its top, and the text under them."""

import re
from pathlib import Path

from printer.app import folder
from printer.app.yaml_file import changed_yaml, new_yaml
from printer.core.run import Run
from printer.files.paths import file_stem
from printer.files.resaving import EditableFile
from printer.files.saving import replace_file, write_outputs
from printer.game.folder import game_reference
from printer.game.game import Game

HANDOUT_ENDINGS = (".md", ".markdown")
# Lines between two rules are keys only if they start as keys do.
_KEYS = re.compile(
    r"---[ \t]*\n(?=[\w\"'][^\n]*:|#|---)(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S | re.M
)
_FIRST_TEXT = """Write what the players are to read.

::: gm
Whatever is between these two lines is only in the GM’s copy.
:::
"""


def new_handout(home: Path, title: str, game: Game | None, run: Run) -> Path:
    """Start a handout in a folder."""
    keys = {"title": title or "A handout"}
    if game and game.name:
        keys["game"] = game_reference(game.folder, home)
    path = folder.unused_path(home / f"{file_stem(keys['title'], set())}.md")
    write_outputs({path: b"---\n" + new_yaml(keys) + b"---\n" + _FIRST_TEXT.encode()}, run)
    return path


class HandoutFile:
    """Each edit is saved at once, and leaves the rest of the file as it was."""

    def __init__(self, path: Path, run: Run) -> None:
        self._path, self._file = path, EditableFile(path, run)
        found = _KEYS.match(self._file.text)
        self._top, self._keys = (found[0], found[1]) if found else ("", "")
        self.text = self._file.text[len(self._top) :]

    @property
    def lines_above(self) -> int:
        """How many lines of the file come before its text."""
        return self._top.count("\n")

    def write(self, text: str) -> None:
        """Give it another text."""
        top = self._top.rstrip("\n") + "\n" if self._top else ""
        self._save(top + text.replace("\r\n", "\n"))

    def set(self, key: str, value: str) -> None:
        """Give a key its value. An empty one takes the key out."""
        if self._keys.strip():
            keys = changed_yaml(self._keys, {(key,): value}, self._path)
        else:
            keys = new_yaml({key: value} if value else {}).decode()
        is_empty = keys.strip() in ("", "{}")
        self._save(self.text if is_empty else f"---\n{keys.rstrip()}\n---\n{self.text}")

    def _save(self, whole: str) -> None:
        replace_file(self._path, self._file.encode(whole))
