"""Reads a deck or a sheet from a file that is in no game's folder."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol, TypeVar

from printer.core.bundled import bundled_games
from printer.core.problems import Place, refusal, suggestion
from printer.files.counts import split_stem
from printer.files.kinds import BOOK_SUFFIXES, ending_of, stem_of
from printer.files.names import match_key, name_keys
from printer.files.paths import display_path
from printer.files.spreadsheet import is_spreadsheet, split_worksheet
from printer.files.yaml_files import Source, read_yaml
from printer.game.decks.deck import Deck, title_from
from printer.game.decks.deck_files import DeckLayer, read_card_list, read_deck
from printer.game.decks.picture_cards import read_picture_deck
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.sheets.reader import key_of, names_npc, read_sheet
from printer.game.targets.classify import TargetKind, classify, exported_deck_in
from printer.game.targets.mapped_files import read_mapped


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def loose_deck(games: GameLoader, target: str, game: Game | None) -> tuple[Game, Deck] | None:
    """The deck that a file or a folder holds, or the part of it that `FILE#NAME` picks.

    It is None if there is none. The mappings of the `game` are tried on it first.
    """
    found = _read_deck(games, target, game)
    if not found:
        return None
    own_game, deck = found
    deck = replace(deck, part=split_worksheet(target)[1] or deck.part)
    return own_game, _with_count_in_name(deck)


def _read_deck(games: GameLoader, target: str, game: Game | None) -> tuple[Game, Deck] | None:
    found = classify(games, target, game)
    found.raise_problems()
    if found.kind in (TargetKind.PICTURE, TargetKind.PICTURE_FOLDER):
        if not os.path.exists(target):  # noqa: PTH110
            return None
        return games.plain, read_picture_deck(found.path, games.run)
    if found.kind is TargetKind.EXPORTED_DECK:
        return _exported_deck(games, target)
    mapped = read_mapped(games, target, game)
    if mapped and mapped.are_stat_blocks:
        return None
    if mapped:
        # Only a table's mapping leaves the picking to us.
        deck = mapped.deck()
        return mapped.game, _picked(deck, target) if is_spreadsheet(target) else deck
    # Any table or list can be cards, even one with the keys of a roster or of an adventure.
    if not is_spreadsheet(target) and not read_card_list(found.path, games.run):
        return None
    deck = read_deck(stem_of(found.path), [DeckLayer(target)], games.plain, games.run, loose=True)
    return games.plain, _picked(deck, target)


def _picked(deck: Deck, target: str) -> Deck:
    """What follows `#` is a worksheet in a workbook, and a card's name in any other file."""
    path, part = split_worksheet(target)
    if part is None or ending_of(path) in BOOK_SUFFIXES:
        return deck
    return replace(deck, cards=tuple(named_among(deck.cards, part, path)))


def _with_count_in_name(deck: Deck) -> Deck:
    """`loot x2.csv` is two sets of a deck called Loot."""
    name, count = split_stem(deck.name)
    if not count:
        return deck
    title = deck.file.title
    if title == title_from(deck.name):
        title = title_from(name)
    return replace(deck, file=deck.file.model_copy(update={"title": title}), copies=count)


def named_among(things: Sequence[Named], name: str, path: Path) -> list[Named]:
    """The cards, sheets or encounters of a file that `FILE#NAME` picks."""
    chosen = [each for each in things if match_key(name) in name_keys(each.name)]
    if not chosen:
        remedy = suggestion(name, (each.name for each in things))
        raise refusal(Place(display_path(path)), f"nothing in it is called {name!r}", remedy)
    return chosen


def _exported_deck(games: GameLoader, target: str) -> tuple[Game, Deck]:
    """A spreadsheet from `printer export csv` is its rows of the deck that it names."""
    layer, named = DeckLayer(target, house=True), exported_deck_in(target, games.run)
    assert named
    home, name, place = named
    game = games.game(home, place, layer.path.parent)
    game.deck(name, games.run, place)
    layers = [*game.game_folder.deck_layers(name, games.run), layer]
    deck = read_deck(name, layers, game, games.run, last_only=True)
    return game, _picked(replace(deck, name=stem_of(layer.path), published=name), target)


def loose_sheet(
    games: GameLoader, target: str, default: Game | None
) -> tuple[Game, GameSheet] | None:
    """The one sheet that a file holds, or None if there is no such file."""
    path, name = split_worksheet(target)
    if not path.is_file():
        return None
    mapped = read_mapped(games, target, default)
    if mapped and not mapped.are_stat_blocks:
        fault = "it holds cards, and no stat blocks"
        raise refusal(Place(display_path(path)), fault, "print it with `printer deck`")
    if mapped:
        sheets = mapped.sheets()
        if len(sheets) > 1:
            remedy = f'name one, as in "{target}#{sheets[0].name}"'
            raise refusal(Place(target), f"it holds {len(sheets)} stat blocks", remedy)
        return mapped.game, sheets[0]
    source = read_yaml(path, games.run)
    game = game_of_file(games, source, default)
    sheet = read_sheet(game, source, games.run)
    return game, sheet if name is None else named_among([sheet], name, path)[0]


def game_of_file(games: GameLoader, source: Source, default: Game | None) -> Game:
    """The game that a sheet's file names, or else the `default`. An NPC needs none."""
    key = key_of(source, "game")
    if key is not None and source.data[key] is not None:
        return games.named_in(str(source.data[key]), source.place(key), source.path.parent, default)
    if default or names_npc(source):
        return default or games.plain
    remedy = f"add `game:` with a game's folder or one of: {', '.join(bundled_games())}"
    raise refusal(source.place(), "'game' is missing", remedy)
