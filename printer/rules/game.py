"""A game: a folder of data, bundled or the user's own."""

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from printer import bundled
from printer.problems import Place, Problems, refusal, suggestion
from printer.rules.arithmetic import FormulaError
from printer.rules.deck import Deck, read_deck
from printer.rules.figures import Figures, read_rule
from printer.rules.formula import Scope
from printer.rules.kind import Kind, read_kind
from printer.rules.models import Colour, Model, Text, validated
from printer.rules.sheet import Sheet, kind_name, read_sheet
from printer.rules.source import Source, read_yaml
from printer.rules.table import Chapter, Selection, Table, read_chapter, read_table

GAME_FILE = "game.yaml"
T = TypeVar("T")


class Panel(Model):
    """One page of tables, in columns."""

    title: Text
    columns: list[list[str]]
    # Tables that run across the page, under the columns.
    across: list[str] = pydantic.Field(default_factory=list)
    # The columns' shares of the width, if they are not equal.
    widths: list[pydantic.PositiveInt] | None = None
    # The size that its type starts from, in percent, for a panel with room to spare.
    zoom: int = pydantic.Field(100, ge=100, le=160)


class GameFile(Model):
    format: int = 1
    title: Text
    author: Text | None = None
    credit: Text | None = None
    colour: Colour = "#1d4f91"
    chapters: list[str] = pydantic.Field(default_factory=list)
    screen: list[Panel] = pydantic.Field(default_factory=list)
    quick_reference: Panel | None = None


class _Tables(Scope):
    def __init__(self, game: "Game") -> None:
        self.game = game

    def __str__(self) -> str:
        return "tables"

    def read(self, name: Any) -> tuple[Any, bool]:
        names = {each.replace("-", "_"): each for each in self.game.table_chapters}
        if (key := str(name).replace("-", "_")) not in names:
            raise FormulaError(f"there is no table {name!r}", suggestion(name, names))
        return self.game.table(names[key]).rows, False


class Game:
    """Each part is read when it is first asked for."""

    def __init__(self, folder: Path, source: Source | None = None) -> None:
        self.name = folder.name
        self.folder = folder
        self.source = source or read_yaml(folder / GAME_FILE)
        self.file = validated(GameFile, self.source)
        # What every formula of the game can read.
        self.scope = Figures(self.file.title, self.source.place(), {"tables": _Tables(self)})
        self._parts: dict[tuple[str, str], Any] = {}
        self._files: dict[str, dict[str, Path]] = {}

    @property
    def credit(self) -> str:
        file = self.file
        return file.credit or (f"{file.title}, by {file.author}." if file.author else file.title)

    def files(self, part: str) -> dict[str, Path]:
        """The files of one of the game's folders, by name."""
        if part not in self._files:
            folder = self.folder / part
            if part == "examples" and self.folder.parent == bundled.GAMES:
                folder = bundled.EXAMPLES / self.name
            paths = [*folder.glob("*.yaml"), *folder.glob("*.yml")]
            paths.sort(key=lambda path: path.stem)
            # Editors and macOS leave hidden companions beside a file.
            self._files[part] = {path.stem: path for path in paths if not path.name.startswith(".")}
        return self._files[part]

    def _part(
        self, noun: str, name: str, known: dict[str, Any], at: Place | None, read: Callable[[], T]
    ) -> T:
        place = at or Place(f"{self.name}/{name}")
        if name not in known:
            fault = f"{self.file.title} has no {noun} called {name!r}"
            raise refusal(place, fault, suggestion(name, known))
        if (noun, name) not in self._parts:
            self._parts[noun, name] = None
            try:
                self._parts[noun, name] = read()
            finally:
                if self._parts[noun, name] is None:
                    del self._parts[noun, name]
        part: T | None = self._parts[noun, name]
        if part is None:
            raise refusal(place, f"the {noun} {name!r} depends on itself", "break the cycle")
        return part

    def deck(self, name: str, at: Place | None = None) -> Deck:
        paths = self.files("decks")
        return self._part("deck", name, paths, at, lambda: read_deck(paths[name], self))

    def kind(self, name: str, at: Place | None = None) -> Kind:
        paths = self.files("sheets")
        tables = {key: chapter.file.tables[key] for key, chapter in self.table_chapters.items()}
        return self._part("kind of sheet", name, paths, at, lambda: read_kind(paths[name], tables))

    def stat_block_source(self, name: str) -> Source:
        paths = self.files("stat-blocks")
        return self._part("stat block file", name, paths, None, lambda: read_yaml(paths[name]))

    def stat_block(self, name: str) -> Sheet:
        def read() -> Sheet:
            return read_sheet(self, self.stat_block_source(name))

        return self._part("stat block", name, self.files("stat-blocks"), None, read)

    def stat_blocks(self, kind: str) -> list[Sheet]:
        problems, sheets = Problems(), []
        for name in self.files("stat-blocks"):
            with problems.gathering():
                if kind_name(self, self.stat_block_source(name))[0] == kind:
                    sheets.append(self.stat_block(name))
        problems.raise_errors()
        return sorted(sheets, key=lambda sheet: sheet.name.casefold())

    def examples(self) -> list[Sheet]:
        problems, sheets = Problems(), []
        for path in self.files("examples").values():
            with problems.gathering():
                sheets.append(read_sheet(self, read_yaml(path)))
        problems.raise_errors()
        return sheets

    def selected(self, selection: Selection, at: Place) -> list[Sheet]:
        self.kind(selection.kind, at)
        rule = read_rule("where", selection.where or "true", at)
        return [each for each in self.stat_blocks(selection.kind) if each.figures.evaluate(rule)[0]]

    @cached_property
    def chapters(self) -> list[Chapter]:
        """In the order that the game file gives, and then by name."""
        paths, problems, chapters = self.files("tables"), Problems(), []
        for name in dict.fromkeys([*self.file.chapters, *paths]):
            with problems.gathering():
                if name not in paths:
                    fault = f"there is no file tables/{name}.yaml"
                    raise refusal(self.source.place("chapters"), fault, suggestion(name, paths))
                chapters.append(read_chapter(paths[name]))
        problems.raise_errors()
        return chapters

    @cached_property
    def table_chapters(self) -> dict[str, Chapter]:
        """The chapter that holds each table."""
        homes: dict[str, Chapter] = {}
        for chapter in self.chapters:
            for name in chapter.file.tables:
                if name in homes:
                    fault = (
                        f"the table {name!r} is also at {homes[name].source.place('tables', name)}"
                    )
                    raise refusal(chapter.source.place("tables", name), fault, "rename one")
                homes[name] = chapter
        return homes

    def table(self, name: str, at: Place | None = None) -> Table:
        def select(selection: Selection, place: Place) -> list[Figures]:
            return [sheet.figures for sheet in self.selected(selection, place)]

        homes = self.table_chapters
        return self._part(
            "table", name, homes, at, lambda: read_table(homes[name], name, self.scope, select)
        )


@cache
def no_game() -> Game:
    """The plain look, for what belongs to no game."""
    game = Game(bundled.TEMPLATES, Source(bundled.TEMPLATES, {"title": "", "colour": "#33404d"}))
    game.name = ""
    return game


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in bundled.GAMES.glob(f"*/{GAME_FILE}"))


def game_folder(name: str, beside: Path = Path()) -> Path | None:
    """A bundled name wins over a folder of that name, which `./NAME` reaches."""
    if (key := "-".join(name.lower().rstrip("/\\").split())) in bundled_games():
        return bundled.GAMES / key
    return (beside / name).resolve() if (beside / name / GAME_FILE).is_file() else None
