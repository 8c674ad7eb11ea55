"""Parses and runs formulas, which are a small part of Python's expression syntax."""

import ast
import re
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from typing import Any

import simpleeval

from printer.core.problems import suggestion
from printer.game.formulas.arithmetic import (
    FUNCTIONS,
    OPERATORS,
    FormulaError,
    bounded,
    exact,
    format_value,
)
from printer.game.formulas.time_limit import check_time

MOST_LETTERS = 2000
MOST_DEPTH = 40

# Gives the value of a name, and whether that rests on a figure that this project made up.
Resolver = Callable[[str], tuple[Any, bool]]

_CONSTANTS = {"true": True, "false": False, "null": None}
_SYNTAX = (
    *OPERATORS,
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp, ast.Call),
    *(ast.Name, ast.Attribute, ast.Subscript, ast.Constant, ast.List, ast.Load, ast.Store),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.JoinedStr, ast.FormattedValue),
)
_REMEDIES: dict[type, str] = {
    ast.BitXor: "write a power as **",
    ast.FloorDiv: "write down(a / b)",
    ast.Is: "use known(x)",
    ast.IsNot: "use known(x)",
    ast.Tuple: "write a list in [square brackets]",
}


class Scope(ABC):
    """Something whose parts a formula can read."""

    @abstractmethod
    def read(self, name: Any) -> tuple[Any, bool]:
        """The value, and whether it rests on a figure that this project made up."""


@dataclass(frozen=True)
class Formula:
    """A formula that has been parsed, and is known to use only what formulas may."""

    text: str
    tree: ast.expr
    # The names that it takes from its scope.
    names: frozenset[str]


@lru_cache(maxsize=4096)
def parse(text: str, functions: tuple[str, ...] = ()) -> Formula:
    """Read a formula. `functions` names any that it may call besides the usual ones."""
    if len(text) > MOST_LETTERS:
        raise FormulaError(f"it is over {MOST_LETTERS} characters", "split it into several")
    one_line = " ".join(text.split())
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(one_line, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise FormulaError(f"it cannot be read ({getattr(error, 'msg', error)})") from None
    names = frozenset(_free_names(tree, frozenset(_CONSTANTS), 0))
    _check_calls(tree, [*FUNCTIONS, *functions])
    return Formula(one_line, tree, names)


def _check_calls(tree: ast.expr, known: list[str]) -> None:
    for node in ast.walk(tree):
        if not isinstance(node, ast.Call):
            continue
        name = ast.unparse(node.func)
        if name not in known:
            remedy = "use up, down or half_up" if name == "round" else suggestion(name, known)
            raise FormulaError(f"there is no function {name!r}", remedy)


def sentence_formulas(text: str) -> list[str | Formula]:
    """A text in pieces, with each `{formula}` in it parsed."""
    # The split gives plain text and formulas by turns.
    pieces = re.split(r"\{([^{}]+)\}", text)
    return [_in_braces(piece) if number % 2 else piece for number, piece in enumerate(pieces)]


def _in_braces(text: str) -> Formula:
    """A sentence's formula, which may end in a format, as `{bonus:+d}` does."""
    has_format = re.search(r":[+\d.]*[df]$", text)
    return parse(f'f"""{{{text}}}"""' if has_format else text)


def sentence_as_formula(text: str) -> Formula:
    """A whole sentence as one formula, which is not known if any of its own is not."""
    pieces: list[ast.expr] = []
    names: set[str] = set()
    for piece in sentence_formulas(text):
        if isinstance(piece, Formula):
            pieces.append(ast.FormattedValue(piece.tree, -1, None))
            names |= piece.names
        else:
            pieces.append(ast.Constant(piece))
    return Formula(text, ast.JoinedStr(pieces), frozenset(names))


def _free_names(node: ast.AST, bound: frozenset[str], depth: int) -> Iterator[str]:
    """The names that a formula takes from its scope. Any syntax that is not ours is refused."""
    if depth > MOST_DEPTH:
        raise FormulaError(f"it nests over {MOST_DEPTH} deep", "split it into several")
    if not isinstance(node, _SYNTAX) or isinstance(getattr(node, "value", 0), bytes | complex):
        remedy = _REMEDIES.get(type(node), "see the formulas page of the manual")
        raise FormulaError(f"it uses {type(node).__name__}, which formulas do not have", remedy)
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Name) and node.id not in bound:
        yield node.id
    elif isinstance(node, ast.Call):
        children.remove(node.func)
    elif isinstance(node, ast.ListComp | ast.GeneratorExp):
        bound |= {ast.unparse(loop.target) for loop in node.generators}
    for child in children:
        yield from _free_names(child, bound, depth + 1)


