"""What `printer map` is asked for."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.core import units
from printer.core.problems import BadValueError, Problem, option
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by, text_read_by, whole_number
from printer.pipeline.request import (
    PAPER,
    RUNNING,
    PrintRequest,
    field_problem,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work

MOST_SQUARES = 500
MOST_PAGES = 9999


def parse_across(text: str) -> tuple[float, float | None]:
    """Read a number of squares: `30`, or `30x20` for the squares down as well."""
    found = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*(?:[x×]\s*(\d+(?:\.\d+)?))?\s*", text.lower())
    if not found or not all(1 <= float(n) <= MOST_SQUARES for n in found.groups() if n):
        raise BadValueError(f"{text!r} is not a number of squares", f"give 1 to {MOST_SQUARES}")
    return float(found[1]), float(found[2]) if found[2] else None


def _grid(text: str) -> str:
    singular = {"squares": "square", "hexes": "hex"}.get(text.lower(), text)
    return fields.choice(singular, ("square", "hex"))


# A picture's size in squares, for every request that may be given a map.
Across = Annotated[
    tuple[float, float | None] | None,
    text_read_by(parse_across),
    About("Says how many squares wide a map is. For blank paper, write such as `30x20`.", "N"),
]


class MapRequest(PrintRequest):
    """Prints [a map at true scale](adventures.md#maps), or blank grid paper.

    The map is a picture, a page of a PDF or a Universal VTT file.
    """

    command: ClassVar = "map"
    takes: ClassVar = ("output", "strict", PAPER, RUNNING)

    file: Annotated[
        Path | None, read_by(fields.path), About("The map.", "FILE", is_argument=True)
    ] = None
    across: Across = None
    page: Annotated[
        int | None, whole_number(1, MOST_PAGES), About("Says which page of a PDF is the map.", "N")
    ] = None
    crop: Annotated[
        units.Crop | None,
        text_read_by(units.parse_crop),
        About("Cuts so many percent off the left, top, right and bottom.", "L,T,R,B"),
    ] = None
    square: Annotated[
        float | None,
        text_read_by(units.parse_square),
        About("Gives the size of one square. The default is the game's, or `1in`.", "LENGTH"),
    ] = None
    grid: Annotated[
        str | None, text_read_by(_grid), About("Draws a `square` or a `hex` grid.", "[square|hex]")
    ] = None
    game: Annotated[
        str | None, read_by(fields.name_or_path), About("Uses this game's scale and look.", "GAME")
    ] = None

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.file is None and self.grid is None:
            remedy = f"name a map's file, or give {option('grid')} for blank paper"
            yield field_problem("grid", "there is nothing to print", remedy)

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.maps.battle_map import read_map
        from printer.aids.maps.map_file import MapFile
        from printer.files.paths import file_stem
        from printer.pipeline.output_paths import output_path

        game = work.game or work.games.plain
        battle_map = read_map(
            self.file,
            game,
            work.run,
            self.across,
            self.square,
            self.grid,
            page=self.page,
            crop=self.crop,
        )
        path = output_path(self.output, battle_map.game, file_stem(battle_map.name, set()))
        yield {path: MapFile(battle_map, work)}
