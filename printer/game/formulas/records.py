"""Lets a formula read a row of anyone's file, where case is loose and numbers may be text."""

import json
import math
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import chain
from typing import Any

from printer.core.problems import Place
from printer.files.names import match_key
from printer.files.nested import as_lead, part_of, readable, run_in
from printer.files.yaml_files import plain_value
from printer.game.formulas.arithmetic import FormulaError, as_number, exact, format_value
from printer.game.formulas.figures import Rule, read_rule
from printer.game.formulas.formula import Evaluator, Scope
from printer.game.formulas.time_limit import time_limit

_FLAGS = {"yes": True, "no": False}
_FIGURE = re.compile(r"(?P<figure>\d{1,9}) *(?P<remark>\(.*|[,;] .*)?", re.DOTALL)
_FRACTION = re.compile(r"\d{1,9}/[1-9]\d{0,8}")
# A table whose cells all have this many letters or fewer is centred.
_LONGEST_FIGURE = 4


class Word(str, Scope):
    """Text that matches in any case. An object is one too, and keeps its parts."""

    parts: Any = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and self.casefold() == other.casefold()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.casefold())

    def __contains__(self, other: object) -> bool:
        return format_value(other).casefold() in self.casefold()

    def read(self, name: Any) -> tuple[Any, bool]:
        if self.parts is None:
            return (self if name == "name" else None), False
        return for_formula(part_of(self.parts, format_value(name))), False


def for_formula(value: Any) -> Any:
    """A file's value as a formula reads it: an exact number, a flag, a `Word` or a list."""
    if isinstance(value, Word):
        return value
    if isinstance(value, list):
        return [for_formula(item) for item in value]
    if isinstance(value, dict):
        if not value:
            return None
        word = Word(readable(part_of(value, "name") or value))
        word.parts = value
        return word
    if isinstance(value, str):
        return _from_text(value.strip())
    return exact(value)


