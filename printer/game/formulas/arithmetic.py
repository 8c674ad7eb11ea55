"""Exact numbers, and what a formula may do with them.

None is a figure that is not known. Whatever is worked out from one is not known either.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Iterable
from decimal import Context, Decimal
from fnmatch import fnmatchcase
from fractions import Fraction
from typing import Any

MOST_BITS = 4000
MOST_ITEMS = 10_000
# Roots and fractional powers are irrational, so this many digits never misplace a half.
_DIGITS = Context(prec=50)


class FormulaError(Exception):
    """A formula cannot be read or worked out. Whoever catches this knows where it is written."""

    def __init__(self, fault: str, remedy: str = "correct the formula") -> None:
        super().__init__(fault, remedy)
        self.fault = fault
        self.remedy = remedy


def exact(value: Any) -> Any:
    """A number as an `int` or a `Fraction`. Any other value is left as it is."""
    if isinstance(value, Decimal | float):
        value = Fraction(str(value))
    if isinstance(value, Fraction) and value.denominator == 1:
        return value.numerator
    return value


def as_decimal(value: Fraction) -> Decimal:
    """A fraction for print: exact if it ends within four places, and otherwise to two."""
    places = 4 if (value * 10**4).denominator == 1 else 2
    rounded = Decimal(half_up(value * 10**places)).scaleb(-places)
    return Decimal(f"{rounded.normalize():f}")


def format_value(value: Any) -> str:
    """A value as a page shows it."""
    if value is None:
        return "?"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(format_value, value))
    if isinstance(value, Fraction):
        value = as_decimal(value)
    if isinstance(value, int | Decimal):
        return str(value).replace("-", "−")
    return str(value)


def as_number(value: Any) -> Fraction:
    """A value that must be a number, as a fraction."""
    if not isinstance(value, int | Fraction | Decimal):
        raise FormulaError(f"{format_value(value)!r} is not a number")
    return Fraction(value)


def half_up(value: Any) -> int:
    """The nearest whole number. A half goes up, where Python's `round` goes to the even one."""
    return math.floor(as_number(value) + Fraction(1, 2))


def _decimal_of(value: Fraction) -> Decimal:
    return _DIGITS.divide(value.numerator, value.denominator)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if max(base.numerator.bit_length(), base.denominator.bit_length()) * abs(exponent) > MOST_BITS:
        raise FormulaError("a power is too large")
    if exponent.denominator == 1:
        return base ** int(exponent)
    if base < 0:
        raise FormulaError(f"{format_value(base)} has no root")
    root = Fraction(_DIGITS.power(_decimal_of(base), _decimal_of(exponent)))
    # Where the root is a plain fraction, as with 8 ** (1/3), it comes out exactly.
    tidy = root.limit_denominator(10**15)
    return tidy if abs(tidy - root) < Fraction(1, 10**40) else root


def _unless_unknown(function: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a function so that it gives None for any unknown argument, and nothing too large."""

    def guarded(*values: Any) -> Any:
        for value in values:
            if value is None:
                return None
        try:
            result = exact(function(*values))
        except ZeroDivisionError:
            raise FormulaError("it divides by zero", "guard the division with `if`") from None
        if isinstance(result, int | Fraction):
            if result.numerator.bit_length() + result.denominator.bit_length() > MOST_BITS:
                raise FormulaError("a number is too large")
        elif isinstance(result, str | list) and len(result) > MOST_ITEMS:
            raise FormulaError("a text or list is too long")
        return bounded(result) if isinstance(result, list) else result

    return guarded


def bounded(values: list[Any]) -> list[Any]:
    """A list, unless it holds too much at all its depths together.

    Lists of lists can double at each step, and comparing two would then never end.
    """
    waiting, size = [values], 0
    while waiting:
        inner = waiting.pop()
        size += len(inner)
        if size > 10 * MOST_ITEMS:
            raise FormulaError("a text or list is too long")
        waiting += [item for item in inner if isinstance(item, list)]
    return values


def _numeric(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same as `_unless_unknown`, for a function whose arguments must all be numbers."""
    return _unless_unknown(lambda *values: function(*map(as_number, values)))


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, str) and isinstance(right, str):
        return left + right
    if isinstance(left, list) and isinstance(right, list):
        return left + right
    return as_number(left) + as_number(right)


