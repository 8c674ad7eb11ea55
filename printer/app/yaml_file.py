"""A YAML file that a screen keeps the user's choices in, with their comments and layout."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from printer.core.problems import KeyPath, Place, refusal
from printer.core.run import Run
from printer.files.kinds import ending_of
from printer.files.resaving import EditableFile
from printer.files.saving import replace_file
from printer.files.yaml_edits import EditError, YamlText
from printer.files.yaml_writing import written


def new_yaml(values: Mapping[str, Any]) -> bytes:
    """A file with a line for each key."""
    return "".join(f"{key}: {written(value)}\n" for key, value in values.items()).encode()


def change_yaml(path: Path, changes: Mapping[KeyPath, Any], run: Run) -> None:
    """Give some keys their values, and save the file. An empty value takes its key out."""
    file = EditableFile(path, run.aside())
    changed = changed_yaml(file.text, changes, path)
    if changed != file.text:
        replace_file(path, file.encode(changed))


def changed_yaml(before: str, changes: Mapping[KeyPath, Any], path: Path) -> str:
    """The same for some text, which is all or part of the file at `path`."""
    text = YamlText(before, as_json=ending_of(path) == ".json")
    try:
        for keys, value in changes.items():
            if value in (None, "", [], {}):
                text.remove(keys)
            else:
                text.set(keys, value)
    except EditError:
        fault = "that cannot be changed here without changing something else in the file"
        raise refusal(Place(""), fault, f"change {path.name} in a text editor") from None
    return text.text
