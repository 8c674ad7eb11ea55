"""Cuts a map's picture into parts, without ever holding all of it in memory."""

import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from printer.core.problems import Place, refusal
from printer.core.units import Crop
from printer.files.images import content_fault, printable

MOST_PIXELS = 400_000_000
# A picture that packs this small is line art, which JPEG would blur.
_LOSSLESS, _MOST_LOSSLESS_BYTES = ("png", "gif", "tiff"), 8_000_000
_BMP = b"BM"

# Left, top, right and bottom, in pixels.
PixelBox = tuple[int, int, int, int]


@dataclass(frozen=True)
class PicturePart:
    """RGB pixels: a JPEG file, or else deflated."""

    content: bytes
    width: int
    height: int
    is_jpeg: bool


class LargeImage:
    """A picture that may be too large to hold. It is given upright, in sRGB, on white."""

    def __init__(self, source: Path | bytes, place: Place) -> None:
        self._place = place
        # The first pixel that is kept, if it is cropped.
        self._origin = 0, 0
        with self._reading():
            self._source = _known_to_vips(source, place)
            image = self._opened().autorot()
            self.width: int = image.width
            self.height: int = image.height
        if self.width * self.height > MOST_PIXELS:
            raise refusal(place, f"the picture has over {MOST_PIXELS:,} pixels", "scale it down")

    def cropped(self, crop: Crop) -> "LargeImage":
        """The same picture without its edges."""
        part = copy(self)
        part._origin = int(self.width * crop.left), int(self.height * crop.top)
        part.width = max(1, round(self.width * crop.width))
        part.height = max(1, round(self.height * crop.height))
        return part

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Set libvips up for a stranger's file, and turn its errors into problems for the user."""
        with warnings.catch_warnings(action="ignore"):
            import pyvips

        pyvips.block_untrusted_set(True)
        # Otherwise it keeps recent pictures in memory, and their files open.
        pyvips.cache_set_max(0)
        try:
            yield
        except (pyvips.Error, PermissionError):
            fault = "the picture cannot be read, or is damaged or cut short"
            raise refusal(self._place, fault, "save it again as PNG or JPEG") from None

    def _opened(self) -> Any:
        import pyvips

        source, choices = self._source, {"access": "sequential", "fail_on": "truncated"}
        if isinstance(source, bytes):
            return pyvips.Image.new_from_buffer(source, "", **choices)
        return pyvips.Image.new_from_file(str(source), **choices)

    def unpack(self, file: Path) -> "UnpackedImage":
        """Decode it once, to a file of which any part can be read alone.

        A WebP or a progressive JPEG cannot be read row by row, and is held whole meanwhile.
        """
        source = self._source
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        with self._reading():
            image = self._opened()
            is_line_art = (
                image.get("vips-loader").startswith(_LOSSLESS) and size < _MOST_LOSSLESS_BYTES
            )
            _in_srgb(image).tiffsave(str(file), tile=True, tile_width=256, tile_height=256)
        return UnpackedImage(str(file), self.width, self.height, is_line_art, self._origin)


@dataclass(frozen=True)
class UnpackedImage:
    """A large picture that is ready to be cut into parts."""

    file: str
    width: int
    height: int
    is_line_art: bool
    origin: tuple[int, int]

    def part(self, box: PixelBox, reduce: float) -> PicturePart:
        """The pixels in a box, made `reduce` times smaller."""
        import pyvips

        left, top, right, bottom = box
        whole = pyvips.Image.tiffload(self.file).autorot()
        part = whole.crop(self.origin[0] + left, self.origin[1] + top, right - left, bottom - top)
        if reduce > 1:
            part = part.resize(1 / reduce)
        if self.is_line_art:
            content = zlib.compress(part.write_to_memory())
        else:
            content = part.jpegsave_buffer(Q=90, subsample_mode="off", keep="none")
        return PicturePart(content, part.width, part.height, is_jpeg=not self.is_line_art)


def unpack(order: tuple[LargeImage, Path]) -> UnpackedImage:
    """`LargeImage.unpack`, in the form that a worker calls."""
    image, file = order
    return image.unpack(file)


def _known_to_vips(source: Path | bytes, place: Place) -> Path | bytes:
    """The picture in a form that libvips reads. It reads no BMP, so Pillow makes a PNG of one."""
    with BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
        start = file.read(len(_BMP))
        if start != _BMP:
            return source
        content = start + file.read()
    found = content_fault(content, raster=True)
    if found:
        fault, remedy = found
        raise refusal(place, f"the picture {fault}", remedy)
    converted = printable(content, most_pixels=MOST_PIXELS)
    assert converted
    return converted[0]


def _in_srgb(image: Any) -> Any:
    if image.get_typeof("icc-profile-data"):
        image = image.icc_transform("srgb")
    image = image.colourspace("srgb")
    return image.flatten(background=255) if image.hasalpha() else image
