"""Spares WeasyPrint work that it does for nothing. Neither changes a byte that it writes."""

import ctypes.util
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tinyhtml5 import inputstream


class _Patterns(dict[Any, re.Pattern[str]]):
    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters = "".join(f"\\x{ord(letter):02x}" for letter in key[0])
        self[key] = re.compile(f"[{'' if key[1] else '^'}{letters}]+")
        return self[key]


def keep_parser_patterns() -> None:
    """The HTML parser files each pattern under the wrong key, and so builds it at every use."""
    if type(getattr(inputstream, "characters_until_regex", None)) is dict:
        inputstream.characters_until_regex = _Patterns()


@contextmanager
def no_library_search() -> Iterator[None]:
    """On Linux, each Windows name that WeasyPrint tries first would start a compiler to look."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search
