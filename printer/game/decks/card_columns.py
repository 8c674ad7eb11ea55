"""Decides what each column of a listed deck is for, and which are printed as labelled values."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from printer.core.audience import is_secret_label, judge_label
from printer.core.problems import Place, field_place, near_miss, option, refusal
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.nested import is_address, is_id, label_from, readable, split_measure
from printer.files.yaml_files import Source
from printer.game.decks.card_secrets import GmText, SecretSorter, is_gms_card
from printer.game.decks.column_uses import (
    LONGEST_NAME,
    find_uses,
    has_written_backs,
    option_uses,
    use_named,
    word_for_continued,
)
from printer.game.decks.deck import DeckFile
from printer.game.decks.designs import BODY, CORNERS, READY_TEMPLATES
from printer.game.decks.places import Placing, chosen_places, usual_places
from printer.game.formulas.columns import ColumnMap

# A longer value is set as a paragraph, which can run on to another card.
_LONGEST_VALUE = 300
# So is one with tags, a list, a table or a heading.
_NEEDS_ROOM = re.compile(
    r"<([bi])>.*</\1>|\n *([-*•]|\d{1,2}[.)]) +\S|\n[ |:]*-[-: ]*[-|]|^#{2,6} ",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


@dataclass
class Row:
    """One row of a listed deck, which makes one card or several copies of it."""

    # By folded column name. A list or a mapping keeps its shape.
    cells: dict[str, Any]
    place: Place
    # Where its pictures are looked for.
    folders: tuple[Path, ...]
    # Whether a program wrote it, so that it has nested values and flags to make readable.
    exported: bool = False
    # What each cell held for the GM, and those cells as they were typed.
    secrets: dict[str, list[GmText]] = field(default_factory=dict)
    typed: dict[str, Any] = field(default_factory=dict)

    def text(self, key: str, *, paragraphs: bool = False) -> str:
        """A cell as it is printed. With `paragraphs`, each item of a list gets a line."""
        cell = self.cells.get(key, "")
        if self.exported or _has_use(key):
            return readable(cell, paragraphs=paragraphs)
        if paragraphs and isinstance(cell, list):
            return "\n".join(map(as_text, cell))
        return as_text(cell)


class CardColumns:
    """The columns of one listed deck, and what each is for."""

    def __init__(
        self, file: DeckFile, head: Source, run: Run, *, is_loose: bool, mapped: bool
    ) -> None:
        """A deck that `is_loose` is in no game's folder, and heeds `column` and `omit`."""
        self.file, self.mapped = file, mapped
        self.run = run
        # Each column as it was typed, by its key.
        self.names: dict[str, str] = {}
        self._rows: Sequence[Row] = ()
        self.chosen = ColumnMap(file.columns, file.omit, head.place("columns"), run)
        self._placings = _placings(file, head, run)
        # The columns that the user has put somewhere by name, which may be a front.
        sources = [] if mapped else list(file.columns.values())
        if is_loose:
            self.chosen.with_flags()
            sources += dict(run.columns).values()
        self._placed = {column_key(source) for source in sources if isinstance(source, str)}
        self._placed |= self._placings.keys()
        # What each new column is kept under. One that has a use must not hide the file's own.
        self._new: dict[str, str] = {}
        for name in self.chosen.columns:
            use = use_named(name)
            self._new[name] = f"={use}" if use else column_key(name)
            if not use and not mapped:
                _refuse_misspelt_use(name)
        self.uses: dict[str, str] = {}
        self.places: dict[str, str] = {}
        self.hidden: set[str] = set()
        self.has_written_backs = False

    def row(
        self, cells: dict[str, Any], place: Place, folders: tuple[Path, ...], *, exported: bool
    ) -> Row:
        """A row with the GM's text taken out, before any new column can be made from it."""
        row, public = Row({}, place, folders, exported), {}
        placed = [column for column in cells if column_key(column) in self._placed]
        is_gms = is_gms_card(cells, place, self.run, placed)
        for column, cell in cells.items():
            key, sorter = column_key(column), SecretSorter(place, self.run, cells)
            if is_gms:
                sorter.take(cell, (column,))
                public[column] = ""
            elif column in placed:
                public[column] = sorter.public(cell, (column,))
            else:
                public[column] = sorter.column(column)
            row.secrets[key], row.typed[key] = sorter.found, cell
        row.cells = self._keyed(public, place)
        for name, key in self._new.items():
            if judge_label(name, is_key=True) == "secret":
                sorter = SecretSorter(place, self.run, cells)
                sorter.take(row.cells[key], (name,))
                row.secrets[key] = row.secrets.get(key, []) + sorter.found
                row.typed[key], row.cells[key] = row.cells[key], ""
            else:
                row.typed.pop(key, None)
        return row

    def secrets_of(self, row: Row) -> list[GmText]:
        """All that a row holds for the GM, but for columns that were left out."""
        omitted, secrets = set(map(column_key, self.chosen.omit)), []
        for key, found in row.secrets.items():
            if key not in omitted:
                secrets += found
        return secrets

    def _keyed(self, cells: dict[str, Any], place: Place) -> dict[str, Any]:
        """A row's cells by their keys, with the new ones that are made from them."""
        keyed = {}
        for column, cell in cells.items():
            key = column_key(column)
            self.names.setdefault(key, column)
            keyed[key] = cell
        for name, cell in self.chosen.made_from(cells, place).items():
            key = self._new[name]
            keyed[key] = cell if _has_use(key) else readable(cell)
        return keyed

    def name_of(self, row: Row) -> str:
        """A row's title, going by that row alone, since the others may not be in yet."""
        given = {"name": "=name"} if "=name" in row.cells else {}
        uses = find_uses(lambda key: list(filter(None, [row.text(key)])), self.names, given)
        return row.text(uses.get("name", ""))

    def _cells_of(self, key: str) -> list[str]:
        """Those of a column that are not empty."""
        return list(filter(None, (row.text(key) for row in self._rows)))

    def choose(self, rows: Sequence[Row]) -> None:
        """Decide what each column is for, once all the rows are in."""
        self.chosen.check(self.names.values(), flags_only=self.mapped)
        self._rows = rows
        place = rows[0].place if rows else self.chosen.place
        new = {key: name for name, key in self._new.items() if not _has_use(key)}
        self.hidden = {key for key, name in self.names.items() if self.chosen.leaves_out(name)}
        self.hidden -= new.keys()
        self.names = self.names | new
        if any(row.exported for row in rows):
            self._hide_ids(place, but=(*new, *self._placings, "name", "title", "text"))
        shown = [key for key in self.names if key not in self.hidden]
        given = {key[1:]: key for key in self._new.values() if _has_use(key)}
        self._choose_uses([key for key in shown if key not in new], given)
        self._choose_places(shown)
        backs = self._cells_of(self.uses.get("back", ""))
        self.has_written_backs = has_written_backs(self.uses, backs)
        if "continued" not in self.file.words.model_fields_set:
            words = self.file.words.model_copy(update={"continued": word_for_continued(shown)})
            self.file = self.file.model_copy(update={"words": words})
        if self.file.template in READY_TEMPLATES and not self.run.own_template:
            self._hint_at_missing_uses(shown, place)

    def _choose_uses(self, columns: Sequence[str], given: dict[str, str]) -> None:
        """A column that is given a place can still count the copies, or set the colours."""
        uses = find_uses(self._cells_of, columns, given)
        unused = {key for key, placing in self._placings.items() if placing.place == BODY}
        unused |= {uses.get("name", ""), uses.get("text", "")} & self._placings.keys()
        if unused:
            uses = find_uses(self._cells_of, [key for key in columns if key not in unused], given)
        self.uses = uses

    def _choose_places(self, shown: Sequence[str]) -> None:
        chosen = chosen_places(self._placings, {key: self.names[key] for key in shown})
        free = [key for key in shown if key not in chosen and key not in self.uses.values()]
        self.places = chosen | usual_places(self._cells_of, free, chosen.values())

    def uses_by_column(self) -> dict[str, str]:
        """What became of each column, by its name: its use, "secret", "omitted" or "value"."""
        found = {key: use for use, key in self.uses.items()}
        secret = {key for key, name in self.names.items() if is_secret_label(name, is_key=True)}
        found = dict.fromkeys(secret - self._placed, "secret") | found
        found = dict.fromkeys(self.hidden, "omitted") | found
        for name, source in self.chosen.columns.items():
            use = use_named(name) or ("secret" if is_secret_label(name, is_key=True) else "value")
            if isinstance(source, str):
                found[column_key(source)] = use
        return {name: found.get(key, "value") for key, name in self.names.items()}

    def place_of(self, use: str, row: Row) -> Place:
        """Where a row's cell for a use is, so that a fault can be shown on it."""
        key = self.uses.get(use, use)
        made = (self.chosen.columns[name] for name, new in self._new.items() if new == key)
        column = next(made, self.names.get(key, use))
        return replace(row.place, keys=(*row.place.keys, str(column)))

    def _hide_ids(self, place: Place, but: Collection[str]) -> None:
        """Leave out a program's columns of ids and addresses, which nobody reads."""
        names = []
        for key, name in self.names.items():
            if key in self.hidden or key in but:
                continue
            cells = self._cells_of(key)
            if is_id(name) or (cells and all(map(is_address, cells))):
                self.hidden.add(key)
                names.append(name)
        if names:
            fault = f"ids and addresses are left out ({', '.join(names)})"
            example = option("column", f"{label_from(names[0]).title()}={names[0]}")
            self.run.report(place, fault, f"to print one, add {example}", "note")

    def _hint_at_missing_uses(self, shown: Sequence[str], place: Place) -> None:
        """Say which column might be the title or the text, if none is known to be."""
        lengths = {}
        for key in shown:
            is_settled = key in self.uses.values() or key in self.places
            cells = [] if is_settled else self._cells_of(key)
            if cells:
                lengths[key] = max(map(len, cells))
        guesses = {}
        if lengths and "name" not in self.uses:
            guesses["title"] = next(iter(lengths))
        if "text" not in self.uses and max(lengths.values(), default=0) > 2 * LONGEST_NAME:
            guesses["text"] = max(lengths, key=lambda key: lengths[key])
        if guesses:
            seen = ", ".join(self.names[key] for key in shown)
            options = [option("column", f"{use}={self.names[key]}") for use, key in guesses.items()]
            fault = f"no column is known as the {' or the '.join(guesses)}, among {seen}"
            self.run.report(place, fault, f"say which, as in {' '.join(options)}", "note")

    def values_of(self, row: Row, taken: Collection[str]) -> dict[str, dict[str, str]]:
        """The other columns by their labels, with any that are too long for a row apart."""
        groups: dict[str, dict[str, str]] = {"values": {}}
        for key, column in self.names.items():
            if key in self.hidden or (key in taken and key not in self.places):
                continue
            text = row.text(key)
            if not text:
                continue
            if row.cells[key] is True:
                text = self.file.words.yes
            text = re.sub(r"(?i)<br\s*/?>", "\n", text)
            is_nested = row.exported and isinstance(row.cells[key], list | dict) and "\n" in text
            is_long = len(text) > _LONGEST_VALUE or is_nested or _NEEDS_ROOM.search(text)
            label = label_from(column) if row.exported else column
            groups.setdefault("long_values" if is_long else "values", {})[label] = text
        return groups


