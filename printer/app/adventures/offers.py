"""Finds what can be put into an adventure: parties, foes, cards and handouts."""

from dataclasses import dataclass
from pathlib import Path

from printer.aids.adventures.reader import Adventure
from printer.app import folder
from printer.app.decks.files import DECK_KINDS, one_for_each_deck
from printer.app.events.files import without_bookings
from printer.app.party import Member, members_of
from printer.core.problems import InputError
from printer.files.kinds import stem_of
from printer.files.yaml_files import read_yaml
from printer.game.decks.deck import title_from
from printer.game.game import Game, GameSheet
from printer.game.icons.icon import Outline
from printer.game.labels.labelled import icon_of
from printer.game.loader import GameLoader
from printer.game.parts import DECKS, STAT_BLOCKS
from printer.game.targets.classify import TargetKind
from printer.game.targets.loose_files import game_of_file
from printer.game.targets.named_files import NamedFiles

# The folder beside an adventure's file for the stat blocks that were dropped on it.
FOES = "foes"
_MOST_OFFERED = 40


@dataclass(frozen=True)
class FoeOffer:
    """A stat block to pick by its picture."""

    # As the adventure's file names it.
    name: str
    title: str
    kind: str
    icon: Outline | None


def foes_for(adventure: Adventure, games: GameLoader) -> list[FoeOffer]:
    """The adventure's own stat blocks, and then its game's."""
    game, home = adventure.game, adventure.source.path.parent
    found = []
    for sheet in adventure.npcs:
        file = Path(sheet.figures.place.file)
        if (sheet.block or not sheet.kind.is_npc) and file.suffix == ".yaml":
            found.append(_foe(folder.name_from(home, file), sheet, game))
    files = NamedFiles(home, games, "this file's")
    for path in folder.contents_of(home / FOES) if (home / FOES).is_dir() else ():
        name = folder.name_from(home, path)
        with games.run.aside().gathering():
            sheets = files.sheets(name, game, home, adventure.source.place())
            for sheet in sheets:
                found.append(_foe(f"{name}#{sheet.name}" if sheets[1:] else name, sheet, game))
    own = []
    for name in STAT_BLOCKS.all_names(game, games.run) if game.name else ():
        with games.run.aside().gathering():
            own.append(_foe(name, game.stat_block(name, games.run.aside()), game))
    return found + sorted(own, key=lambda foe: (foe.kind, foe.title.casefold()))


def _foe(name: str, sheet: GameSheet, game: Game) -> FoeOffer:
    icon = game.icons.find(icon_of(sheet))
    outline = icon if isinstance(icon, Outline) else None
    return FoeOffer(name, sheet.name, sheet.kind.file.title, outline)


def parties_for(game: Game, games: GameLoader) -> dict[Path, list[Member]]:
    """Each folder that has characters of a game, with those characters."""
    found = {}
    for party in folder.parties(games):
        members = members_of(party.path, games)
        played = [each for each in members if each.is_played and _is_of(each.path, game, games)]
        if played:
            found[party.path] = played
    return found


def _is_of(path: Path, game: Game, games: GameLoader) -> bool:
    try:
        own = game_of_file(games, read_yaml(path, games.run), game)
    except InputError:
        return False
    return not game.name or own.original.folder == game.original.folder


def decks_for(adventure: Adventure, games: GameLoader) -> dict[str, str]:
    """The title of each whole deck, by the name that the adventure would give it."""
    home, game = adventure.source.path.parent, adventure.game
    own = one_for_each_deck(folder.latest_files(games, _MOST_OFFERED, DECK_KINDS), games.run)
    found = {}
    for thing in without_bookings(own, games):
        found[folder.name_from(home, thing.path)] = title_from(stem_of(thing.path))
    for deck in DECKS.read_all(game, games.run.aside()) if game.name else ():
        found[deck.name] = deck.file.title
    return found


def handouts_for(home: Path, games: GameLoader) -> dict[str, str]:
    """The same for the notes in the app's folder."""
    notes = folder.latest_files(games, _MOST_OFFERED, (TargetKind.NOTE,))
    return {folder.name_from(home, each.path): title_from(stem_of(each.path)) for each in notes}
