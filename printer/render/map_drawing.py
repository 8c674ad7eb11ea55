"""Reads a map's drawing or picture in a worker, which is stopped if that takes too much."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from printer.core import limits
from printer.core.problems import InputError, Place, Problem, refusal
from printer.core.run import Run
from printer.files.large_images import LargeImage, UnpackedImage
from printer.render.engines.resources import Resources
from printer.render.faults import lacking_font
from printer.render.processes import Stopped, Task, run_task


@dataclass(frozen=True)
class _Order:
    url: str
    folders: tuple[str, ...]
    most_pixels: int
    always: bool


def map_pixels(
    url: str, folders: tuple[str, ...], most_pixels: int, place: Place, run: Run, *, always: bool
) -> bytes | None:
    """Draw a map as a PNG with `most_pixels` on its longer side.

    Unless that is `always` wanted, it gives None for one that an engine can draw.
    """
    order = _Order(url, folders, most_pixels, always)
    result = run_task(Task(f"{__name__}:_draw", order, 4 * limits.LAYOUT_SECONDS, (run.cancel,)))
    if isinstance(result, Stopped):
        raise refusal(place, f"drawing the map {result.why}", "save it as PNG")
    drawn: tuple[bytes | None, Resources] = result
    png, resources = drawn
    if resources.failures:
        raise InputError(*(Problem(place, each.detail, each.remedy) for each in resources.failures))
    for path in resources.files:
        run.files.add(Path(path))
    # Otherwise the engine will read the drawing too, and tell of them then.
    if png:
        for family in resources.lacking_fonts:
            run.report(place, *lacking_font(family), "note")
    return png


def _draw(order: _Order) -> tuple[bytes | None, Resources]:
    resources = Resources(order.folders, order.most_pixels)
    try:
        return resources.drawing(order.url, as_pixels=order.always).png, resources
    except OSError:
        return None, resources


@contextmanager
def unpacked(image: LargeImage, place: Place, run: Run) -> Iterator[UnpackedImage]:
    """A map's picture, decoded to a temporary file."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        order = image, Path(folder, "map.tif")
        function, seconds = "printer.files.large_images:unpack", 4 * limits.LAYOUT_SECONDS
        result = run_task(Task(function, order, seconds, (run.cancel,), is_heavy=True))
        if isinstance(result, Stopped):
            remedy = "save it as PNG, which can be read in parts"
            raise refusal(place, f"reading the picture {result.why}", remedy)
        yield result
