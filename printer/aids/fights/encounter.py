"""One fight: its foes, each individual with a number, and the party."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from printer.core.problems import InputError, Place, Problem, refusal
from printer.files.counts import counted_target
from printer.game.arguments import Target, Targets, target_list
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.targets.party import find_sheets

MOST_FOES = 200


@dataclass(frozen=True)
class Foe:
    """One kind of foe, with a number for each individual."""

    sheet: GameSheet
    # No two foes of a fight share one, so a token needs only its number.
    numbers: range

    @property
    def stats(self) -> GameSheet:
        """The sheet that has its figures, which for an NPC is its stat block."""
        return self.sheet.block or self.sheet


@dataclass(frozen=True)
class Encounter:
    """A fight."""

    name: str
    game: Game
    foes: Sequence[Foe]
    place: Place
    party: Sequence[GameSheet] = ()
    notes: str | None = None

    @property
    def title(self) -> str:
        """Its name or, if it has none, its foes'."""
        names = ", ".join(foe.sheet.name for foe in self.foes)
        return self.name or (names if len(names) <= 60 else "Encounter")

    @property
    def sheets(self) -> list[GameSheet]:
        """The sheets of both sides."""
        return [*(foe.sheet for foe in self.foes), *self.party]


def numbered_foes(counted: Iterable[tuple[GameSheet, int | None]], place: Place) -> list[Foe]:
    """Number the foes in the order given. A kind of foe that is named twice is one group."""
    groups: dict[tuple[object, ...], tuple[GameSheet, int]] = {}
    for sheet, count in counted:
        key = sheet.figures.place, sheet.name, sheet.game.folder
        groups[key] = sheet, groups.get(key, (sheet, 0))[1] + (count or 1)
    foes, first = [], 1
    for sheet, count in groups.values():
        foes.append(Foe(sheet, range(first, first + count)))
        first += count
    if first - 1 > MOST_FOES:
        raise refusal(place, f"the fight has {first - 1:,} foes", f"keep it to {MOST_FOES}")
    return foes


def counted_sheets(
    games: GameLoader, target: Target, game: Game | None
) -> list[tuple[GameSheet, int | None]]:
    """The sheets that a target names, each with the target's count.

    With a `game`, its stat blocks need only their own names.
    """
    name, count = counted_target(target)
    own_name = "-".join(name.lower().split())
    if game and own_name in game.stat_block_names(games.run):
        return [(game.stat_block(own_name, games.run), count)]
    sheets = find_sheets(games, name, game)
    # House rules apply to a stat block that is named by the game that they extend.
    if game and not os.path.exists(name) and game.extends(sheets[0].game):  # noqa: PTH110
        own_name = name.rpartition("/")[2].lower()
        if own_name in game.stat_block_names(games.run):
            sheets = [game.stat_block(own_name, games.run)]
    return [(sheet, count) for sheet in sheets]


def game_of(sheets: Iterable[GameSheet], plain: Game) -> Game:
    """The game of the first sheet that has one, or else the `plain` one."""
    return next((sheet.game for sheet in sheets if sheet.game.name), plain)


def check_one_game(encounter: Encounter) -> None:
    """Refuse a fight whose sheets are of different games."""
    faults, game = [], encounter.game
    for sheet in encounter.sheets:
        if sheet.game.name and sheet.game.original.folder != game.original.folder:
            fault = f"{sheet.name} is for {sheet.game.file.title}, not {game.file.title}"
            faults.append(Problem(encounter.place, fault, "keep a fight to one game"))
    if faults:
        raise InputError(*faults)


def typed_encounter(
    games: GameLoader, targets: Targets, party: Sequence[GameSheet], game: Game | None
) -> Encounter:
    """The fight that a command's arguments give."""
    step, counted = games.run.part(), []
    given = target_list(targets)
    for target in given:
        with step.gathering():
            counted += counted_sheets(games, target, game)
    step.raise_errors()
    place = Place(os.fspath(given[0]))
    foes = numbered_foes(counted, place)
    game = game or game_of([*(foe.sheet for foe in foes), *party], games.plain)
    encounter = Encounter("", game, foes, place, party)
    check_one_game(encounter)
    return encounter