def as_list(values: Any) -> list[Any]:
    """A value that must have items, as a list."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise FormulaError(f"{format_value(values)!r} is not a list")
    return list(values)


def _aggregate(function: Callable[[list[Fraction]], Any], if_empty: Any) -> Callable[..., Any]:
    """A function of several numbers, given as one list or one by one."""
    of_numbers = _numeric(lambda *numbers: function(list(numbers)))

    def aggregate(*values: Any) -> Any:
        is_one_list = len(values) == 1 and isinstance(values[0], Iterable)
        given = as_list(values[0]) if is_one_list else values
        return of_numbers(*given) if given else if_empty

    return aggregate


def _contains(value: Any, container: Any) -> bool:
    return container is not None and value is not None and value in container


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _unless_unknown(_add),
    ast.Sub: _numeric(operator.sub),
    ast.Mult: _numeric(operator.mul),
    ast.Div: _numeric(operator.truediv),
    ast.Mod: _numeric(operator.mod),
    ast.Pow: _numeric(_power),
    ast.USub: _numeric(operator.neg),
    ast.UAdd: _numeric(operator.pos),
    ast.Lt: _numeric(operator.lt),
    ast.LtE: _numeric(operator.le),
    ast.Gt: _numeric(operator.gt),
    ast.GtE: _numeric(operator.ge),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Not: operator.not_,
    ast.In: _contains,
    ast.NotIn: lambda value, container: not _contains(value, container),
}


def _of_list(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    """A function of a list, for which a list that was never given is an empty one."""
    return lambda values: function(as_list(values or []))


def _is_known(value: Any) -> bool:
    return value is not None


def _is_number(value: Any) -> bool:
    # By its exact type, since Python counts true and false as whole numbers.
    return type(value) in (int, Fraction, Decimal)


def _first(*values: Any) -> Any:
    return next((value for value in values if value is not None), None)


def _signed(value: Fraction) -> str:
    return f"+{format_value(value)}" if value > 0 else format_value(value)


def _join(values: Any, glue: str = ", ") -> str:
    return glue.join(format_value(value) for value in as_list(values) if value is not None)


def _sorted(values: Any, keys: Any = None) -> list[Any]:
    """Lowest first: by the values themselves, or by a key for each."""
    listed = as_list(values or [])
    order = listed if keys is None else as_list(keys)
    if len(order) != len(listed):
        raise FormulaError("sorted needs a key for each value")
    pairs = sorted(zip(order, listed, strict=True), key=lambda pair: pair[0])
    return [value for _, value in pairs]


def _top(values: Any, number: Any = 1, keys: Any = None) -> list[Any]:
    """Highest first. Of two that are equal, the earlier comes first."""
    # Sorting keeps equals in their order, so they are reversed both before it and after.
    values = as_list(values or [])[::-1]
    if keys is not None:
        keys = as_list(keys)[::-1]
    highest_first = _sorted(values, keys)[::-1]
    return highest_first[: max(0, int(as_number(number)))]


def _range(first: Fraction, last: Fraction) -> list[int]:
    # One that is too long is cut just past the limit, and then refused.
    end = min(math.floor(last), int(first) + MOST_ITEMS)
    return list(range(math.ceil(first), end + 1))


def _stepped(value: Any, *steps: Any) -> Any:
    """What goes with the last step that a number has reached. The steps are from lowest up."""
    if not steps or len(steps) % 2:
        raise FormulaError("stepped needs a value after each step")
    if value is None:
        return None
    found = None
    for start, result in zip(steps[::2], steps[1::2], strict=True):
        if as_number(value) >= as_number(start):
            found = result
    return found


def _squeezed(value: Any) -> str:
    return "".join(format_value(value).casefold().replace("−", "-").split())


def _numbers(text: Any) -> list[Any]:
    found = re.findall(r"[-+]?\d{1,18}(?:\.\d{1,18})?", _squeezed(text))
    return [exact(Fraction(each)) for each in found]


def _matches(text: Any, pattern: Any) -> bool:
    return fnmatchcase(_squeezed(text), _squeezed(pattern))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "up": _numeric(math.ceil),
    "down": _numeric(math.floor),
    "half_up": _unless_unknown(half_up),
    "abs": _numeric(abs),
    "sqrt": _numeric(lambda value: _power(value, Fraction(1, 2))),
    "clamp": _numeric(lambda value, low, high: max(low, min(high, value))),
    "min": _aggregate(min, None),
    "max": _aggregate(max, None),
    "sum": _aggregate(sum, 0),
    "product": _aggregate(math.prod, 1),
    "mean": _aggregate(lambda numbers: sum(numbers) / len(numbers), None),
    "count": _of_list(len),
    "any": _of_list(any),
    "all": _of_list(all),
    "known": _is_known,
    "is_number": _is_number,
    "first": _first,
    "distinct": _of_list(lambda values: list(dict.fromkeys(values))),
    "sorted": _sorted,
    "top": _top,
    "range": _numeric(_range),
    "stepped": _stepped,
    "letters": _unless_unknown(lambda text: len(format_value(text))),
    "numbers": _unless_unknown(_numbers),
    "matches": _unless_unknown(_matches),
    "signed": _numeric(_signed),
    "join": _unless_unknown(_join),
}
