"""What `printer add` is asked for."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from printer.core.problems import Problem, option
from printer.pipeline import fields
from printer.pipeline.fields import About, read_by
from printer.pipeline.request import Request, field_problem


class AddRequest(Request):
    """Keeps [a list of spells, foes or items](added-lists.md), whose entries then go by name."""

    command: ClassVar = "add"
    takes: ClassVar = ("game", "allow", "encoding")

    files: Annotated[
        tuple[str, ...],
        read_by(fields.targets),
        About("The lists.", "FILE", is_argument=True, is_many=True),
    ] = ()
    list: Annotated[bool, About("Shows the lists that have been added.")] = False
    remove: Annotated[str | None, About("Takes out a list that was added.", "NAME")] = None

    def conflicts(self) -> Iterator[Problem]:
        if bool(self.files) + self.list + bool(self.remove) != 1:
            remedy = f"name some files, or give {option('list')} or {option('remove')}"
            yield field_problem("list", "there must be one thing to do", remedy)
