"""A map to print at true scale: a picture, a page of a PDF, a Universal VTT file or a grid."""

import base64
import json
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from printer.aids.maps.request import MOST_SQUARES
from printer.core.problems import Place, counted, field_place, option, refusal
from printer.core.run import Run
from printer.core.units import Crop, parse_square
from printer.files.images import MOST_PICTURE_BYTES, PICTURE_SUFFIXES
from printer.files.kinds import VTT_SUFFIXES, refuse_other_kinds
from printer.files.large_images import LargeImage
from printer.files.paths import display_path
from printer.files.pictures import Picture
from printer.files.text import read_bytes, refuse_if_fenced_off
from printer.game.decks.deck import title_from
from printer.game.game import Game

if TYPE_CHECKING:
    from printer.press.documents.foreign import ForeignPage

MapPicture: TypeAlias = "LargeImage | Picture | ForeignPage"
# As in `tavern 22x30.jpg`, which is how maps are sold.
_IN_NAME = re.compile(r"(?<![\d.])(\d{1,3})\s?[x×]\s?(\d{1,3})(?!\d)", re.IGNORECASE)


@dataclass(frozen=True)
class BattleMap:
    """A map that has been read and measured."""

    # What the GM knows it by, and its PDF is named after.
    name: str
    game: Game
    place: Place
    # In squares. Blank paper with neither fills one sheet.
    across: float | None
    down: float | None
    square: float
    grid: str | None
    picture: "MapPicture | None" = None
    # What its sheets call it. They are for the players, so this is never its file's name.
    title: str = "Map"
    crop: Crop | None = None
    # Where an adventure lists it, if one does.
    listed_at: Place | None = None


def read_map(
    path: Path | None,
    game: Game,
    run: Run,
    across: tuple[float, float | None] | None = None,
    square: float | None = None,
    grid: str | None = None,
    *,
    page: int | None = None,
    crop: Crop | None = None,
) -> BattleMap:
    """Read a map's file or, with no `path`, make blank grid paper."""
    square = square or parse_square(game.file.fight.square)
    if path is None:
        return _blank_paper(game, across, square, grid or "square")
    place = Place(display_path(path))
    picture, shape, own = open_picture(path, page, run, is_counted=across is not None)
    run.mark_secret_name(path, place)
    if crop:
        shape, own = shape * crop.height / crop.width, own and own * crop.width
    wide, high = across or (own, None)
    wide = wide or _across_by_name(path.stem, shape)
    if not wide:
        remedy = f"count the squares along its top edge, and give that number as {option('across')}"
        raise refusal(place, "the picture does not say how many squares wide it is", remedy)
    if high and abs(wide * shape - high) > 0.5:
        fault = (
            f"a picture of this shape that is {wide:g} squares across is {wide * shape:.1f} down"
        )
        raise refusal(place, fault, "count them again, or give only the squares across")
    down = wide * shape
    # A picture that is a pixel or two too tall must not take another row of sheets.
    if down > 0.5 and abs(down - round(down)) < 0.03:
        down = round(down)
    if max(wide, down) > MOST_SQUARES:
        raise refusal(
            place, f"the map is over {MOST_SQUARES} squares long", f"check {option('across')}"
        )
    # Its size tells its sheets from those of the adventure's other maps.
    title = f"Map {wide:.0f} × {down:.0f}"
    name = title_from(path.stem) + (f", page {page}" if page else "")
    return BattleMap(name, game, place, wide, down, square, grid, picture, title, crop)


def _blank_paper(
    game: Game, across: tuple[float, float | None] | None, square: float, grid: str
) -> BattleMap:
    wide, high = across or (None, None)
    name = f"{grid.title()} grid"
    return BattleMap(name, game, field_place("grid"), wide, high or wide, square, grid, title=name)


