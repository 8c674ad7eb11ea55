"""Named figures, some given and some worked out when first asked for, and lists of them."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from printer.core.problems import InputError, Place, refusal, suggestion
from printer.core.run import Run
from printer.files.names import match_key
from printer.game.formulas.arithmetic import FormulaError, as_decimal, format_value
from printer.game.formulas.explain import explain_formula
from printer.game.formulas.formula import (
    Evaluator,
    Formula,
    Scope,
    evaluate,
    parse,
    sentence_as_formula,
    sentence_formulas,
)
from printer.game.formulas.time_limit import time_limit

# A mark says why a figure is not simply the rulebook's: typed, estimate, reconstructed,
# recovered, house or lost. "stated" singles one out among reconstructed ones.
_MADE_UP = ("estimate", "reconstructed")


@dataclass(frozen=True)
class Rule:
    """A formula, with what to call it and where it was written."""

    name: str
    formula: Formula
    place: Place
    mark: str | None = None

    def refusal(self, error: FormulaError) -> InputError:
        """The error for a fault in this formula, at the place where it was written."""
        fault = f"the formula for {self.name} ({self.formula.text}): {error.fault}"
        return refusal(self.place, fault, error.remedy)


def read_rule(
    name: str, text: str, place: Place, mark: str | None = None, functions: tuple[str, ...] = ()
) -> Rule:
    """Parse a formula that a file gives, or refuse it at its place."""
    try:
        return Rule(name, parse(text, functions), place, mark)
    except FormulaError as error:
        fault = f"the formula for {name} ({text[:80]}): {error.fault}"
        raise refusal(place, fault, error.remedy) from None


def sentence_rules(name: str, text: str, place: Place) -> list[Rule]:
    """A rule for each `{formula}` in a text."""
    try:
        pieces = sentence_formulas(text)
    except FormulaError as error:
        raise _sentence_refusal(text, place, error) from None
    return [Rule(name, piece, place) for piece in pieces if isinstance(piece, Formula)]


def whole_sentence_rule(name: str, text: str, place: Place) -> Rule:
    """One rule whose value is a text, with each `{formula}` in it filled in."""
    try:
        return Rule(name, sentence_as_formula(text), place)
    except FormulaError as error:
        raise _sentence_refusal(text, place, error) from None


def _sentence_refusal(text: str, place: Place, error: FormulaError) -> InputError:
    return refusal(place, f"a formula in {text!r}: {error.fault}", error.remedy)


def check_names(rules: Iterable[Rule], known: Iterable[str], run: Run) -> None:
    """Report each unknown name, even in a branch that no sheet has taken yet."""
    names = list(known)
    for rule in rules:
        for name in sorted(rule.formula.names.difference(names)):
            error = FormulaError(f"nothing is called {name!r}", suggestion(name, names))
            run.take(rule.refusal(error).problems)


def check_cycles(rules: Mapping[str, Rule], run: Run) -> None:
    """Report formulas that depend on one another in a circle."""
    needs = {name: sorted(rule.formula.names.intersection(rules)) for name, rule in rules.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        chain = error.args[1][::-1]
        run.take(rules[chain[0]].refusal(_cycle(chain)).problems)


def _cycle(chain: list[str]) -> FormulaError:
    return FormulaError(f"it depends on itself, in a cycle: {' → '.join(chain)}", "break the cycle")


class _CycleError(Exception):
    """Gathers the names on its way back up to the figure that was asked for twice."""

    def __init__(self, start: "Figures", name: str) -> None:
        self.start = start
        self.chain = [name]


@dataclass(eq=False)
class Figures(Scope):
    """A table's row, a sheet, or an entry in one of its lists."""

    name: str
    place: Place
    values: dict[str, Any]
    rules: Mapping[str, Rule] = field(default_factory=dict)
    marks: dict[str, str] = field(default_factory=dict)
    # Where names that are not its own are looked up.
    outer: "Figures | None" = None
    keys: set[str] = field(default_factory=set)
    # Whether its texts may hold formulas in braces, as a table's do. A user's typing never does.
    has_formulas: bool = False
    icon: str | None = None
    # For an entry of a list: its file, its keys there, and the figures typed for it.
    typed: tuple[Path, tuple[str | int, ...], dict[str, Any]] | None = None
    # For a table's row: the cells that are worked out for each sheet's entry of its name.
    sheet_rules: dict[str, Rule] = field(default_factory=dict)
    _worked: dict[str, Any] = field(default_factory=dict)
    # What each thread is working out. Two may work out one figure, and get the same answer.
    _busy: set[tuple[int, str]] = field(default_factory=set)

    def __str__(self) -> str:
        return self.name

    def names(self) -> list[str]:
        """The names of all its figures, given or worked out."""
        return list(dict.fromkeys([*self.values, *self.rules]))

    def get(self, name: str) -> Any:
        """A figure's value. One that is given wins over its formula."""
        value = self.values.get(name)
        if value is None and name in self.rules:
            if name not in self._worked:
                self._worked[name] = self._work_out(name)
            return self._worked[name]
        if self.has_formulas and isinstance(value, str):
            return self.sentence(value, self.place)
        return value

    def forget(self) -> None:
        """Have its figures worked out afresh, since something that they read has changed."""
        self._worked.clear()

    def read(self, name: Any) -> tuple[Any, bool]:
        if name not in self.values and name not in self.rules:
            raise FormulaError(f"{self.name} has no {name!r}", suggestion(name, self.names()))
        return self.get(name), self.marks.get(name) in _MADE_UP

    def resolve(self, name: str) -> tuple[Any, bool]:
        """What a name means in a formula: one of its own figures, or else one of `outer`'s."""
        is_own = name in self.values or name in self.rules
        if self.outer and not is_own:
            return self.outer.resolve(name)
        return self.read(name)

    def evaluate(self, rule: Rule) -> tuple[Any, bool]:
        """A rule's value for these figures, and whether it rests on one that is made up."""
        try:
            with time_limit(rule.place, f"the formula for {rule.name}"):
                return evaluate(rule.formula, self.resolve)
        except FormulaError as error:
            raise rule.refusal(error) from None
        except RecursionError:
            raise rule.refusal(FormulaError("its chain of formulas is too long")) from None

    def sentence(self, text: str, place: Place) -> str:
        """A text with the value of each `{formula}` in it."""
        if "{" not in text:
            return text
        try:
            with time_limit(place, "a formula"):
                return Evaluator(self.resolve).sentence(text)
        except FormulaError as error:
            raise _sentence_refusal(text, place, error) from None
        except RecursionError:
            raise refusal(place, f"{text!r} depends on itself", "break the cycle") from None

    def _work_out(self, name: str) -> Any:
        rule, task = self.rules[name], (threading.get_ident(), name)
        if task in self._busy:
            raise _CycleError(self, name)
        self._busy.add(task)
        try:
            value, estimated = self.evaluate(rule)
        except _CycleError as cycle:
            cycle.chain.append(name)
            if cycle.start is self and cycle.chain[0] == name:
                raise rule.refusal(_cycle(cycle.chain[::-1])) from None
            raise
        finally:
            self._busy.discard(task)
        mark = "estimate" if estimated else rule.mark
        if mark and value is not None:
            self.marks[name] = mark
        return value

    def explain(self, name: str) -> str:
        """What follows the name in `EDP = 2 × 8 + 9 = 25`."""
        result = format_value(self.get(name))
        if self.values.get(name) is not None or name not in self.rules:
            return result
        steps = explain_formula(self.rules[name].formula, Evaluator(self.resolve))
        return result if steps == result else f"{steps} = {result}"

    def as_data(self, names: Iterable[str] | None = None) -> dict[str, Any]:
        """Plain values for a template or for JSON, with `marks`."""
        if names is None:
            names = self.names()
        data = {name: plain_data(self.get(name)) for name in names}
        marks = {name: self.marks[name] for name in data if name in self.marks}
        if self.icon:
            data["icon"] = self.icon
        data["marks"] = marks
        return data


