"""Makes new columns from a file's own, for `column`, the key `columns`, and mappings."""

import ast
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

import pydantic

from printer.core.problems import Place, field_place, suggestion
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.nested import part_of, readable, with_remark
from printer.files.spreadsheet import Spreadsheet
from printer.files.validation import Text
from printer.files.yaml_files import KeyPath
from printer.game.formulas import records
from printer.game.formulas.figures import Rule
from printer.game.formulas.formula import Formula
from printer.game.formulas.leftovers import Accounts, Use
from printer.game.formulas.typed_lines import TypedLines, texts_of_lines

# Without any of these, it can only be the name of a column.
_SIGNS_OF_FORMULA = re.compile(r"""[(\[+*/<>='"]| (if|and|or|in) """)


class Each(TypedLines):
    """A list, made from the entries of another."""

    each: Text
    """A formula for the other list."""
    where: Text | None = None
    """A formula that chooses among its entries."""
    columns: dict[str, Text] = pydantic.Field(default_factory=dict)
    """For entries that are objects, the keys that each is given."""


@dataclass
class Context:
    """What a mapping's formulas have besides a record's keys, while that record is read."""

    accounts: Accounts = field(default_factory=Accounts)
    # Its lookups, its steps and its game's tables, as formulas read them.
    named: dict[str, Any] = field(default_factory=dict)
    # The formula of each step, and the codes of each lookup.
    steps: Mapping[str, str] = field(default_factory=dict)
    codes: Mapping[str, Collection[str]] = field(default_factory=dict)


class ColumnMap:
    """Each new column comes from a column, a path such as `school.name`, or a formula."""

    def __init__(
        self, columns: Mapping[str, str | Each], omit: Iterable[str], place: Place, run: Run
    ) -> None:
        self.run = run
        self.columns, self.place = dict(columns), place
        self._places = dict.fromkeys(columns, place)
        self.omit = dict.fromkeys(omit, place)
        # What each was made from, as match keys.
        self.used: set[str] = set()
        self._unknown: dict[str, Place] = {}

    def with_flags(self) -> "ColumnMap":
        """Add what the run's `column` and `omit` say, which have the last word."""
        self.columns |= dict(self.run.columns)
        self._places |= dict.fromkeys(dict(self.run.columns), field_place("column"))
        self.omit |= dict.fromkeys(self.run.omit, field_place("omit"))
        return self

    @property
    def named(self) -> list[str]:
        """The columns that the file should have."""
        return [*(each for each in self.columns.values() if isinstance(each, str)), *self.omit]

    def leaves_out(self, column: str) -> bool:
        """Whether one of the file's columns was omitted, or has gone into a new one."""
        return match_key(column) in self.used or match_key(column) in map(match_key, self.omit)

    def made_from(
        self, record: dict[str, Any], at: Place, context: Context | None = None
    ) -> dict[str, Any]:
        """The new columns of one record."""
        self.run.stop_if_cancelled()
        made: dict[str, Any] = {}
        for name, source in self.columns.items():
            if isinstance(source, Each):
                made[name] = self._each(name, source, record, made, at, context)
            else:
                made[name] = self._value(name, source, record, at, context)
        return made

    def leftovers(
        self, record: dict[str, Any], made: dict[str, Any], context: Context, keys: KeyPath = ()
    ) -> dict[str, Any]:
        """The values of a record that are in none of the columns that were `made` from it."""
        uses = [self._use(name, record, made[name], context) for name in self.columns]
        return context.accounts.leftovers(record, uses, keys)

    def _use(self, name: str, record: dict[str, Any], made: Any, context: Context) -> Use:
        source = self.columns[name]
        texts = [source.each, *source.columns.values()] if isinstance(source, Each) else [source]
        if _is_key(texts[0], record, context) or not _is_formula(texts[0], context):
            names, is_sum = {texts[0], texts[0].split(".")[0]}, False
        else:
            formula = self._rule(name, texts[0]).formula
            names, is_sum = set(formula.names), _is_arithmetic(formula, made)
        # A step may use earlier ones, so the last is followed first.
        for step in reversed(list(context.steps)):
            if step in names:
                names |= self._rule(step, context.steps[step]).formula.names
                texts.append(context.steps[step])
        mentions = _words_in(" ".join(texts))
        codes: list[str] = []
        for lookup, its_codes in context.codes.items():
            if match_key(lookup) in mentions:
                codes += its_codes
        return Use(set(map(match_key, names)), mentions, made, codes, is_sum)

    def _value(
        self, name: str, source: str, record: dict[str, Any], at: Place, context: Context | None
    ) -> Any:
        if _is_key(source, record, context):
            self.used.add(match_key(source))
            return part_of(record, source)
        if _is_formula(source, context):
            rule = self._rule(name, source)
            for each in rule.formula.names:
                self._asked_for(each, name)
            named = context.named if context else None
            return records.plain(records.evaluate_on(replace(rule, place=at), record, named))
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
        return records.record_rule(name, text, self._places.get(name, self.place))

    def _each(
        self,
        name: str,
        each: Each,
        record: dict[str, Any],
        made: dict[str, Any],
        at: Place,
        context: Context | None,
    ) -> list[Any]:
        given = self._value(name, each.each, record, at, context) or []
        entries = given if isinstance(given, list) else [given]
        if each.lines:
            if context:
                context.accounts.settle(entries)
                made = context.named | made
            return texts_of_lines(each, entries, made, name, at, self.run)
        inner = ColumnMap(each.columns, (), self._places[name], self.run)
        chosen = []
        for item in entries:
            entry = item if isinstance(item, dict) else {"name": item}
            if item is None or not self._is_chosen(name, each, entry, at, context):
                continue
            new = inner.made_from(entry, at, context) if each.columns else entry
            if context and "text" in each.columns:
                # What is left over of an entry belongs in its own text.
                left = inner.leftovers(entry, new, context, (_holder(record, item) or name,))
                new["text"] = with_leftovers(readable(new["text"], paragraphs=True), left) or None
                context.accounts.settle(entry)
            chosen.append(new)
        return chosen

    def _is_chosen(
        self, name: str, each: Each, entry: dict[str, Any], at: Place, context: Context | None
    ) -> bool:
        if not each.where:
            return True
        rule = replace(self._rule(name, each.where), place=at)
        return bool(records.evaluate_on(rule, entry, context.named if context else None))

    def check(self, columns: Collection[str], *, flags_only: bool = False) -> None:
        """Refuses any column that was named, and that the file does not have."""
        known, step = set(map(match_key, columns)), self.run.part()
        for name, place in (self._unknown | self.omit).items():
            if match_key(name) not in known and not (flags_only and place == self.place):
                step.report(place, f"there is no column {name!r}", suggestion(name, columns))
        step.raise_errors()


