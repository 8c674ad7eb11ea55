"""Finds the decks that a request names, and decides which files they go into."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from printer.aids.decks.card_file import CardFile
from printer.aids.decks.choice import check_choice
from printer.aids.decks.faces import Faces
from printer.aids.decks.request import DeckRequest
from printer.aids.decks.sheet_cards import sheet_decks
from printer.core.problems import InputError, Place, bad_option, counted, option, refusal
from printer.core.run import Run
from printer.core.units import CARDS, PRINT_DPI, Size, parse_size
from printer.game.decks.deck import Deck
from printer.game.decks.deck_files import read_deck
from printer.game.decks.designs import DESIGNS
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.parts import DECKS, STAT_BLOCKS
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.lookup import find, find_all
from printer.game.targets.party import find_sheets
from printer.pipeline.aid import Plan
from printer.pipeline.output_paths import output_path
from printer.pipeline.request import CardRequest, PrintRequest
from printer.pipeline.work import Work


def deck_plans(work: Work[DeckRequest]) -> Iterator[Plan]:
    """The one plan of `printer deck`."""
    request = work.request
    files = card_plan(find_decks(request.targets, work), work.output, work)
    if not files:
        raise no_cards()
    supersede_cards(work, request.targets)
    yield files


def supersede_cards(
    work: Work[CardRequest], targets: tuple[str, ...], *, spare: bool = False
) -> None:
    """Have these files follow those of the last run that chose the same cards of the same decks."""
    request = work.request
    chosen = (request.only, request.where, request.players, request.shared)
    work.result.supersede(*chosen, targets=targets, spared=lambda path: spare)


def _names_sheets(games: GameLoader, target: str, game: Game | None) -> bool:
    """Whether a target is a file of sheets, or one of a game's stat blocks."""
    found = classify(games, target, game)
    if found.kind is TargetKind.GAME_PART and not found.path.exists():
        # If it is neither, the reader of decks says so.
        with suppress(InputError):
            return find(games, target, [DECKS, STAT_BLOCKS], game).folder is STAT_BLOCKS
    return found.is_sheets


def find_decks(targets: Sequence[str], work: Work[CardRequest]) -> list[tuple[Game, Deck]]:
    """The decks that the targets name. Sheets become cards, and a game alone is its dealt decks."""
    request, games, game, run = work.request, work.games, work.game, work.run.part()
    decks: list[tuple[Game, Deck]] = []
    sheets: list[GameSheet] = []
    for target in targets:
        with run.gathering():
            if _names_sheets(games, target, game):
                sheets += find_sheets(games, target, game)
            else:
                decks += find_all(games, target, DECKS, lambda deck: is_dealt(deck, request), game)
    run.raise_errors()
    has_columns = sheets or any(deck.folder and deck.rows for _, deck in decks)
    if (request.column or request.omit) and not has_columns:
        name = "column" if request.column else "omit"
        raise bad_option(name, "it is for a table of your own", "leave it out")
    if request.place:
        decks = [(game, _with_places(game, deck, work.run)) for game, deck in decks]
    decks += sheet_decks(sheets, work.run)
    if request.place and not any(deck.rows for _, deck in decks):
        raise bad_option("place", "it is for a table of your own", "leave it out")
    return decks


def _with_places(game: Game, deck: Deck, run: Run) -> Deck:
    """A game keeps its decks as its files have them, so one that gets other places is read anew."""
    if deck.folder or not deck.rows or deck.name not in game.files("decks"):
        return deck
    again = read_deck(deck.name, game.game_folder.deck_layers(deck.name, run), game, run)
    return replace(again, copies=deck.copies)


def work_for(deck: Deck, work: Work[CardRequest]) -> Work[CardRequest]:
    """The same work at the size that a deck asks for, unless the request gives one."""
    design = DESIGNS.get(work.request.design or deck.file.design or "")
    size = deck.file.card or (design and design.card)
    if not size or "card" in work.request.model_fields_set:
        return work
    return work.for_cards(card=parse_size(size, CARDS))


def no_cards() -> InputError:
    """The error for a request that comes to nothing."""
    return refusal(Place("decks"), "no cards are dealt or chosen", "name a deck as GAME/DECK")


def card_files(
    decks: Sequence[tuple[Game, Deck]],
    work: Work[CardRequest],
    *,
    imposed: bool = True,
    safe: float = 0,
    dpi: int = PRINT_DPI,
) -> list[CardFile]:
    """A file for each deck that has any of the chosen cards."""
    check_choice([deck for _, deck in decks], work.request)
    files = []
    for game, deck in decks:
        own = work_for(deck, work)
        file = CardFile([Faces(game, deck, own, safe, dpi)], own, imposed=imposed)
        if not file.empty:
            files.append(file)
    if not files:
        raise no_cards()
    return files


def card_plan(
    decks: Sequence[tuple[Game, Deck]],
    output: Path | None,
    work: Work[CardRequest],
) -> dict[Path, CardFile]:
    """The files of some decks. Those that are dealt to a table go into one."""
    if decks:
        check_choice([deck for _, deck in decks], work.request)
    request, shared = work.request, None
    if request.shared and len(decks) > 1:
        shared = "decks-to-share"
    elif request.players and len(decks) > 1:
        shared = f"decks-for-{counted(request.players, 'player').replace(' ', '-')}"
    groups: dict[Path, list[Faces]] = {}
    for game, deck in decks:
        faces = Faces(game, deck, work_for(deck, work))
        groups.setdefault(output_path(output, game, shared or deck.name), []).append(faces)
    files = {path: CardFile(group, shared_work(group)) for path, group in groups.items()}
    return {path: file for path, file in files.items() if not file.empty}


def mixed_card_files(
    decks: Sequence[tuple[Game, Deck]], game: Game | None, work: Work[PrintRequest]
) -> list[CardFile]:
    """As few files as will hold the cards of one adventure. Loose ones take the `game`'s look.

    Cards of two sizes share no file, and nor do the players' and those with a secret on the back.
    """
    themed = work.for_cards(game=str(game.folder)) if game and game.theme else work.for_cards()
    groups: dict[tuple[bool, Size], list[Faces]] = {}
    for own_game, deck in decks:
        own = work_for(deck, themed)
        key = deck.has_secrets, own.request.card
        groups.setdefault(key, []).append(Faces(own_game, deck, own))
    files = [CardFile(group, shared_work(group)) for group in groups.values()]
    return [file for file in files if not file.empty]


def shared_work(decks: Sequence[Faces]) -> Work[Any]:
    """That of some decks whose cards go on the same sheets, and so must be of one size."""
    first = decks[0]
    for other in decks:
        if other.work.request.card != first.work.request.card:
            fault = f"its cards are not the size of those of {first.deck.file.title}"
            remedy = f"print each deck by itself, or give one {option('card')} for them all"
            raise refusal(other.deck.source.place("card"), fault, remedy)
    return first.work


def is_dealt(deck: Deck, request: CardRequest) -> bool:
    """Whether a request for a whole game includes a deck."""
    return bool(deck.file.deal) or not (request.players or request.shared)
