"""Shares out one card's room among its title, its art, its figures and its text."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from printer.aids.decks.ready.figures import LABEL_SHARE, FigureArranger
from printer.aids.decks.ready.frame import (
    LEAST_PIP,
    SMALL_LINE,
    Value,
    figure_size,
    footer_text,
    frame_of,
    is_question,
    placed_values,
)
from printer.aids.decks.ready.ruler import BOLD, CAPITALS, HEAVY, Ruler
from printer.core.problems import Place, refusal
from printer.core.units import MM, TYPE_FLOOR, Size
from printer.files.images import upright_size
from printer.game.decks.deck import Deck
from printer.game.decks.designs import BODY, CORNERS, ReadyDesign
from printer.game.game import Game
from printer.game.icons.library import IconLibrary
from printer.game.icons.suited import suited_icon
from printer.render.engines.resources import path_of
from printer.render.filters import sentence

# The largest first. A title that fits at none of these takes two lines.
_TITLE_SIZES = (15, 13.5, 12, 10.5)
_TWO_LINE_SIZES = (9, 8)
_LOOSE_TITLE_SIZES = (18, 16, 14, 12, 10, 8)
_BAND_SIZES = (8, 7, 6)
# A theme's font is wider than our own.
_THEMED = 1.35
# The least height of a picture and of an icon, in mm.
_LEAST_PICTURE, _LEAST_ICON = 22, 15
_SMALL_TEXT = 7
# How much blank room may be left under the text before the art grows, in mm.
_SPARE = 7
# The share of a picture that may be cropped away. A wide one has sky and ground to lose.
_MOST_CROPPED, _MOST_OF_A_SCENE = 0.2, 0.45


class ReadyFaces:
    """Gives a ready design's template the measures of a deck, and of each of its cards."""

    def __init__(
        self,
        game: Game,
        deck: Deck,
        design: ReadyDesign,
        card: Size,
        icons: IconLibrary,
        safe: float,
    ) -> None:
        self._game, self._deck, self._design, self._card = game, deck, design, card
        self._icons, self._ruler = icons, Ruler(icons)
        self.frame = frame_of(deck, design, card, safe, self._ruler)
        self._figures = FigureArranger(self.frame, self._ruler)
        self._unit = self.frame.scale * MM
        self._heading_width = _THEMED if game.theme else HEAVY
        self._shape_of = lru_cache(maxsize=None)(_shape_of)

    def of(self, values: Mapping[str, Any], at: Place) -> dict[str, Any]:
        """What the template needs for the card that has these values."""
        frame, placed = self.frame, placed_values(values, self._deck)
        name = str(values.get("name") or "")
        band, band_rest = self._band(values, placed.get("band", []))
        title = None if is_question(values) else self._framed_title(name)
        is_whole = title and title["text"] == name
        loose_title = self._loose_title(name) if name and not is_whole else None
        footer, unplaced = self._footer(placed.get("footer", []))
        figures = self._figures.arranged(placed.get(BODY, []) + unplaced)
        text = _with_long_values(str(values.get("text") or ""), placed.get("long", []))
        flavour = "\n".join(text for _, text in placed.get("flavour", []))

        flavour_height = self._height(flavour, 8.3) + 2 * self._unit if flavour else 0
        room = frame.height - flavour_height - figures.height - 2
        room -= loose_title["height"] if loose_title else 0
        room -= self._height(band_rest, 8) + self._unit if band_rest else 0
        most_room = room - self._height(text, _SMALL_TEXT) - 2 * self._unit
        room -= self._height(text, frame.type_size) + 2 * self._unit if text else 0
        # Where other cards have corners at the foot, one without them has blank room enough.
        has_bare_foot = frame.has_foot_corners and not placed.keys() & CORNERS[2:]
        art = self._art(values, room, most_room, 0 if has_bare_foot else _SPARE * self._unit)
        face = {
            "band": band,
            "band_rest": band_rest,
            "title": title,
            "loose_title": loose_title,
            "is_question": is_question(values),
            "corners": {
                key: self._corner(key, *placed[key][0], at) for key in CORNERS if key in placed
            },
            "art": art,
            "figures": vars(figures) | {"rows": list(map(vars, figures.rows))},
            "label_share": LABEL_SHARE,
            "text": text,
            "flavour": flavour,
            "flavour_height": flavour_height,
            "spare": max(0, room - art["height"]),
            "footer": footer,
            "source": self._source,
            "continued": "",
            "is_later": False,
        }
        # A guess of the text's height may be out by a fifth.
        may_run_on = most_room - art["height"] < self._height(text, _SMALL_TEXT) / 5 + 10
        return face | {"later": face | self._later(name, art) if may_run_on else None}

    def _later(self, name: str, art: dict[str, Any]) -> dict[str, Any]:
        """How the frame differs on a card that the text runs on to. It has no figures to play."""
        frame, ruler, word = self.frame, self._ruler, self._deck.file.words.continued
        if frame.has_title:
            room = 1.6 * self._head_room / self._size(_TWO_LINE_SIZES[-1]) / self._heading_width
        else:
            room = frame.foot_room * (1 if frame.has_foot_corners else 0.52) / BOLD
        room -= ruler.ems(f", {word}")
        words = f"{ruler.cut(name, room)}, {word}" if name and room > 3 else sentence(word)
        later = {"corners": {}, "footer": "", "art": art | {"height": 0}, "is_later": True}
        if frame.has_title:
            return later | {"title": self._framed_title(words, largest=12)}
        return later | {"continued": words}

    def _size(self, points: float) -> float:
        return max(TYPE_FLOOR, points * self.frame.scale)

    def _height(self, text: str, points: float) -> float:
        return self._ruler.height(text, self._size(points), self.frame.width)

    @property
    def _head_room(self) -> float:
        taken = 2 * self.frame.edge + sum(self.frame.head_ends)
        return self._card.width - taken - (3 + self._design.inset) * self._unit

    def _band(self, values: Mapping[str, Any], placed: list[Value]) -> tuple[dict[str, Any], str]:
        """The band's one line, and the whole of it if that had to be cut short."""
        deck = self._deck
        has_moved = any(deck.uses.get(column) == "type" for column in deck.places)
        parts = [] if has_moved else [str(values.get("type") or "")]
        for label, text in placed:
            # A bare figure means nothing without its label.
            is_figure = not any(map(str.isalpha, text)) or self._ruler.pips_in(text)
            parts.append(f"{label} {text}" if is_figure else text)
        own = " ".join(" · ".join(filter(None, parts)).split())
        text = own or deck.file.title
        # It is set in capitals that are spaced out.
        widening = self._ruler.ems(text.upper()) / max(self._ruler.ems(text), 1)
        for size in map(self._size, _BAND_SIZES):
            em = size * max(widening, 1.2) * self._heading_width
            if self._ruler.ems(text) * em <= self._head_room:
                break
        shown = self._ruler.cut(text, self._head_room / em + 0.001)
        width = self._ruler.ems(shown) * em
        band = {"text": shown, "points": size / self.frame.scale, "width": width}
        return band, "" if shown == text else own

    def _framed_title(self, name: str, largest: float = _TITLE_SIZES[0]) -> dict[str, Any] | None:
        """A title as the head holds it. One that it cannot is cut short, and follows in full."""
        if not (name and self.frame.has_title):
            return None
        ruler, scale = self._ruler, self.frame.scale
        for points in (*_TITLE_SIZES, *_TWO_LINE_SIZES):
            size = self._size(min(points, largest))
            room = self._head_room / size / self._heading_width
            most = 2 if points in _TWO_LINE_SIZES else 1
            if ruler.lines(name, room) <= most and ruler.widest_word(name) <= room:
                return {"text": name, "points": size / scale}
        return {"text": ruler.cut(name, room), "points": size / scale}

    def _loose_title(self, name: str) -> dict[str, Any]:
        """A title that stands above the text."""
        ruler, frame = self._ruler, self.frame
        sizes = _LOOSE_TITLE_SIZES[3:] if frame.has_title else _LOOSE_TITLE_SIZES
        most = 1 if self._design.card else 3
        for size in map(self._size, sizes):
            room = (frame.width - 2 * self._unit) / size / self._heading_width
            if ruler.lines(name, room) <= most and ruler.widest_word(name) <= room:
                break
        height = 1.12 * size * ruler.lines(name, room) + 2 * self._unit
        return {"text": name, "points": size / frame.scale, "height": height}

    def _corner(self, corner: str, label: str, text: str, at: Place) -> dict[str, Any]:
        """A corner's pips, or its figure in the largest type that its badge can hold."""
        badge, ruler = self.frame.badges[corner], self._ruler
        room = badge.width - 2 * self._unit
        shown = {"label": ruler.cut(label, room / TYPE_FLOOR / CAPITALS + 0.3), "pips": []}
        pips = ruler.pips_in(text)
        if pips:
            rows, size = badge.pip_rows(pips)
            if size >= LEAST_PIP:
                return shown | {"pips": rows, "pip_size": size}
        else:
            for size in (figure_size(ruler.ems(text), self.frame.scale), 7, TYPE_FLOOR):
                ems = room / size / HEAVY
                is_low = ruler.lines(text, ems) * size <= badge.height - SMALL_LINE - 3
                if is_low and ruler.widest_word(text) <= ems:
                    return shown | {"text": text, "points": size / self.frame.scale}
        fault = f"{label} is too long for the {corner} corner"
        remedy = "shorten it, or give its column another place"
        raise refusal(replace(at, keys=(*at.keys, label)), fault, remedy)

    def _footer(self, placed: list[Value]) -> tuple[str, list[Value]]:
        """The footer's text, or else the values that are too long for it."""
        text, ruler = footer_text(placed), self._ruler
        is_short = ruler.lines(text, self.frame.foot_room) <= self.frame.footer_lines
        return (
            (text, [])
            if is_short and ruler.widest_word(text) <= self.frame.foot_room
            else ("", placed)
        )

    @cached_property
    def _source(self) -> str:
        """What the deck is called, with room beside it for the word for a card that runs on."""
        frame = self.frame
        share = 1 if frame.has_foot_corners or frame.has_title else 0.44
        return self._ruler.cut(
            self._game.file.title or self._deck.file.title, frame.foot_room * share
        )

    def _art(
        self, values: Mapping[str, Any], room: float, most_room: float, spare: float
    ) -> dict[str, Any]:
        """The picture or the icon, and the height of its window, which is 0 if it has none.

        `room` is what the words leave, and `most_room` is what they would leave in small type.
        """
        image, asked = values.get("image"), values.get("icon")
        if asked in (values.get("values") or {}).values():
            asked = None
        usual = self._design.art * self._unit
        height = min(room, max(usual, room - spare))
        least = (_LEAST_PICTURE if image else _LEAST_ICON) * self._unit
        if self._design.card:
            # A tile's art shows round its corners too.
            least /= 4
        if most_room > least / 2:
            # Smaller art is better than a second card.
            least = min(least, most_room)
        if self._design.is_overlaid and most_room < least:
            # The text needs the whole card, and its panel leaves only a border of the art.
            height = 0
        elif image or (asked and usual):
            height = max(height, least)
        elif not usual or is_question(values) or height < least:
            height = 0
        return {
            "image": image,
            "icon": None if image else asked or self._emblem(values),
            "is_ours": not (image or asked),
            "height": round(height, 1),
            "fills": bool(image and height) and self._fills(str(image), self.frame.width / height),
        }

    def _fills(self, url: str, window: float) -> bool:
        """Whether a picture is cropped to its window's shape. If not, it is shown whole."""
        shape = self._shape_of(url)
        if not shape:
            return False
        hidden = 1 - min(shape / window, window / shape)
        return hidden <= (_MOST_OF_A_SCENE if shape > 1.2 else _MOST_CROPPED)

    def _emblem(self, values: Mapping[str, Any]) -> str:
        """Art for a card that has none goes by its name, then its type, and then its deck."""
        for key in ("name", "type"):
            icon = suited_icon(str(values.get(key) or ""), self._icons)
            if icon:
                return icon
        file, theme = self._deck.file, self._game.theme
        of_deck = file.icon or suited_icon(file.title, self._icons)
        return of_deck or (theme and theme.emblem) or "crystal-cluster"


def _shape_of(url: str) -> float | None:
    """A picture's width over its height, unless it is a drawing."""
    size = upright_size(path_of(url))
    return size[0] / size[1] if size else None


def _with_long_values(text: str, values: list[Value]) -> str:
    """The text, and then a paragraph for each value that is too long for a row."""
    for label, value in values:
        heading = f"## {sentence(label)}\n" if "\n" in value else f"**{sentence(label)}.** "
        text += f"\n{heading}{value}"
    return text
