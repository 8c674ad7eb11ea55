"""Reads an adventure's file, with all the files that it names."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from printer.aids.adventures.adventure_file import AdventureFile, EncounterFile, MapFile
from printer.aids.fights.encounter import Encounter, check_one_game, game_of, numbered_foes
from printer.aids.handouts.handout import Handout
from printer.aids.handouts.reader import read_handout
from printer.aids.maps.battle_map import BattleMap, read_map
from printer.aids.maps.request import parse_across
from printer.core.problems import BadValueError, InputError, Place, Problem, refusal
from printer.core.run import Run
from printer.core.units import parse_crop, parse_square
from printer.files.allowed_paths import real_path
from printer.files.hidden_text import add_to_notes, tell_of_unprinted, without_hidden
from printer.files.kinds import stem_of
from printer.files.names import match_key, name_keys
from printer.files.spreadsheet import split_worksheet
from printer.files.validation import validate
from printer.files.yaml_files import KeyPath, Source, read_yaml
from printer.game.decks.deck import title_from
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.rolling.party import roll_party
from printer.game.targets.loose_files import named_among
from printer.game.targets.named_cards import GameDeck, NamedCards, gathered
from printer.game.targets.named_files import NamedFiles, split_count
from printer.game.targets.own_decks import OwnDecks

T = TypeVar("T")


@dataclass(frozen=True)
class Adventure:
    """An adventure, with all the files that it names read."""

    title: str
    game: Game
    source: Source
    party: list[GameSheet]
    encounters: list[Encounter]
    npcs: list[GameSheet]
    maps: list[BattleMap]
    # Each with its number of copies.
    handouts: list[tuple[Handout, int | None]]
    decks: list[GameDeck]
    # Finds the cards that the characters' own lists name.
    own_decks: OwnDecks
    standees: bool
    square: float | None


def with_listed_encounters(source: Source) -> Source:
    """Encounters may also be written under their names, each with its keys or only its foes."""
    named = source.data.get("encounters")
    if not isinstance(named, dict):
        return source
    listed = []
    moved: dict[KeyPath, tuple[Source, KeyPath]] = {}
    for i, (name, given) in enumerate(named.items()):
        at: KeyPath = ("encounters", i)
        moved[at] = source, ("encounters", name)
        if isinstance(given, dict):
            listed.append({"name": name} | given)
        else:
            listed.append({"name": name, "foes": given})
            moved[(*at, "foes")] = moved[at]
    return replace(source, data=source.data | {"encounters": listed}, merged_from=moved)


def _without_hidden(source: Source, run: Run) -> Source:
    """What an encounter's values hide for the GM joins its notes, which are all the GM's."""
    public, parts = without_hidden(source, run, is_gms=lambda keys: keys[-1] == "notes")
    for part in parts:
        match part.keys:
            case ("encounters", int(index), str(), *_):
                add_to_notes(public.data["encounters"][index], part)
            case _:
                tell_of_unprinted([part], source, run)
    return public


def read_adventure(target: Path, games: GameLoader, game: Game | None = None) -> Adventure:
    """Read an adventure. `FILE#NAME` is one of its encounters, with nothing else but the party."""
    adventure, errors = try_adventure(target, games, game)
    if errors:
        raise InputError(*errors)
    path, part = split_worksheet(target)
    if part is None:
        return adventure
    encounters = named_among(adventure.encounters, part, path)
    return replace(adventure, encounters=encounters, npcs=[], maps=[], handouts=[])


def try_adventure(
    target: Path, games: GameLoader, game: Game | None = None
) -> tuple[Adventure, list[Problem]]:
    """As much of an adventure as can be read, and what is wrong with the files that it names."""
    path, part = split_worksheet(target)
    source = _without_hidden(with_listed_encounters(read_yaml(path, games.run)), games.run)
    file = validate(AdventureFile, source)
    # Its files may name one another anywhere in its folder.
    games = games.for_run(replace(games.run, allow=(*games.allow, real_path(path.parent))))
    if file.game:
        game = games.named_in(file.game, source.place("game"), path.parent, game)
    reader = _Reader(source, games, game)
    party = reader.sheets(file.party, "party") + reader.rolled(file)
    reader.gives_warnings(part is None)
    npcs = reader.sheets(file.npcs, "npcs")
    reader.game = game or next((each.game for each in (*party, *npcs) if each.game.name), None)
    encounters = reader.encounters(file.encounters, party, part)
    reader.gives_warnings(part is None)
    game = reader.game or (encounters[0].game if encounters else games.plain)
    square = None
    with reader.run.gathering():
        square = _parsed(parse_square, file.square, source.place("square"))
    maps = reader.maps(file.maps, game, square)
    handouts = reader.handouts(file.handouts, game)
    decks = reader.decks(file.decks if part is None else [], game)
    adventure = Adventure(
        title=file.title or title_from(stem_of(path)),
        game=game,
        source=source,
        party=party,
        encounters=encounters,
        npcs=npcs,
        maps=maps,
        handouts=handouts,
        decks=decks,
        own_decks=OwnDecks(games),
        standees=file.tokens == "standees",
        square=square,
    )
    return adventure, reader.run.errors


def _parsed(parse: Callable[[str], T], text: str | None, place: Place) -> T | None:
    try:
        return parse(text) if text else None
    except BadValueError as error:
        raise refusal(place, error.fault, error.remedy) from None


class _Reader:
    """Reads what an adventure lists, and carries on after a fault so as to find them all."""

    def __init__(self, source: Source, games: GameLoader, game: Game | None) -> None:
        self.source, self.games, self.game = source, games, game
        self.folder = source.path.parent
        self.files = NamedFiles(self.folder, games, "this file's")
        self.run = games.run.part()

    def gives_warnings(self, is_wanted: bool) -> None:
        """Say whether the files that are read next will be printed, and so merit warnings."""
        quiet = self.games.for_run(self.run.part(warnings={}))
        self.files = replace(self.files, games=self.games if is_wanted else quiet)

    def sheets(self, names: list[str], *keys: str | int) -> list[GameSheet]:
        """The sheets that a list names, each once for each of its count."""
        found = []
        for index, (name, count) in enumerate(map(split_count, names)):
            place = self.source.place(*keys, index)
            with self.run.gathering():
                found += self.files.sheets(name, self.game, self.folder, place) * (count or 1)
        return found

    def rolled(self, file: AdventureFile) -> list[GameSheet]:
        """The characters that it asks to have rolled."""
        place = self.source.place("roll")
        if not file.roll:
            for key in sorted(file.model_fields_set & {"level", "roles", "seed"}):
                fault = f"`{key}` is for characters who are rolled"
                self.run.report(self.source.place(key), fault, "add `roll:` and how many")
            return []
        if not self.game:
            self.run.report(place, "there is no game to roll characters for", "add `game:`")
            return []
        roles = ",".join(file.roles) or None
        try:
            party = roll_party(self.game, file.roll, file.seed, self.games.run, roles, file.level)
            return [rolled.sheet for rolled in party]
        except InputError as error:
            self.run.take(replace(each, place=place) for each in error.problems)
            return []

    def encounters(
        self, files: list[EncounterFile], party: list[GameSheet], wanted: str | None
    ) -> list[Encounter]:
        """All the encounters. If one is `wanted` by name, the others give no warnings."""
        found = []
        for index, file in enumerate(files):
            self.gives_warnings(wanted is None or match_key(wanted) in name_keys(file.name))
            with self.run.gathering():
                found.append(self._encounter(file, party, ("encounters", index)))
        return found

    def _encounter(self, file: EncounterFile, party: list[GameSheet], keys: KeyPath) -> Encounter:
        place = self.source.place(*keys)
        if not file.foes:
            raise refusal(place, f"{file.name} has no foes", "list some, as in [giant-rat x4]")
        sheets = self.sheets(file.foes, *keys, "foes")
        foes = numbered_foes(((sheet, 1) for sheet in sheets), place)
        if file.party is not None:
            party = self.sheets(file.party, *keys, "party")
        game = self.game or game_of((foe.sheet for foe in foes), self.games.plain)
        encounter = Encounter(file.name, game, foes, place, party, file.notes)
        check_one_game(encounter)
        return encounter

    def maps(self, files: list[MapFile], game: Game, square: float | None) -> list[BattleMap]:
        """The maps, each with squares of this size if one is given."""
        found = []
        for index, file in enumerate(files):
            place = self.source.place("maps", index)
            grid = "square" if file.grid is True else file.grid or None
            with self.run.gathering():
                path = self.files.find(file.file, self.folder, place)
                across = _parsed(parse_across, file.across, place)
                crop = _parsed(parse_crop, file.crop, place)
                battle_map = read_map(
                    path, game, self.run, across, square, grid, page=file.page, crop=crop
                )
                if file.name:
                    battle_map = replace(battle_map, name=file.name, title=file.name)
                found.append(replace(battle_map, listed_at=place))
        return found

    def decks(self, names: list[str], game: Game) -> list[GameDeck]:
        """The decks and the single cards."""
        cards, found = NamedCards(self.files, self.folder, game if game.name else None), []
        for index, (name, count) in enumerate(map(split_count, names)):
            with self.run.gathering():
                found.append(cards.read(name, count, self.source.place("decks", index)))
        return list(gathered(found))

    def handouts(self, names: list[str], game: Game) -> list[tuple[Handout, int | None]]:
        """The handouts, each with its number of copies if one is given."""
        found = []
        # An adventure of no game leaves each handout to name its own.
        named_game = game if game.name else None
        for index, (name, copies) in enumerate(map(split_count, names)):
            place = self.source.place("handouts", index)
            with self.run.gathering():
                path = self.files.find(name, self.folder, place, any_text=True)
                found.append((read_handout(path, self.files.games, named_game), copies))
        return found
