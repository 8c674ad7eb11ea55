"""What `printer roll` is asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar

from printer.core.problems import Problem
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by, whole_number
from printer.pipeline.request import (
    Request,
    field_problem,
    output_about,
)


class RollRequest(Request):
    """Writes [random characters](sheets.md#random-characters) as files that you can edit."""

    command: ClassVar = "roll"
    takes: ClassVar = ("allow", "encoding")

    game: Annotated[str, read_by(fields.name_or_path), About("The game.", "GAME", is_argument=True)]
    output: Annotated[
        Path | None, read_by(fields.path), output_about("output/GAME/characters", is_folder=True)
    ] = None
    number: Annotated[
        int, whole_number(1, 10_000), About("Rolls this many characters. The default is one.", "N")
    ] = 1
    seed: Annotated[
        int | None,
        whole_number(0, 10**18 - 1),
        About("Rolls the same characters whenever the number is the same.", "N"),
    ] = None
    role: Annotated[
        str | None,
        About(
            "Gives every character this role, from those that `printer list GAME` shows."
            " Several, between commas, are taken in turn. The default is a mix.",
            "ROLE",
        ),
    ] = None
    level: Annotated[
        int | None,
        whole_number(1, 1000),
        About("Rolls them at this level, in a game that has levels. The default is 1.", "N"),
    ] = None

    def conflicts(self) -> Iterator[Problem]:
        if self.output and self.output.suffix.lower() == ".pdf":
            yield field_problem("output", "characters are YAML files", "name a folder for them")
