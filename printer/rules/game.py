"""A game: a folder of data, bundled or the user's own."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from printer import bundled
from printer.files import shown
from printer.problems import InputError, Place, Problem, Problems, refusal, suggestion
from printer.reach import Folders, within
from printer.rules.arithmetic import FormulaError
from printer.rules.deck import Deck
from printer.rules.deck_files import read_deck
from printer.rules.figures import Figures, read_rule
from printer.rules.formula import Scope
from printer.rules.game_folder import GameFolder
from printer.rules.kind import Kind, read_kind, with_inherited
from printer.rules.models import Colour, Model, Text, validated
from printer.rules.overrides import layered, layered_chapters
from printer.rules.sheet import Sheet, kind_name, read_sheet
from printer.rules.source import Source, read_yaml
from printer.rules.table import Chapter, Selection, Table, read_chapter, read_table
from printer.watchdog import limited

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
    """A game, or house rules for one."""

    format: int = 1
    extends: Text | None = None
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

    def __init__(self, folder: GameFolder) -> None:
        self.name, self.folder, self.allow = folder.path.name, folder.path, folder.allow
        self.stored = folder
        self.files = folder.files
        own = folder.game_file
        self.base = Game(folder.base) if folder.base else None
        self.layers = folder.layers
        self.source: Source = layered(self.base.source if self.base else None, own)
        self.file: GameFile = validated(GameFile, self.source)
        self.credit = self._credit(own)
        # What every formula of the game can read.
        self.scope = Figures(self.file.title, self.source.place(), {"tables": _Tables(self)})
        self._parts: dict[tuple[str, str], Any] = {}

    def _credit(self, own: Source) -> str:
        """House rules add to the credit of the game that they extend, and never replace it."""
        file = self.file
        if not self.base:
            return file.credit or (
                f"{file.title}, by {file.author}." if file.author else file.title
            )
        author = f" by {file.author}" if own.data.get("author") else ""
        added = file.credit if own.data.get("credit") else f"With house rules{author}."
        return f"{self.base.credit.rstrip('.')}. {added}"

    @property
    def original(self) -> "Game":
        """The game with no house rules."""
        return self.base.original if self.base else self

    def holds(self, name: str, sheet: Sheet) -> bool:
        """Whether a sheet is the stat block of that name."""
        return self._parts.get(("stat block", name)) is sheet

    def extends(self, other: "Game") -> bool:
        return other.folder in self.layers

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
            except InputError as error:
                raise InputError(*map(self._blamed, error.problems)) from None
            finally:
                if self._parts[noun, name] is None:
                    del self._parts[noun, name]
        part: T | None = self._parts[noun, name]
        if part is None:
            raise refusal(place, f"the {noun} {name!r} depends on itself", "break the cycle")
        return part

    def _blamed(self, problem: Problem) -> Problem:
        """A fault that shows in the extended game's file is still the house rules' to mend."""
        hint = f", by mending the house rules in {shown(self.folder)}"
        inherited = self.base and within(Path(problem.place.file), self.base.layers)
        if not inherited or problem.remedy.endswith(hint):
            return problem
        return replace(problem, remedy=f"{problem.remedy.rstrip('?')}{hint}")

    def deck(self, name: str, at: Place | None = None) -> Deck:
        known = self.files("decks")
        return self._part(
            "deck", name, known, at, lambda: read_deck(name, self.stored.deck_layers(name), self)
        )

    def kind(self, name: str, at: Place | None = None) -> Kind:
        known = self.files("sheets")
        tables = {key: chapter.file.tables[key] for key, chapter in self.table_chapters.items()}

        def read() -> Kind:
            source = self.stored.source("sheets", name)
            assert source
            if isinstance(like := source.data.get("like"), str):
                if like == name or not (other := self.stored.source("sheets", like)):
                    remedy = suggestion(like, set(known) - {name})
                    raise refusal(source.place("like"), f"there is no kind {like!r}", remedy)
                source = with_inherited(source, other)
            return read_kind(name, source, tables)

        return self._part("kind of sheet", name, known, at, read)

    def stat_block_source(self, name: str) -> Source:
        known = self.files("stat-blocks")
        source = self._part(
            "stat block file", name, known, None, lambda: self.stored.source("stat-blocks", name)
        )
        assert source
        return source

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
    def _chapter_sources(self) -> dict[str, Source]:
        problems, own = Problems(), {}
        for path in self.stored.own_files("tables"):
            with problems.gathering():
                own[path.stem] = self.stored.read(path)
        problems.raise_errors()
        # The base is checked first, so that its files can be taken to have the right shape.
        base = {chapter.name: chapter.source for chapter in self.base.chapters} if self.base else {}
        return layered_chapters(base, own) if self.base else own

    @cached_property
    def chapters(self) -> list[Chapter]:
        """In the order that the game file gives, and then by name."""
        paths, problems, chapters = self._chapter_sources, Problems(), []
        for name in dict.fromkeys([*self.file.chapters, *paths]):
            with problems.gathering():
                if name not in paths:
                    fault = f"there is no file tables/{name}.yaml"
                    raise refusal(self.source.place("chapters"), fault, suggestion(name, paths))
                chapters.append(read_chapter(name, paths[name]))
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

        def read() -> Table:
            with limited(homes[name].source.place("tables", name), "working out the table"):
                return read_table(homes[name], name, self.scope, select)

        homes = self.table_chapters
        return self._part("table", name, homes, at, read)


def no_game(allow: Folders = ()) -> Game:
    """The plain look, for what belongs to no game."""
    game = Game(
        GameFolder(
            bundled.TEMPLATES, allow, Source(bundled.TEMPLATES, {"title": "", "colour": "#33404d"})
        )
    )
    game.name = ""
    return game
