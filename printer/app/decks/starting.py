"""Starts a deck, from nothing or from a folder of pictures."""

from pathlib import Path

from printer.app import folder
from printer.app.yaml_file import new_yaml
from printer.core.problems import InputError
from printer.core.run import Run
from printer.files.saving import write_outputs
from printer.files.table_lines import csv_text
from printer.game.decks.picture_names import named_pictures

_COLUMNS = ["Name", "Copies", "Type", "Cost", "Text", "Flavour", "Image"]


def _start(home: Path, rows: list[list[str]], choices: dict[str, object], run: Run) -> Path:
    cards = folder.unused_path(home / f"{home.name}.csv")
    deck = folder.unused_path(cards.with_suffix(".yaml"))
    write_outputs({cards: csv_text(rows), deck: new_yaml({"file": cards.name} | choices)}, run)
    return deck


def empty_deck(within: Path, name: str, run: Run) -> Path:
    """A table with the usual columns and no rows, in a folder that can take its pictures too."""
    home = folder.unused_path(within / name, is_folder=True)
    places = {"Cost": "top-left", "Flavour": "flavour"}
    return _start(home, [_COLUMNS], {"title": name, "places": places}, run)


def deck_of_pictures(home: Path, run: Run) -> Path:
    """A table with a row for each picture in a folder. Each is a whole card, until it gets words.

    If their names cannot be sorted out, this gives the folder, whose printing says why.
    """
    try:
        pictures = named_pictures(home, run)
    except InputError:
        return home
    if not pictures or any(home.glob("*.yaml")):
        return home
    rows = [["Name", "Copies", "Image", "Back", "Text"]]
    for each in pictures:
        front = each.front.relative_to(home).as_posix()
        back = each.back.relative_to(home).as_posix() if each.back else ""
        rows.append([each.name, str(each.count), front, back, ""])
    return _start(home, rows, {"design": "picture"}, run)
