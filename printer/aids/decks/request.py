"""What `printer deck` is asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.pipeline import fields
from printer.pipeline.fields import About, read_by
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


class DeckRequest(CardRequest):
    """Prints [cards to cut out](printing.md).

    Name only the game for all its decks, or name a file for [a deck of your own](own-decks.md), or
    [a folder of pictures](other-files.md#ready-made-pictures). A character's or an NPC's file is
    one card. Decks that go into one file share its sheets.
    """

    command: ClassVar = "deck"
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
        LAYOUT,
        TURNING,
    )

    targets: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("The decks.", "GAME/DECK|FILE", is_argument=True, is_many=True),
    ]
    changed_since: Annotated[
        Path | None,
        read_by(fields.path),
        About(
            "Prints [only the cards that are new or different](at-home.md#5-change-a-card-later).",
            "OLD.pdf",
        ),
    ] = None

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        if self.changed_since:
            from printer.aids.decks.reprint_plan import reprint_plans

            return reprint_plans(work, self.changed_since)
        from printer.aids.decks.plan import deck_plans

        return deck_plans(work)
