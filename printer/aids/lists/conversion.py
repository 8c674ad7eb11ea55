"""Turns a user's list into our own keys, so that a game can read it with no mapping."""

from printer.core.problems import InputError, Place, option, refusal
from printer.files.kinds import stem_of
from printer.files.names import match_key
from printer.files.nested import part_of
from printer.files.spreadsheet import read_spreadsheet, split_worksheet
from printer.game.added import AddedBlock, AddedFile
from printer.game.decks.deck import Deck, DeckFile, title_from
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.parts import DECKS
from printer.game.targets.classify import TargetKind, classify
from printer.game.targets.lookup import find
from printer.game.targets.mapped_files import read_mapped
from printer.game.targets.party import find_sheets

_OF_CARDS = (TargetKind.DECK, TargetKind.FOREIGN_CARDS, TargetKind.LIST, TargetKind.ROSTER)


def converted(games: GameLoader, target: str, asked: Game | None) -> tuple[Game, AddedFile]:
    """The game that a list is for, and the list as it is to be kept."""
    found, place = classify(games, target, asked), Place(target)
    found.raise_problems()
    if found.kind is TargetKind.MISSING:
        raise refusal(place, "there is no such file", "check the path")
    if found.kind is TargetKind.FOREIGN_CHARACTER:
        raise refusal(place, "this is a character, not a list", "use `printer import`")
    is_roster = found.kind is TargetKind.ROSTER and _names_kinds(games, target, asked)
    if found.is_sheets or is_roster:
        sheets = find_sheets(games, target, asked)
        return _game_for(sheets[0].game, asked, place), _of_sheets(sheets, target)
    cards = find(games, target, [DECKS], asked) if found.kind in _OF_CARDS else None
    if not (cards and cards.part):
        remedy = "name a list of spells, foes or items"
        raise refusal(place, f"this is {found.kind.value}", remedy)
    is_mapped = bool(read_mapped(games, target, asked))
    return _game_for(cards.game, asked, place), _of_deck(cards.part, target, is_mapped=is_mapped)


def _names_kinds(games: GameLoader, target: str, asked: Game | None) -> bool:
    """With a game, any table may be a roster. It is one if its rows say what kind they are."""
    table = read_spreadsheet(target, ["name"], games.run.part(warnings={}), any_header=True)
    kinds = {match_key(str(part_of(row.data, "kind") or "")) for row in table.rows}
    known = {match_key(name) for name in asked.files("sheets")} if asked else kinds
    return bool(kinds & known)


def _game_for(own: Game, asked: Game | None, place: Place) -> Game:
    if asked and own.name and not asked.extends(own):
        fault = f"this list is for {own.file.title}, not {asked.file.title}"
        raise refusal(place, fault, f"leave out {option('game')}")
    if not (asked or own.name):
        raise refusal(place, "nothing says which game this list is for", f"give {option('game')}")
    return asked or own


def _has_pictures(target: str) -> InputError:
    remedy = "keep it beside your adventure's file, with its pictures, and name it there"
    return refusal(Place(target), "a list that has pictures cannot be added", remedy)


def _of_sheets(sheets: list[GameSheet], target: str) -> AddedFile:
    blocks = []
    for sheet in sheets:
        assert sheet.source
        if sheet.portrait:
            raise _has_pictures(target)
        data, others = sheet.source.data, {each.label: each.text for each in sheet.others}
        blocks.append(AddedBlock(data=data, others=others, is_secret=sheet.is_secret))
    path = split_worksheet(target)[0]
    title = title_from(stem_of(path))
    return AddedFile(title=title, origin=path.name, number=0, stat_blocks=blocks)


def _of_deck(deck: Deck, target: str, *, is_mapped: bool) -> AddedFile:
    backs = [deck.back_of(card) for card in deck.cards]
    if any(card.picture for card in deck.cards) or any(back and back.picture for back in backs):
        raise _has_pictures(target)
    column_of = {use: column for column, use in deck.uses.items()}
    if "name" not in column_of:
        raise refusal(Place(target), "its cards have no names", "give it a column called Name")
    about = deck.file.model_dump(exclude_defaults=True, exclude={"cards", "file"})
    # A mapped deck's file also has its mapping's keys, which no deck takes.
    about = {key: value for key, value in about.items() if key in DeckFile.model_fields}
    if not is_mapped:
        # Its rows already have the columns that its formulas made.
        omit = [name for name in deck.file.omit if part_of(deck.rows[0], name) is not None]
        about |= {"columns": {}, "omit": omit}
    return AddedFile(
        title=deck.file.title,
        origin=split_worksheet(target)[0].name,
        number=0,
        deck=about,
        cards=deck.source.data["cards"] if is_mapped else list(deck.rows),
        is_mapped=is_mapped,
        name_column=column_of["name"],
    )
