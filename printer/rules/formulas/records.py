"""Lets a formula read a row of anyone's file, where case is loose and numbers may be text."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from printer.rules.formulas.arithmetic import FormulaError, exact, format_value
from printer.rules.formulas.figures import Rule
from printer.rules.formulas.formula import Evaluator, Scope
from printer.rules.formulas.time_limit import time_limit
from printer.rules.reading.nested import part_of, readable
from printer.rules.reading.yaml_files import plain_value

_FLAGS = {"yes": True, "no": False}
_FRACTION = re.compile(r"\d{1,9}/[1-9]\d{0,8}")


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
    if isinstance(value, Word):
        return value
    if isinstance(value, list):
        return [for_formula(item) for item in value]
    if isinstance(value, dict):
        word = Word(readable(part_of(value, "name") or value))
        word.parts = value
        return word if value else None
    if not isinstance(value, str):
        return exact(value)
    if _FRACTION.fullmatch(text := value.strip()):
        return exact(Fraction(text))
    plain = _FLAGS.get(text.lower(), plain_value(re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", text)))
    return Word(text) if isinstance(plain, str) else exact(plain)


def plain(value: Any) -> Any:
    """What a formula gave, as a file would hold it."""
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Word):
        return str(value) if value.parts is None else value.parts
    return format_value(value) if isinstance(value, Fraction) else value


def _split(text: Any, mark: Any) -> list[Word] | None:
    parts = None if text is None else format_value(text).split(str(mark) or None)
    return parts and [Word(part.strip()) for part in parts]  # type: ignore[return-value]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "split": _split,
    "number": lambda text: for_formula(None if text is None else format_value(text)),
    "readable": lambda value: readable(plain(value)) or None,
    "paragraphs": lambda value: readable(plain(value), paragraphs=True) or None,
}


def evaluate_on(rule: Rule, record: Mapping[str, Any]) -> Any:
    """A key that the record lacks is not known."""

    def resolve(name: str) -> tuple[Any, bool]:
        return for_formula(part_of(record, name)), False

    try:
        with time_limit(rule.place, f"the formula for {rule.name}"):
            return Evaluator(resolve, FUNCTIONS).value(rule.formula.tree)
    except FormulaError as error:
        raise rule.refusal(error) from None
