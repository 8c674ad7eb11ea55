"""Puts each file that is dropped on an adventure where it belongs."""

from collections.abc import Mapping
from pathlib import Path

from printer.app import folder, uploads
from printer.app.adventures.edits import AdventureEdits
from printer.app.adventures.offers import FOES
from printer.app.bringing import bring_in
from printer.core.problems import Place, refusal
from printer.files.kinds import VTT_SUFFIXES
from printer.game.game import Game
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.party import find_sheets

_STAT_BLOCKS = (TargetKind.FOREIGN_STAT_BLOCK, TargetKind.FOREIGN_STAT_BLOCKS)
_SHEETS = (TargetKind.SHEET, TargetKind.ROSTER, TargetKind.CAST, *_STAT_BLOCKS)
_NOTES = (TargetKind.NOTE, TargetKind.STAT_BLOCK_NOTE)
_DECKS = (TargetKind.DECK, TargetKind.EXPORTED_DECK)
# Such a list may have hundreds of cards, so they are picked one by one.
_TO_PICK_FROM = (TargetKind.FOREIGN_CARDS, TargetKind.LIST)


def take_dropped(path: Path, files: Mapping[Path, bytes], game: Game, games: GameLoader) -> str:
    """Keep some files beside an adventure's, and list them in it. Gives a line to show."""
    has_others = not all(map(_may_be_map, files))
    # Pictures come first, since the others may name them.
    ordered = sorted(files, key=lambda name: not uploads.is_picture(name))
    said = []
    for name in ordered:
        if uploads.is_picture(name):
            uploads.check_picture(name, files[name])
        kept = uploads.put_beside(path, name, files[name])
        if not (has_others and uploads.is_picture(name)):
            said.append(f"{name.name} {_list(path, kept, game, games)}.")
    return " ".join(said)


def _may_be_map(path: Path) -> bool:
    return uploads.is_picture(path) or path.suffix.lower() in (".pdf", *VTT_SUFFIXES)


def _list(path: Path, kept: Path, game: Game, games: GameLoader) -> str:
    """Put one file on its list, and say which that is."""
    edits, name = AdventureEdits(path, games.run), folder.name_from(path.parent, kept)
    if _may_be_map(kept):
        edits.add_map(name)
        return "is among the maps"
    found = classify(games, folder.target_of(kept))
    found.raise_problems()
    brought = bring_in([kept], games)
    if brought.characters:
        edits.include("party", [folder.name_from(path.parent, brought.characters[0])])
        return "is in the party"
    if brought.lists:
        return f"has {brought.lists[0].summary} that you can now pick by name"
    if found.kind in _NOTES:
        edits.include("handouts", [name])
        return "is among the handouts"
    if found.kind in _DECKS:
        edits.include("decks", [name])
        return "is among the loot"
    if found.kind in _TO_PICK_FROM:
        return "has cards that you can now add by name, under Loot"
    if found.kind not in _SHEETS:
        remedy = "drop a map, a note, a list of cards, a character or a stat block"
        raise refusal(Place(name), f"this is {found.kind.value}", remedy)
    first = find_sheets(games, folder.target_of(kept), game if game.name else None)[0]
    if first.kind.is_npc:
        edits.include("npcs", [name])
        return "is among the NPCs"
    if first.kind.is_character:
        edits.include("party", [name])
        return "is in the party"
    uploads.put_beside(path, Path(FOES, kept.name), kept.read_bytes())
    return "is among the foes to pick from"
