"""A game's `rolling.yaml`: its roles, and the steps that make a character."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import pydantic
from pydantic import model_validator

from printer.core.problems import BadValueError, refusal
from printer.core.run import Run
from printer.files.validation import Model, Text, validate
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.figures import Rule, check_names, read_rule, sentence_rules
from printer.game.game import ROLLING_FILE, Game
from printer.game.rolling import dice
from printer.game.sheets.kind import SheetKind

Formulas = dict[str, Text]


class Step(Model):
    """One step, which does one thing. Every value in it is a formula."""

    let: Formulas | None = None
    """Names values for later steps to use, as in `{points: 2 * WIT}`."""
    set: Formulas | None = None
    """Writes keys of the character's file, or removes one whose value is `null`. Dots in a key lead
    inside a group, and a formula in braces can be part of the key."""
    add: Formulas | None = None
    """Written `{LIST: NAME, FIGURE: VALUE}`, adds an entry to a list, or changes the entry that has
    that name. If the name is `null`, nothing is added."""
    require: Text | None = None
    """Starts the character again if this is false."""
    if_: Text | None = pydantic.Field(None, alias="if")
    """Follows the steps under `do` if this is true, and otherwise those under `else`."""
    while_: Text | None = pydantic.Field(None, alias="while")
    """Repeats the steps under `do` for as long as this is true, up to [a
    limit](../guide/limits.md#limits-for-the-authors-of-games)."""
    for_: str | None = pydantic.Field(None, alias="for")
    """A name for each item of `in`. The steps under `do` are followed once for each."""
    in_: Text | None = pydantic.Field(None, alias="in")
    """The list that `for` goes through."""
    do: "list[Step]" = pydantic.Field(default_factory=list)
    """The steps of an `if`, a `while` or a `for`."""
    else_: "list[Step]" = pydantic.Field(default_factory=list, alias="else")
    """The steps to follow when `if` is false."""

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        blocks = [self.if_, self.while_, self.for_]
        actions = [self.let, self.set, self.add, self.require, *blocks]
        if sum(action is not None for action in actions) != 1:
            raise BadValueError(
                "a step does one thing", "use let, set, add, require, if, while or for"
            )
        if any(blocks) != bool(self.do) or bool(self.for_) != bool(self.in_):
            raise BadValueError(
                "the step is incomplete", "if and while take `do`, and for `in` too"
            )
        if self.else_ and not self.if_:
            raise BadValueError("the step has `else` without `if`", "remove it")
        return self


class ProcedureFile(Model):
    """How to roll a character."""

    format: int = 1
    """The version of the file's format. You can leave it out."""
    kind: str = "character"
    """The kind of sheet to make."""
    method: Text | None = None
    """A sentence saying that this is a house method and not the rulebook's. It is printed on the
    sheets."""
    unavailable: Text | None = None
    """For a game that has no procedure, the reason."""
    fill_in: str | None = None
    """For such a game, a file in its folder that players can copy instead."""
    levels: int | None = pydantic.Field(None, ge=1)
    """The highest level, for a game that has levels. Formulas read the one that was asked for as
    `level`."""
    lists: dict[str, Any] = pydantic.Field(default_factory=dict)
    """Any data that the steps need. Formulas read it as `lists`."""
    roles: dict[str, dict[str, Any]] = pydantic.Field(default_factory=dict)
    """Any data that you like for each role. Formulas read the character's own as `role`, which also
    has a `name`. A role's `icon` is the picture for any character with that role and no other.
    A party has one role of each `niche`, such as healer, before it has a second."""
    steps: list[Step] = pydantic.Field(default_factory=list)
    """The steps, which are followed in order."""


@dataclass(frozen=True)
class Procedure:
    """A game's way of rolling characters, with all its formulas parsed."""

    file: ProcedureFile
    source: Source
    kind: SheetKind
    # Each formula, by where it is in the file.
    rules: dict[KeyPath, Rule]


def read_procedure(game: Game, run: Run) -> Procedure:
    """Read a game's procedure, and check every formula in it."""
    source = game.rolling_source(run)
    if not source:
        fault = f"{game.file.title} has no way to roll characters"
        raise refusal(game.source.place(), fault, f"add a {ROLLING_FILE} to its folder")
    file = validate(ProcedureFile, source)
    kind = game.kind(file.kind, run, source.place("kind"))

    checks = run.part()
    rules: dict[KeyPath, Rule] = {}
    # A key may hold formulas too, as in `skills.{chosen}`.
    rules_in_keys: list[Rule] = []
    names = [*kind.file.attributes, *kind.fields, *kind.file.lists, *kind.file.derived]
    names += ["attributes", "sheet", "tables", "lists", "added"]
    if file.levels:
        names.append("level")
    for keys, step in _walk(file.steps, ("steps",)):
        names += step.let or []
        if step.for_:
            names.append(step.for_)
        for action, name, text in _formulas(step):
            at = (*keys, action) if name is None else (*keys, action, name)
            place = source.place(*at)
            with checks.gathering():
                rules[at] = read_rule(name or action, text, place, functions=dice.NAMES)
                rules_in_keys += sentence_rules(action, name or "", place)
        if step.add and step.add.keys().isdisjoint(kind.file.lists):
            remedy = f"start it with one of: {', '.join(kind.file.lists)}"
            checks.report(source.place(*keys), "`add` names no list", remedy)
    check_names([*rules.values(), *rules_in_keys], names, checks)
    checks.raise_errors()
    return Procedure(file, source, kind, rules)


def _formulas(step: Step) -> Iterator[tuple[str, str | None, str]]:
    """Each of a step's own formulas: its action, its name if it has one, and its text."""
    given = step.model_dump(by_alias=True, exclude={"do", "else_", "for_"}, exclude_none=True)
    for action, value in given.items():
        if isinstance(value, dict):
            for name, text in value.items():
                yield action, name, text
        else:
            yield action, None, value


def _walk(steps: list[Step], keys: KeyPath) -> Iterator[tuple[KeyPath, Step]]:
    """Every step at every depth, with its keys in the file."""
    for i, step in enumerate(steps):
        yield (*keys, i), step
        yield from _walk(step.do, (*keys, i, "do"))
        yield from _walk(step.else_, (*keys, i, "else"))


def procedure_of(game: Game, run: Run) -> Procedure | None:
    """A game's procedure, if it has one that can be followed."""
    if not game.rolling_source(run):
        return None
    procedure = read_procedure(game, run)
    return None if procedure.file.unavailable else procedure
