"""Finds the decks and the single cards that an adventure or an event's table lists."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printer.core.problems import InputError, Place, Problem, near_miss, refusal
from printer.files.kinds import ending_of
from printer.files.names import match_key, name_keys
from printer.files.paths import hyphenated
from printer.files.spreadsheet import is_spreadsheet, split_worksheet
from printer.game.decks.deck import Card, Deck
from printer.game.decks.deck_files import DATA_SUFFIXES
from printer.game.decks.picture_names import is_picture_target
from printer.game.game import Game
from printer.game.parts import DECKS
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.lookup import find, with_card
from printer.game.targets.named_files import NamedFiles

GameDeck = tuple[Game, Deck]
_LISTS = (TargetKind.DECK, TargetKind.EXPORTED_DECK, TargetKind.FOREIGN_CARDS, TargetKind.LIST)


class _Holder(NamedTuple):
    """A deck that a card may be in, with what the user would type for it."""

    called: str
    game: Game
    deck: Deck


class NamedCards:
    """Reads a list such as `[loot.csv, criticals x2, Potion of Healing x3]`."""

    def __init__(self, files: NamedFiles, beside: Path, game: Game | None) -> None:
        """`beside` is the folder of the file that has the list."""
        self._files, self._beside, self._game = files, beside, game
        self._games = files.games
        # Looking for one card must not warn of all the others.
        self._quiet = files.games.for_run(files.games.run.part(warnings={}))
        self._unreadable: list[Problem] = []

    def read(self, name: str, count: int | None, place: Place) -> GameDeck:
        """The deck that a name stands for. The count is of sets, or of copies of one card."""
        game, deck = self._whole_deck(name, place) or self._by_name(name, place)
        if count and deck.part and len({card.name for card in deck.cards}) == 1:
            return game, replace(deck, cards=deck.cards[:1] * count)
        return game, replace(deck, copies=deck.copies * (count or 1))

    def _whole_deck(self, name: str, place: Place) -> GameDeck | None:
        """A file, a folder of pictures, or a game's deck. None for any other name."""
        file = split_worksheet(name)[0]
        is_file = is_spreadsheet(file) or ending_of(file) in (*DATA_SUFFIXES, ".md")
        if is_file or is_picture_target(self._beside / name):
            path = self._files.find(name, self._beside, place, any_text=True)
            found = find(self._games, path.absolute(), [DECKS])
            if found.part is None:
                raise refusal(place, f"{name!r} is not a deck", "name a list of cards")
            return found.game, found.part
        game_name, _, own = name.rpartition("/")
        own, _, card = own.partition("#")
        own, game, run = "-".join(own.lower().split()), self._game, self._games.run
        if game_name and " " not in game_name:
            game = self._games.named_in(game_name, place, self._beside, self._game)
        elif not game or not (own in game.files("decks") or own in game.added(run).decks):
            return None
        return game, with_card(game.deck(own, run, place), card, place)

    def _by_name(self, name: str, place: Place) -> GameDeck:
        """One card: of the lists beside the file, of added lists, or of the game's own decks."""
        found, game, run = _holding(self._own_lists, name), self._game, self._games.run
        if not found and game and hyphenated(name) in game.added(run).cards:
            return game, game.deck(hyphenated(name), run, place)
        found = found or _holding(self._game_decks, name)
        if not found:
            raise self._unknown(name, place)
        if len(found) > 1:
            first, second = (holder.called for holder, _ in found[:2])
            fault = f"{first} and {second} each have a card called {name!r}"
            raise refusal(place, fault, f"say which, as in `{first}#{name}`")
        holder, card = found[0]
        return holder.game, replace(holder.deck, cards=(card,), part=card.name, copies=1)

    def _unknown(self, name: str, place: Place) -> InputError:
        known = list(self._game.files("decks")) if self._game else []
        known += self.names()
        close = near_miss(name, known)
        remedy = "put its list beside this file, or name a file, or a deck as GAME/DECK"
        if self._game and self._game.file.where_to_get:
            close, remedy = near_miss(name, known, 0.8), self._game.how_to_add
        fault = f"there is no deck or card called {name!r}"
        missing = Problem(place, fault, f"did you mean {close!r}?" if close else remedy)
        return InputError(missing, *self._unreadable)

    def names(self) -> list[str]:
        """Every card that can be asked for by its name alone."""
        found = []
        for holder in (*self._own_lists, *self._game_decks):
            found += [card.name for card in holder.deck.cards if card.name]
        for added in self._game.added(self._quiet.run).decks.values() if self._game else ():
            found += added.entry_names
        return list(dict.fromkeys(found))

    @cached_property
    def _own_lists(self) -> list[_Holder]:
        holders = []
        for path in sorted(self._beside.glob("[!.]*")):
            is_data = is_spreadsheet(path) or ending_of(path) in DATA_SUFFIXES
            if not is_data or path.is_symlink() or classify(self._quiet, path).kind not in _LISTS:
                continue
            try:
                found = find(self._quiet, path.absolute(), [DECKS])
            except InputError as error:
                self._unreadable += error.problems
                continue
            if found.part:
                holders.append(_Holder(path.name, found.game, found.part))
        # A deck's own file says how the cards of its spreadsheet look.
        inner = {holder.deck.file.file for holder in holders}
        return [holder for holder in holders if holder.called not in inner]

    @cached_property
    def _game_decks(self) -> list[_Holder]:
        game, run = self._game, self._quiet.run
        if game is None:
            return []
        return [_Holder(name, game, game.deck(name, run)) for name in game.files("decks")]


def _holding(holders: Iterable[_Holder], name: str) -> list[tuple[_Holder, Card]]:
    """Each deck that has a card of this name, with the first such card."""
    found = []
    for holder in holders:
        for card in holder.deck.cards:
            if match_key(name) in name_keys(card.name):
                found.append((holder, card))
                break
    return found


def gathered(decks: Iterable[GameDeck]) -> Iterator[GameDeck]:
    """Cards that were picked from one list become one deck, so its notice is printed once."""
    picked: dict[tuple[Game, str, Path], Deck] = {}
    for game, deck in decks:
        key = game, deck.name, deck.source.path
        if not deck.part or deck.copies > 1:
            yield game, deck
        elif key in picked and picked[key].rows == deck.rows:
            picked[key] = replace(deck, cards=picked[key].cards + deck.cards)
        elif key in picked:
            yield game, deck
        else:
            picked[key] = deck
    for (game, *_), deck in picked.items():
        yield game, deck
