"""Reads a Markdown note, and the data that it holds in its front matter and fenced blocks."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printer.core.run import Run
from printer.files.kinds import ending_of
from printer.files.note_tree.nodes import Node
from printer.files.text import read_text
from printer.files.yaml_files import Source, parse_yaml

if TYPE_CHECKING:
    from printer.files.note_tree.note import Note


def is_note(path: Path) -> bool:
    """Whether a file is Markdown, by its name."""
    return ending_of(path) in (".md", ".markdown")


def read_note(path: Path, run: Run) -> tuple[Source, "Note"]:
    """Its front matter, and the note itself."""
    # The parser takes a while to load, and most runs read no note.
    from printer.files.note_tree.note import Note

    note = Note(path, read_text(path, run), run)
    return note.front, note


def fences(note: "Note") -> Iterator[tuple[str, Node]]:
    """Each fenced block that is not in a comment, with the word that opens it."""
    for block in note.root.find("#code", "#data"):
        yield block.attrs["word"], block


def block_data(path: Path, block: Node, run: Run) -> Source:
    """The YAML in a fenced block."""
    return parse_yaml(path, "\n" * block.line + block.text, run)


def fenced_data(path: Path, block: Node, run: Run) -> Source:
    """The YAML in a fenced block, as a record that says so if it is in the GM's text."""
    source = block_data(path, block, run)
    return replace(source, data=source.data | {"GM only": True}) if block.gm else source
