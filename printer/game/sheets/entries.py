"""Reads one of a sheet's lists, in any of the ways people write them, against its catalogues."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from printer.core.problems import near_miss, suggestion
from printer.files.counts import name_and_count
from printer.files.fields import Checker, Field, spellings
from printer.files.names import match_key, name_keys
from printer.files.yaml_files import KeyPath
from printer.game.formulas.figures import Figures, Rows
from printer.game.icons.library import IconLibrary
from printer.game.sheets.kind import Calculations, ListFile, ParsedRules, catalogue_columns
from printer.game.sheets.reconstructed import Reconstructed
from printer.game.tables import Table

MOST_ENTRIES = 1000


@dataclass(frozen=True)
class _TypedEntry:
    """An entry as its file gives it."""

    name: str
    values: dict[str, Any]
    keys: KeyPath


@dataclass(frozen=True)
class ListReader:
    """Reads the entries of one list. `tables` are its catalogues."""

    name: str
    file: ListFile
    rules: ParsedRules
    tables: list[Table]
    sheet: Figures
    icons: IconLibrary

    @cached_property
    def _names(self) -> dict[str, str]:
        """Each name in the catalogues, by that name in small letters."""
        names: dict[str, str] = {}
        for table in self.tables:
            names |= {row.name.casefold(): row.name for row in table.rows}
        return names

    @cached_property
    def _fields(self) -> dict[str, Field]:
        """All that can be typed for an entry of any of the catalogues."""
        return entry_fields(self.file, self.tables)

    def entries(
        self, value: Any, keys: KeyPath, check: Checker, ours: Reconstructed
    ) -> list[Figures]:
        """The entries in what a file has at `keys`."""
        typed = list(self._typed(value, keys, check))
        most = 1 if self.file.single else MOST_ENTRIES
        if len(typed) > most:
            check.fault(keys, f"{self.name} has {len(typed)} entries", f"give at most {most}")
            return []
        entries: list[Figures] = []
        for each in typed:
            made = self._made_with_icon(each, check)
            if made and (self.file.unique or self.file.every):
                twin = Rows(entries).find(made[0].name)
                if twin:
                    fault = f"{twin.name} is already on line {twin.place.line}"
                    check.fault(each.keys, fault, "keep one of them")
            for entry in made:
                self._mark(entry, each, check, ours)
                entry.typed = check.source.path, each.keys, each.values
            entries += made
        return entries

    def as_typed(self, value: Any, keys: KeyPath, check: Checker) -> list[Figures]:
        """The same entries with only their names and what was typed, even those that are wrong."""
        entries = []
        for each in self._typed(value, keys, check):
            typed = check.source.path, each.keys, each.values
            entries.append(Figures(str(each.name), check.source.place(*each.keys), {}, typed=typed))
        return entries

    def _mark(
        self, entry: Figures, typed: _TypedEntry, check: Checker, ours: Reconstructed
    ) -> None:
        """A catalogue's figures keep their own marks, so only what is typed is marked."""
        given = set(map(match_key, typed.values))
        mark = "house" if check.source.changed_within(*typed.keys) else "reconstructed"
        for name, others in {"name": (), **spellings(self._fields)}.items():
            is_typed = name == "name" or not given.isdisjoint(map(match_key, (name, *others)))
            if is_typed and ours.covers(self.name, entry.name, name):
                entry.marks[name] = mark

    def with_given(self, entries: list[Figures], texts: list[str], check: Checker) -> list[Figures]:
        """The typed entries, and then those that the game gives, with no name twice."""
        entries = list(entries)
        for text in texts:
            given = self.from_text(text, ())
            twin = Rows(entries).find(given.name)
            if twin is None:
                entries += self._made(given, check)
                continue
            for key, value in given.values.items():
                if twin.values.get(key) is None:
                    twin.values[key] = value
        return entries

    def completed(self, entries: list[Figures], check: Checker) -> Rows:
        """The whole list. With `every`, it has each row of its catalogues, typed or not."""
        given = Rows(entries)
        if not self.file.every:
            return given
        every = []
        for table in self.tables:
            for row in table.rows:
                untyped = _TypedEntry(row.name, {}, ())
                every.append(given.find(row.name) or self._entry(untyped, table, row, check))
        return Rows(every)

    def _typed(self, value: Any, keys: KeyPath, check: Checker) -> Iterator[_TypedEntry]:
        if isinstance(value, list):
            yield from self._from_list(value, keys, check)
        elif isinstance(value, dict):
            yield from self._from_keys(value, keys, check)
        elif value not in (None, ""):
            yield self.from_text(str(value), keys)

    def _from_list(self, items: list[Any], keys: KeyPath, check: Checker) -> Iterator[_TypedEntry]:
        index = 0
        while index < len(items):
            # In [Sword, Long], YAML sees two names where the user means one.
            joined = ", ".join(map(str, items[index : index + 2]))
            if index + 1 < len(items) and joined.casefold() in self._names:
                yield _TypedEntry(joined, {}, (*keys, index))
                index += 2
            else:
                yield from self._typed(items[index], (*keys, index), check)
                index += 1

    def _from_keys(
        self, given: dict[str, Any], keys: KeyPath, check: Checker
    ) -> Iterator[_TypedEntry]:
        """One entry if it has a `name`, and else an entry under each key."""
        name_key = next((key for key in given if match_key(key) == "name"), None)
        if name_key:
            name = check.value(Field(type="text"), given[name_key], (*keys, name_key))
            rest = {key: item for key, item in given.items() if key != name_key}
            yield _TypedEntry(name, rest, keys)
            return
        for name, item in given.items():
            at = (*keys, name)
            if item is None or isinstance(item, dict):
                yield _TypedEntry(name, item or {}, at)
            elif self.file.shorthand and name not in self._fields:
                yield _TypedEntry(name, {self.file.shorthand: item}, at)
            else:
                remedy = "write each entry as a name, or as {name: …, figure: value}"
                check.fault(at, f"an entry of {self.name} has no name, at {name!r}", remedy)

    def from_text(self, text: str, keys: KeyPath) -> _TypedEntry:
        """Read `Rope x2` as a quantity, and `Guns 3` as a level, where the list has such things."""
        if any(text in table.rows for table in self.tables):
            return _TypedEntry(text, {}, keys)
        more = self._bracketed(text)
        if more:
            typed = self.from_text(text[: text.rindex("(")].strip(), keys)
            return _TypedEntry(typed.name, typed.values | more, keys)
        name, count = name_and_count(text)
        if count is not None and "quantity" in self.file.fields:
            return _TypedEntry(name, {"quantity": count}, keys)
        rated = re.fullmatch(r"(.+?):?\s+([-+]?\d{1,9})", text)
        if rated and self.file.shorthand not in (None, "quantity"):
            return _TypedEntry(rated[1], {str(self.file.shorthand): int(rated[2])}, keys)
        return _TypedEntry(text, {}, keys)

    def _bracketed(self, text: str) -> dict[str, str]:
        """`Bow 7 (sst 9)` gives more figures, where a cell has room only for text."""
        inside = re.fullmatch(r".+\(([^()]+)\)", text)
        if not inside:
            return {}
        known, figures = set(map(match_key, self._fields)), {}
        for part in inside[1].split(","):
            pair = re.fullmatch(r"\s*([\w-]+):?\s+(.+?)\s*", part)
            if not pair or match_key(pair[1]) not in known:
                return {}
            figures[pair[1]] = pair[2]
        return figures

    def _made_with_icon(self, typed: _TypedEntry, check: Checker) -> list[Figures]:
        """Any entry may name its icon, unless its list has a figure called that."""
        if "icon" not in typed.values or "icon" in self._fields:
            return self._made(typed, check)
        rest = dict(typed.values)
        icon = str(rest.pop("icon"))
        with check.run.gathering():
            self.icons.check(icon, check.source.place(*typed.keys, "icon"))
        made = self._made(replace(typed, values=rest), check)
        for entry in made:
            entry.icon = icon
        return made

    def _made(self, typed: _TypedEntry, check: Checker) -> list[Figures]:
        """One entry for each catalogue that the name is in: a dagger is held, and thrown."""
        found = []
        for table in self.tables:
            row = table.rows.find(typed.name)
            if row:
                found.append((table, row))
        fields = entry_fields(self.file, [table for table, _ in found] or self.tables)
        errors_before = len(check.run.errors)
        given = _given(typed, fields, check)
        if len(check.run.errors) > errors_before:
            return []
        if found:
            return [self._entry(typed, table, row, check) for table, row in found]
        if not self.tables:
            return [self._entry(typed, None, None, check)]
        return [self._entry(typed, home, None, check) for home in self._homes(typed, given, check)]

    def _needs(self, table: Table) -> list[str]:
        """The figures that an entry must give, to count as one of a catalogue's."""
        if self.file.needs is not None:
            return self.file.needs
        needs = []
        for name, column in catalogue_columns(table.file).items():
            if not (column.optional or column.has_default or column.formula):
                needs.append(name)
        return needs

    def _homes(self, typed: _TypedEntry, given: set[str], check: Checker) -> list[Table]:
        """The catalogues that a name outside them all has been given the figures for."""
        fault = f"{typed.name!r} is not among the game's {self.name.replace('_', ' ')}"
        if self.file.every or (self.file.single and not given):
            check.fault(typed.keys, fault, suggestion(typed.name, self._names.values()))
            return []

        def misfit(table: Table) -> tuple[int, int]:
            return -len(given & set(table.file.columns)), len(set(self._needs(table)) - given)

        ranked = sorted(self.tables, key=misfit)
        homes: list[Table] = []
        unplaced = given - {*self.file.fields, *self.file.derived}
        for table in ranked:
            is_wanted = not homes or unplaced & set(table.file.columns)
            if is_wanted and given.issuperset(self._needs(table)):
                homes.append(table)
                unplaced -= set(table.file.columns)
        if homes and not unplaced:
            return homes

        nearest = next((each for each in ranked if unplaced & set(each.file.columns)), ranked[0])
        lacking = [name for name in self._needs(nearest) if name not in given]
        remedy = f"give its {', '.join(lacking)}"
        meant = self._misspelt(typed.name)
        if meant:
            check.fault(typed.keys, fault, f"did you mean {meant!r}? If not, {remedy}")
        elif self.file.lenient:
            check.run.report(check.source.place(*typed.keys), fault, remedy, "warning")
            return [nearest]
        else:
            check.fault(typed.keys, fault, remedy)
        return []

    def _misspelt(self, name: str) -> str | None:
        """The catalogue's name that a name is close to. `Sword, Long` is also `Long Sword`."""
        names = {" ".join(each.split(", ")[::-1]): each for each in self._names.values()}
        names |= {each: each for each in self._names.values()}
        close = near_miss(name, names, 0.8 if self.file.lenient else 0.6)
        return names[close] if close else None

    def _entry(
        self, typed: _TypedEntry, table: Table | None, row: Figures | None, check: Checker
    ) -> Figures:
        """An entry of one catalogue. The other catalogues' figures are blank in it."""
        own = entry_fields(self.file, [table] if table else [])
        fields = self._fields | own
        checked = check.record(fields, typed.values, typed.keys)
        given = _given(typed, fields, check)
        name = row.name if row else typed.name
        values: dict[str, Any] = {"name": name, "catalogue": table and table.name}
        values["source"] = row and row.get("source")
        values |= {key: checked.get(key) if key in own else None for key in self._fields}
        place, keys = check.source.place(*typed.keys), row.keys if row else name_keys(name)
        entry = Figures(name, place, values, self.rules.derived, outer=self.sheet, keys=keys)
        if table and row:
            entry.icon = row.icon
            _fill_from_row(entry, row, catalogue_columns(table.file), given)
        elif table:
            entry.icon = table.file.icon
        entry.marks |= {key: "typed" for key in given if overrides_formula(self.file, key)}
        return entry


