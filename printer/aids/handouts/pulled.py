"""Finds what a line such as `::: table shields` brings into a handout."""

from pathlib import Path

from printer.aids.handouts.handout import Block, PulledCard
from printer.core.problems import Place, option, refusal, suggestion
from printer.core.run import Run
from printer.files.names import match_key, name_keys
from printer.files.note_tree.nodes import Node
from printer.files.spreadsheet import split_worksheet
from printer.game.decks.deck import Card, Deck
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.parts import DECKS, STAT_BLOCKS, TABLES, PartFolder
from printer.game.tables import Table
from printer.game.targets.named_files import NamedFiles

_FOLDERS: dict[str, PartFolder[Table | GameSheet | Deck]] = {
    "table": TABLES,
    "creature": STAT_BLOCKS,
    "vehicle": STAT_BLOCKS,
    "character": STAT_BLOCKS,
    "npc": STAT_BLOCKS,
    "sheet": STAT_BLOCKS,
    "card": DECKS,
}


def pulled(
    line: Node, place: Place, folder: Path, games: GameLoader, game: Game | None
) -> list[Block]:
    """The blocks for one `:::` line of a handout that is in `folder`."""
    word, name, gm = line.attrs["word"], line.text, line.gm
    if word not in _FOLDERS:
        # Printing on after a misspelt `::: gm` would give the secret away.
        remedy = suggestion(word, ["gm", "page", "column", *_FOLDERS])
        raise refusal(place, f"`::: {word}` is unknown", remedy)
    if _FOLDERS[word] is STAT_BLOCKS and split_worksheet(name)[0].suffix:
        sheets = NamedFiles(folder, games, "this file's").sheets(name, game, folder, place)
        return [Block(sheet, gm or sheet.is_secret, sheet.game) for sheet in sheets]
    which_card = ""
    if word == "card":
        name, _, which_card = name.partition(" ")
    game_name, _, name = name.rpartition("/")
    if game_name:
        game = games.game(game_name, place, folder)
    if game is None:
        remedy = f"add {option('game')}, or write GAME/NAME"
        raise refusal(place, f"no game is named for {name!r}", remedy)
    found = _part_of(game, word, name, place, games.run)
    if isinstance(found, Deck):
        return [Block(PulledCard(game, found, _card(found, which_card.strip(), place)), gm, game)]
    return [Block(found, gm, game)]


def _part_of(game: Game, word: str, name: str, place: Place, run: Run) -> Table | GameSheet | Deck:
    names = _FOLDERS[word].all_names(game, run)
    for each in names:
        if match_key(each) == match_key(name):
            return _FOLDERS[word].read(game, each, run)
    noun = "deck" if word == "card" else word
    remedy = (game.remedy_for if _FOLDERS[word] is STAT_BLOCKS else suggestion)(name, names)
    raise refusal(place, f"{game.file.title} has no {noun} {name!r}", remedy)


def _card(deck: Deck, which: str, place: Place) -> Card:
    """The card with a number or a name."""
    for card in deck.cards:
        is_named = match_key(which) in name_keys(card.values.get("name", "?"))
        if is_named or which.lstrip("0") == str(card.number):
            return card
    names = [str(card.values["name"]) for card in deck.cards if "name" in card.values]
    remedy = suggestion(which, names) if names else f"give a number, up to {deck.cards[-1].number}"
    raise refusal(place, f"the {deck.name} deck has no card {which!r}", remedy)
