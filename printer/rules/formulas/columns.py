"""Makes new columns from a file's own, for `--column`, the key `columns`, and mappings."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

import pydantic

from printer.inputs import note, reading
from printer.problems import Place, Problems, suggestion
from printer.rules.formulas import records
from printer.rules.formulas.arithmetic import format_value
from printer.rules.formulas.figures import Rule, read_rule
from printer.rules.reading.names import match_key
from printer.rules.reading.nested import part_of, readable
from printer.rules.reading.spreadsheet import Spreadsheet
from printer.rules.reading.validation import Model, Text

# Without any of these, it can only be the name of a column.
_SIGNS_OF_FORMULA = re.compile(r"""[(\[+*/<>='"]| (if|and|or|in) """)


class Each(Model):
    """A list, made from the entries of another."""

    each: Text
    where: Text | None = None
    # For entries that are objects: the keys that each is given.
    columns: dict[str, Text] = pydantic.Field(default_factory=dict)
    # For entries that are lines: what parts them, and the text to make of each, by its first part.
    # One that is null cannot be drawn.
    split: Text = "|"
    lines: dict[str, Text | None] = pydantic.Field(default_factory=dict)
    # The kinds of line that share one, where several come together.
    run_in: list[Text] = pydantic.Field(default_factory=list)


class ColumnMap:
    """Each new column comes from a column, a path such as `school.name`, or a formula."""

    def __init__(
        self, columns: Mapping[str, str | Each], omit: Iterable[str], place: Place
    ) -> None:
        self.columns, self.place = dict(columns), place
        self._places = dict.fromkeys(columns, place)
        self.omit = dict.fromkeys(omit, place)
        # What each was made from, as match keys.
        self.used: set[str] = set()
        self._unknown: dict[str, Place] = {}

    def with_flags(self) -> "ColumnMap":
        """The command line has the last word."""
        self.columns |= dict(reading().columns)
        self._places |= dict.fromkeys(dict(reading().columns), Place("--column"))
        self.omit |= dict.fromkeys(reading().omit, Place("--omit"))
        return self

    @property
    def named(self) -> list[str]:
        """The columns that the file should have."""
        return [*(each for each in self.columns.values() if isinstance(each, str)), *self.omit]

    def leaves_out(self, column: str) -> bool:
        return match_key(column) in self.used or match_key(column) in map(match_key, self.omit)

    def made_from(self, record: dict[str, Any], at: Place) -> dict[str, Any]:
        made: dict[str, Any] = {}
        for name, source in self.columns.items():
            if isinstance(source, Each):
                made[name] = self._each(name, source, record, made, at)
            else:
                made[name] = self._value(name, source, record, at)
        return made

    def _value(self, name: str, source: str, record: dict[str, Any], at: Place) -> Any:
        keys = set(map(match_key, record))
        if (match_key(source) in keys and not re.search(r"[\['\"]", source)) or source in record:
            self.used.add(match_key(source))
            return part_of(record, source)
        if _SIGNS_OF_FORMULA.search(source):
            rule = self._rule(name, source)
            for each in rule.formula.names:
                self._asked_for(each, name)
            return records.plain(records.evaluate_on(replace(rule, place=at), record))
        path = source.split(".")
        self._asked_for(path[0], name)
        value: Any = record
        for part in path:
            value = part_of(value, part)
        return value

    def _asked_for(self, column: str, name: str) -> None:
        self.used.add(match_key(column))
        self._unknown.setdefault(column, self._places[name])

    def _rule(self, name: str, text: str) -> Rule:
        return read_rule(name, text, self._places[name], functions=(*records.FUNCTIONS,))

    def _each(
        self, name: str, each: Each, record: dict[str, Any], made: dict[str, Any], at: Place
    ) -> list[Any]:
        entries = self._value(name, each.each, record, at) or []
        entries = entries if isinstance(entries, list) else [entries]
        if each.lines:
            runs = groupby(
                map(readable, entries), lambda line: line.partition(each.split)[0].strip()
            )
            return [
                (" " if kind in each.run_in else "\n").join(
                    self._line(name, each, line, made, at) for line in lines
                )
                for kind, lines in runs
            ]
        entries = [entry if isinstance(entry, dict) else {"name": entry} for entry in entries]
        if each.where:
            rule = replace(self._rule(name, each.where), place=at)
            entries = [entry for entry in entries if records.evaluate_on(rule, entry)]
        inner = ColumnMap(each.columns, (), self._places[name])
        return [inner.made_from(entry, at) if each.columns else entry for entry in entries]

    def _line(self, name: str, each: Each, line: str, made: dict[str, Any], at: Place) -> str:
        kind, *parts = map(str.strip, line.split(each.split))
        if kind not in each.lines:
            if parts:
                note(at, f"a {kind!r} line is unknown, so only its words print", "check the card")
            return " · ".join(filter(None, parts or [kind]))
        if (text := each.lines[kind]) is None:
            note(at, f"a {kind!r} line cannot be drawn, and is left out", "check the card")
            return ""
        # As text, so that `+3` and `007` print as they are.
        words = [records.Word(part) for part in parts]
        given = made | {"parts": words, "part": ["", *words, *[records.Word()] * 12]}

        def filled(found: re.Match[str]) -> str:
            value = records.evaluate_on(replace(self._rule(name, found[1]), place=at), given)
            return "" if value is None else format_value(value)

        return re.sub(r"\{((?:[^{}]|\{[^{}]*\})+)\}", filled, text)

    def check(self, columns: Collection[str], *, flags_only: bool = False) -> None:
        """Refuses any column that was named, and that the file does not have."""
        known, problems = set(map(match_key, columns)), Problems()
        for name, place in (self._unknown | self.omit).items():
            if match_key(name) not in known and not (flags_only and place == self.place):
                problems.add(place, f"there is no column {name!r}", suggestion(name, columns))
        problems.raise_errors()


def with_columns(table: Spreadsheet, columns: ColumnMap) -> Spreadsheet:
    """The table with the new columns, and without those that they came from."""
    if not columns.columns and not columns.omit:
        return table
    empty = dict.fromkeys(table.columns, "")
    made = [columns.made_from(empty | row.data, row.place()) for row in table.rows]
    columns.check(table.columns)
    new = set(map(match_key, columns.columns))
    kept = [c for c in table.columns if not columns.leaves_out(c) and match_key(c) not in new]
    rows = [
        replace(
            row,
            data={name: row.data[name] for name in kept if name in row.data}
            | {name: text for name, value in more.items() if (text := readable(value))},
        )
        for row, more in zip(table.rows, made, strict=True)
    ]
    return replace(table, columns=[*kept, *columns.columns], rows=rows)
