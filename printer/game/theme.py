"""A game's theme: the font of its headings, its emblem, and the frames round its figures."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import model_validator

from printer.core import bundled
from printer.core.bundled import GAME_FILE, bundled_games
from printer.core.problems import refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import is_within, outside_error, real_path
from printer.files.names import match_key
from printer.files.validation import Model, Text
from printer.files.yaml_files import Source, read_yaml
from printer.game.icons.library import IconLibrary

PLAIN = "plain"
_FONT_SUFFIXES = (".ttf", ".otf")


class ThemeFile(Model):
    """The look of a game or an event. A bare name stands for `like`."""

    like: Text | None = None
    """A bundled game whose theme you want to start from, or `plain` for no theme."""
    font: Text | None = None
    """The font of the headings: `Alfa Slab One`, `Black Ops One`, `Chakra Petch`, `Cinzel`,
    `Marcellus` or `Orbitron`, or the path of a `.ttf` or `.otf` file in the game's folder. Any
    letter that the font lacks is set in Source Sans."""
    emblem: Text | None = None
    """The name of [an icon](../guide/art.md#find-an-icon)."""
    frame: Literal["round", "cut", "square", "double", "heavy", "leaf"] = "round"
    """The shape of the frames round figures."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"like": value} if isinstance(value, str) else value


@dataclass(frozen=True)
class Theme:
    """A theme whose font and emblem have been found."""

    # One of the bundled display fonts, or else the address of a font's file.
    font: str | None
    font_url: str | None
    emblem: str | None
    frame: str


def read_theme(
    given: ThemeFile | None, source: Source, icons: IconLibrary, run: Run
) -> Theme | None:
    """Check a game's theme, and fill it in from the one that it is like. None is the plain look."""
    if given is None:
        return None
    if given.like:
        names = {match_key(name): name for name in [*bundled_games(), PLAIN]}
        name = names.get(match_key(given.like))
        if name is None:
            remedy = suggestion(given.like, names.values())
            raise refusal(source.place("theme"), f"there is no theme {given.like!r}", remedy)
        if name == PLAIN:
            return None
        borrowed = read_yaml(bundled.GAMES / name / GAME_FILE, run).data["theme"]
        given = ThemeFile(**borrowed | given.model_dump(exclude_unset=True))
    if given.emblem:
        icons.check(given.emblem, source.place("theme", "emblem"))

    font = font_url = None
    if given.font is not None:
        fonts = {match_key(each): each for each in bundled.DISPLAY_FONTS}
        font = fonts.get(match_key(given.font))
        if font is None:
            font_url = _own_font(given.font, source).as_uri()
    return Theme(font, font_url, given.emblem, given.frame)


def _own_font(name: str, source: Source) -> Path:
    """The file of a font that is not bundled. It is beside the file that names it."""
    place = source.place("theme", "font")
    if not name.lower().endswith(_FONT_SUFFIXES):
        remedy = f"name a .ttf or .otf file, or one of: {', '.join(bundled.DISPLAY_FONTS)}"
        raise refusal(place, f"there is no font {name!r}", remedy)
    naming_file, _ = source.origin("theme", "font")
    folder = real_path(naming_file.path.parent)
    path = real_path(folder / name.replace("\\", "/"))
    if not is_within(path, [folder]):
        raise outside_error(f"the font {name!r}", "the game's", place)
    if not path.is_file():
        raise refusal(place, f"there is no font {name!r}", "put its file in the game's folder")
    return path
