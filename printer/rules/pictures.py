"""Pictures that a user's file names: portraits, logos and a handout's images."""

import re
import warnings
from dataclasses import dataclass
from pathlib import Path

from printer.problems import Place, refusal, suggestion

MOST_PIXELS = 60_000_000
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


@dataclass(frozen=True)
class Picture:
    path: Path
    # The folder of the file that named it, which the page may therefore read.
    folder: Path

    @property
    def url(self) -> str:
        return self.path.as_uri()


def find_picture(name: str, folder: Path, place: Place) -> Picture:
    """Checked now, so that a missing picture is told with the other problems."""
    if re.match(r"[a-z][a-z0-9+.-]+:|//", name, re.IGNORECASE):
        raise refusal(place, f"the picture {name[:60]!r} is not a file", "save it beside this one")
    folder = folder.resolve()
    path = (folder / name.replace("\\", "/")).resolve()
    if not path.is_relative_to(folder):
        fault = f"the picture {name!r} is outside this file's folder"
        raise refusal(place, fault, "move it into the folder, or one below it")
    if not path.is_file():
        beside = [p.name for p in path.parent.glob("*") if p.suffix.lower() in PICTURE_SUFFIXES]
        remedy = suggestion(path.name, beside) if beside else "check the path"
        raise refusal(place, f"there is no picture {name!r}", remedy)
    if path.suffix.lower() != ".svg":
        _check_raster(path, place)
    return Picture(path, folder)


def _check_raster(path: Path, place: Place) -> None:
    from PIL import Image

    too_large = refusal(place, f"{path.name} has over {MOST_PIXELS:,} pixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.verify()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        fault = f"{path.name} cannot be read as a picture"
        raise refusal(place, fault, "save it as PNG, JPEG or SVG") from None