def _is_key(source: str, record: dict[str, Any], context: Context | None) -> bool:
    if context and source in context.named:
        return False
    if source in record:
        return True
    return not re.search(r"[\['\"]", source) and match_key(source) in map(match_key, record)


def _is_formula(source: str, context: Context | None) -> bool:
    return bool(_SIGNS_OF_FORMULA.search(source) or (context and source in context.named))


def _is_arithmetic(formula: Formula, made: Any) -> bool:
    if isinstance(made, list | dict) or not isinstance(records.for_formula(made), int | Fraction):
        return False
    return any(isinstance(node, ast.BinOp) for node in ast.walk(formula.tree))


@lru_cache(maxsize=1024)
def _words_in(formulas: str) -> frozenset[str]:
    return frozenset(map(match_key, re.findall(r"\w+", formulas)))


def _holder(record: dict[str, Any], entry: Any) -> str | None:
    """The key of the list that an entry came from."""
    for key, value in record.items():
        if isinstance(value, list) and any(item is entry for item in value):
            return key
    return None


def with_leftovers(text: str, left: dict[str, Any]) -> str:
    """A text, and then what was left over of the object that it was made from."""
    rest = readable(left)
    return f"{text}\n{rest}".strip() if "\n" in rest else with_remark(text, rest)


def with_columns(table: Spreadsheet, columns: ColumnMap) -> Spreadsheet:
    """The table with the new columns, and without those that they came from."""
    if not columns.columns and not columns.omit:
        return table
    empty = dict.fromkeys(table.columns, "")
    made = [columns.made_from(empty | row.data, row.place()) for row in table.rows]
    columns.check(table.columns)
    new = set(map(match_key, columns.columns))
    kept = [c for c in table.columns if not columns.leaves_out(c) and match_key(c) not in new]
    rows = []
    for row, more in zip(table.rows, made, strict=True):
        cells = {name: row.data[name] for name in kept if name in row.data}
        for name, value in more.items():
            text = readable(value)
            if text:
                cells[name] = text
        rows.append(replace(row, data=cells))
    return replace(table, columns=[*kept, *columns.columns], rows=rows)