def open_picture(
    path: Path, page: int | None, run: Run, *, is_counted: bool
) -> tuple[MapPicture, float, float | None]:
    """The picture, its height over its width, and its squares across if the file gives them.

    If the user has counted the squares, the file's own figures do not matter.
    """
    place = Place(display_path(path))
    refuse_if_fenced_off(path, place, run)
    if not path.is_file():
        raise refusal(place, "there is no such file", "check the path")
    if path.suffix.lower() == ".pdf":
        chosen = _pdf_page(path, page, place, run)
        return chosen, chosen.shape, None
    if path.suffix.lower() not in (*VTT_SUFFIXES, *PICTURE_SUFFIXES):
        refuse_other_kinds(path, read_bytes(path, run), "a map")
        raise refusal(place, "this is not a map", "name a picture, a PDF or a .dd2vtt file")
    if page:
        raise refusal(place, "only a PDF has pages", f"leave out {option('page')}")
    if path.suffix.lower() == ".svg":
        return Picture(path.resolve(), path.resolve().parent), _svg_shape(path, place, run), None
    if path.suffix.lower() in VTT_SUFFIXES:
        content, sizes = _vtt(path, place, run)
        image = LargeImage(content, place)
        if not is_counted:
            _check_sizes(sizes, image, place)
        return image, image.height / image.width, sizes.across
    run.files.add(path)
    image = LargeImage(path, place)
    return image, image.height / image.width, None


def _pdf_page(path: Path, page: int | None, place: Place, run: Run) -> "ForeignPage":
    """No page is assumed, since the next one may be the GM's copy of the same map."""
    from printer.press.documents.foreign import ForeignPage, count_pages

    content = read_bytes(path, run, MOST_PICTURE_BYTES)
    count = count_pages(content, place)
    if (page or count) > count or (page is None and count > 1):
        remedy = f"say which is the map with {option('page')}, counting the first as 1"
        raise refusal(place, f"the PDF has {counted(count, 'page')}", remedy)
    return ForeignPage(content, place, page or 1)


def _across_by_name(name: str, shape: float) -> float | None:
    """The squares across that a file's name gives, if they suit the picture's shape."""
    for wide, high in _IN_NAME.findall(name):
        if 0 < int(wide) <= 150 and abs(int(wide) * shape - int(high)) < 0.1:
            return int(wide)
    return None


def _svg_shape(path: Path, place: Place, run: Run) -> float:
    """A drawing's height over its width."""
    from printer.files.drawings.reading import read_drawing
    from printer.files.drawings.tree import DrawingError

    try:
        size = read_drawing(read_bytes(path, run, MOST_PICTURE_BYTES)).size
    except DrawingError as error:
        at = Place(place.file, error.line)
        raise refusal(at, f"the drawing {error.fault}", error.remedy) from None
    return size.height / size.width


@dataclass(frozen=True)
class _VttSizes:
    """What a Universal VTT file says of its picture. It may leave out all but `across`."""

    across: float
    down: float | None
    pixels_a_square: float | None


def _vtt(path: Path, place: Place, run: Run) -> tuple[bytes, _VttSizes]:
    """The picture in a Universal VTT file, and what the file says of its size."""
    fault = "this is not a whole Universal VTT file, with a picture and a `map_size`"
    broken = refusal(
        place, fault, f"export it again, or name its picture and give {option('across')}"
    )
    try:
        data = json.loads(read_bytes(path, run, MOST_PICTURE_BYTES))
        squares, pixels = data["resolution"]["map_size"], data["resolution"].get("pixels_per_grid")
        sizes = _VttSizes(float(squares["x"]), _number(squares.get("y")), _number(pixels))
        content = base64.b64decode(data.pop("image").rpartition(",")[2])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise broken from None
    if not (content and 0 < sizes.across < math.inf):
        raise broken
    return content, sizes


def _number(value: Any) -> float | None:
    return None if value is None else float(value)


def _check_sizes(sizes: _VttSizes, image: LargeImage, place: Place) -> None:
    """Refuse a file whose own figures do not fit its picture, as it would print off scale."""
    square = sizes.pixels_a_square or image.width / sizes.across
    sides = (sizes.across, image.width), (sizes.down, image.height)
    # An export may be a pixel or two out.
    slack = max(2, square / 10)
    if all(count is None or abs(count * square - pixels) <= slack for count, pixels in sides):
        return
    given = " × ".join(f"{count:g}" for count, _ in sides if count is not None)
    fault = (
        f"its `map_size` is {given} squares, but its picture of {image.width} × {image.height}"
        f" pixels is {image.width / square:.4g} × {image.height / square:.4g}"
        f" at {square:.4g} pixels to a square"
    )
    raise refusal(
        place, fault, f"export it again, or count the squares and give {option('across')}"
    )
