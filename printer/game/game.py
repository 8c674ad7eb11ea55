"""A game: a folder of data, bundled or the user's own."""

from collections.abc import Callable, Collection
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from printer.core import bundled
from printer.core.problems import InputError, Place, Problem, near_miss, refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import is_within
from printer.files.hidden_text import public_source
from printer.files.house_rules import chapters_with_house_rules, with_house_rules
from printer.files.kinds import stem_of
from printer.files.names import match_key
from printer.files.paths import display_path, hyphenated
from printer.files.validation import validate
from printer.files.yaml_files import KeyPath, Source, read_yaml
from printer.game.added import AddedList, AddedLists, read_lists
from printer.game.decks.deck import Deck, DeckFile
from printer.game.decks.deck_files import read_deck
from printer.game.decks.listed_cards import ListedCards
from printer.game.folder import GameFolder
from printer.game.formulas.arithmetic import FormulaError
from printer.game.formulas.figures import Figures, read_rule
from printer.game.formulas.formula import Scope
from printer.game.formulas.time_limit import time_limit
from printer.game.game_file import GameFile
from printer.game.icons.library import IconLibrary
from printer.game.kept import KeptParts
from printer.game.sheets.kind import SheetKind
from printer.game.sheets.kind_reader import read_kind, with_inherited
from printer.game.sheets.other_values import OtherValue
from printer.game.sheets.reader import kind_name, read_sheet
from printer.game.sheets.sheet import Sheet
from printer.game.tables import Chapter, Selection, Table, read_chapter, read_table
from printer.game.theme import Theme, read_theme

T = TypeVar("T")

ROLLING_FILE = "rolling.yaml"
_USUAL_KINDS = {"npc": bundled.NPC_KIND, "stat-block": bundled.STAT_BLOCK_KIND}


class _Tables(Scope):
    """What a formula knows as `tables`."""

    def __init__(self, game: "Game", run: Run) -> None:
        self.game = game
        # A kept sheet's formulas outlive the run that read it, and must not end when that does.
        idle = run.detached()
        self.run = run.part(cancel=idle.cancel, progress=idle.progress)

    def __str__(self) -> str:
        return "tables"

    def read(self, name: Any) -> tuple[Any, bool]:
        # A hyphen in a formula would be a minus, so a table's name has an underscore there.
        names = {each.replace("-", "_"): each for each in self.game.table_chapters(self.run)}
        key = str(name).replace("-", "_")
        if key not in names:
            raise FormulaError(f"there is no table {name!r}", suggestion(name, names))
        return self.game.table(names[key], self.run).rows, False