def _given(typed: _TypedEntry, fields: dict[str, Field], check: Checker) -> set[str]:
    """The names of the figures that an entry gives a value for."""
    keys, _ = check.matched(spellings(fields), typed.values, typed.keys)
    return {name for name, key in keys.items() if typed.values[key] is not None}


def _fill_from_row(entry: Figures, row: Figures, columns: Iterable[str], given: set[str]) -> None:
    """Take what was not typed from the catalogue, and mark what was typed over it."""
    for key in columns:
        if key not in given:
            entry.values[key] = row.get(key)
            if key in row.sheet_rules:
                entry.rules = {**entry.rules, key: row.sheet_rules[key]}
            if key in row.marks:
                entry.marks[key] = row.marks[key]
        elif row.get(key) not in (None, entry.values[key]):
            entry.marks[key] = "typed"


def entry_fields(file: ListFile, tables: list[Table]) -> dict[str, Field]:
    """Everything that can be typed for an entry of these catalogues."""
    columns: dict[str, Field] = {}
    for table in tables:
        columns |= table.overridable
    derived = {name: each for name, each in file.derived.items() if not each.hidden}
    return {**columns, **file.fields, **derived}


def overrides_formula(sums: Calculations, name: str) -> bool:
    """Whether typing this figure sets the game's own formula aside."""
    derived = sums.derived.get(name)
    return bool(derived and derived.formula is not None and not derived.estimate)
