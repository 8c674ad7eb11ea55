"""Rolls a party: different roles, no name or face twice, and each a file that can be edited."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from printer.core.problems import InputError, Problem, bad_option, refusal, suggestion
from printer.core.run import Run
from printer.files.names import match_key
from printer.files.paths import display_path
from printer.files.yaml_files import parse_yaml
from printer.game.formulas.time_limit import time_limit
from printer.game.game import Game, GameSheet
from printer.game.rolling.character_file import character_text
from printer.game.rolling.dice import Dice
from printer.game.rolling.portraits import with_portraits
from printer.game.rolling.procedure import Procedure, read_procedure
from printer.game.rolling.steps import RollAgainError, StepRunner
from printer.game.sheets.reader import broken_limits, read_sheet

_MOST_TRIES = 200
# After this many, a name that keeps coming up is given a number.
_NAME_TRIES = 20
# Stands for another member of the party, in a tie.
_OTHER, _UNNAMED = "<other>", "one of your companions"


@dataclass(frozen=True)
class RolledCharacter:
    """One member of a party, as a sheet and as the text of a file."""

    sheet: GameSheet
    # Its file, but for the first lines, which depend on where it is put.
    text: str


def choose_seed(seed: int | None) -> int:
    """The seed that was given, or else a new one that is short enough to type."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def roll_party(
    game: Game, size: int, seed: int, run: Run, role: str | None = None, level: int | None = None
) -> Iterator[RolledCharacter]:
    """Roll some characters, who take the roles in turn. `role` may name some, between commas.

    A larger party from the same seed starts with the smaller one, if that is of two or more.
    """
    procedure = read_procedure(game, run)
    _refuse_if_unavailable(procedure)
    roles = _roles(procedure, seed, role)
    _check_level(game, procedure, level)
    documents = _documents(game, procedure, roles, level or 1, size, seed, run)
    for document in _with_ties(with_portraits(documents, procedure.kind, seed)):
        method = document.get("method", procedure.file.method)
        text = character_text(document | {"method": method, "seed": seed}, procedure.kind)
        yield RolledCharacter(_checked_sheet(game, procedure, text, run), text)


def _refuse_if_unavailable(procedure: Procedure) -> None:
    file = procedure.file
    if not file.unavailable:
        return
    remedy = "write the character's file yourself"
    if file.fill_in:
        naming_file, _ = procedure.source.origin("fill_in")
        remedy = f"copy {display_path(naming_file.path.parent / file.fill_in)} and fill it in"
    raise refusal(procedure.source.place("unavailable"), file.unavailable, remedy)


def _check_level(game: Game, procedure: Procedure, level: int | None) -> None:
    highest = procedure.file.levels
    if level and not highest:
        raise bad_option("level", f"{game.file.title} has no levels", "leave it out")
    if level and highest and level > highest:
        raise bad_option("level", f"there is no level {level}", f"give 1 to {highest}")


def _roles(procedure: Procedure, seed: int, wanted: str | None) -> list[str | None]:
    """The roles to give out, in their order. It is just None for a game that has no roles."""
    known = list(procedure.file.roles)
    if wanted is None:
        return _by_niche(Dice(f"roles {seed}").shuffled(known), procedure) or [None]
    by_key = {match_key(name): name for name in known}
    roles: list[str | None] = []
    # A role's own name may have a comma in it.
    for each in [wanted] if match_key(wanted) in by_key else wanted.split(","):
        if match_key(each) not in by_key:
            raise bad_option("role", f"{each.strip()!r} is unknown", suggestion(each, known))
        roles.append(by_key[match_key(each)])
    return roles


def _by_niche(roles: list[str], procedure: Procedure) -> list[str | None]:
    """The roles in rounds, each of which has at most one of any niche."""
    filled: Counter[str] = Counter()
    rounds = {}
    for name in roles:
        niche = str(procedure.file.roles[name].get("niche", name))
        rounds[name] = filled[niche]
        filled[niche] += 1
    return [*sorted(roles, key=lambda name: rounds[name])]


def _documents(
    game: Game,
    procedure: Procedure,
    roles: list[str | None],
    level: int,
    size: int,
    seed: int,
    run: Run,
) -> Iterator[dict[str, Any]]:
    """The values for each character's file. Each has dice of its own."""
    names: set[str] = set()
    used: set[str] = set()
    for number in range(size):
        dice = Dice(f"{seed} {number}", used)
        with time_limit(procedure.source.place("steps"), "rolling one character", times=4):
            role = roles[number % len(roles)]
            document = _document(game, procedure, role, level, dice, names, run)
        yield document


def _with_ties(documents: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Tie each to the one before, and the first to the second, so that the party is one chain."""
    first_two = list(islice(documents, 2))
    other = first_two[1]["name"] if len(first_two) == 2 else _UNNAMED
    for document in chain(first_two, documents):
        tie = document.get("tie")
        if isinstance(tie, str):
            named = tie.replace(_OTHER, other)
            document["tie"] = named[0].upper() + named[1:] if tie.startswith(_OTHER) else named
        other = document["name"]
        yield document


def _document(
    game: Game,
    procedure: Procedure,
    role: str | None,
    level: int,
    dice: Dice,
    names: set[str],
    run: Run,
) -> dict[str, Any]:
    """Roll until a character passes every `require`, and has a name that is not among `names`."""
    used, place = set(dice.used), procedure.source.place("steps")
    for tries in range(_MOST_TRIES):
        steps = StepRunner(game, procedure, role, level, dice, run)
        try:
            steps.follow(procedure.file.steps)
        except RollAgainError as unwanted:
            dice.used.intersection_update(used)
            place = procedure.source.place(*unwanted.keys)
            continue
        name = str(steps.document.get("name") or role or procedure.kind.file.title)
        if name.casefold() not in names or tries >= _NAME_TRIES:
            name = _unique(name, names)
            names.add(name.casefold())
            return steps.document | {"name": name}
    raise refusal(place, f"{_MOST_TRIES} characters in a row failed this step", "loosen it")


def _unique(name: str, taken: set[str]) -> str:
    """A name, with a number after it if it has been taken."""
    unique, number = name, 1
    while unique.casefold() in taken:
        number += 1
        unique = f"{name} {number}"
    return unique


def _checked_sheet(game: Game, procedure: Procedure, text: str, run: Run) -> GameSheet:
    """Read a character's text back, as a user's file would be. A fault is the procedure's."""
    path, trial = procedure.source.path, run.part(warnings={})
    try:
        sheet = read_sheet(game, parse_yaml(path, text, trial), trial)
    except InputError as error:
        raise _wrongly_rolled(procedure, error.problems) from None
    broken = broken_limits(trial, path)
    if broken:
        raise _wrongly_rolled(procedure, broken)
    run.take(trial.warnings)
    return sheet


def _wrongly_rolled(procedure: Procedure, faults: Iterable[Problem]) -> InputError:
    place, problems = procedure.source.place("steps"), []
    for each in faults:
        fault = f"a rolled character is wrong: {each.marked_fault}"
        problems.append(Problem(place, fault, each.marked_remedy))
    return InputError(*problems)
