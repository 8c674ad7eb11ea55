"""What reading a sheet needs of its game, which is defined in a later folder."""

from pathlib import Path
from typing import Any, Protocol, TypeVar

from printer.core.problems import Place
from printer.core.run import Run
from printer.files.yaml_files import Source
from printer.game.formulas.figures import Figures
from printer.game.icons.library import IconLibrary
from printer.game.sheets.kind import SheetKind
from printer.game.tables import Table


class SheetRules(Protocol):
    """The parts of a `Game` that a sheet is read against."""

    icons: IconLibrary

    def scope(self, run: Run) -> Figures: ...

    def role_icons(self, run: Run) -> dict[str, str]: ...

    def files(self, part: str) -> dict[str, Path]: ...
    def added_rows(self, things: str, run: Run) -> list[dict[str, Any]]: ...
    def stat_block_called(self, typed: str, at: Place, run: Run) -> str: ...
    def kind(self, name: str, run: Run, at: Place | None = None) -> SheetKind: ...
    def table(self, name: str, run: Run, at: Place | None = None) -> Table: ...
    def stat_block_source(self, name: str, run: Run) -> Source: ...


# A sheet hands its game back with the type that it was given.
G = TypeVar("G", bound=SheetRules)