def _from_text(text: str) -> Any:
    if _FRACTION.fullmatch(text):
        return exact(Fraction(text))
    if text.lower() in _FLAGS:
        return _FLAGS[text.lower()]
    # As in 0,5.
    value = plain_value(re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", text))
    return Word(text) if isinstance(value, str) else exact(value)


def plain(value: Any) -> Any:
    """What a formula gave, as a file would hold it."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Word):
        return str(value) if value.parts is None else value.parts
    return format_value(value) if isinstance(value, Fraction) else value


def _split(text: Any, mark: Any) -> list[Word] | None:
    if text is None:
        return None
    # With no mark, it is split at its spaces.
    return [Word(part.strip()) for part in format_value(text).split(str(mark) or None)]


def _listed(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [item for item in value if item is not None]
    return [] if value is None else [value]


def pairs_of(items: list[Any]) -> list[dict[str, Any]]:
    """A `name` and a `value` for each key of each object, or for each object that has a name."""
    pairs = []
    for item in items:
        if not isinstance(item, dict):
            pairs.append({"name": item, "value": None})
        elif part_of(item, "name"):
            others = [each for key, each in item.items() if match_key(key) != "name"]
            pairs.append({"name": part_of(item, "name"), "value": next(iter(others), None)})
        else:
            pairs += [{"name": key, "value": each} for key, each in item.items()]
    return pairs


def _figure(text: Any) -> Any:
    """The 16 of `16 (mail)`. Where the words change the number, as in `5 + level`, all of it."""
    found = _FIGURE.fullmatch(readable(plain(text)))
    return int(found["figure"]) if found else text


def _remark(text: Any) -> str | None:
    """What `figure` leaves: the `mail` of `16 (mail)`."""
    found = _FIGURE.fullmatch(readable(plain(text)))
    if not found or not found["remark"]:
        return None
    # Its brackets go, if they are round all of it or round its first clause.
    return re.sub(r"^\(([^()]*)\)$|^\(([^()]*)\)(?=[,;])", r"\1\2", found["remark"].lstrip(",; "))


def _bonus(value: Any) -> Any:
    """A number with its sign, even if it is 0. Words stay as they are."""
    if not isinstance(value, int | Fraction):
        return value
    return Word(f"+{format_value(value)}" if value >= 0 else format_value(value))


def _roll(count: Any, sides: Any, bonus: Any) -> str | None:
    """Dice after their average, as in `8 (2d6 + 1)`."""
    if None in (count, sides, bonus):
        return None
    average = math.floor(as_number(count) * (as_number(sides) + 1) / 2 + as_number(bonus))
    dice = f"{count}d{sides}"
    if bonus:
        sign = "+" if bonus > 0 else "−"
        dice += f" {sign} {abs(bonus)}"
    return f"{max(average, 1)} ({dice})"


def _lead(name: Any, text: Any) -> Any:
    """Text with a name run in before it, in bold."""
    if name is None or text is None:
        return name or text
    return run_in(as_lead(format_value(name)), format_value(text))


def _parsed(text: Any) -> Any:
    """What some JSON stands for, where a program has kept it as text."""
    if not isinstance(text, str):
        return text
    try:
        return for_formula(json.loads(text))
    except ValueError:
        raise FormulaError(f"{text[:40]!r} is not JSON") from None


def markdown_table(rows: list[Any]) -> str:
    """A table whose first row is its head. Short rows are filled out, so that it stays one."""
    table = [_cells_of(row) for row in rows]
    width = max(map(len, table), default=0)
    if not width:
        return ""
    is_all_figures = all(len(cell) <= _LONGEST_FIGURE for cell in chain.from_iterable(table))
    alignment = ":-:" if is_all_figures else "-"
    table.insert(1, [alignment] * width)
    lines = []
    for cells in table:
        padding = [""] * (width - len(cells))
        lines.append("| " + " | ".join(cells + padding) + " |")
    return "\n".join(lines)


def _cells_of(row: Any) -> list[str]:
    values = row if isinstance(row, list) else [row]
    return [readable(value).replace("|", "\\|").replace("\n", "<br>") for value in values]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "split": _split,
    "number": lambda text: for_formula(None if text is None else format_value(text)),
    "readable": lambda value: readable(plain(value)) or None,
    "paragraphs": lambda value: readable(plain(value), paragraphs=True) or None,
    "listed": _listed,
    "parsed": _parsed,
    "pairs": lambda value: for_formula(pairs_of(plain(_listed(value)))),
    "figure": _figure,
    "remark": _remark,
    "bonus": _bonus,
    "roll": _roll,
    "lead": _lead,
    "table": lambda rows: markdown_table(plain(_listed(rows))) or None,
}


def record_rule(name: str, text: str, place: Place) -> Rule:
    """Read a formula that is about a record, and so may use the functions above."""
    return read_rule(name, text, place, functions=(*FUNCTIONS,))


class _RecordEvaluator(Evaluator):
    """Takes a part that cannot be had as unknown, since records differ in their shape."""

    def _part(self, whole: Any, key: Any) -> Any:
        is_item = isinstance(whole, list) and isinstance(key, int)
        if is_item or isinstance(whole, Scope | dict):
            return super()._part(whole, key)
        return None


def evaluate_on(
    rule: Rule, record: Mapping[str, Any], named: Mapping[str, Any] | None = None
) -> Any:
    """Work out a formula for a record. A key that it lacks is not known.

    `named` holds values that are ready for formulas, and they hide keys of the same names.
    """

    def resolve(name: str) -> tuple[Any, bool]:
        if named and name in named:
            return named[name], False
        return for_formula(part_of(record, name)), False

    try:
        with time_limit(rule.place, f"the formula for {rule.name}"):
            return _RecordEvaluator(resolve, FUNCTIONS).value(rule.formula.tree)
    except FormulaError as error:
        raise rule.refusal(error) from None