class Rows(Scope):
    """Figures in order, found by name, or by a number that lies in their range."""

    def __init__(
        self, rows: Iterable[Figures], ranged_by: str | None = None, dice: str | None = None
    ) -> None:
        self.rows = list(rows)
        self.dice = dice
        self.ranged_by = ranged_by
        self._index: dict[str, Figures] = {}
        # What is indexed later wins: an earlier row over a later, and a name over an alias.
        for row in reversed(self.rows):
            self._index.update(dict.fromkeys(row.keys, row))
        for row in reversed(self.rows):
            self._index[match_key(row.name)] = row
        for row in reversed(self.rows):
            self._index[row.name.casefold()] = row

    def __iter__(self) -> Iterator[Figures]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, name: object) -> bool:
        return self.find(name) is not None

    def __str__(self) -> str:
        return ", ".join(row.name for row in self.rows)

    def find(self, key: Any) -> Figures | None:
        """The row for a name or a number, if there is one."""
        if not isinstance(key, int | Fraction):
            name = str(key)
            return self._index.get(name.casefold()) or self._index.get(match_key(name) or name)
        for row in self.rows:
            if self.ranged_by and row.values[self.ranged_by]:
                first, last = row.values[self.ranged_by]
                if first <= key and (last is None or key <= last):
                    return row
            elif row.name == format_value(key):
                return row
        return None

    def read(self, name: Any) -> tuple[Any, bool]:
        return self.find(name), False


def plain_data(value: Any) -> Any:
    """A formula's value as a template or JSON takes it. A row is given by its name."""
    if isinstance(value, Fraction):
        return as_decimal(value)
    if isinstance(value, list | Rows):
        return [plain_data(item) for item in value]
    if isinstance(value, dict):
        return {key: plain_data(item) for key, item in value.items()}
    return value if value is None or isinstance(value, int | Decimal) else str(value)
