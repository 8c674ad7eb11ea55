"""Matches names as people type them, whatever their case, spacing and punctuation."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=8192, typed=True)
def match_key(name: Hashable) -> str:
    """A name without its case, spacing and punctuation, for matching."""
    return "".join(filter(str.isalnum, str(name).casefold()))


def name_keys(*names: Any) -> set[str]:
    """What a name matches: `Sword, Long` is also `long sword` and `longsword`."""
    spellings = [str(name) for name in names]
    spellings += [" ".join(name.split(",")[::-1]) for name in spellings]
    return {match_key(name) or name for name in spellings}
