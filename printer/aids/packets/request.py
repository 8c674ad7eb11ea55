"""What `printer packet` is asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.core.problems import Problem, option
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by, whole_number
from printer.pipeline.request import (
    COLUMNS,
    PAPER,
    RUNNING,
    TURNING,
    EarlierRun,
    PrintRequest,
    field_problem,
    output_about,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work

MOST_PACKETS = 200


def _parts(given: Any) -> tuple[str, ...]:
    from printer.game.sheets.packet import PARTS

    names = " ".join(fields.names(given)).split()
    return tuple(fields.choice(name, PARTS) for name in names or [""])


class PacketRequest(PrintRequest):
    """Prints [a packet for each character](packets.md), and a summary for the GM.

    It takes characters' files, folders of them and rosters.
    """

    command: ClassVar = "packet"
    takes: ClassVar = (
        "game",
        "fillable",
        "large_print",
        "tagged",
        "card",
        "strict",
        COLUMNS,
        PAPER,
        RUNNING,
        TURNING,
    )

    targets: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("The characters.", "FILE|FOLDER|ROSTER", is_argument=True, is_many=True),
    ] = ()
    output: Annotated[
        Path | None, read_by(fields.path), output_about("output/GAME/packets", is_folder=True)
    ] = None
    roll: Annotated[
        int | None,
        whole_number(1, MOST_PACKETS),
        About("Also rolls N new characters of the game.", "N"),
    ] = None
    seed: Annotated[
        int | None,
        whole_number(0, 10**18 - 1),
        About("Rolls the same characters whenever the number is the same.", "N"),
    ] = None
    level: Annotated[
        int | None,
        whole_number(1, 1000),
        About("Rolls them at this level, in a game that has levels. The default is 1.", "N"),
    ] = None
    parts: Annotated[
        tuple[str, ...] | None,
        read_by(_parts),
        About(
            "Chooses [the packet's parts](packets.md#choose-the-parts) from `cover`,"
            " `sheet`, `reference`, `cards`, `tent`, `standee` and `secret`. The default"
            " is all but the secret.",
            "NAMES",
        ),
    ] = None
    changed_since: EarlierRun = None

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.names_a_pdf:
            yield field_problem(
                "output", "the GM's secrets need a file of their own", "name a folder"
            )
        if self.roll and not self.game:
            remedy = f"name the game to roll for, with {option('game')}"
            yield field_problem("roll", "there is no game", remedy)
        if self.level and not self.roll:
            remedy = f"give {option('roll')} too, or change the level in each character's file"
            yield field_problem("level", "it is only for characters who are rolled", remedy)
        if not self.roll and not self.targets:
            remedy = f"name some characters' files, or give {option('game')} and {option('roll')}"
            yield field_problem("roll", "there are no characters", remedy)

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.packets.plan import packet_plans

        return packet_plans(work)
