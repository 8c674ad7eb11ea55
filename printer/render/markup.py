"""Draws the light Markdown and the icons of a card's text. All else stays as it was typed."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Gives an icon's HTML, or None if there is none of that name.
Draw = Callable[[str], str | None]

_ICON = re.compile(r":([A-Za-z][\w-]{0,40}):")
_ITEM = re.compile(r"([-*•]|\d{1,2}[.)])\s+(.+)")
_MULTIPLIED = re.compile(r"(?<=\d)\*(?=[\w(])|(?<=[\w)])\*(?=\d)")


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape"])


def prose(text: str) -> Markup:
    """Bold and italic from Markdown. Everything else, HTML included, stays as typed."""
    if not re.search(r"[*_\\\r\n\0]", text := str(text)):
        return escape(text)
    return Markup(_markdown().renderInline(_MULTIPLIED.sub(r"\\*", text)))


def with_icons(text: str, draw: Draw) -> Markup:
    html, start, pieces = str(escape(text)), 0, []
    position = 0
    while found := _ICON.search(html, position):
        # A name that is no icon's may share its last colon with one that is.
        position = found.end() - 1
        if icon := draw(found[1]):
            before = html[start : found.start()]
            # An icon stays on the line of the figure or the full stop that it touches.
            lead = re.search(r"(?<![\w&#;])[-+−(]?\d{0,4}\Z", before[-7:])
            head, position = lead[0] if lead else "", found.end()
            tail = re.match(r"(?:[-+−]?\d{1,4})?[.,;)!?]*", html[position : position + 12])
            start = position = position + len(tail[0] if tail else "")
            joined = f'<span class="with-icon">{head}{icon}{html[found.end() : start]}</span>'
            pieces += [before.removesuffix(head), joined]
    return Markup("".join(pieces) + html[start:])


def paragraphs(text: str, draw: Draw) -> Markup:
    """A paragraph for each line. Two or more items in a row are a list, and `---` is a rule."""
    return Markup("".join(_blocks([line.strip() for line in str(text).split("\n")], draw)))


def _blocks(lines: list[str], draw: Draw) -> Iterator[str]:
    for listed, group in groupby(filter(None, lines), lambda line: bool(_ITEM.fullmatch(line))):
        run = list(group)
        for line in run:
            if listed and len(run) > 1 and (item := _ITEM.fullmatch(line)):
                sign = item[1] if item[1][0].isdigit() else "•"
                words = with_icons(prose(item[2]), draw)
                yield f'<p class="item"><span class="sign">{sign}</span>{words}</p>'
            elif re.fullmatch("-{3,}", line):
                yield "<hr>"
            else:
                yield f"<p>{with_icons(prose(line), draw)}</p>"
