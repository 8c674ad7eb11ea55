"""Draws the light Markdown and the icons of a card's text. All else stays as it was typed."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from markupsafe import Markup, escape

from printer.files import markdown
from printer.game.icons.icon import Drawing, Icon

if TYPE_CHECKING:
    from markdown_it.token import Token

# Gives an icon's HTML, or None if there is none of that name.
Draw = Callable[[str], str | None]

# Most texts match neither of these, and are spared the time to load the parser and to run it.
_MAY_HAVE_MARKS = re.compile(r"[*_`\\\r\n\0]|~~")
_MAY_HAVE_BLOCKS = re.compile(r"\||^\s*([-*•#>]|\d+[.)])", re.MULTILINE)
_BREAK = re.compile(r"&lt;br ?/?&gt;", re.IGNORECASE)
_PAIR = re.compile(r"&lt;([bi])&gt;((?:(?!&lt;\1&gt;).)*?)&lt;/\1&gt;", re.IGNORECASE)
_ICON = re.compile(r":([A-Za-z][\w-]{0,40}):")
# The figure or the full stop that touches an icon, and stays on its line.
_BEFORE_ICON = re.compile(r"(?<![\w&#;])[-+−(]?(?:\d{1,4} ?)?\Z")
_AFTER_ICON = re.compile(r"(?:[-+−]?\d{1,4})?[.,;)!?]*")

# The styles go on the elements, so that they hold in any template.
_STRUCK = '<s style="text-decoration: line-through">'
_CODE = '<code style="font-family: inherit; font-weight: 600">'
_HEADING = '<p style="font-weight: 900; break-after: avoid">'
_QUOTED = '<p style="margin-left: 1em; font-style: italic">'
_TABLE_STYLES = {
    "table": "width: 100%; margin: 0.35em 0; border-collapse: collapse",
    "thead": "",
    "tbody": "",
    "tr": "break-inside: avoid",
    "th": "padding: 1pt 3pt; border-bottom: 0.8pt solid; font-weight: 700; text-align: left",
    "td": "padding: 1pt 3pt; border-bottom: 0.4pt solid #bbb; vertical-align: top",
}
_DEEPEST_ITEM = 4
_STROKE = (
    'fill="none" stroke="{}" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"'
)


def prose(text: str) -> Markup:
    """Draw bold, italic, struck-out text and code. All else, HTML included, stays as typed."""
    text = str(text)
    if not _MAY_HAVE_MARKS.search(text):
        return escape(text)
    html = markdown.for_fields().renderInline(text)
    return Markup(html.replace("<s>", _STRUCK).replace("<code>", _CODE))


def inline(text: str) -> Markup:
    """Draw what `prose` does, and the little HTML that other programs put in cards' text."""
    html = _BREAK.sub("<br>", str(prose(text)))
    # One pair may be inside another.
    while _PAIR.search(html):
        html = _PAIR.sub(r"<\1>\2</\1>", html)
    return Markup(html)


def paragraphs(text: str, draw: Draw) -> Markup:
    """Draw a paragraph for each line, with lists, headings, quotations, rules and tables."""
    text = str(text)

    def words(line: str) -> str:
        return str(with_icons(inline(line), draw))

    if not _MAY_HAVE_BLOCKS.search(text):
        lines = [line.strip() for line in text.split("\n")]
        return Markup("".join(f"<p>{words(line)}</p>" for line in lines if line))

    from printer.files.card_markdown import card_blocks

    html = ""
    for token in card_blocks(text):
        if token.type == "inline":
            html += words(token.content)
        elif token.type == "item":
            html += _item(token, words(token.content))
        else:
            html += _tag(token)
    return Markup(html)


def _tag(token: "Token") -> str:
    match token.type:
        case "paragraph_open":
            # Only a quotation holds paragraphs.
            return _QUOTED if token.level else "<p>"
        case "heading_open":
            return _HEADING
        case "paragraph_close" | "heading_close":
            return "</p>"
        case "blockquote_open" | "blockquote_close":
            return ""
        case "hr":
            return "<hr>"
    if token.nesting == -1:
        return f"</{token.tag}>"
    alignment = token.attrs.get("style", "")
    return f'<{token.tag} style="{_TABLE_STYLES[token.tag]}; {alignment}">'


def _item(token: "Token", words: str) -> str:
    depth = min(token.meta["depth"], _DEEPEST_ITEM)
    sign = token.markup
    if not sign[0].isdigit():
        sign = "–" if depth else "•"
    style = f' style="margin-left: {1.2 * depth:g}em"' if depth else ""
    return f'<p class="item"{style}><span class="sign">{sign}</span>{words}</p>'


def with_icons(text: str, draw: Draw) -> Markup:
    """Draw each icon that a text names between colons."""
    html = str(escape(text))
    pieces = []
    # How much of the text has gone into the pieces.
    done = 0
    found = _ICON.search(html)
    while found:
        icon = draw(found[1])
        if not icon:
            # A name that is no icon's may share its last colon with one that is.
            found = _ICON.search(html, found.end() - 1)
            continue
        before, after = html[done : found.start()], html[found.end() : found.end() + 12]
        head, tail = _matched(_BEFORE_ICON.search(before[-7:])), _matched(_AFTER_ICON.match(after))
        pieces += [before.removesuffix(head), f'<span class="with-icon">{head}{icon}{tail}</span>']
        done = found.end() + len(tail)
        found = _ICON.search(html, done)
    return Markup("".join(pieces) + html[done:])


def _matched(found: re.Match[str] | None) -> str:
    return found[0] if found else ""


def icon_html(icon: Icon, name: str, colour: str, style: str) -> Markup:
    """Draw an icon, with `style` as its class.

    A user's drawing stays a picture, so that none of it can become HTML.
    """
    picture = Markup('<img class="{}" src="{}" alt="{}">')
    if isinstance(icon, Path):
        return picture.format(style, icon.as_uri(), name)
    if isinstance(icon, Drawing):
        svg = quote(icon.svg.replace("currentColor", colour))
        return picture.format(style, f"data:image/svg+xml,{svg}", name)
    paint = Markup(_STROKE if icon.is_line else 'fill="{}"').format(colour)
    drawn = Markup('<svg class="{}" viewBox="{}"><path d="{}" {}/></svg>')
    return drawn.format(style, icon.box, icon.path, paint)
