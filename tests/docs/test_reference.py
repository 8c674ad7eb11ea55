"""The reference pages list exactly the commands, flags and Python names that there are."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest

import printer
from printer.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def command_sections():
    """The text under each heading of the page of commands, by the heading's anchor."""
    page = (DOCS / "guide/commands.md").read_text(encoding="utf-8")
    sections = (part.partition("\n") for part in re.split(r"^#+ ", page, flags=re.MULTILINE))
    return {heading.lower().replace(" ", "-"): text for heading, _, text in sections}


def listed_flags(section):
    first_cells = re.findall(r"^\| (`-.*?) \|", section, re.MULTILINE)
    return set(re.findall(r"`(--?[\w-]+)", " ".join(first_cells)))


def python_entries():
    """Each name on the Python page, with its signature and what is said of it."""
    page = (DOCS / "authoring/python.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)(.*?)` \| (.*) \|$", page, re.MULTILINE)
    return {name: (signature, text) for name, signature, text in rows}


def test_every_command_has_an_entry():
    entries = {anchor for anchor in command_sections() if anchor.startswith("printer-")}
    assert entries == {f"printer-{name}" for name in main.commands}


@pytest.mark.parametrize("name", main.commands)
def test_a_commands_entry_lists_its_flags(name):
    """They are in its own table, or in a table of shared flags that it links to."""
    sections = command_sections()
    entry = sections[f"printer-{name}"]
    shared = [sections[anchor] for anchor in re.findall(r"\]\(#([\w-]+)\)", entry)]
    spellings = (each.opts + each.secondary_opts for each in main.commands[name].params)
    flags = {flag for each in spellings for flag in each if flag.startswith("-")}
    assert listed_flags("\n".join([entry, *shared])) == flags


def test_every_public_name_has_an_entry():
    assert set(python_entries()) == set(printer.__all__)


@pytest.mark.parametrize("name", printer.__all__)
def test_a_public_names_entry_gives_its_parameters_or_fields(name):
    signature, text = python_entries()[name]
    public = getattr(printer, name)
    if inspect.isfunction(public):
        parameters = inspect.signature(public).parameters.values()
        by_position, _, by_keyword = re.sub(r"=[^,]*", "", signature).partition("*")
        for written, keyword_only in ((by_position, False), (by_keyword, True)):
            names = [p.name for p in parameters if (p.kind is p.KEYWORD_ONLY) == keyword_only]
            assert re.findall(r"\w+", written) == names
    elif dataclasses.is_dataclass(public):
        fields = {field.name for field in dataclasses.fields(public)}
        assert fields - set(re.findall(r"`(\w+)`", text)) == set()
