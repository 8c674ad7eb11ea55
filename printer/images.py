"""Checks a picture before anything decodes it."""

import warnings
from io import BytesIO
from pathlib import Path

MOST_PIXELS = 60_000_000
MOST_PICTURE_BYTES = 100_000_000
# Pillow knows others, and hands some of them to a program: PostScript is code.
_FORMATS = ("PNG", "JPEG", "MPO", "GIF", "WEBP", "BMP", "TIFF", "AVIF", "JPEG2000")

# What is wrong, and what to do.
PictureFault = tuple[str, str]
_UNREADABLE = "cannot be read as a picture", "save it as PNG, JPEG or SVG"


def file_fault(path: Path, *, raster: bool = False) -> PictureFault | None:
    try:
        if path.stat().st_size > MOST_PICTURE_BYTES:
            return f"is over {MOST_PICTURE_BYTES // 10**6} MB", "scale it down"
        return content_fault(path.read_bytes(), raster=raster)
    except OSError as error:
        return f"cannot be read ({error.strerror})", "check the file"


def content_fault(content: bytes, *, raster: bool = False) -> PictureFault | None:
    """Unless it must be a `raster`, what is no picture at all passes: a font, a style, an SVG."""
    from PIL import Image, UnidentifiedImageError

    too_large = f"has over {MOST_PIXELS:,} pixels", "scale it down"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content)) as image:
            if image.format not in _FORMATS:
                return _UNREADABLE
            if image.width * image.height > MOST_PIXELS:
                return too_large
            image.verify()
    except Image.DecompressionBombError:
        return too_large
    except UnidentifiedImageError:
        return _UNREADABLE if raster else None
    except (OSError, SyntaxError, ValueError):
        return _UNREADABLE
    return None
