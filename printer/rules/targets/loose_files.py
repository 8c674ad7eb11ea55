"""Reads a deck or a sheet from a file that is in no game's folder."""

from dataclasses import replace
from pathlib import Path

from printer.problems import refusal
from printer.rules.decks.deck import Deck
from printer.rules.decks.deck_files import DeckLayer, exported_from, is_deck_file, read_deck
from printer.rules.games.folder import bundled_games, game_folder
from printer.rules.games.game import Game, GameSheet
from printer.rules.games.loader import GameLoader
from printer.rules.reading.spreadsheet import is_spreadsheet
from printer.rules.reading.yaml_files import Source, read_yaml
from printer.rules.sheets.reader import key_of, names_npc, read_sheet


def loose_deck(games: GameLoader, target: str, default: Game | None) -> tuple[Game, Deck] | None:
    layer = DeckLayer(target)
    if is_spreadsheet(target):
        if found := _exported_deck(games, layer):
            return found
    elif default or not is_deck_file(Path(target)):
        return None
    return games.plain, read_deck(layer.path.stem, [layer], games.plain, loose=True)


def _exported_deck(games: GameLoader, layer: DeckLayer) -> tuple[Game, Deck] | None:
    """A spreadsheet from `printer export csv` is its rows of the deck that it names."""
    named, place = exported_from(layer.target) or ("", None)
    home, _, name = named.rpartition("/")
    if not home.startswith(".") and not (home and game_folder(home, layer.path.parent)):
        return None
    game = games.game(home, place, layer.path.parent)
    game.deck(name, place)
    layers = [*game.game_folder.deck_layers(name), replace(layer, house=True)]
    deck = read_deck(name, layers, game, last_only=True)
    return game, replace(deck, name=layer.path.stem, published=name)


def loose_sheet(
    games: GameLoader, target: str, default: Game | None
) -> tuple[Game, GameSheet] | None:
    if not (path := Path(target)).is_file():
        return None
    game = game_of_file(games, source := read_yaml(path), default)
    return game, read_sheet(game, source)


def game_of_file(games: GameLoader, source: Source, default: Game | None) -> Game:
    if (key := key_of(source, "game")) is not None and source.data[key] is not None:
        return games.named_in(str(source.data[key]), source.place(key), source.path.parent, default)
    if default or names_npc(source):
        return default or games.plain
    remedy = f"add `game:` with a game's folder or one of: {', '.join(bundled_games())}"
    raise refusal(source.place(), "'game' is missing", remedy)
