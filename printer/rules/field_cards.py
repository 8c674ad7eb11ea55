"""The cards of a deck that declares its fields, or makes its cards from tables or stat blocks."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from printer.problems import Place, Problems, suggestion
from printer.rules.card_cells import DECK_COLUMN, cell_columns, changes, flat, leaves
from printer.rules.deck import MOST_CARDS, Card, Deck, DeckFile
from printer.rules.fields import Checker, Field, folded, spellings
from printer.rules.source import KeyPath, Source
from printer.rules.spreadsheet import Spreadsheet

if TYPE_CHECKING:
    from printer.rules.game import Game

_NUMBER = Field(type="integer", min=1, max=999_999)
_RESERVED = ("number", "extra", "stated")


class FieldCards:
    """Takes in a deck's files in turn. A later one changes cards by their numbers."""

    def __init__(self, file: DeckFile, head: Source, game: "Game") -> None:
        self.file, self.head = file, head
        self.problems = Problems()
        for name in _RESERVED:
            if name in file.fields:
                fault = f"every card already has {name!r}"
                self.problems.add(head.place("fields", name), fault, "rename the field")
        made = enumerate(_made_cards(file, head, game), 1)
        self.cards = {number: Card(number, values, {}, place) for number, (values, place) in made}
        self._made = set(self.cards)
        self._closed = False
        self._last = len(self.cards)
        # Where the file in hand gave each number.
        self._given: dict[int, Place] = {}

    def clear(self) -> None:
        self.cards.clear()
        self._closed, self._last = False, 0

    def close(self) -> None:
        """The extras follow the last card of the deck as it was published."""
        if not self._closed:
            first, place = max(self.cards, default=0) + 1, self.head.place("extras")
            for number in range(first, first + self.file.extras):
                self.cards[number] = Card(number, {}, {}, place, extra=True)
        self._closed = True

    def omit(self, name: str, place: Place) -> None:
        number = int(name) if name.isdecimal() else self._named(name)
        if self.cards.pop(number or 0, None) is None:
            self.problems.add(place, f"there is no card {name}", "see `printer show GAME/DECK`")

    def deck(self, name: str, head: Source) -> Deck:
        if not 0 < len(self.cards) <= MOST_CARDS and not self.problems:
            fault = f"the deck has {len(self.cards):,} cards"
            self.problems.add(head.place("cards"), fault, f"give 1 to {MOST_CARDS:,}")
        self.problems.raise_errors()
        return Deck(name, self.file, tuple(self.cards[n] for n in sorted(self.cards)), head)

    def take_entries(self, source: Source, *, house: bool) -> None:
        check = Checker(source, self.problems)
        self._given = {} if house else {n: card.place for n, card in self.cards.items()}
        origin = source.data.get("origin") or "house" if house else None
        for i, entry in enumerate(source.data.get("cards", ())):
            keys: KeyPath = ("cards", i)
            number = self._number(entry.get("number"), entry.get("name"), keys, check)
            given = {key: value for key, value in entry.items() if key not in ("number", "stated")}
            if number and self._take(number, given, keys, check, origin):
                self._state(number, entry.get("stated", {}), keys, check)

    def take_rows(self, table: Spreadsheet, *, house: bool) -> None:
        self._given = {}
        made = (path for n in self._made & set(self.cards) for path in flat(self.cards[n].values))
        paths = [*cell_columns(self.file.fields), *made]
        known = {folded(path): path for path in (DECK_COLUMN, "number", *paths)}
        for name, others in spellings(self.file.fields).items():
            known |= {folded(other): name for other in others if name in paths}
        if unknown := [column for column in table.columns if folded(column) not in known]:
            for column in unknown:
                self.problems.add(
                    table.header, f"unknown column {column!r}", suggestion(column, paths)
                )
            return
        for row in table.rows:
            cells = {known[folded(column)]: row.data.get(column, "") for column in table.columns}
            if DECK_COLUMN not in paths:
                cells.pop(DECK_COLUMN, None)
            check = Checker(row, self.problems)
            if number := self._number(
                cells.pop("number", "") or None, cells.get("name"), (), check
            ):
                old = self.cards.get(number)
                fields = {} if number in self._made else self.file.fields
                if given := changes(cells, old.values if old else {}, fields):
                    self._take(number, given, (), check, "house" if house else None)
                elif not old:
                    self._take(number, {}, (), check, None)

    def _named(self, name: Any) -> int | None:
        cards = self.cards.values()
        return next((c.number for c in cards if name and folded(c.name) == folded(str(name))), None)

    def _number(self, given: Any, name: Any, keys: KeyPath, check: Checker) -> int | None:
        """Without one, a house card changes its namesake, or takes the first blank extra."""
        if given is not None:
            before = len(self.problems)
            given = check.value(_NUMBER, given, (*keys, "number"))
            if len(self.problems) > before:
                return None
        elif self._closed:
            blanks = (n for n, card in self.cards.items() if card.extra and n not in self._given)
            given = self._named(name) or min(blanks, default=max(self.cards, default=0) + 1)
        self._last = number = given or self._last + 1
        if number in self._given:
            fault = f"card {number} is already on line {self._given[number].line}"
            check.fault((*keys, "number"), fault, "renumber one of them")
            return None
        self._given[number] = check.source.place(*keys)
        return number

    def _take(
        self, number: int, given: dict[str, Any], keys: KeyPath, check: Checker, origin: str | None
    ) -> bool:
        old, place = self.cards.get(number), check.source.place(*keys)
        if old and not old.extra:
            if number in self._made:
                values = _remade(old.values, given, keys, check)
            else:
                values = _patched(self.file.fields, old.values, given, keys, check)
            if values != old.values:
                before, after = leaves(old.values), leaves(values)
                # A figure that has been changed is no longer the rulebook's.
                stated = {p: s for p, s in old.stated.items() if before.get(p) == after.get(p)}
                self.cards[number] = Card(number, values, stated, place, origin=origin)
        elif self._made and not self.file.fields and given:
            remedy = "add a row to its table, or a stat block, instead"
            check.fault(keys, "this deck's cards are made from other files", remedy)
            return False
        else:
            values = check.record(self.file.fields, given, keys)
            self.cards[number] = Card(number, values, {}, place, origin=origin)
        return True

    def _state(self, number: int, stated: Any, keys: KeyPath, check: Checker) -> None:
        if not isinstance(stated, dict):
            check.wrong((*keys, "stated"), stated, "write it like {damage: The section's name}")
        elif stated:
            card = self.cards[number]
            paths = leaves(card.values)
            for path in stated:
                if path not in paths and path not in self.file.fields:
                    fault = f"stated names {path!r}, which is not on this card"
                    check.fault((*keys, "stated", path), fault, suggestion(path, paths))
            sections = {path: str(section) for path, section in stated.items()}
            self.cards[number] = replace(card, stated=card.stated | sections)


