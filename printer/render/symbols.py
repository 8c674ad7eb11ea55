"""Draws an icon in a line of text, or as a pip, in a colour that tells it from the others."""

import re
from dataclasses import dataclass
from typing import Any

import jinja2
from markupsafe import Markup, escape

from printer.game.icons.icon import Outline
from printer.game.icons.library import IconLibrary
from printer.render.markup import icon_html
from printer.render.signs import sign_named


@dataclass(frozen=True)
class _Tone:
    """A dark colour for a solid icon. One with a `pale` colour is outlined, and filled so."""

    dark: str
    pale: str | None = None


# Each with the words in the names of its icons. Shapes that are alike, such as a flame and a drop,
# are one solid and one pale, so that they differ in black and white too.
_TONES = {
    _Tone("#c93400"): "fire flame lava",
    _Tone("#0b5cad", "#bfe2fa"): "drop droplet water wave waves",
    _Tone("#0a6a8f", "#d9f3fa"): "snowflake ice frost gem",
    _Tone("#1c6b2e", "#a9dd96"): "leaf tree sprout grass",
    _Tone("#c4162a"): "heart hearts diamond diamonds blood",
    _Tone("#7a5600", "#ffd84d"): "coin gold crown sun key",
    _Tone("#a86400"): "bolt lightning star",
    _Tone("#6a2fa8"): "spark moon magic",
    _Tone("#6a2fa8", "#e3cff5"): "potion poison",
    _Tone("#3f566e"): "shield",
    _Tone("#6b4016"): "paw mountains",
    _Tone("#1a1a1a"): "skull spade spades club sword",
}
_TONE_OF = {word: tone for tone, words in _TONES.items() for word in words.split()}
# The grounds of the pips that are typed as letters, in the colours that card games give them.
_LETTERS = {"W": "#fff3b8", "U": "#a6d8f7", "B": "#b9b0ad", "R": "#f7a183", "G": "#9bd3a0"}
_LETTERED = re.compile(r"<[^>]*>|((?:\{(?:\d{1,2}|[A-Z])(?:/[A-Z])?\})+)([.,:;]?)")
_DIE = re.compile(r"d(4|6|8|10|12|20|100)")


def is_symbol(name: str, library: IconLibrary) -> bool:
    """Whether a name between colons is drawn."""
    return bool(_DIE.fullmatch(name.lower()) or name in library or sign_named(name.lower()))


def with_lettered_pips(html: str, *, low_ink: bool) -> Markup:
    """Draw `{2}` and `{R}` as that number or letter on a disc."""

    def disc(letter: str) -> str:
        ground = "#fff" if low_ink else _LETTERS.get(letter, "#e2dfdb")
        return f'<span class="lettered" style="background: {ground}">{letter}</span>'

    def run_of_discs(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        discs = "".join(map(disc, found[1].strip("{}").split("}{")))
        return f'<span class="with-icon">{discs}{found[2]}</span>'

    return Markup(_LETTERED.sub(run_of_discs, str(escape(html))))


class Symbols:
    """One run's icons for text. Each method gives None for a name that is no icon's."""

    def __init__(self, library: IconLibrary, templates: jinja2.Environment) -> None:
        self._library, self._templates = library, templates
        self._drawn: dict[tuple[str, _Tone], str | None] = {}

    def in_line(self, accent: str, low_ink: bool, name: str) -> str | None:
        """An icon in its own colour, or else in the page's."""
        return self._symbol(name, _tone(name, accent, low_ink))

    def in_one_colour(self, colour: str, name: str) -> str | None:
        """An icon in the colour of the words round it."""
        return self._symbol(name, _Tone(colour))

    def pip(self, accent: str, low_ink: bool, name: str) -> Markup:
        """An icon on a disc. A die, a sign or a picture has a shape of its own, and needs none."""
        tone, icon = _tone(name, accent, low_ink), self._library.find(name)
        if not isinstance(icon, Outline):
            return Markup('<span class="pip bare">{}</span>').format(
                Markup(self._symbol(name, tone) or "")
            )
        drawn = self._symbol(name, tone if tone.pale else _Tone("#fff"))
        disc = Markup('<span class="pip" style="border-color: {}; background: {}">{}</span>')
        return disc.format(tone.dark, tone.pale or tone.dark, Markup(drawn or ""))

    def _symbol(self, name: str, tone: _Tone) -> str | None:
        if (name, tone) not in self._drawn:
            self._drawn[name, tone] = self._draw(name, tone)
        return self._drawn[name, tone]

    def _draw(self, name: str, tone: _Tone) -> str | None:
        """The dice and the line icons have a bolder form for a line of text."""
        if not self._library.own(name):
            macros: Any = self._templates.get_template("symbols.html").module
            fill = {"fill": tone.pale} if tone.pale else {}
            bolder = str(macros.symbol(name.lower(), tone.dark, **fill)).strip()
            drawn = bolder or sign_named(name.lower())
            if drawn:
                return drawn
        icon = self._library.find(name)
        return str(icon_html(icon, name, tone.dark, "symbol")) if icon else None


def _tone(name: str, accent: str, low_ink: bool) -> _Tone:
    words = re.split(r"[-_]", name.lower())
    tone = next((_TONE_OF[word] for word in words if word in _TONE_OF), _Tone(accent))
    return _Tone(accent, tone.pale and "#fff") if low_ink else tone
