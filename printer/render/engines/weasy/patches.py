"""Spares WeasyPrint work that it does for nothing."""

import ctypes.util
import inspect
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tinyhtml5 import inputstream

# In CSS pixels.
_STEP = 12


class _Patterns(dict[Any, re.Pattern[str]]):
    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        letters = "".join(f"\\x{ord(letter):02x}" for letter in key[0])
        self[key] = re.compile(f"[{'' if key[1] else '^'}{letters}]+")
        return self[key]


def keep_parser_patterns() -> None:
    """The HTML parser files each pattern under the wrong key, and so builds it at every use."""
    if type(getattr(inputstream, "characters_until_regex", None)) is dict:
        inputstream.characters_until_regex = _Patterns()


def balance_in_lines() -> None:
    """Columns are balanced by laying them out again, one pixel taller each time.

    A step of about a line ends at the same break, in a quarter of the time. There is no setting
    for it, so the one line of the function is replaced; if that line has changed, nothing is.
    """
    from weasyprint.layout import block, column

    with suppress(OSError):
        source = inspect.getsource(column.columns_layout)
        stepped = source.replace("height += add_height", f"height += max(add_height, {_STEP})")
        exec(compile(stepped, column.__file__, "exec"), vars(column))
        block.columns_layout = column.columns_layout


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
