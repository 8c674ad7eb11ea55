"""Gives the formulas of a rolling procedure their dice and random choices."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from printer.rules.formulas.arithmetic import (
    MOST_ITEMS,
    FormulaError,
    as_list,
    as_number,
    format_value,
)


class Dice:
    """Uses only `Random.random`, the one method whose results Python keeps the same."""

    def __init__(self, seed: str, used: set[str] | None = None) -> None:
        self._random = Random(seed).random
        # What `fresh` has already given to this party.
        self.used = set() if used is None else used

    def _below(self, bound: int) -> int:
        return int(self._random() * bound)

    def dice(self, count: Any, sides: Any) -> int:
        if not (type(count) is type(sides) is int and 0 <= count <= MOST_ITEMS and sides > 0):
            raise FormulaError(f"{format_value(count)}d{format_value(sides)} cannot be rolled")
        return sum(1 + self._below(sides) for _ in range(count))

    def pick(self, values: Any, weights: Any = None) -> Any:
        choices = as_list(values or [])
        shares = [
            float(as_number(w)) for w in as_list([1] * len(choices) if weights is None else weights)
        ]
        if len(shares) != len(choices):
            raise FormulaError("pick needs a weight for each choice")
        point = self._random() * math.fsum(shares)
        for choice, share in zip(choices, shares, strict=True):
            if (point := point - share) < 0:
                return choice
        return None

    def favour(self, values: Any) -> Any:
        """The first of n is n times as likely as the last."""
        choices = as_list(values or [])
        return self.pick(choices, range(len(choices), 0, -1))

    def fresh(self, values: Any) -> Any:
        choices = as_list(values or [])
        unused = [choice for choice in choices if format_value(choice) not in self.used]
        self.used.add(format_value(choice := self.pick(unused or choices)))
        return choice

    def shuffled(self, values: Sequence[Any]) -> list[Any]:
        return sorted(as_list(values or []), key=lambda _: self._random())

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {name: getattr(self, name) for name in NAMES}


NAMES = ("dice", "pick", "favour", "fresh", "shuffled")
