"""An adventure's file, as a kind of aid."""

from collections.abc import Iterator
from pathlib import Path

from printer.aids.adventures.plan import adventure_folder, adventure_plan
from printer.aids.adventures.reader import Adventure, read_adventure
from printer.aids.fights.kind import encounter_data
from printer.game.game import Game
from printer.game.targets.classify import TargetKind, classify
from printer.pipeline.aid import Plan
from printer.pipeline.kind import AidKind, AnyWork, Data


def read(target: str, work: AnyWork) -> Adventure | None:
    """The adventure that a target names, if it is one."""
    if classify(work.games, target, work.game).kind is not TargetKind.ADVENTURE:
        return None
    return read_adventure(Path(target), work.games, work.game)


def plans(game: Game, adventure: Adventure, work: AnyWork) -> Iterator[Plan]:
    """The one plan of all an adventure's files."""
    yield adventure_plan(adventure, adventure_folder(adventure, work.output), work)


def describe(game: Game, adventure: Adventure, work: AnyWork) -> Data:
    """What `show` says of an adventure."""
    return {
        "title": adventure.title,
        "game": adventure.game.name,
        "party": [sheet.name for sheet in adventure.party],
        "npcs": [sheet.name for sheet in adventure.npcs],
        "maps": [each.name for each in adventure.maps],
        "handouts": [handout.title for handout, _ in adventure.handouts],
        "decks": [deck.file.title for _, deck in adventure.decks],
        "encounters": list(map(encounter_data, adventure.encounters)),
        "warnings": [],
    }


KINDS = [AidKind(read=read, plans=plans, describe=describe)]
