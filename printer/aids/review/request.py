"""What `printer show`, `printer check` and `printer preview` are asked for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.aids.maps.request import Across
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by, whole_number
from printer.pipeline.request import (
    CHOOSING,
    COLUMNS,
    DESIGN,
    LAYOUT,
    PAPER,
    RUNNING,
    TURNING,
    CardRequest,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work

_OF_ANY_AID = (
    "game",
    "template",
    "fillable",
    "large_print",
    "tagged",
    "strict",
    COLUMNS,
    PAPER,
    RUNNING,
    CHOOSING,
    DESIGN,
    LAYOUT,
    TURNING,
)


class _Rehearsal(CardRequest):
    """A request whose files are made but not saved, so none need be split for turning by hand."""

    @classmethod
    def _completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        return super()._completed(given) | {"manual_duplex": False}


class ShowRequest(CardRequest):
    """Shows what a game, or any aid or file, holds, and how its figures were worked out."""

    command: ClassVar = "show"
    takes: ClassVar = ("game", "strict", "allow", "encoding", COLUMNS)

    target: Annotated[
        str, read_by(fields.target), About("What to show.", "TARGET", is_argument=True)
    ]
    across: Across = None
    as_json: Annotated[bool, About("Writes JSON, for another program to read.")] = False


class CheckRequest(_Rehearsal):
    """Reports every problem without printing anything.

    That includes text that does not fit, and dice tables with gaps. Give it the flags that you mean
    to print with.
    """

    command: ClassVar = "check"
    takes: ClassVar = _OF_ANY_AID

    targets: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("What to check.", "TARGET", is_argument=True, is_many=True),
    ]
    across: Across = None

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.review.plan import check_plans

        return check_plans(work)


class PreviewRequest(_Rehearsal):
    """Shows in your browser anything that `printer check` takes.

    It draws guides for the cut and the safe zone, and offers the PDFs to save. The pictures are
    redrawn when a file changes, and the last good ones stay up if you make a mistake.
    """

    command: ClassVar = "preview"
    takes: ClassVar = _OF_ANY_AID

    target: Annotated[
        str, read_by(fields.target), About("What to show.", "TARGET", is_argument=True)
    ]
    across: Across = None
    port: Annotated[
        int, whole_number(0, 65_535), About("Uses this port. The default is any that is free.", "N")
    ] = 0
    browser: Annotated[bool, About("Prints the address without opening a browser.")] = True

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.review.plan import preview_plans

        return preview_plans(work)
