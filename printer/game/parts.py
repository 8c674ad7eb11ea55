"""The folders of a game whose contents can be named as `GAME/NAME`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from printer.core.run import Run
from printer.game.game import Game

Part_co = TypeVar("Part_co", covariant=True)


@dataclass(frozen=True)
class PartFolder(Generic[Part_co]):
    """One of a game's folders, with the ways to list its parts and to read one."""

    name: str
    # What messages call one of its parts.
    noun: str
    names: Callable[[Game, Run], list[str]]
    read: Callable[[Game, str, Run], Part_co]
    # Those from added lists. They can be named, but are not part of the whole game's printing.
    added_names: Callable[[Game, Run], list[str]] = lambda game, run: []

    def all_names(self, game: Game, run: Run) -> list[str]:
        """Every name that can follow `GAME/`."""
        return [*self.names(game, run), *self.added_names(game, run)]

    def read_all(
        self, game: Game, run: Run, wanted: Callable[[Part_co], object] | None = None
    ) -> list[Part_co]:
        """The parts that can be read. The others' errors are reported, and not raised.

        The run is warned only about the parts that are `wanted`.
        """
        found = []
        with run.gathering():
            for name in self.names(game, run):
                with run.gathering():
                    looking = run.part(warnings={})
                    part = self.read(game, name, looking)
                    if wanted is None or wanted(part):
                        run.take(looking.warnings)
                        found.append(part)
        return found


DECKS = PartFolder(
    "decks",
    "deck",
    lambda game, run: list(game.files("decks")),
    Game.deck,
    lambda game, run: [*game.added(run).decks, *game.added(run).cards],
)
STAT_BLOCKS = PartFolder(
    "stat-blocks",
    "stat block",
    lambda game, run: list(game.files("stat-blocks")),
    Game.stat_block,
    lambda game, run: list(game.added(run).stat_blocks),
)
TABLES = PartFolder("tables", "table", lambda game, run: list(game.table_chapters(run)), Game.table)
SHEET_KINDS = PartFolder(
    "sheets", "kind of sheet", lambda game, run: list(game.files("sheets")), Game.kind
)
# In the order that a name is looked for.
PART_FOLDERS: tuple[PartFolder[object], ...] = (DECKS, STAT_BLOCKS, TABLES, SHEET_KINDS)
