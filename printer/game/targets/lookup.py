"""Finds the game, and the part of it, that `GAME`, `GAME/NAME` or a file stands for."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from printer.core.bundled import GAME_FILE
from printer.core.problems import Place, refusal, suggestion
from printer.core.run import Run
from printer.files.allowed_paths import real_path
from printer.files.counts import counted_target
from printer.files.kinds import as_saved, refuse_other_kinds, stem_of
from printer.files.paths import hyphenated
from printer.files.spreadsheet import split_worksheet
from printer.files.text import read_bytes
from printer.game.arguments import Target, Targets, saved_target, target_list
from printer.game.decks.deck import Deck
from printer.game.folder import game_folder
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.parts import DECKS, STAT_BLOCKS, TABLES, PartFolder
from printer.game.targets.classify import TargetKind, classify, game_holding
from printer.game.targets.loose_files import loose_deck, loose_sheet, named_among

T = TypeVar("T")
Part_co = TypeVar("Part_co", covariant=True)


@dataclass(frozen=True)
class Found(Generic[Part_co]):
    """A game, and the part of it that a target names. With no part, it names the whole game."""

    game: Game
    folder: PartFolder[Part_co] | None = None
    part: Part_co | None = None


def find(
    games: GameLoader, target: Target, folders: Sequence[PartFolder[T]], default: Game | None = None
) -> Found[T]:
    """Find and read what a target names, among the `folders` alone.

    `default` is the game of a file that names none.
    """
    name, count = counted_target(saved_target(target))
    found = _find(games, name, folders, default)
    if count and isinstance(found.part, Deck):
        deck: Any = replace(found.part, copies=found.part.copies * count)
        return replace(found, part=deck)
    return found


def _find(
    games: GameLoader, name: str, folders: Sequence[PartFolder[T]], default: Game | None
) -> Found[T]:
    path = Path(name)
    refuse_other_kinds(path, b"", "a file that can be read")
    if game_folder(name):
        return Found(games.game(name))
    found = _own_file(games, path, folders) or _loose_file(games, name, folders, default)
    if found:
        return found
    file, noun = split_worksheet(name)[0], folders[0].noun
    if file.is_file():
        refuse_other_kinds(file, read_bytes(file, games.run), f"a {noun}")
        remedy = "list its cards under `cards:`" if folders[0].name == "decks" else "name GAME/NAME"
        raise refusal(Place(str(file)), f"this file is not a {noun}", remedy)
    if path.suffix and not game_folder(str(path.parent)):
        raise refusal(Place(name), "there is no such file", "check the path")
    split = re.fullmatch(r"(.+)[/\\]([^/\\]+)", name)
    if path.is_dir() or not split:
        return Found(games.game(name))
    return _named_part(games.game(split[1]), split[2], folders, Place(name), games.run)


def _named_part(
    game: Game, name: str, folders: Sequence[PartFolder[T]], place: Place, run: Run
) -> Found[T]:
    name, _, card = name.partition("#")
    known = []
    # The game's own parts come before any that were added.
    for is_added in (False, True):
        for folder in folders:
            names = (folder.added_names if is_added else folder.names)(game, run)
            known += names
            for spelling in (name, name.lower(), hyphenated(name)):
                if spelling in names:
                    part = folder.read(game, spelling, run)
                    return Found(game, folder, with_card(part, card, place))
    noun = folders[0].noun if len(folders) == 1 else "aid"
    fault = f"{game.file.title} has no {noun} called {name!r}"
    may_be_added = any(folder.name in (DECKS.name, STAT_BLOCKS.name) for folder in folders)
    raise refusal(place, fault, (game.remedy_for if may_be_added else suggestion)(name, known))


def with_card(part: T, card: str, place: Place) -> T:
    """`GAME/DECK#NAME` is one card of a deck."""
    if not card:
        return part
    if not isinstance(part, Deck):
        raise refusal(place, "only a deck has parts to pick", f"leave out #{card}")
    cards = tuple(named_among(part.cards, card, Path(place.file)))
    picked: Any = replace(part, cards=cards, part=cards[0].name)
    return cast(T, picked)


def find_all(
    games: GameLoader,
    targets: Targets,
    folder: PartFolder[T],
    wanted: Callable[[T], object],
    default: Game | None = None,
) -> list[tuple[Game, T]]:
    """The parts that the targets name. A game alone stands for those of its own that are wanted."""
    step, parts = games.run.part(), list[tuple[Game, T]]()
    for target in target_list(targets):
        with step.gathering():
            found = find(games, target, [folder], default)
            if found.part:
                parts.append((found.game, found.part))
            elif folder.names(found.game, games.run):
                every = folder.read_all(found.game, step, wanted)
                count = counted_target(target)[1] or 1
                parts += [(found.game, part) for part in every] * count
            else:
                fault = f"it has no {folder.name}"
                raise refusal(Place(os.fspath(target)), fault, "see `printer list GAME`")
    step.raise_errors()
    return parts


def _own_file(games: GameLoader, path: Path, folders: Sequence[PartFolder[T]]) -> Found[T] | None:
    """One of a game's own files stands for its part of the game."""
    if not path.is_file():
        return None
    home, name = real_path(path.parent), stem_of(path)
    if path == as_saved(path.with_name(GAME_FILE)):
        return Found(games.game(home))
    if not game_holding(path):
        return None
    game = games.game(home.parent)
    if home.name == DECKS.name:
        own = [layer.path for layer in game.game_folder.deck_layers(name, games.run)]
    else:
        own = game.game_folder.own_files(home.name)
    if home / path.name not in own:
        return None
    if home.name == TABLES.name:
        return Found(game)
    for folder in folders:
        if folder.name == home.name:
            return Found(game, folder, folder.read(game, name, games.run))
    return None


def _loose_file(
    games: GameLoader, name: str, folders: Sequence[PartFolder[Any]], default: Game | None
) -> Found[Any] | None:
    """A deck or a sheet that is in no game's folder."""
    may_be_deck, may_be_sheet = DECKS in folders, STAT_BLOCKS in folders
    if may_be_deck and may_be_sheet and default:
        # What only looks like a list is more likely one of that game's sheets, with a slip in it.
        kind = classify(games, name, default).kind
        may_be_deck = kind not in (TargetKind.LIST, TargetKind.OTHER_FILE)
    deck = loose_deck(games, name, default) if may_be_deck else None
    if deck:
        return Found(deck[0], DECKS, deck[1])
    sheet = loose_sheet(games, name, default) if may_be_sheet else None
    if sheet:
        return Found(sheet[0], STAT_BLOCKS, sheet[1])
    return None
