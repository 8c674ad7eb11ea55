"""What `printer import` is asked for."""

from pathlib import Path
from typing import Annotated, ClassVar

from printer.pipeline import fields
from printer.pipeline.fields import About, read_by
from printer.pipeline.request import Request


class ImportRequest(Request):
    """Writes [another program's character](imported-characters.md) as a file that you can edit."""

    command: ClassVar = "import"
    takes: ClassVar = ("game", "allow", "encoding")

    file: Annotated[str, read_by(fields.target), About("The character.", "FILE", is_argument=True)]
    output: Annotated[
        Path | None,
        read_by(fields.path),
        About("Names the new file. The default is the character's name.", "FILE.yaml"),
    ] = None
