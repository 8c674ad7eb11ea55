"""Draws the signs that games use and that no bundled font has, such as Pathfinder's actions."""

import re
from dataclasses import dataclass

from printer.game.icons.library import line_icons


@dataclass(frozen=True)
class _Sign:
    # What it is called between colons, and read aloud as.
    name: str
    # A shape to fill, 24 units tall. One that lies within another is a hole.
    path: str
    width: int = 24
    colour: str = "#1a1a1a"
    # What stands for it where only text can go, as in a form field.
    as_text: str | None = None


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 0 0 0 "
    return f"M{x} {y - radius}{arc}{2 * radius}{arc}{-2 * radius}z"


def _actions(count: int) -> str:
    """A diamond, and an arrowhead after it for each action."""
    heads = (f"M{12 + 11 * n} 1l11 11-11 11-4.6-4.6 6.4-6.4-6.4-6.4z" for n in range(count))
    return "M1 12l4.8-4.8 4.8 4.8-4.8 4.8z" + "".join(heads)


def _die(spots: int) -> str:
    pairs = [(7, 17), (7, 7), (7, 12)][: spots // 2]
    middles = [*pairs, *((24 - x, 24 - y) for x, y in pairs), *[(12, 12)] * (spots % 2)]
    square = "M5 2h14a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z"
    return square + "".join(_disc(x, y, 2.1) for x, y in middles)


_ACTIONS = {
    "⬻": _Sign("one-action", _actions(1), as_text="◆"),
    "⬺": _Sign("two-actions", _actions(2), 35, as_text="◆◆"),
    "⬽": _Sign("three-actions", _actions(3), 46, as_text="◆◆◆"),
    "⬲": _Sign(
        "reaction",
        "M2 9Q6 2 14 2.5T23 10T12 19v4L3 16.5 12 10v4q6-.5 6-4.5T12.5 5.5 2 9z",
        as_text="(reaction)",
    ),
    "⭓": _Sign(
        "free-action",
        "M12 1l11 11-11 11L1 12zM12.5 5l-2.3 2.3 4.7 4.7-4.7 4.7 2.3 2.3 7-7zM4.5 12l3 3 3-3-3-3z",
        as_text="(free action)",
    ),
}
_TAP = _Sign("tap", "M3 22Q0 5 14 6V1.5L23.5 9 14 16.5V12Q6 11 8.5 22z")
_STAR_HOLE = "M12 6.6l1.6 3.8 4.1.3-3.1 2.7 1 4-3.6-2.1-3.6 2.1 1-4-3.1-2.7 4.1-.3z"
_RED = "#c4162a"
_SIGNS = {
    **_ACTIONS,
    **dict.fromkeys("⟳↻↷", _TAP),
    **{face: _Sign(f"die-{n}", _die(n)) for n, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)},
    **dict.fromkeys("♥❤", _Sign("heart", line_icons()["heart"], colour=_RED)),
    "♦": _Sign("diamond", line_icons()["diamond"], colour=_RED),
    "♠": _Sign("spade", line_icons()["spade"]),
    "♣": _Sign("club", line_icons()["club"]),
    "★": _Sign("star", line_icons()["star"]),
    "☆": _Sign("empty-star", line_icons()["star"] + _STAR_HOLE),
    "●": _Sign("full-dot", _disc(12, 12, 8.5)),
    "○": _Sign("empty-dot", _disc(12, 12, 8.5) + _disc(12, 12, 6.3)),
    "⚡": _Sign("bolt", line_icons()["bolt"]),
}
_BY_NAME = {sign.name: sign for sign in _SIGNS.values()} | {"action": _ACTIONS["⬻"]}
_ANY_SIGN = re.compile(f"([{''.join(_SIGNS)}])[\ufe0e\ufe0f]?")
_MARKUP = re.compile(r"(<svg\b.*?</svg>|<style\b.*?</style>|<[^>]*>)", re.DOTALL)


def sign_named(name: str) -> str | None:
    """The drawing for a name such as `two-actions`, if it is a sign's."""
    return _drawing(_BY_NAME[name]) if name in _BY_NAME else None


def with_signs_drawn(html: str, *, has_own_font: bool, in_fields: bool, low_ink: bool) -> str:
    """A filled template, with a drawing for each sign in its text.

    A user's own font may have any of them but the actions, and a form field can hold no drawing.
    """
    if html.isascii() or not _ANY_SIGN.search(html):
        return html
    signs = _ACTIONS if has_own_font or in_fields else _SIGNS

    def drawn(found: re.Match[str]) -> str:
        return _drawing(signs[found[1]], low_ink) if found[1] in signs else found[0]

    def spelt(found: re.Match[str]) -> str:
        sign = signs.get(found[1])
        return (sign.as_text or f"({sign.name})") if sign else found[0]

    # Every second piece is markup, whose attributes may be printed too.
    pieces = _MARKUP.split(html)
    for number, piece in enumerate(pieces):
        if number % 2 == 0:
            pieces[number] = _ANY_SIGN.sub(spelt if in_fields else drawn, piece)
        elif not piece.startswith(("<svg", "<style")):
            pieces[number] = _ANY_SIGN.sub(spelt, piece)
    return "".join(pieces)


def _drawing(sign: _Sign, low_ink: bool = False) -> str:
    """It has a white rim, so that it shows on a dark ground too."""
    colour = "#000" if low_ink else sign.colour
    size = f"width: {(sign.width + 2) / 26:.2f}em; height: 1em"
    return (
        f'<svg class="symbol" role="img" aria-label="{sign.name.replace("-", " ")}"'
        f' style="{size}; margin: -0.3em 0.04em 0; vertical-align: -0.16em"'
        f' viewBox="-1 -1 {sign.width + 2} 26">'
        f'<path d="{sign.path}" fill="#fff" stroke="#fff" stroke-width="2"'
        ' stroke-linejoin="round"/>'
        f'<path d="{sign.path}" fill="{colour}" fill-rule="evenodd"/></svg>'
    )
