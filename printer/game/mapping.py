"""A mapping: how to know another program's files by their keys, and what to make of them."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pydantic

from printer.core import bundled
from printer.core.bundled import bundled_games
from printer.core.problems import InputError, Place, refusal, suggestion
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.validation import Model, Text, validate
from printer.files.yaml_files import Source, read_yaml
from printer.game.decks.deck import DeckFile
from printer.game.formulas import records
from printer.game.formulas.rewriting import Phrase, Tags
from printer.game.game import Game
from printer.game.sheets.kind_reader import with_inherited

FOLDER = "mappings"
# The mappings that belong to no game.
_SHARED = bundled.GAMES / FOLDER


class Refusal(Model):
    """Records that are known, but cannot be printed rightly."""

    when: Text = "true"
    """A formula that is true of such a record."""
    fault: Text
    """What the file is, or what is wrong with it."""
    remedy: Text
    """What to do instead."""


class MappingFile(DeckFile):
    """Another program's records, as a deck's cards or as sheets."""

    like: str | None = None
    """Another mapping to start from: one beside this one, or one of no game."""
    keys: list[Text]
    """A record is known by having all of these. A file is known if most of its records are."""
    when: Text | None = None
    """[A formula](../authoring/mappings.md#formulas-over-a-record) that must be true of the record
    too."""
    kind: str | None = None
    """Makes each record a sheet of this kind, and not a card. `columns` then gives the sheet's
    keys, such as `attributes.STR`."""
    refuse: list[Refusal] = pydantic.Field(default_factory=list)
    """The records that get one line of explanation, and are not printed."""
    reads: list[Text] = pydantic.Field(default_factory=list)
    """For a format that is mostly its program's own workings, the only keys to read, such as
    `system.skills`. Nothing is then printed that no column asks for, and formulas have all of those
    keys together as `record`."""
    fence: str | None = None
    """The word that opens a block of such data in a Markdown note."""
    repeats: list[Text] = pydantic.Field(default_factory=list)
    """Keys that give the text's figures again. One is printed only if it has a figure that the text
    lacks."""
    refers: list[Text] = pydantic.Field(default_factory=list)
    """Keys that name a record which only the other program has. Each gets a warning."""
    lookups: dict[str, dict[str, Text]] = pydantic.Field(default_factory=dict)
    """The words for codes. With `sizes: {T: Tiny}`, a formula can read `sizes[size]`."""
    let: dict[str, Text] = pydantic.Field(default_factory=dict)
    """Named formulas that are worked out for each record, in order. Later ones can read them."""
    html: bool = False
    """Whether every text is HTML, even one with no closing tag."""
    replace: dict[str, str] = pydantic.Field(default_factory=dict)
    """Letters to replace in every text, each with what replaces them."""
    tags: Tags | None = None
    """The program's own marks within a text."""
    phrases: list[Phrase] = pydantic.Field(default_factory=list)
    """The program's objects that stand for text."""


@dataclass(frozen=True, eq=False)
class Mapping:
    """A mapping's file, and where it is from."""

    file: MappingFile
    source: Source
    # The folder of its game, if it has one.
    home: Path | None

    @property
    def is_bundled(self) -> bool:
        """Whether it is one of ours, in which a fault is nothing that the user can mend."""
        return self.source.path.is_relative_to(bundled.GAMES)

    @cached_property
    def lookups(self) -> dict[str, Any]:
        """Its lookups, as formulas read them."""
        return {name: records.for_formula(codes) for name, codes in self.file.lookups.items()}

    def knows(self, record: dict[str, Any]) -> bool:
        """Whether a record is in the format that this mapping is for."""
        if not set(map(match_key, self.file.keys)) <= set(map(match_key, record)):
            return False
        return self._is_true(self.file.when or "true", record)

    def check(self, record: dict[str, Any], place: Place) -> None:
        """Refuse a record that it knows, if that cannot be printed rightly."""
        for each in self.file.refuse:
            if self._is_true(each.when, record):
                raise refusal(place, each.fault, each.remedy)

    def _is_true(self, formula: str, record: dict[str, Any]) -> bool:
        rule = records.record_rule("when", formula, self.source.place("when"))
        try:
            return bool(records.evaluate_on(rule, record, self.lookups))
        except InputError:
            if self.is_bundled:
                return False
            raise


def _mapping(source: Source, home: Path | None, run: Run) -> Mapping:
    """Check a mapping's file, with what it inherits. Its `omit` adds to its parent's."""
    if isinstance(source.data.get("like"), str):
        parent = _parent(source, run)
        own, inherited = source.data.get("omit", []), parent.data.get("omit", [])
        source = with_inherited(source, parent)
        if isinstance(own, list) and isinstance(inherited, list):
            source = replace(source, data=source.data | {"omit": own + inherited})
    file = validate(MappingFile, source)
    if not file.keys:
        raise refusal(source.place("keys"), "no keys are listed", "name some that its files have")
    return Mapping(file, source, home)


def _parent(source: Source, run: Run) -> Source:
    """The mapping that one is `like`: a file beside it, or else one that belongs to no game."""
    paths = [*_SHARED.glob("*.yaml"), *source.path.parent.glob("*.yaml")]
    others = {path.stem: path for path in paths if path != source.path}
    name = source.data["like"]
    if name not in others:
        fault = f"there is no mapping {name!r}"
        raise refusal(source.place("like"), fault, suggestion(name, others))
    return read_yaml(others[name], run)


def game_mappings(game: Game, run: Run) -> list[Mapping]:
    """The mappings in a game's folder."""

    def read(reading: Run) -> list[Mapping]:
        mappings = []
        for name in game.files(FOLDER):
            source = game.game_folder.source(FOLDER, name, reading)
            assert source
            mappings.append(_mapping(source, game.folder, reading))
        return mappings

    return game.parts.get("mappings", run, read)


@dataclass(frozen=True)
class BundledMappings:
    """The mappings that come with the program."""

    # Those of every bundled game, and then those that belong to none.
    known: list[Mapping]
    # It makes a stat block of any record, for those that no other knows.
    plain: Mapping


def mapping_folders() -> list[Path]:
    """Where the bundled mappings are, or could be put."""
    return [*(bundled.GAMES / name / FOLDER for name in bundled_games()), _SHARED]


def read_bundled_mappings(run: Run) -> BundledMappings:
    """Read all the bundled mappings. `GameLoader.mappings` keeps them."""
    mappings = {}
    for folder in mapping_folders():
        home = None if folder == _SHARED else folder.parent
        for path in sorted(folder.glob("*.yaml")):
            mappings[path] = _mapping(read_yaml(path, run), home, run)
    plain = mappings.pop(_SHARED / "stat-block.yaml")
    return BundledMappings(list(mappings.values()), plain)
