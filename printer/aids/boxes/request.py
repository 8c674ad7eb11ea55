"""What `printer box` is asked for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.core import units
from printer.core.problems import BadValueError
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by, text_read_by
from printer.pipeline.request import (
    CHOOSING,
    COLUMNS,
    DESIGN,
    PAPER,
    RUNNING,
    CardRequest,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work


def _thickness(text: str) -> float:
    length = units.parse_length(text)
    if not 0.01 * units.MM <= length <= 5 * units.MM:
        raise BadValueError(f"{text} is out of range", "give 0.01mm to 5mm")
    return length


class BoxRequest(CardRequest):
    """Prints [a tuck box](at-home.md#4-make-a-box) for each deck.

    Like `printer deck`, it also takes a whole game or a file.
    """

    command: ClassVar = "box"
    takes: ClassVar = (
        "output",
        "game",
        "template",
        "strict",
        COLUMNS,
        PAPER,
        RUNNING,
        CHOOSING,
        DESIGN,
    )

    targets: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("The decks.", "GAME/DECK|FILE", is_argument=True, is_many=True),
    ]
    stock: Annotated[
        float,
        text_read_by(_thickness),
        About("Gives the thickness of one card. The default is `0.31mm`.", "LENGTH"),
    ] = 0.31 * units.MM
    sleeves: Annotated[bool, About("Makes room for sleeved cards.")] = False
    film: Annotated[
        float | None,
        text_read_by(_thickness),
        About("Gives the thickness of a sleeve's film. The default is `0.1mm`.", "LENGTH"),
    ] = None
    dividers: Annotated[bool, About("Prints a tabbed divider for each deck instead.")] = False

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.boxes.plan import box_plans

        return box_plans(work)
