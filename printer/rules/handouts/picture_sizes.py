"""Reads the size and place that may follow a picture, as in `![Map](map.png){width=50% right}`."""

import re
from contextlib import suppress
from typing import Any

from printer.problems import Place, refusal
from printer.units import parse_length

_BRACES = re.compile(r"\{([^{}]*)\}")
_IS_MEANT = re.compile(r"\b(width|height)\b|^\W*(left|right|cent(re|er))\W*$", re.IGNORECASE)
_PLACES = {
    "left": "float: left; margin: 0.3em 1em 0.5em 0",
    "right": "float: right; margin: 0.3em 0 0.5em 1em",
    "centre": "display: block; margin: 0 auto",
    "center": "display: block; margin: 0 auto",
}


def size_picture(image: Any, following: Any, place: Place) -> None:
    """Moves the braces from the text token that follows a picture into the picture's style."""
    found = _BRACES.match(following.content) if following and following.type == "text" else None
    if not found or not _IS_MEANT.search(found[1]):
        return
    words = re.sub(r"\s*[=:]\s*", "=", found[1].lower()).replace('"', "").replace(",", " ").split()
    image.attrs["style"] = "; ".join(
        ["object-fit: contain", *(_style(word, place) for word in words)]
    )
    following.content = following.content[found.end() :]


def _style(word: str, place: Place) -> str:
    key, _, size = word.lstrip(".").partition("=")
    if key in _PLACES and not size:
        return _PLACES[key]
    if key == "width" and re.fullmatch(r"(100|[1-9]\d?)%", size):
        return f"width: {size}"
    with suppress(ValueError):
        if key in ("width", "height") and (length := parse_length(size)) > 0:
            return f"{key}: {length:.2f}pt"
    remedy = "write it like {width=60mm}, {height=2in} or {width=40% right}"
    raise refusal(place, f"{word!r} is not a picture's size or place", remedy)