def _placings(file: DeckFile, head: Source, run: Run) -> dict[str, Placing]:
    """Those of the file, and then the run's, which may turn one of them out of its corner."""
    corners = {place for _, place in run.places if place in CORNERS}
    placings = {}
    for column, place in file.places.items():
        kept = BODY if place in corners else place
        placings[column_key(column)] = Placing(column, kept, head.place("places", column))
    for column, place in run.places:
        placings[column_key(column)] = Placing(column, place, field_place("place"))
    return placings


def _has_use(key: str) -> bool:
    """Whether it is the key of a new column that the user has given a use, such as `=name`."""
    return key.startswith("=")


def _refuse_misspelt_use(name: str) -> None:
    close = near_miss(name, ["title", "count", "picture", *option_uses().names], 0.8)
    if close:
        raise refusal(field_place("column"), f"{name!r} is not a use", f"did you mean {close!r}?")


def column_key(column: str) -> str:
    """What a row keeps a column's cell under. A name that is only signs is its own key."""
    return match_key(column) or column


def as_text(cell: Any) -> str:
    """A cell that a person typed, on one line even if it is a list or has keys."""
    if isinstance(cell, dict):
        shown = {k: item for k, item in cell.items() if item or not is_secret_label(k, is_key=True)}
        measure, rest = split_measure(shown)
        pairs = [f"{key.replace('_', ' ')} {as_text(item)}" for key, item in rest.items()]
        return ", ".join(filter(None, [measure, *pairs]))
    if isinstance(cell, list):
        separator = "; " if any(isinstance(item, dict) for item in cell) else ", "
        return separator.join(map(as_text, cell))
    return str(cell)
