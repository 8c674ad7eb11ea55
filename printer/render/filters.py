"""What templates may call on their values."""

import math
from functools import cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def signed(number: Any) -> str:
    """A modifier, with a true minus sign."""
    return f"+{number}" if number > 0 else str(number).replace("-", "−")


def span(ends: list[int | None]) -> str:
    """A range as `3–5`, `3` or `3+`."""
    first, last = (str(end).replace("-", "−") for end in ends)
    if ends[1] is None:
        return f"{first}+"
    return first if first == last else f"{first}{' to ' if '−' in first else '–'}{last}"


def sentence(text: str) -> str:
    """A capital first letter, and the rest as typed."""
    return text[:1].upper() + text[1:]


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape"])


def prose(text: str) -> Markup:
    """Bold and italic from Markdown. Everything else, HTML included, stays as typed."""
    return Markup(_markdown().renderInline(str(text)))


def polar(radius: float, degrees: float) -> str:
    """An SVG point, clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return f"{radius * math.sin(angle):.2f} {-radius * math.cos(angle):.2f}"


FILTERS = {function.__name__: function for function in (signed, span, sentence, prose, polar)}