class Game:
    """A game with any house rules, which runs and threads may share.

    Each part is read when it is first asked for. The methods that take a run give it the part's
    warnings, secrets and files, every time.
    """

    def __init__(self, folder: GameFolder, run: Run) -> None:
        self.name, self.folder, self.allow = folder.path.name, folder.path, folder.allow
        self.game_folder = folder
        own = folder.game_file
        self.base = Game(folder.base, run) if folder.base else None
        self.layers = folder.layers
        merged = with_house_rules(self.base.source if self.base else None, own)
        self.source: Source = public_source(merged, run)
        self.file: GameFile = validate(GameFile, self.source)
        self.credit = self._credit(own)
        self.icons = IconLibrary((*self.layers, *self.allow), run)
        # Icons are asked for with no run at hand, so their files count as the game's own.
        self.icons.read_ahead()
        self.theme = read_theme(self.file.theme, self.source, self.icons, run)
        for name, icon in self.file.fight.conditions.items():
            self.icons.check(icon, self.source.place("fight", "conditions", name))
        self.parts = KeptParts(run.part(columns=(), omit=(), places=()))

    def scope(self, run: Run) -> Figures:
        """What every formula of the game can read."""
        return Figures(self.file.title, self.source.place(), {"tables": _Tables(self, run)})

    def _credit(self, own: Source) -> str:
        """The line of credit. House rules add to that of their game, and never replace it."""
        file = self.file
        if self.base:
            if own.data.get("credit"):
                added = file.credit
            elif own.data.get("author"):
                added = f"With house rules by {file.author}."
            else:
                added = "With house rules."
            return f"{self.base.credit.rstrip('.')}. {added}"
        if file.credit:
            return file.credit
        return f"{file.title}, by {file.author}." if file.author else file.title

    @property
    def original(self) -> "Game":
        """The game with no house rules."""
        return self.base.original if self.base else self

    @cached_property
    def changes_tables(self) -> bool:
        """Whether house rules have a file that could change a table, whose rows may be sheets."""
        if not self.base:
            return False
        has_own = any(map(self.game_folder.own_files, ("tables", "sheets", "stat-blocks")))
        return has_own or self.base.changes_tables

    def in_theme(self, theme: Theme | None) -> "Game":
        """The same game with another look, for a deck that has its own."""
        other = copy(self)
        other.theme = theme
        return other

    def files(self, part: str) -> dict[str, Path]:
        """The files of one of its folders, such as `decks`, by name."""
        return self.game_folder.files(part)

    def holds(self, name: str, sheet: Sheet["Game"]) -> bool:
        """Whether a sheet is the stat block of that name."""
        return self.parts.peek(("stat block", name)) is sheet

    def added(self, run: Run) -> AddedLists:
        """The lists that the user has added to it, or to a game that it extends."""
        games = [layer.name for layer in self.layers] if self.name else []
        return self.parts.get("added lists", run, lambda _: read_lists(games))

    def added_rows(self, things: str, run: Run) -> list[dict[str, Any]]:
        """The cells of the cards that have been added for some `things`, such as spells."""
        return self.added(run).rows_of(things)

    def remedy_for(self, name: str, known: Collection[str]) -> str:
        """What to do about a name that is in neither the game nor its lists."""
        if not self.file.where_to_get or near_miss(name, known, 0.8):
            return suggestion(name, known)
        return self.how_to_add

    @property
    def how_to_add(self) -> str:
        """The remedy for an entry that is in no list."""
        remedy = "add a list that has it, with `printer add FILE` or by dropping it on the app"
        return f"{remedy}. {self.file.where_to_get or ''}".rstrip(". ")

    def extends(self, other: "Game") -> bool:
        """Whether it is the other game, or house rules for it."""
        return other.folder in self.layers

    def _part(
        self,
        noun: str,
        name: str,
        known: Collection[str],
        at: Place | None,
        run: Run,
        read: Callable[[Run], T],
    ) -> T:
        """One of its parts, which must be among the `known`. It is `read` only the first time."""
        place = at or Place(f"{self.name}/{name}")
        if name not in known:
            fault = f"{self.file.title} has no {noun} called {name!r}"
            raise refusal(place, fault, suggestion(name, known))

        def in_cycle() -> InputError:
            return refusal(place, f"the {noun} {name!r} depends on itself", "break the cycle")

        def read_or_blame(reading: Run) -> T:
            try:
                return read(reading)
            except InputError as error:
                raise InputError(*map(self._blamed, error.problems)) from None

        return self.parts.get((noun, name), run, read_or_blame, in_cycle)

    def _blamed(self, problem: Problem) -> Problem:
        """For an error in the base game's file, point to the house rules."""
        hint = f", by mending the house rules in {display_path(self.folder)}"
        inherited = self.base and is_within(Path(problem.place.file), self.base.layers)
        if not inherited or problem.remedy.endswith(hint):
            return problem
        return replace(problem, marked_remedy=f"{problem.marked_remedy.rstrip('?')}{hint}")

    def deck(self, name: str, run: Run, at: Place | None = None) -> Deck:
        """One of its decks, a list that was added, or one card of such a list."""
        if name not in self.files("decks"):
            added = self.added(run)
            if name in added.decks:
                whole = partial(self._added_deck, added.decks[name])
                return self._part("deck", name, added.decks, at, run, whole)
            if name in added.cards:
                return self._added_card(name, at or Place(f"{self.name}/{name}"), run)

        def read(reading: Run) -> Deck:
            return read_deck(name, self.game_folder.deck_layers(name, reading), self, reading)

        return self._part("deck", name, self.files("decks"), at, run, read)

    def _added_deck(self, added: AddedList, run: Run) -> Deck:
        head = Source(added.path, added.file.deck)
        source = Source(added.path, {"cards": added.file.cards})
        file = validate(DeckFile, head)
        cards = ListedCards(file, head, self, added.path.parent, run, mapped=added.file.is_mapped)
        cards.take_entries(source, house=False)
        return cards.deck(added.name, source)

    def _added_card(self, name: str, at: Place, run: Run) -> Deck:
        """A newer list of the same things wins. A spell and an item of one name are two things."""
        newest, *older = self.added(run).cards[name]
        for other in older:
            if other.file.title != newest.file.title:
                fault = f"{newest.name} and {other.name} each have a card called {name!r}"
                raise refusal(at, fault, f"say which, as in `{self.name}/{newest.name}#{name}`")
        deck = self.deck(newest.name, run.part(warnings={}))
        card = next(card for card in deck.cards if hyphenated(card.name) == name)
        return replace(deck, cards=(card,), part=card.name)

    def kind(self, name: str, run: Run, at: Place | None = None) -> SheetKind:
        """One of its kinds of sheet. Every game has NPCs and plain stat blocks."""
        known = self.files("sheets")
        if name in _USUAL_KINDS and name not in known:
            return self._usual_kind(name, run)
        tables = {key: each.file.tables[key] for key, each in self.table_chapters(run).items()}

        def read(reading: Run) -> SheetKind:
            return read_kind(name, self._kind_source(name, reading), tables, self.icons, reading)

        return self._part("kind of sheet", name, known, at, run, read)

    def _kind_source(self, name: str, run: Run) -> Source:
        """A kind's file, with what it inherits from the kind that it is `like`."""
        source = self.game_folder.source("sheets", name, run)
        assert source
        like = source.data.get("like")
        if not isinstance(like, str):
            return source
        other = self.game_folder.source("sheets", like, run)
        if like == name or not other:
            remedy = suggestion(like, set(self.files("sheets")) - {name})
            raise refusal(source.place("like"), f"there is no kind {like!r}", remedy)
        return with_inherited(source, other)

    def _usual_kind(self, name: str, run: Run) -> SheetKind:
        def read(reading: Run) -> SheetKind:
            return read_kind(name, read_yaml(_USUAL_KINDS[name], reading), {}, self.icons, reading)

        return self.parts.get(("usual kind", name), run, read)

    def stat_block_names(self, run: Run) -> list[str]:
        """Its own stat blocks, and then those that have been added."""
        return list(dict.fromkeys([*self.files("stat-blocks"), *self.added(run).stat_blocks]))

    def stat_block_called(self, typed: str, at: Place, run: Run) -> str:
        """The stat block that `NAME`, `GAME/NAME` or an added list's `FILE#NAME` stands for."""
        file, mark, name = typed.rpartition("/")[2].rpartition("#")
        if mark and file not in [each.file.origin for each in self.added(run).lists]:
            remedy = f"add it with `printer add {file}`, or drop it on the app"
            raise refusal(at, f"{file} has not been added to {self.file.title}", remedy)
        if mark and hyphenated(name) in self.added(run).stat_blocks:
            newest, _ = self.added(run).stat_blocks[hyphenated(name)]
            if newest.file.origin != file:
                fault = f"the {name} that is in use is from {newest.file.origin}, not {file}"
                raise refusal(at, fault, f"add {file} again, or write only the name")
        if name in self.files("stat-blocks"):
            return name
        known = self.stat_block_names(run)
        for each in known:
            if match_key(each) == match_key(name):
                return each
        raise refusal(at, f"there is no stat block {name.lower()!r}", self.remedy_for(name, known))

    def stat_block_source(self, name: str, run: Run) -> Source:
        """A stat block's file, with any house rules."""
        if name not in self.files("stat-blocks") and name in self.added(run).stat_blocks:
            added, block = self.added(run).stat_blocks[name]
            return Source(added.path, block.data)

        def read(reading: Run) -> Source:
            source = self.game_folder.source("stat-blocks", name, reading)
            assert source
            return source

        return self._part("stat block file", name, self.files("stat-blocks"), None, run, read)

    def stat_block(self, name: str, run: Run) -> Sheet["Game"]:
        """One of its stat blocks, with every figure worked out."""
        own = self.files("stat-blocks")

        def read(reading: Run) -> Sheet["Game"]:
            sheet = read_sheet(self, self.stat_block_source(name, reading), reading)
            if name in own:
                return sheet
            _, block = self.added(reading).stat_blocks[name]
            others = tuple(OtherValue(*each) for each in block.others.items())
            return replace(sheet, others=others, is_secret=block.is_secret)

        known = own if name in own else self.stat_block_names(run)
        return self._part("stat block", name, known, None, run, read)

    def examples(self, run: Run) -> list[Sheet["Game"]]:
        """The sheets in its folder of examples."""
        step, sheets = run.part(), []
        for path in self.files("examples").values():
            with step.gathering():
                sheets.append(read_sheet(self, read_yaml(path, run), run))
        step.raise_errors()
        return sheets

    def selected(self, selection: Selection, at: Place, run: Run) -> list[Sheet["Game"]]:
        """The stat blocks that a deck or a table is made from. The others give no warnings."""
        self.kind(selection.kind, run, at)
        rule = read_rule("where", selection.where or "true", at)
        step, sheets = run.part(), []
        for name in self.files("stat-blocks"):
            with step.gathering():
                looking = run.part(warnings={})
                kind, _ = kind_name(self, self.stat_block_source(name, looking), looking)
                if kind != selection.kind:
                    continue
                sheet = self.stat_block(name, looking)
                if sheet.figures.evaluate(rule)[0]:
                    run.take(looking.warnings)
                    sheets.append(sheet)
        step.raise_errors()
        return sorted(sheets, key=lambda sheet: sheet.name.casefold())

    def chapters(self, run: Run) -> list[Chapter]:
        """Its chapters of tables, in the order that the game file gives, and then by name."""
        return self.parts.get("chapters", run, self._read_chapters)

    def _read_chapters(self, run: Run) -> list[Chapter]:
        sources, step, chapters = self._chapter_sources(run), run.part(), []
        for name in dict.fromkeys([*self.file.chapters, *sources]):
            with step.gathering():
                if name not in sources:
                    fault = f"there is no file tables/{name}.yaml"
                    raise refusal(self.source.place("chapters"), fault, suggestion(name, sources))
                chapters.append(read_chapter(name, sources[name], run))
        step.raise_errors()
        return chapters

    def _chapter_sources(self, run: Run) -> dict[str, Source]:
        step, own = run.part(), {}
        for path in self.game_folder.own_files("tables"):
            with step.gathering():
                own[stem_of(path)] = self.game_folder.read(path, run)
        step.raise_errors()
        if not self.base:
            return own
        # The base is checked first, so that its files can be taken to have the right shape.
        base = {chapter.name: chapter.source for chapter in self.base.chapters(run)}
        return chapters_with_house_rules(base, own)

    def table_chapters(self, run: Run) -> dict[str, Chapter]:
        """The chapter that holds each table."""
        return self.parts.get("table chapters", run, self._find_tables)

    def _find_tables(self, run: Run) -> dict[str, Chapter]:
        homes: dict[str, Chapter] = {}
        for chapter in self.chapters(run):
            for name in chapter.file.tables:
                if name in homes:
                    first = homes[name].source.place("tables", name)
                    fault = f"the table {name!r} is also at {first}"
                    raise refusal(chapter.source.place("tables", name), fault, "rename one")
                homes[name] = chapter
        return homes

    def table(self, name: str, run: Run, at: Place | None = None) -> Table:
        """One of its tables. `at` is the place that names it."""
        homes = self.table_chapters(run)

        def read(reading: Run) -> Table:
            def select(selection: Selection, place: Place) -> list[Figures]:
                return [sheet.figures for sheet in self.selected(selection, place, reading)]

            scope = self.scope(reading)
            with time_limit(homes[name].source.place("tables", name), "working out the table"):
                return read_table(homes[name], name, scope, select, self.icons, reading)

        return self._part("table", name, homes, at, run, read)

    def rolling_source(self, run: Run) -> Source | None:
        """Its file that says how to roll a character, if it has one."""
        return self.parts.get("rolling", run, partial(self.game_folder.top_source, ROLLING_FILE))

    def role_icons(self, run: Run) -> dict[str, str]:
        """The icon of each role that has one, by the role's match key."""
        return self.parts.get("role icons", run, self._read_role_icons)

    def _read_role_icons(self, run: Run) -> dict[str, str]:
        """Read the roles' icons. In format 1 an `icon` may be any data, so none is refused."""
        source = self.rolling_source(run)
        if not source or not isinstance(source.data.get("roles"), dict):
            return {}
        icons = {}
        for name, role in source.data["roles"].items():
            icon = role.get("icon") if isinstance(role, dict) else None
            if not isinstance(icon, str):
                continue
            if icon in self.icons:
                icons[match_key(name)] = icon
            else:
                fault, remedy = f"there is no icon {icon!r}", "find one with `printer icons WORD`"
                run.report(source.place("roles", name, "icon"), fault, remedy, "note")
        return icons


GameSheet = Sheet[Game]


def no_game(run: Run, look: Source | None = None) -> Game:
    """The game of what belongs to none. It is plain, unless `look` has a `colour` or a `theme`."""
    data = {"title": "", "colour": "#33404d"}
    # So that a fault in one of those keys is told at its line in `look`.
    origins: dict[KeyPath, tuple[Source, KeyPath]] = {}
    for key in ("colour", "theme"):
        if look and look.data.get(key):
            data[key] = look.data[key]
            origins[(key,)] = look, (key,)
    source = Source(bundled.TEMPLATES, data, merged_from=origins)
    game = Game(GameFolder(bundled.TEMPLATES, run, source), run)
    game.name = ""
    return game
