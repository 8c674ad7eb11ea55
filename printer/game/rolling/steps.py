"""Follows a procedure's steps once, building up a sheet's file."""

from dataclasses import dataclass
from typing import Any

from printer.core.problems import refusal
from printer.core.run import Run
from printer.files.yaml_files import KeyPath, Source
from printer.game.formulas.arithmetic import FormulaError, as_list, format_value
from printer.game.formulas.figures import Figures, plain_data
from printer.game.formulas.formula import Evaluator, Scope
from printer.game.formulas.records import for_formula
from printer.game.game import Game
from printer.game.rolling.dice import Dice
from printer.game.rolling.procedure import Procedure, Step
from printer.game.sheets.reader import draft_figures

MOST_STEPS = 20_000


class RollAgainError(Exception):
    """A `require` step failed, so the character is rolled again."""

    def __init__(self, keys: KeyPath) -> None:
        self.keys = keys


@dataclass
class _Added(Scope):
    """What a step knows as `added`: `added.spells` is the cards of the user's lists of spells."""

    game: Game
    run: Run

    def read(self, name: Any) -> tuple[Any, bool]:
        return for_formula(self.game.added_rows(str(name), self.run)), False


class StepRunner:
    """One try at one character. The steps fill in its `document`."""

    def __init__(
        self, game: Game, procedure: Procedure, role: str | None, level: int, dice: Dice, run: Run
    ) -> None:
        self.game = game
        self.run = run
        self._scope = game.scope(run)
        self.procedure = procedure
        self.functions = dice.functions()
        file = procedure.file
        self.names: dict[str, Any] = {"lists": file.lists}
        if file.levels:
            self.names["level"] = level
        self.document: dict[str, Any] = {"kind": file.kind}
        if role:
            self.names["role"] = {"name": role, **file.roles[role]}
            self.document["role"] = role
        self._sheet: Figures | None = None
        self._taken = 0

    def _resolve(self, name: str) -> tuple[Any, bool]:
        """What a name means: the procedure's own value, or else a figure of the sheet so far."""
        if name in self.names:
            return self.names[name], False
        if name == "tables":
            return self._scope.resolve(name)
        if name == "added" and name not in self.procedure.kind.file.derived:
            return _Added(self.game, self.run), False
        if self._sheet is None:
            source = Source(self.procedure.source.path, self.document)
            self._sheet = draft_figures(self.game, self.procedure.kind, source, self.run)
        return self._sheet.resolve(name)

    def _value(self, *keys: str | int) -> Any:
        """The value of the formula that is at some keys in the procedure's file."""
        rule = self.procedure.rules[keys]
        try:
            return Evaluator(self._resolve, self.functions).value(rule.formula.tree)
        except FormulaError as error:
            raise rule.refusal(error) from None

    def follow(self, steps: list[Step], keys: KeyPath = ("steps",)) -> None:
        """Take some steps in turn. `keys` is where they are in the procedure's file."""
        for i, step in enumerate(steps):
            self.run.stop_if_cancelled()
            self._taken += 1
            place = self.procedure.source.place(*keys, i)
            if self._taken > MOST_STEPS:
                raise refusal(place, f"{MOST_STEPS:,} steps were taken", "make sure each loop ends")
            try:
                self._step(step, (*keys, i))
            except FormulaError as error:
                raise refusal(place, error.fault, error.remedy) from None

    def _step(self, step: Step, keys: KeyPath) -> None:
        if step.let:
            for name in step.let:
                self.names[name] = self._value(*keys, "let", name)
        elif step.set:
            for path in step.set:
                self._set(path, plain_data(self._value(*keys, "set", path)))
        elif step.add:
            self._add({name: plain_data(self._value(*keys, "add", name)) for name in step.add})
        elif step.require:
            if not self._value(*keys, "require"):
                raise RollAgainError(keys)
        elif step.if_:
            if self._value(*keys, "if"):
                self.follow(step.do, (*keys, "do"))
            else:
                self.follow(step.else_, (*keys, "else"))
        elif step.while_:
            while self._value(*keys, "while"):
                self.follow(step.do, (*keys, "do"))
        elif step.for_:
            for item in as_list(self._value(*keys, "in") or []):
                self.names[step.for_] = item
                self.follow(step.do, (*keys, "do"))

    def _set(self, path: str, value: Any) -> None:
        """Put a value at a dotted path in the document. None takes it out."""
        # Split before the formulas are filled in, since a name may hold a dot.
        parts = [Evaluator(self._resolve).sentence(part) for part in _parts(path)]
        holder = self.document
        for part in parts[:-1]:
            holder = holder.setdefault(part, {})
            if not isinstance(holder, dict):
                raise FormulaError(f"{part} holds no keys", "use `add` for the entries of a list")
        if value is None:
            holder.pop(parts[-1], None)
        else:
            holder[parts[-1]] = value
        self._sheet = None

    def _add(self, values: dict[str, Any]) -> None:
        """Add an entry to one of the lists. One that is already there takes the new figures."""
        listed = next(key for key in values if key in self.procedure.kind.file.lists)
        name = values.pop(listed)
        if name is None:
            return
        entries = self.document.setdefault(listed, [])
        if not isinstance(entries, list):
            raise FormulaError(f"{listed} was given by `set`", "use only `add` for it")
        figures = {key: value for key, value in values.items() if value is not None}
        for entry in entries:
            if isinstance(entry, dict) and entry["name"] == name:
                entry.update(figures)
                break
        else:
            entries.append({"name": format_value(name), **figures})
        self._sheet = None


def _parts(path: str) -> list[str]:
    """A path, split at each dot that is not inside a formula's braces."""
    parts, depth = [""], 0
    for letter in path:
        if letter == "{":
            depth += 1
        elif letter == "}":
            depth -= 1
        if letter == "." and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return parts
