"""Reads a deck that declares no fields: a card on each row, with any columns."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from printer.icons.library import IconLibrary
from printer.problems import Place, Problems, suggestion
from printer.rules.decks.deck import MOST_CARDS, Back, Card, Deck, DeckFile
from printer.rules.decks.game_rules import DeckRules
from printer.rules.reading.fields import Checker, Field
from printer.rules.reading.names import match_key
from printer.rules.reading.pictures import PICTURE_SUFFIXES, Picture, find_picture
from printer.rules.reading.spreadsheet import Spreadsheet, is_totals
from printer.rules.reading.yaml_files import KeyPath, Source

_KNOWN = {
    "name": ("name", "title"),
    "quantity": ("quantity", "qty", "count", "copies"),
    "text": ("text",),
    "image": ("image",),
    "back": ("back",),
    "type": ("type",),
}
COLUMNS = [name for names in _KNOWN.values() for name in names]
_QUANTITY = Field(type="integer", min=0, max=MOST_CARDS)
# Far enough apart to tell at a glance, and all dark enough for small type.
_COLOURS = ("#1d4f91", "#9b1230", "#4a5f1e", "#6a3a96", "#b5401a", "#0f6466", "#7a4a12", "#46525e")
_PATTERNS = ("waves", "zigzag", "treads", "sparks", "targets", "triangles", "scales", "lattice")


@dataclass
class _Row:
    # By folded column name. A list or a mapping keeps its shape.
    cells: dict[str, Any]
    place: Place
    # Where its pictures are looked for.
    folders: tuple[Path, ...]


class ListedCards:
    """Takes in a deck's files in turn. A house file changes rows by their names."""

    def __init__(self, file: DeckFile, game: DeckRules, folder: Path | None) -> None:
        self.file, self.game, self.folder = file, game, folder
        self.problems = Problems()
        self._icons = IconLibrary((folder, *game.allow)) if folder else game.icons
        self._rows: list[_Row] = []
        self._columns: dict[str, str] = {}
        self._kinds: dict[str, int] = {}
        self._backs: dict[str, int] = {}
        self._back_names: dict[str, str] = {}
        self._folders: dict[Path, tuple[Path, ...]] = {}
        self._pictures: dict[tuple[str, tuple[Path, ...]], Picture] = {}

    def clear(self) -> None:
        self._rows.clear()

    def close(self) -> None:
        """Listed cards are numbered only once they are all in."""

    def take_entries(self, source: Source, *, house: bool) -> None:
        for i, entry in enumerate(source.data.get("cards", ())):
            keys = list(map(_key, entry))
            for name in (name for n, name in enumerate(entry) if keys[n] in keys[:n]):
                self.problems.add(
                    source.place("cards", i, name), f"{name!r} is given twice", "keep one"
                )
            self._take(
                _as_typed(source, entry, ("cards", i)), source.place("cards", i), source, house
            )

    def take_rows(self, table: Spreadsheet, *, house: bool) -> None:
        self.problems.extend(table.warnings)
        if is_totals(last := table.rows[-1]):
            fault = "this looks like a row of totals, and will be a card"
            self.problems.add(last.place(), fault, "remove it if it is not one", warning=True)
        for row in table.rows:
            cells = {column: row.data.get(column, "") for column in table.columns}
            self._take(cells, row.place(), row, house)

    def _take(self, cells: dict[str, Any], place: Place, source: Source, house: bool) -> None:
        for column in cells:
            self._columns.setdefault(_key(column), column)
        if source.path not in self._folders:
            beside = source.path.parent.resolve()
            self._folders[source.path] = beside, *(() if self.folder else self.game.layers)
        folders = self._folders[source.path]
        row = _Row({_key(column): cell for column, cell in cells.items()}, place, folders)
        if not house:
            self._rows.append(row)
            return
        name = self._name(row)
        alike = self._named(name) if name else [r for r in self._rows if _texts(r) == _texts(row)]
        # Of several with one name, each row changes the next.
        untouched = (each for each in alike if each.place.file != place.file)
        if old := next(untouched, None):
            old.cells, old.place, old.folders = (
                old.cells | row.cells,
                place,
                row.folders + old.folders,
            )
        else:
            self._rows.append(row)

    def _job(self, job: str) -> str:
        """The first column with a known name has the job; a second is an ordinary value."""
        return next((name for name in _KNOWN[job] if name in self._columns), "")

    def _name(self, row: _Row) -> str:
        return _text(row.cells.get(self._job("name"), ""))

    def _named(self, name: str) -> list[_Row]:
        return [row for row in self._rows if name and _key(self._name(row)) == _key(name)]

    def omit(self, name: str, place: Place) -> None:
        if not (gone := self._named(name)):
            remedy = suggestion(name, map(self._name, self._rows))
            self.problems.add(place, f"there is no card {name!r}", remedy)
        self._rows = [row for row in self._rows if not any(row is each for each in gone)]

    def deck(self, name: str, head: Source, order: Sequence[list[str]] = ()) -> Deck:
        self._kinds, self._backs = (
            {each: i for i, each in enumerate(names)} for names in [*order, [], []][:2]
        )
        jobs = {job: self._job(job) for job in _KNOWN}
        cards: list[Card] = []
        for row in self._rows:
            with self.problems.gathering():
                card, quantity = self._card(row, jobs)
                if len(cards) + quantity > MOST_CARDS:
                    fault = f"the deck would have over {MOST_CARDS:,} cards"
                    self.problems.add(row.place, fault, "lower the quantities")
                    break
                cards += [replace(card, number=len(cards) + n) for n in range(1, quantity + 1)]
        self.problems.raise_errors()
        blank = Card(0, {}, {}, head.place("extras"), extra=True)
        cards += [replace(blank, number=len(cards) + n) for n in range(1, self.file.extras + 1)]
        if not cards:
            place = self._rows[0].place if self._rows else head.place("cards")
            fault = "every quantity is 0" if self._rows else "the deck has 0 cards"
            self.problems.add(place, fault, "raise one" if self._rows else "list some")
        self.problems.raise_errors()
        rows = tuple(
            {column: _text(row.cells.get(key, "")) for key, column in self._columns.items()}
            for row in self._rows
        )
        return Deck(
            name,
            self.file,
            tuple(cards),
            head,
            self.folder,
            rows,
            tuple(self.problems),
            order=(list(self._kinds), list(self._backs)),
            recoloured=partial(self.deck, name, head),
        )

    def _picture(self, name: str, row: _Row) -> Picture:
        if (name, row.folders) not in self._pictures:
            has = (each for each in row.folders if os.path.isfile(each / name))  # noqa: PTH113
            reach = (*(() if self.folder else self.game.layers), *self.game.allow)
            picture = find_picture(name, next(has, row.folders[0]), row.place, reach)
            self._pictures[name, row.folders] = picture
        return self._pictures[name, row.folders]

    def _colour(self, kind: str | None, index: int) -> str | None:
        chosen = {match_key(name): colour for name, colour in self.file.colours.items()}
        if not kind and (self.file.colour or not self.folder):
            return None
        return chosen.get(match_key(kind or "")) or self.file.colour or _COLOURS[index]

    def _card(self, row: _Row, jobs: dict[str, str]) -> tuple[Card, int]:
        given: dict[str, Any] = {
            job: _text(row.cells.get(key, "")) or None for job, key in jobs.items()
        }
        if isinstance(paragraphs := row.cells.get(jobs["text"]), list):
            given["text"] = "\n".join(map(_text, paragraphs))
        quantity = self._quantity(given.pop("quantity"), jobs["quantity"], row.place)
        picture = self._picture(given["image"], row) if given["image"] else None
        given["image"] = picture and picture.url
        back, kind = None, given["type"]
        if (name := given["back"]) and name.lower().endswith(PICTURE_SUFFIXES):
            back = Back("picture", "", _COLOURS[0], self._picture(name, row).url)
        elif name:
            # Cards are drawn blind, so `Gear.` must not get a back that tells it from `Gear`.
            name = self._back_names.setdefault(name.casefold().rstrip(". "), name)
            index = _place_among(name, self._backs)
            back, kind = Back(_PATTERNS[index], name, self._colour(name, index)), kind or name
        # A column of this name that holds anything else is a value like any other.
        icon = _text(row.cells.get("icon", ""))
        jobs = jobs | {"icon": "icon"} if icon and icon in self._icons else jobs
        others = {
            column: text
            for key, column in self._columns.items()
            if key not in jobs.values() and (text := _text(row.cells.get(key, "")))
        }
        cells: dict[str, Any] = {}
        for key, column in self._columns.items():
            cells[column] = cells[_word(column)] = row.cells.get(key, "")
        values = (
            given | {"type": kind, "values": others} | ({"icon": icon} if "icon" in jobs else {})
        )
        cells |= {key: "" if value is None else value for key, value in values.items()}
        colour = self._colour(kind, _place_among(kind or "", self._kinds))
        return Card(
            0, values, {}, row.place, colour=colour, back=back, cells=cells, picture=picture
        ), quantity

    def _quantity(self, cell: str | None, key: str, place: Place) -> int:
        if cell is None or (cell.isascii() and cell.isdigit() and len(cell) < 4):
            return int(cell or 1)
        check = Checker(Source(Path(place.file), {}, {(): place.line or 1}), Problems())
        quantity: int = check.value(_QUANTITY, cell, (self._columns[key],))
        check.problems.raise_errors()
        return quantity


@lru_cache(maxsize=1024)
def _word(column: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", column.casefold()))


def _key(column: str) -> str:
    return match_key(column) or column


def _place_among(name: str, seen: dict[str, int]) -> int:
    return seen.setdefault(name.casefold(), len(seen)) % len(_COLOURS)


def _as_typed(source: Source, value: Any, keys: KeyPath) -> Any:
    """`007`, `+2` and `True` print as they stand in the file."""
    if isinstance(value, dict):
        return {key: _as_typed(source, item, (*keys, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_typed(source, item, (*keys, i)) for i, item in enumerate(value)]
    return "" if value is None else source.as_typed.get(keys, str(value)).strip()


def _texts(row: _Row) -> dict[str, str]:
    return {key: text for key, cell in row.cells.items() if (text := _text(cell))}


def _text(cell: Any) -> str:
    if isinstance(cell, dict):
        return ", ".join(f"{key} {_text(item)}" for key, item in cell.items())
    if isinstance(cell, list):
        return ("; " if any(isinstance(item, dict) for item in cell) else ", ").join(
            map(_text, cell)
        )
    return str(cell)
