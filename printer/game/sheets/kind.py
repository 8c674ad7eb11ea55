"""A kind of sheet, such as a character: what is typed, what is worked out, and the limits."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import pydantic
from pydantic import model_validator

from printer.core import bundled
from printer.files.fields import Field
from printer.files.names import match_key
from printer.files.validation import Colour, Model, Origin, Text
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.figures import (
    Rule,
)
from printer.game.sheets.fight import FightFile
from printer.game.sheets.layout import LayoutFile
from printer.game.sheets.packet import PacketFile
from printer.game.tables import Column, TableFile

PLAIN_SHEET = "plain-sheet.html"
_TEXT = Field(type="text", optional=True)
# What a sheet of any game may hold.
COMMON_FIELDS = {
    "name": Field(type="text"),
    "player": _TEXT,
    "role": _TEXT,
    "hook": _TEXT,
    "background": _TEXT,
    "portrait": _TEXT,
    "notes": _TEXT,
    "secret": _TEXT,
    # How a rolled character was made.
    "method": _TEXT,
    "seed": Field(type="integer", optional=True),
}
# A kind in format 1 may have used these names for figures of its own, which then win.
_YIELDING_FIELDS = {"tie": _TEXT, "icon": _TEXT}
# These yield too. They are no figures of the game's, so a template is not given them.
EXTRA_KEYS = ("state", "squares")
FILE_KEYS = ("format", "game", "kind", "based_on", "attributes", "derived")


class Attribute(Model):
    """A whole-number score, such as Strength. A bare name will do."""

    name: Text
    """Its full name."""
    aliases: list[Text] = pydantic.Field(default_factory=list)
    """Other names that a file may call it by."""
    min: int | None = None
    """The lowest score that is allowed."""
    max: int | None = None
    """The highest score that is allowed."""
    default: int | None = None
    """The score of a file that gives none."""
    optional: bool = False
    """Whether a file may leave it out."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Derived(Field):
    """A figure that is worked out. A bare formula will do.

    It is a field too, so a file may type its value. It is an optional `number`, unless it says not.
    """

    formula: Text | None = None
    """[How the figure is worked out](../authoring/formulas.md). Without a formula, the figure is a
    blank that a file can fill in."""
    source: Text | None = None
    """The part of the rulebook, or the other work, that the formula is from."""
    origin: Origin = "stated"
    """Where the formula comes from. If it is recovered or reconstructed, the result is
    [marked](../guide/marks.md)."""
    estimate: bool = False
    """Whether the player normally types this figure. The formula then only stands in for it, and
    its result is marked."""
    hidden: bool = False
    """Whether it is only a step towards other figures. It then cannot be typed, and is neither
    shown nor printed."""

    @model_validator(mode="before")
    @classmethod
    def _from_word(cls, value: Any) -> Any:
        value = value if isinstance(value, dict) else {"formula": value}
        return {"type": "number", "optional": True} | value


class Limit(Model):
    """A rule that a file must keep, or else get a warning."""

    check: Text
    """A formula that is false when the rule is broken. One that comes to `null` gives no
    warning."""
    fault: Text
    """What the warning says is wrong. It may have formulas in braces."""
    remedy: Text
    """What the warning says to do about it. It may have formulas in braces."""
    at: Text | None = None
    """The key whose line the warning points at."""
    error: bool = False
    """Whether a file that breaks the rule should not be printed at all."""


class Calculations(Model):
    """The keys that a kind of sheet and each of its lists have in common."""

    fields: dict[str, Field] = pydantic.Field(default_factory=dict)
    """The values that a file types."""
    derived: dict[str, Derived] = pydantic.Field(default_factory=dict)
    """The figures that are worked out."""
    limits: list[Limit] = pydantic.Field(default_factory=list)
    """The rules that a file must keep."""
    needed: dict[str, Text | bool] = pydantic.Field(default_factory=dict)
    """[The figures that play cannot do without](../authoring/sheet-kinds.md#needed-figures), each
    with `true` or a formula for when it is needed."""


