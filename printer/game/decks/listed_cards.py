"""Reads a deck that declares no fields: a card on each row, with any columns."""

import os
import re
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from printer.core import bundled
from printer.core.audience import is_secret_label
from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.fields import Checker, Field
from printer.files.kinds import ending_of
from printer.files.names import match_key
from printer.files.pictures import Picture, find_picture
from printer.files.spreadsheet import Spreadsheet
from printer.files.yaml_files import KeyPath, Source
from printer.game.decks.card_columns import CardColumns, Row, as_text, column_key
from printer.game.decks.card_secrets import gm_side_from
from printer.game.decks.column_uses import (
    card_colour,
    is_picture,
)
from printer.game.decks.deck import MOST_CARDS, Back, Card, Deck, DeckFile
from printer.game.decks.designs import BY_TYPE, PATTERNS
from printer.game.decks.game_rules import DeckRules
from printer.game.decks.palette import COLOURS, Slots, slots_for
from printer.game.icons.library import IconLibrary

_QUANTITY = Field(type="integer", min=0, max=MOST_CARDS)


class ListedCards:
    """Takes in a deck's files in turn. A house file changes rows by their names."""

    def __init__(
        self,
        file: DeckFile,
        head: Source,
        game: DeckRules,
        folder: Path | None,
        run: Run,
        *,
        mapped: bool = False,
    ) -> None:
        """The `file` of one that is `mapped` is ours, and may name columns that it lacks."""
        self.file, self.game, self.folder = file, game, folder
        self.run = run.part()
        self.columns = CardColumns(file, head, run, is_loose=bool(folder), mapped=mapped)
        self._icons = IconLibrary((folder, *run.allow), run) if folder else game.icons
        # Where else its pictures may be. A loose deck has only its own folder.
        self._game_folders = () if folder else game.layers
        self._rows: list[Row] = []
        # The other worksheets of its workbook, whose types must not share a colour with its own.
        self.relatives: list[Spreadsheet] = []
        self._kinds: Slots = {}
        self._backs: Slots = {}
        self._back_names: dict[str, str] = {}
        self._folders: dict[Path, tuple[Path, ...]] = {}
        self._pictures: dict[tuple[str, tuple[Path, ...]], Picture] = {}

    def clear(self) -> None:
        """Drop the rows so far, for a file that replaces them."""
        self._rows.clear()

    def close(self) -> None:
        """Listed cards are numbered only once they are all in."""

    def take_entries(self, source: Source, *, house: bool) -> None:
        """Take in the cards of a YAML or JSON file."""
        exported = self.columns.mapped or ending_of(source.path) == ".json"
        for i, entry in enumerate(source.data.get("cards", ())):
            seen = set()
            for name in entry:
                if column_key(name) in seen:
                    fault = f"{name!r} is given twice"
                    self.run.report(source.place("cards", i, name), fault, "keep one")
                seen.add(column_key(name))
            cells = _as_typed(source, entry, ("cards", i), keep_flags=exported)
            # A file may have several lists, of which one is the GM's.
            for key in source.origin("cards", i)[1]:
                if isinstance(key, str) and is_secret_label(key):
                    cells = {key: {name: cell for name, cell in cells.items() if cell != key}}
            self._take(cells, source.place("cards", i), source, house, exported=exported)

    def take_rows(self, table: Spreadsheet, *, house: bool) -> None:
        """Take in the cards of a spreadsheet."""
        rows = table.rows
        if rows[1:] and _is_sum(rows[-1]):
            fault = "this is a row of totals, so it makes no card"
            remedy = "if it is one, move it higher up"
            self.run.report(rows[-1].place(), fault, remedy, "note")
            rows = rows[:-1]
        for row in rows:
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
        self.run.stop_if_cancelled()
        if source.path not in self._folders:
            beside = source.path.parent.resolve()
            self._folders[source.path] = beside, *self._game_folders
        folders = self._folders[source.path]
        row = self.columns.row(cells, place, folders, exported=exported)
        old = self._changed_by(row) if house else None
        if old:
            old.secrets |= row.secrets
            old.typed |= row.typed
            old.cells |= row.cells
            old.place, old.folders = place, row.folders + old.folders
        else:
            self._rows.append(row)

    def _changed_by(self, row: Row) -> Row | None:
        """The row that a house rule changes. Of several with one name, each changes the next."""
        name = self.columns.name_of(row)
        alike = self._named(name) if name else [r for r in self._rows if _texts(r) == _texts(row)]
        return next((each for each in alike if each.place.file != row.place.file), None)

    def _named(self, name: str) -> list[Row]:
        if not name:
            return []
        key = column_key(name)
        return [row for row in self._rows if column_key(self.columns.name_of(row)) == key]

    def omit(self, name: str, place: Place) -> None:
        """Take out every card of a name."""
        gone = self._named(name)
        if not gone:
            remedy = suggestion(name, map(self.columns.name_of, self._rows))
            self.run.report(place, f"there is no card {name!r}", remedy)
        self._rows = [row for row in self._rows if not any(row is each for each in gone)]

    def deck(self, name: str, head: Source, held: Sequence[Slots] = ({}, {})) -> Deck:
        """Make the deck. `held` has the types, and the backs, whose colours are settled."""
        self.columns.choose(self._rows)
        self.file = self.columns.file
        self._kinds = slots_for([*map(self._kind, self._rows), *self._related("type")], held[0])
        backs = [*map(self._back_name, self._rows), *self._related("back")]
        self._backs = slots_for([name for name in backs if name is not None], held[1])
        cards: list[Card] = []
        for index, row in enumerate(self._rows):
            with self.run.gathering():
                card, quantity = self._card(row)
                card = replace(card, row=index)
                if len(cards) + quantity > MOST_CARDS:
                    fault = f"the deck would have over {MOST_CARDS:,} cards"
                    self.run.report(row.place, fault, "lower the quantities")
                    break
                cards += [replace(card, number=len(cards) + n) for n in range(1, quantity + 1)]
        if not self.run.skips_bad_rows:
            self.run.raise_errors()
        blank = Card(0, {}, {}, head.place("extras"), extra=True)
        cards += [replace(blank, number=len(cards) + n) for n in range(1, self.file.extras + 1)]
        if not cards and self._rows and not self.run.errors:
            raise refusal(self._rows[0].place, "every quantity is 0", "raise one")
        if not cards and not self._rows:
            raise refusal(head.place("cards"), "the deck has 0 cards", "list some")
        rows = tuple(map(self._as_written, self._rows))
        return Deck(
            name,
            self.file,
            tuple(cards),
            head,
            self.folder,
            rows,
            faults=tuple(self.run.errors),
            back=self._usual_back(head),
            uses=self.columns.uses_by_column(),
            places={self.columns.names[key]: place for key, place in self.columns.places.items()},
            slots=(self._kinds, self._backs),
            recoloured=partial(self._recoloured, name, head),
        )

    def _recoloured(self, name: str, head: Source, held: Sequence[Slots]) -> Deck:
        """This works on a copy, since runs share a game's decks. It finds nothing new to tell."""
        again = copy(self)
        again.columns = copy(self.columns)
        again.run = again.columns.run = self.run.detached()
        return again.deck(name, head, held)

    def _related(self, use: str) -> list[str]:
        """What the other worksheets have in the column that has a use in this one."""
        key, cells = self.columns.uses.get(use), []
        for table in self.relatives:
            for column in table.columns:
                if column_key(column) == key:
                    cells += [row.data[column] for row in table.rows if column in row.data]
        return [cell for cell in cells if not is_picture(cell)]

    def _usual_back(self, head: Source) -> Back | None:
        """The back of the cards that have none of their own, if the file names no pattern."""
        if self.file.back == BY_TYPE:
            return Back("lattice", self.file.title, self.file.colour)
        if not is_picture(self.file.back or ""):
            return None
        folders = (head.path.parent.resolve(), *self._game_folders)
        picture = self._picture(self.file.back or "", folders, head.place("back"))
        return Back("picture", "", COLOURS[0], picture.url)

    def _as_written(self, row: Row) -> dict[str, str]:
        """A row's cells by column, with the GM's text."""
        whole = replace(row, cells=row.cells | row.typed)
        return {column: whole.text(key) for key, column in self.columns.names.items()}

    def _picture(self, name: str, folders: tuple[Path, ...], place: Place) -> Picture:
        if (name, folders) in self._pictures:
            return self._pictures[name, folders]
        has = (each for each in folders if os.path.isfile(each / name))  # noqa: PTH113
        reach = (*self._game_folders, *self.run.allow)
        picture = find_picture(name, next(has, folders[0]), place, self.run.part(allow=reach))
        # A draft tells of every row whose picture is missing.
        if picture.path != bundled.MISSING_PICTURE:
            self._pictures[name, folders] = picture
        return picture

    def _cell(self, use: str, row: Row) -> str:
        return row.text(self.columns.uses.get(use, ""), paragraphs=use == "text")

    def _picture_in(self, use: str, row: Row) -> Picture:
        return self._picture(self._cell(use, row), row.folders, self.columns.place_of(use, row))

    def _colour(self, kind: str | None, index: int) -> str | None:
        chosen = {match_key(name): colour for name, colour in self.file.colours.items()}
        if not kind and (self.file.colour or not self.folder):
            return None
        return chosen.get(match_key(kind or "")) or self.file.colour or COLOURS[index]

    def _icon(self, name: str, row: Row) -> str | None:
        if not name or name in self._icons:
            return name or None
        fault = f"the icon {name!r} is not among ours, and is left out"
        remedy = "put its SVG file in a folder called icons, beside this file"
        self.run.report(Place(row.place.file), fault, remedy, "note")
        return None

    def _back_name(self, row: Row) -> str | None:
        """The name on a row's patterned back, or None if it has no such back of its own."""
        name = self._cell("back", row)
        if is_picture(name) or self.columns.has_written_backs:
            return None
        if not name and self.file.back == BY_TYPE:
            name = self._cell("type", row)
        if not name and "back_colour" not in self.columns.uses:
            return None
        # Cards are drawn blind, so `Gear.` must not get a back that tells it from `Gear`.
        return self._back_names.setdefault(name.casefold().rstrip(". "), name)

    def _kind(self, row: Row) -> str:
        """A row's type. Its back's name serves if it has none."""
        return self._cell("type", row) or self._back_name(row) or ""

    def _back(self, row: Row) -> Back | None:
        cell, name = self._cell("back", row), self._back_name(row)
        if is_picture(cell):
            return Back("picture", "", COLOURS[0], self._picture_in("back", row).url)
        if name is None:
            return Back("text", "", None, text=cell, label=self.file.title) if cell else None
        slot = self._backs[name.casefold()]
        colour = card_colour(row.text("=back_colour")) or self._colour(name, slot)
        art = self._icon(row.text("=back_icon"), row)
        title = name or ("" if art else self.file.title)
        return Back(PATTERNS[slot % len(PATTERNS)], title, colour, icon=art)

    def _card(self, row: Row) -> tuple[Card, int]:
        """A row's card, and how many of it there are."""
        uses = self.columns.uses
        given: dict[str, Any] = {
            use: self._cell(use, row) or None for use in ("name", "text", "image", "back", "type")
        }
        quantity = self._quantity(row)
        picture = self._picture_in("image", row) if given["image"] else None
        given["image"] = picture and picture.url
        back, kind = self._back(row), self._kind(row) or None
        taken, painted = set(uses.values()), row.text(uses.get("colour", ""))
        # "Red" may matter in play, and must not be lost in black and white.
        if painted.replace(" ", "").isalpha():
            taken.remove(uses["colour"])
        icon = self._icon(row.text("=icon"), row)
        # A column of this name that holds anything else is a value like any other.
        if not icon and row.text("icon") and row.text("icon") in self._icons:
            icon = row.text("icon")
            taken.add("icon")
        values = given | {"type": kind} | self.columns.values_of(row, taken)
        if icon:
            values["icon"] = icon
        if back and back.text and not picture:
            values["is_question"] = True
        cells: dict[str, Any] = {}
        for key, column in self.columns.names.items():
            cells[column] = cells[_word(column)] = _spelt(row.cells.get(key, ""))
        cells |= {key: "" if value is None else value for key, value in values.items()}
        if "icon" in self.columns.hidden:
            cells["icon"] = icon or ""
        colour = card_colour(painted) if painted else None
        colour = colour or self._colour(kind, self._kinds[(kind or "").casefold()])
        card = Card(
            0, values, {}, row.place, colour=colour, back=back, cells=cells, picture=picture
        )
        secrets = self.columns.secrets_of(row)
        if secrets:
            hidden = {k: text for k, text in self._as_written(row).items() if is_secret_label(k)}
            card = replace(card, gm_back=gm_side_from(card.name, secrets), gm_values=hidden)
        return card, quantity

    def _quantity(self, row: Row) -> int:
        cell = self._cell("quantity", row)
        if not cell or (cell.isascii() and cell.isdigit() and len(cell) < 4):
            return int(cell or 1)
        place = self.columns.place_of("quantity", row)
        check = Checker(Source(Path(place.file), {}, {(): place.line or 1}), self.run.part())
        quantity: int = check.value(_QUANTITY, cell, place.keys)
        check.run.raise_errors()
        return quantity


def _is_sum(row: Source) -> bool:
    """Whether a row holds nothing but the word Total and some figures."""
    first, *others = row.data.values()
    if match_key(first) not in ("total", "totals") or not others:
        return False
    return all(re.fullmatch(r"\D{0,3}\d[\d.,\s]*\D{0,4}", cell) for cell in others)


@lru_cache(maxsize=1024)
def _word(column: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", column.casefold()))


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


def _texts(row: Row) -> dict[str, str]:
    texts = {key: as_text(cell) for key, cell in row.cells.items()}
    return {key: text for key, text in texts.items() if text}