class Evaluator(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    """Works out formulas. It reaches values through `Scope.read`, never by Python's attributes.

    The methods whose names start with `_eval` are simpleeval's, one for each kind of node.
    """

    def __init__(
        self,
        resolve: Resolver,
        functions: dict[str, Callable[..., Any]] | None = None,
    ) -> None:
        super().__init__(OPERATORS, FUNCTIONS | (functions or {}), {})
        self.resolve = resolve
        # Whether any value that it has read rests on a figure that this project made up.
        self.estimated = False

    def value(self, node: ast.expr) -> Any:
        """The value of a formula's tree, or of a part of it."""
        try:
            return self.eval("", node)
        except (simpleeval.InvalidExpression, TypeError, AttributeError, OverflowError) as error:
            raise FormulaError(f"it cannot be worked out ({error})") from None

    def sentence(self, text: str) -> str:
        """A text with the value of each `{formula}` in it."""
        words = []
        for piece in sentence_formulas(text):
            if isinstance(piece, Formula):
                words.append(format_value(self.value(piece.tree)))
            else:
                words.append(piece)
        return "".join(words)

    def _eval_call(self, node: ast.Call) -> Any:
        check_time()
        return super()._eval_call(node)

    def _eval_list(self, node: ast.List) -> Any:
        return bounded(super()._eval_list(node))

    def _eval_comprehension(self, node: ast.expr) -> Any:
        return bounded(super()._eval_comprehension(node))

    def _eval_binop(self, node: ast.BinOp) -> Any:
        check_time()
        return super()._eval_binop(node)

    def _eval_compare(self, node: ast.Compare) -> Any:
        check_time()
        return super()._eval_compare(node)

    def _check_disallowed_items(self, item: Any) -> None:
        """No module or function can get in, so the walk through every value is not needed."""

    def _noted(self, found: tuple[Any, bool]) -> Any:
        """The value that a scope gave, after noting whether it is made up."""
        value, is_estimate = found
        self.estimated |= is_estimate
        return exact(value)

    def _part(self, whole: Any, key: Any) -> Any:
        """What `whole.key` and `whole[key]` give."""
        if whole is None or key is None:
            return None
        if isinstance(whole, Scope):
            return self._noted(whole.read(key))
        if isinstance(whole, dict):
            # A file's keys are text, and a row stands for its name.
            return exact(whole.get(format_value(key)))
        if isinstance(whole, list) and isinstance(key, int):
            return exact(whole[key]) if -len(whole) <= key < len(whole) else None
        raise FormulaError(f"{format_value(whole)!r} has no part {format_value(key)!r}")

    def _eval_name(self, node: ast.Name) -> Any:
        if node.id in _CONSTANTS:
            return _CONSTANTS[node.id]
        return self._noted(self.resolve(node.id))

    def _eval_constant(self, node: ast.Constant) -> Any:
        if node.value == float("inf"):
            raise FormulaError("a number is too large")
        return exact(node.value)

    def _eval_attribute(self, node: ast.Attribute) -> Any:
        return self._part(self._eval(node.value), node.attr)

    def _eval_subscript(self, node: ast.Subscript) -> Any:
        return self._part(self._eval(node.value), self._eval(node.slice))

    def _eval_joinedstr(self, node: ast.JoinedStr) -> Any:
        text = ""
        for piece in node.values:
            words = self._piece_of_text(piece)
            if words is None:
                return None
            # The operator checks the length.
            text = OPERATORS[ast.Add](text, words)
        return text

    def _piece_of_text(self, piece: ast.expr) -> str | None:
        """The words for one piece of an f-string. None if its value is not known."""
        if not isinstance(piece, ast.FormattedValue):
            return format_value(self._eval(piece))
        value = self._eval(piece.value)
        if value is None:
            return None
        pattern = self._eval(piece.format_spec) if piece.format_spec else ""
        return None if pattern is None else _formatted(value, pattern)


def _formatted(value: Any, pattern: str) -> str:
    """A value in a format such as `.1f`. Halves round up, as they do in a spreadsheet."""
    if not pattern:
        return format_value(value)
    if isinstance(value, Fraction) and value.denominator == 1:
        value = value.numerator
    elif isinstance(value, Fraction):
        value = value.numerator / Decimal(value.denominator)
    # A width of thousands could fill the memory.
    if not re.search(r"\d{4}", pattern):
        with suppress(ValueError, TypeError), localcontext(rounding=ROUND_HALF_UP):
            text = format(value, pattern)
            return text if isinstance(value, str) else text.replace("-", "−")
    fault = f"{format_value(value)} cannot be given the format {pattern!r}"
    raise FormulaError(fault, "write one like 02d or +d for a whole number, or .1f for any number")


# Making an evaluator takes longer than most formulas do, so each is used again.
_unused: list[Evaluator] = []


def evaluate(formula: Formula, resolve: Resolver) -> tuple[Any, bool]:
    """A formula's value, and whether it rests on a figure that this project made up."""
    try:
        evaluator = _unused.pop()
    except IndexError:
        evaluator = Evaluator(resolve)
    evaluator.resolve, evaluator.estimated = resolve, False
    result = evaluator.value(formula.tree), evaluator.estimated
    _unused.append(evaluator)
    return result