def _made_cards(
    file: DeckFile, source: Source, game: "Game"
) -> Iterator[tuple[dict[str, Any], Place]]:
    for name in file.rows_of:
        table = game.table(name, source.place("rows_of"))
        for row in table.rows:
            yield {"table": name, **table.row_data(row)}, row.place
    if file.stat_blocks:
        for sheet in game.selected(file.stat_blocks, source.place("stat_blocks")):
            data = sheet.as_data()
            del data["secret"]
            yield data, sheet.figures.place


def _patched(
    fields: Mapping[str, Field],
    old: dict[str, Any],
    given: dict[str, Any],
    keys: KeyPath,
    check: Checker,
) -> dict[str, Any]:
    """Records are changed key by key. `null` takes a value away."""
    values = dict(old)
    for name, key in check.matched(spellings(fields), given, keys)[0].items():
        field, value = fields[name], given[key]
        if field.fields and isinstance(value, dict) and isinstance(old.get(name), dict):
            values[name] = _patched(field.fields, old[name], value, (*keys, key), check)
        else:
            values.pop(name, None)
            values |= check.record({name: field}, {key: value}, keys)
    return {name: values[name] for name in fields if name in values}


def _remade(old: Any, given: Any, keys: KeyPath, check: Checker) -> Any:
    """Changes a card that has no fields to check against, and marks what is changed."""
    if not isinstance(given, dict) or not isinstance(old, dict | list):
        return given
    values = dict(old) if isinstance(old, dict) else {str(i): item for i, item in enumerate(old)}
    for name, key in check.matched(dict.fromkeys(values, ()), given, keys)[0].items():
        before, values[name] = values[name], _remade(values[name], given[key], (*keys, key), check)
        if values[name] != before and isinstance(values.get("marks"), dict):
            values["marks"] = values["marks"] | {name: "house"}
    return values if isinstance(old, dict) else list(values.values())
