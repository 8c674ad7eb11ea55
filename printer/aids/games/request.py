"""What the commands that take a whole game are asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from printer.core.problems import Problem, option
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by
from printer.pipeline.request import (
    CHOOSING,
    COLUMNS,
    LAYOUT,
    PAPER,
    RUNNING,
    TURNING,
    CardRequest,
    EarlierRun,
    Request,
    field_problem,
    output_about,
)

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.work import Work


class BuildRequest(CardRequest):
    """Prints every aid of a game into one folder.

    In place of a game, it takes [an adventure's file](adventures.md#a-whole-adventure).
    `00-start-here.pdf` lists what to print.
    """

    command: ClassVar = "build"
    takes: ClassVar = (
        "fillable",
        "large_print",
        "tagged",
        "strict",
        COLUMNS,
        PAPER,
        RUNNING,
        CHOOSING,
        LAYOUT,
        TURNING,
    )

    target: Annotated[
        str,
        read_by(fields.target),
        About("The game or the adventure.", "GAME|ADVENTURE", is_argument=True),
    ]
    output: Annotated[
        Path | None, read_by(fields.path), output_about("output/GAME", is_folder=True)
    ] = None
    changed_since: EarlierRun = None

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.names_a_pdf:
            yield field_problem(
                "output",
                "a game's aids need different paper and sides",
                "name a folder, or use `printer deck`",
            )

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        from printer.aids.games.plan import build_plans

        return build_plans(work)


class ListRequest(Request):
    """Lists the bundled games and the cards' designs, or everything that one game can print."""

    command: ClassVar = "list"
    takes: ClassVar = ("allow", "encoding")

    game: Annotated[
        str | None, read_by(fields.name_or_path), About("The game.", "GAME", is_argument=True)
    ] = None


class NewRequest(Request):
    """Starts something for you to change, which prints as it is. No file of yours is replaced.

    `printer new NAME` starts [a small game](../authoring/tutorial.md) in a folder of that name.
    `printer new KIND NAME` starts a `character`, a `deck`, an `adventure` or an `event`.
    """

    command: ClassVar = "new"
    takes: ClassVar = ("allow",)

    folder: Annotated[
        Path,
        read_by(fields.path),
        About("The new game's folder, or the kind of thing.", "NAME|KIND", is_argument=True),
    ]
    name: Annotated[
        Path | None, read_by(fields.path), About("The new thing's name.", "NAME", is_argument=True)
    ] = None
    game: Annotated[
        str | None,
        read_by(fields.name_or_path),
        About(
            "Gives the game of a character or an adventure. The default is the first bundled one.",
            "GAME",
        ),
    ] = None
    extends: Annotated[
        str | None,
        read_by(fields.name_or_path),
        About("Starts [house rules](house-rules.md) for this game instead.", "GAME"),
    ] = None

    def conflicts(self) -> Iterator[Problem]:
        if self.name and self.extends:
            yield field_problem("extends", "only a game can extend another", "leave it out")
        if self.game and not self.name:
            yield field_problem("game", "a new game has none", f"did you mean {option('extends')}?")


class SchemaRequest(Request):
    """Writes the JSON Schemas of a game's files.

    They let [an editor complete them](../authoring/game-files.md#completion-in-an-editor).
    """

    command: ClassVar = "schema"
    takes: ClassVar = ("allow",)

    game: Annotated[
        str | None, read_by(fields.name_or_path), About("The game.", "GAME", is_argument=True)
    ] = None
    output: Annotated[
        Path | None,
        read_by(fields.path),
        About(
            "Writes into this folder. The default is `.schemas` in your own game's"
            " folder, or else `output/schemas`.",
            "DIR",
        ),
    ] = None