class ListFile(Calculations):
    """A list of named entries, such as skills or gear. Its figures and limits are each entry's."""

    aliases: list[Text] = pydantic.Field(default_factory=list)
    """Other spellings of the list's key."""
    catalogues: list[str] = pydantic.Field(default_factory=list)
    """The tables in which names are looked up. An entry takes the columns of its row, and its
    `catalogue` is the table's name. A name that is in two tables makes two entries."""
    shorthand: str | None = None
    """The figure that is set by `Climbing: 4` or `Climbing 4`."""
    needs: list[str] | None = None
    """The figures that an entry must give if its name is in no catalogue. Without this key, it must
    give every column that is not optional and has no default."""
    given: Text | None = None
    """A formula for the names of [entries that need not be
    typed](../authoring/sheet-kinds.md#given-entries), such as a class's features."""
    lenient: bool = False
    """Whether an unknown name without those figures gets only a warning. One that looks like a
    misspelling is still an error."""
    single: bool = False
    """Whether the list has one entry at most, such as a race. Formulas then read it directly, as in
    `race.speed`."""
    every: bool = False
    """Whether it has an entry for every row of its catalogue, even one that the player did not
    type."""
    unique: bool = False
    """Whether it is an error for a name to appear twice."""
    required: bool = False
    """Whether the list must have at least one entry."""


class KindFile(Calculations):
    """A kind of sheet, such as a character."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    like: str | None = None
    """Another kind to start from. `attributes`, `fields`, `derived` and `lists` are merged with
    that kind's by name, and other keys replace its own."""
    title: Text
    """The kind's name."""
    template: str = PLAIN_SHEET
    """The sheet's [template](../authoring/templates.md#sheets). The default one is [arranged for
    you](../authoring/sheet-kinds.md#layout)."""
    encounter: str | None = None
    """The template for several of them, each with a damage track. There is a built-in one."""
    block: str | None = None
    """The template for its stat block, in a bestiary or a handout. Write `plain-block.html` for the
    built-in one. Without this key, a kind that has a `template` keeps a page for each sheet."""
    card: str | None = None
    """The template for its card, which is given the sheet as `card`, and may run on to another."""
    others: bool = False
    """Whether its templates print [what a mapping found besides its
    keys](../authoring/mappings.md#nothing-is-lost)."""
    colour: Colour | None = None
    """A colour to use in place of the game's."""
    icon: Text | None = None
    """The [icon](../guide/art.md#portraits-and-icons) for sheets that have no other."""
    icon_from: Text | None = None
    """A formula that is tried before `icon`. It gives the name of an icon, or a row that has
    one."""
    attributes: dict[str, Attribute] = pydantic.Field(default_factory=dict)
    """The whole-number scores, each under its abbreviation."""
    lists: dict[str, ListFile] = pydantic.Field(default_factory=dict)
    """Lists of named entries, such as skills or gear."""
    layout: LayoutFile = pydantic.Field(default_factory=LayoutFile)
    """Hints for the built-in pages."""
    packet: PacketFile = pydantic.Field(default_factory=PacketFile)
    """What goes in a player's packet."""
    fight: FightFile = pydantic.Field(default_factory=FightFile)
    """What goes on an encounter sheet."""

    retired_keys: ClassVar = ("former_template",)


@dataclass(frozen=True)
class ParsedRules:
    """The parsed formulas of a sheet, or of one of its lists."""

    derived: dict[str, Rule]
    limits: list[tuple[Limit, Rule]]
    needed: dict[str, Rule]


@dataclass(frozen=True)
class SheetKind:
    """A kind of sheet, with its formulas parsed."""

    name: str
    file: KindFile
    source: Source
    rules: ParsedRules
    list_rules: dict[str, ParsedRules]
    # The formulas under `packet`, by their keys within it, and those under `fight` and `given`.
    packet_rules: dict[KeyPath, Rule]
    # The game's tables, for the columns of its lists' catalogues.
    tables: dict[str, TableFile]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """All the values that a file may type, besides attributes and lists."""
        return self.common_fields | self.file.fields

    @property
    def is_character(self) -> bool:
        """Whether a player plays it."""
        return "character" in (self.name, self.file.like)

    @property
    def is_npc(self) -> bool:
        """Whether it is the built-in NPC. A game's own kind of that name is not."""
        return self.source.path == bundled.NPC_KIND

    @cached_property
    def common_fields(self) -> dict[str, Field]:
        """Those of its fields that every kind has."""
        return common_fields_of(self.file)


def common_fields_of(file: KindFile) -> dict[str, Field]:
    """The fields that any sheet has, less those whose names a kind uses for its own figures."""
    own = set(map(match_key, [*file.attributes, *file.fields, *file.lists, *file.derived]))
    free = {name: field for name, field in _YIELDING_FIELDS.items() if name not in own}
    return COMMON_FIELDS | free


def catalogue_columns(table: TableFile) -> dict[str, Column]:
    """The columns that an entry takes from its row: all but the first, which is its name."""
    return dict(list(table.columns.items())[1:])
