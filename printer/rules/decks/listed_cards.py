"""Reads a deck that declares no fields: a card on each row, with any columns."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from printer.icons.library import IconLibrary
from printer.problems import Note, Place, Problem, Problems, near_miss, refusal, suggestion
from printer.rules.decks.column_uses import (
    LONGEST_NAME,
    USES,
    card_colour,
    find_uses,
    has_written_backs,
    is_picture,
    use_named,
    word_for_continued,
)
from printer.rules.decks.deck import MOST_CARDS, PLAIN_CARD, Back, Card, Deck, DeckFile
from printer.rules.decks.game_rules import DeckRules
from printer.rules.formulas.columns import ColumnMap
from printer.rules.reading.fields import Checker, Field
from printer.rules.reading.names import match_key
from printer.rules.reading.nested import is_address, is_id, label_from, readable
from printer.rules.reading.pictures import Picture, find_picture
from printer.rules.reading.spreadsheet import Spreadsheet, is_totals
from printer.rules.reading.yaml_files import KeyPath, Source

_QUANTITY = Field(type="integer", min=0, max=MOST_CARDS)
# Far enough apart to tell at a glance, and all dark enough for small type.
_COLOURS = ("#1d4f91", "#9b1230", "#4a5f1e", "#6a3a96", "#b5401a", "#0f6466", "#7a4a12", "#46525e")
_PATTERNS = ("waves", "zigzag", "treads", "sparks", "targets", "triangles", "scales", "lattice")
# A longer value is set as a paragraph, which can run on to another card.
_LONGEST_VALUE = 300
_TAGGED = re.compile(r"<([bi])>.*</\1>", re.IGNORECASE | re.DOTALL)


@dataclass
class _Row:
    # By folded column name. A list or a mapping keeps its shape.
    cells: dict[str, Any]
    place: Place
    # Where its pictures are looked for.
    folders: tuple[Path, ...]
    # Whether a program wrote it, so that it has nested values and flags to make readable.
    exported: bool = False

    def text(self, key: str, *, paragraphs: bool = False) -> str:
        cell = self.cells.get(key, "")
        if self.exported or key.startswith("="):
            return readable(cell, paragraphs=paragraphs)
        return "\n".join(map(_text, cell)) if paragraphs and isinstance(cell, list) else _text(cell)


class ListedCards:
    """Takes in a deck's files in turn. A house file changes rows by their names."""

    def __init__(
        self,
        file: DeckFile,
        head: Source,
        game: DeckRules,
        folder: Path | None,
        *,
        mapped: bool = False,
    ) -> None:
        """The `file` of one that is `mapped` is ours, and may name columns that it lacks."""
        self.file, self.game, self.folder, self._mapped = file, game, folder, mapped
        self.chosen = ColumnMap(file.columns, file.omit, head.place("columns"))
        if folder:
            self.chosen.with_flags()
        # What each new column is kept under. One that has a use must not hide the file's own.
        self._new = {
            name: f"={use}" if (use := use_named(name)) else _key(name)
            for name in self.chosen.columns
        }
        for name in (name for name, key in self._new.items() if key[0] != "=" and not mapped):
            if close := near_miss(name, ["title", "count", "picture", *USES], 0.8):
                raise refusal(
                    Place("--column"), f"{name!r} is not a use", f"did you mean {close!r}?"
                )
        self._uses: dict[str, str] = {}
        self._hidden: set[str] = set()
        self._has_written_backs = False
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
            exported = self._mapped or source.path.suffix.lower() == ".json"
            cells = _as_typed(source, entry, ("cards", i), keep_flags=exported)
            self._take(cells, source.place("cards", i), source, house, exported=exported)

    def take_rows(self, table: Spreadsheet, *, house: bool) -> None:
        self.problems.extend(table.warnings)
        if is_totals(last := table.rows[-1]):
            fault = "this looks like a row of totals, and will be a card"
            self.problems.add(last.place(), fault, "remove it if it is not one", warning=True)
        for row in table.rows:
            cells = {column: row.data.get(column, "") for column in table.columns}
            self._take(cells, row.place(), row, house)

    def _take(
        self,
        cells: dict[str, Any],
        place: Place,
        source: Source,
        house: bool,
        *,
        exported: bool = False,
    ) -> None:
        for column in cells:
            self._columns.setdefault(_key(column), column)
        made = {self._new[name]: cell for name, cell in self.chosen.made_from(cells, place).items()}
        if source.path not in self._folders:
            beside = source.path.parent.resolve()
            self._folders[source.path] = beside, *(() if self.folder else self.game.layers)
        folders = self._folders[source.path]
        row = _Row({_key(column): cell for column, cell in cells.items()}, place, folders, exported)
        row.cells |= {key: cell if key[0] == "=" else readable(cell) for key, cell in made.items()}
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

    def _name(self, row: _Row) -> str:
        given = {"name": "=name"} if "=name" in row.cells else {}
        uses = find_uses(lambda key: list(filter(None, [row.text(key)])), self._columns, given)
        return row.text(uses.get("name", ""))

    def _cells_of(self, key: str) -> list[str]:
        return [text for row in self._rows if (text := row.text(key))]

    def _choose_columns(self, head: Source) -> list[Problem]:
        """Decides what each column is for. Gives a hint if none is the title or the text."""
        self.chosen.check(self._columns.values(), flags_only=self._mapped)
        new = {key: name for name, key in self._new.items() if key[0] != "="}
        self._hidden = {k for k, name in self._columns.items() if self.chosen.leaves_out(name)}
        self._hidden -= new.keys()
        self._columns |= new
        place = self._rows[0].place if self._rows else head.place()
        exported = [row for row in self._rows if row.exported]
        if ids := [
            key
            for key, name in self._columns.items()
            if exported
            and key not in (*self._hidden, *new)
            and (is_id(name) or all(map(is_address, self._cells_of(key) or [""])))
        ]:
            self._hidden.update(ids)
            names = [self._columns[key] for key in ids]
            fault = f"ids and addresses are left out ({', '.join(names)})"
            remedy = f"to print one, add --column {label_from(names[0]).title()}={names[0]}"
            self.problems.append(Note(place, fault, remedy, warning=True))
        shown = [key for key in self._columns if key not in self._hidden]
        given = {key[1:]: key for key in self._new.values() if key[0] == "="}
        self._uses = uses = find_uses(self._cells_of, [k for k in shown if k not in new], given)
        backs = self._cells_of(uses.get("back", ""))
        self._has_written_backs = has_written_backs(uses, backs)
        if "continued" not in self.file.words.model_fields_set:
            words = self.file.words.model_copy(update={"continued": word_for_continued(shown)})
            self.file = self.file.model_copy(update={"words": words})
        rest = {key: self._cells_of(key) for key in shown if key not in uses.values()}
        rest = {key: cells for key, cells in rest.items() if cells}
        longest = max(rest, key=lambda key: max(map(len, rest[key])), default="")
        lacks = {"title": next(iter(rest))} if rest and "name" not in uses else {}
        if rest and "text" not in uses and max(map(len, rest[longest])) > 2 * LONGEST_NAME:
            lacks["text"] = longest
        if not lacks or self.file.template != PLAIN_CARD:
            return []
        seen = ", ".join(self._columns[key] for key in shown)
        flags = " ".join(f'--column "{use}={self._columns[key]}"' for use, key in lacks.items())
        fault = f"no column is known as the {' or the '.join(lacks)}, among {seen}"
        return [Note(place, fault, f"say which, as in {flags}", warning=True)]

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
        hints = self._choose_columns(head)
        cards: list[Card] = []
        for row in self._rows:
            with self.problems.gathering():
                card, quantity = self._card(row)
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
            {column: row.text(key) for key, column in self._columns.items()} for row in self._rows
        )
        return Deck(
            name,
            self.file,
            tuple(cards),
            head,
            self.folder,
            rows,
            tuple(dict.fromkeys(self.problems)),
            hints=tuple(hints),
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

    def _icon(self, name: str, row: _Row) -> str | None:
        if not name or name in self._icons:
            return name or None
        fault = "some icons are not among ours, and are left out"
        remedy = "put their SVG files in a folder called icons, beside this file"
        self.problems.append(Note(Place(row.place.file), fault, remedy, warning=True))
        return None

    def _back(self, name: str, row: _Row) -> Back | None:
        colour, icon = (row.text(f"=back_{key}") for key in ("colour", "icon"))
        if is_picture(name):
            return Back("picture", "", _COLOURS[0], self._picture(name, row).url)
        if self._has_written_backs:
            return Back("text", "", None, text=name, label=self.file.title) if name else None
        if not name and "back_colour" not in self._uses:
            return None
        # Cards are drawn blind, so `Gear.` must not get a back that tells it from `Gear`.
        name = self._back_names.setdefault(name.casefold().rstrip(". "), name)
        index = _place_among(name, self._backs)
        colour_of_back = card_colour(colour) or self._colour(name, index)
        art = self._icon(icon, row)
        return Back(
            _PATTERNS[index], name or ("" if art else self.file.title), colour_of_back, icon=art
        )

    def _values(self, row: _Row, taken: Collection[str]) -> dict[str, dict[str, str]]:
        """The other columns by their labels, with any that are too long for a row apart."""
        short, long = dict[str, str](), dict[str, str]()
        for key, column in self._columns.items():
            if key in taken or key in self._hidden or not (text := row.text(key)):
                continue
            text = self.file.words.yes if row.cells[key] is True else text
            text = re.sub(r"(?i)<br\s*/?>", "\n", text)
            is_nested = row.exported and isinstance(row.cells[key], list | dict) and "\n" in text
            is_long = len(text) > _LONGEST_VALUE or is_nested or _TAGGED.search(text)
            (long if is_long else short)[label_from(column) if row.exported else column] = text
        return {"values": short} | ({"long_values": long} if long else {})

    def _card(self, row: _Row) -> tuple[Card, int]:
        uses = self._uses
        given: dict[str, Any] = {
            use: row.text(uses.get(use, ""), paragraphs=use == "text") or None
            for use in ("name", "quantity", "text", "image", "back", "type")
        }
        quantity = self._quantity(given.pop("quantity"), uses.get("quantity", ""), row.place)
        picture = self._picture(given["image"], row) if given["image"] else None
        given["image"] = picture and picture.url
        back = self._back(given["back"] or "", row)
        kind = given["type"] or (back and given["back"] and back.title) or None
        taken, painted = set(uses.values()), row.text(uses.get("colour", ""))
        # "Red" may matter in play, and must not be lost in black and white.
        if painted.replace(" ", "").isalpha():
            taken.remove(uses["colour"])
        # A column of this name that holds anything else is a value like any other.
        icon = self._icon(row.text("=icon"), row)
        if not icon and (typed := row.text("icon")) and typed in self._icons:
            icon, taken = typed, taken | {"icon"}
        cells: dict[str, Any] = {}
        for key, column in self._columns.items():
            cells[column] = cells[_word(column)] = _spelt(row.cells.get(key, ""))
        values = (
            given | {"type": kind} | self._values(row, taken) | ({"icon": icon} if icon else {})
        )
        cells |= {key: "" if value is None else value for key, value in values.items()}
        if "icon" in self._hidden:
            cells["icon"] = icon or ""
        colour = card_colour(painted) if painted else None
        colour = colour or self._colour(kind, _place_among(kind or "", self._kinds))
        return Card(
            0, values, {}, row.place, colour=colour, back=back, cells=cells, picture=picture
        ), quantity

    def _quantity(self, cell: str | None, key: str, place: Place) -> int:
        if cell is None or (cell.isascii() and cell.isdigit() and len(cell) < 4):
            return int(cell or 1)
        check = Checker(Source(Path(place.file), {}, {(): place.line or 1}), Problems())
        quantity: int = check.value(_QUANTITY, cell, (self._columns.get(key, "quantity"),))
        check.problems.raise_errors()
        return quantity


@lru_cache(maxsize=1024)
def _word(column: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", column.casefold()))


def _key(column: str) -> str:
    return match_key(column) or column


def _place_among(name: str, seen: dict[str, int]) -> int:
    return seen.setdefault(name.casefold(), len(seen)) % len(_COLOURS)


def _as_typed(source: Source, value: Any, keys: KeyPath, *, keep_flags: bool) -> Any:
    """`007`, `+2` and `True` print as they stand in the file."""
    inner = partial(_as_typed, source, keep_flags=keep_flags)
    if isinstance(value, dict):
        return {key: inner(item, (*keys, key)) for key, item in value.items()}
    if isinstance(value, list):
        return [inner(item, (*keys, i)) for i, item in enumerate(value)]
    if keep_flags and isinstance(value, bool):
        return value
    return "" if value is None else (source.typed(*keys) or str(value)).strip()


def _spelt(cell: Any) -> Any:
    """For a template, to which every value is text."""
    if isinstance(cell, dict):
        return {key: _spelt(item) for key, item in cell.items()}
    if isinstance(cell, list):
        return list(map(_spelt, cell))
    return str(cell).lower() if isinstance(cell, bool) else cell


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
