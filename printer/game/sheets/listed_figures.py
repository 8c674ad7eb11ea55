"""Gives an entry, such as a spell, the figure that its card has, such as its level."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from printer.core.problems import InputError
from printer.core.run import Run
from printer.files.allowed_paths import is_within, real_path
from printer.files.names import match_key
from printer.files.nested import part_of, readable
from printer.files.record_lists import as_records
from printer.files.spreadsheet import is_spreadsheet, read_spreadsheet, split_worksheet
from printer.files.yaml_files import read_yaml
from printer.game.formulas.figures import Figures


def fill_from_cards(entries: list[Figures], key: str, rows: list[dict[str, Any]]) -> None:
    """Fill in one whole-number figure. Of two rows with one name, the first is taken."""
    by_name = {}
    for row in reversed(rows):
        by_name[match_key(readable(part_of(row, "name") or part_of(row, "title")))] = row
    for entry in entries:
        for column, cell in by_name.get(match_key(entry.name), {}).items():
            # Where `level` is in words, a list may have `level_int` beside it.
            if match_key(column).startswith(match_key(key)) and str(cell).isdecimal():
                entry.values[key] = int(cell)
                break


def rows_in_file(name: str, folder: Path, run: Run) -> list[dict[str, Any]]:
    """The rows of a player's file of cards. Its faults are told when the cards are made."""
    target = str(folder / name.replace("\\", "/"))
    path = split_worksheet(target)[0]
    if not is_within(path, [real_path(folder), *run.allow]):
        return []
    quiet = run.part(warnings={})
    with suppress(InputError):
        if is_spreadsheet(target):
            table = read_spreadsheet(target, ["name", "title"], quiet, any_header=True)
            return [row.data for row in table.rows]
        found = as_records(read_yaml(path, quiet, list_key="cards"), ())
        return found[0].data["cards"] if found else []
    return []
