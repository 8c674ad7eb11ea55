"""What `printer export` is asked for."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.core import units
from printer.core.problems import BadValueError, Problem
from printer.pipeline import fields
from printer.pipeline.fields import About, one_of, read_by, text_read_by, whole_number
from printer.pipeline.request import (
    CHOOSING,
    COLUMNS,
    DESIGN,
    RUNNING,
    CardRequest,
    field_problem,
    output_about,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work

_OF_PAGES = ("png", "game-crafter", "mpc", "press", "tts")
FORMATS = (*_OF_PAGES, "csv")
# The fields that only some formats take.
_TAKEN_BY = {
    "dpi": ("png", "tts"),
    "base_url": ("tts",),
    "backs_first": ("press",),
    "bleed": ("png", "press"),
    "only": _OF_PAGES,
    "where": _OF_PAGES,
    "sort": _OF_PAGES,
}


def _address(text: str) -> str:
    if not re.match(r"(https?|file)://\S", text):
        raise BadValueError(f"{text!r} is no address", "start it with https://")
    return text


class ExportRequest(CardRequest):
    """Writes [decks for print shops and other tools](exports.md).

    The format is `png` for a picture of each face, `game-crafter` or `mpc` for those shops, `press`
    for a PDF with a face on each page, `tts` for Tabletop Simulator, or `csv` for a spreadsheet to
    edit and print again.
    """

    command: ClassVar = "export"
    takes: ClassVar = ("game", "template", "strict", COLUMNS, RUNNING, CHOOSING, DESIGN)

    format: Annotated[str, one_of(FORMATS), About("The format.", "FORMAT", is_argument=True)]
    targets: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("The decks.", "GAME/DECK|FILE", is_argument=True, is_many=True),
    ]
    output: Annotated[
        Path | None, read_by(fields.path), output_about("output/GAME/FORMAT", is_folder=True)
    ] = None
    dpi: Annotated[
        int | None,
        whole_number(30, 2400),
        About("Sets the resolution for `png` and `tts`. The default is 300.", "N"),
    ] = None
    base_url: Annotated[
        str | None,
        text_read_by(_address),
        About("Says where you will put the pictures on the web, for `tts`.", "URL"),
    ] = None
    backs_first: Annotated[bool, About("Puts each back before its front, for `press`.")] = False
    bleed: Annotated[
        float,
        text_read_by(units.parse_length),
        About(
            "Sets the bleed for `png` and `press`. The default is none, or `0.125in` for `press`.",
            "LENGTH",
        ),
    ] = 0

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.names_a_pdf:
            yield field_problem("output", "an export is named after its deck", "name a folder")
        for name, formats in _TAKEN_BY.items():
            if getattr(self, name) and self.format not in formats:
                fault = f"{self.format} does not take it"
                yield field_problem(name, fault, f"it is for {', '.join(formats)}")

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.exports.plan import export_plans

        return export_plans(work)
