"""Shows a map's picture with a grid over it, so that the two can be lined up."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from printer.aids.adventures.adventure_file import MapFile
from printer.aids.maps.battle_map import BattleMap, MapPicture, open_picture
from printer.aids.maps.map_file import in_pixels
from printer.core.problems import InputError, Place
from printer.core.run import Run
from printer.core.units import Crop, parse_crop
from printer.files.large_images import LargeImage
from printer.render.map_drawing import unpacked

_LONGEST_SIDE = 1800


@dataclass(frozen=True)
class Lining:
    """A map as its screen draws it. Its lengths are in hundredths of the picture's width."""

    height: float
    # The part that is printed: its left, its top, its width and its height.
    box: tuple[float, float, float, float]
    # The squares, as the steps of an SVG path.
    lines: str


def lining_of(path: Path, file: MapFile, read: BattleMap | None, run: Run) -> Lining | None:
    """None if the picture cannot be opened. One that has no scale yet has no lines."""
    try:
        shape = open_picture(path, file.page, run, is_counted=True)[1]
        crop = parse_crop(file.crop) if file.crop else Crop(0, 0, 0, 0)
    except (InputError, ValueError):
        return None
    left, top = 100 * crop.left, 100 * shape * crop.top
    width, height = 100 * crop.width, 100 * shape * crop.height
    steps = []
    if read and read.across:
        square = width / read.across
        for column in range(1, math.ceil(read.across)):
            steps.append(f"M{left + column * square:.3f} {top:.3f}v{height:.3f}")
        for row in range(1, math.ceil(height / square - 0.01)):
            steps.append(f"M{left:.3f} {top + row * square:.3f}h{width:.3f}")
    return Lining(100 * shape, (left, top, width, height), "".join(steps))


def small_jpeg(path: Path, page: int | None, run: Run) -> bytes:
    """The whole of a map's picture, at a size for a screen."""
    place = Place(path.as_posix())
    picture: MapPicture = open_picture(path, page, run, is_counted=True)[0]
    pixels = in_pixels(picture, _LONGEST_SIDE, place, run, always=True)
    assert isinstance(pixels, LargeImage)
    with unpacked(pixels, place, run) as image:
        whole = 0, 0, image.width, image.height
        reduce = max(whole) / _LONGEST_SIDE
        return replace(image, is_line_art=False).part(whole, reduce).content
