"""Adds the dropped files that are a game's lists, and imports those that are characters."""

from dataclasses import dataclass, field
from pathlib import Path

from printer.aids.imports.api import import_and_save
from printer.aids.imports.request import ImportRequest
from printer.aids.lists.api import KeptList, add_and_save
from printer.aids.lists.request import AddRequest
from printer.app import folder
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.mapped_files import read_mapped

_LISTS = (TargetKind.FOREIGN_CARDS, TargetKind.FOREIGN_STAT_BLOCKS)


@dataclass
class Brought:
    """What came of some dropped files."""

    lists: list[KeptList] = field(default_factory=list)
    # The files that were written for them.
    characters: list[Path] = field(default_factory=list)


def bring_in(paths: list[Path], games: GameLoader) -> Brought:
    """Files of other kinds are left alone, and so are lists that belong to no game."""
    brought = Brought()
    for path in paths:
        target = folder.target_of(path)
        kind = classify(games, target).kind
        if kind is TargetKind.FOREIGN_CHARACTER:
            character = import_and_save(ImportRequest(file=target), games, path.parent)
            brought.characters.append(character.path)
        mapped = read_mapped(games, target, None) if kind in _LISTS else None
        if mapped and mapped.game.name:
            # One that cannot be added still opens, and its screen tells of any faults.
            with games.run.aside().gathering():
                brought.lists += add_and_save(AddRequest(files=(target,)), games)
    return brought
