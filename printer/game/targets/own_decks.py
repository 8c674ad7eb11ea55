"""Finds the cards that a character's list names, such as spells, in their file or added lists."""

from dataclasses import replace
from pathlib import Path

from printer.core.problems import Place, near_miss, refusal
from printer.core.run import Run
from printer.files.allowed_paths import is_within, outside_error, real_path
from printer.files.names import match_key
from printer.files.spreadsheet import split_worksheet
from printer.files.yaml_files import Source
from printer.game.arguments import saved_target
from printer.game.decks.deck import Deck
from printer.game.formulas.figures import Figures
from printer.game.game import Game, GameSheet
from printer.game.loader import GameLoader
from printer.game.targets.loose_files import loose_deck
from printer.game.targets.mapped_files import mapped


class OwnDecks:
    """The decks that a party's sheets name. They often share one, which is then made once."""

    def __init__(self, games: GameLoader) -> None:
        self._games = games
        self._decks: dict[str, tuple[Game, Deck] | None] = {}

    def of(self, sheet: GameSheet) -> list[tuple[Game, Deck]]:
        """The cards that are on a sheet's lists, as a deck for each file that they are from."""
        found, step = [], self._games.run.part()
        for listed, field in sheet.kind.file.packet.decks.items():
            found += self._written_out(sheet, listed)
            wanted = [entry for entry in sheet.lists[listed] if not entry.values.get("text")]
            if not wanted:
                continue
            file = sheet.figures.get(field)
            decks = [self._deck(str(file), sheet)] if file else []
            decks += self._added_decks(sheet.game, listed)
            for game, deck in decks:
                # Of two cards with one name, the first is taken.
                cards = {match_key(card.name): card for card in reversed(deck.cards)}
                keys = [match_key(entry.name) for entry in wanted]
                chosen = tuple(cards[key] for key in keys if key in cards)
                wanted = [entry for entry in wanted if match_key(entry.name) not in cards]
                if chosen:
                    found.append((game, replace(deck, cards=chosen)))
            names = [card.name for _, deck in decks for card in deck.cards]
            if decks:
                _tell_of_missing(wanted, file, names, step)
            elif sheet.game.file.where_to_get:
                fault = f"the {listed} have no cards, since no list of them has been added"
                step.report(Place(sheet.game.name), fault, sheet.game.how_to_add, "note")
        step.raise_errors()
        return found

    def _written_out(self, sheet: GameSheet, listed: str) -> list[tuple[Game, Deck]]:
        """The entries that bring their own `text`, if one of the game's mappings knows them."""
        keys = ["name", *sheet.kind.file.lists[listed].fields]
        rows = []
        for entry in sheet.lists[listed]:
            if entry.values.get("text"):
                rows.append({key: entry.get(key) for key in keys})
        records = Source(Path(sheet.figures.place.file), {"cards": rows})
        found = mapped(self._games, records, sheet.game)
        if not (rows and all(found.mappings)) or found.are_stat_blocks:
            return []
        return [(sheet.game, found.deck())]

    def _added_decks(self, game: Game, things: str) -> list[tuple[Game, Deck]]:
        quiet = self._games.run.part(warnings={})
        return [(game, game.deck(each.name, quiet)) for each in game.added(quiet).decks_of(things)]

    def _deck(self, name: str, sheet: GameSheet) -> tuple[Game, Deck]:
        place = sheet.figures.place
        folder = real_path(Path(place.file).parent)
        target = str(saved_target(folder / name.replace("\\", "/")))
        path = split_worksheet(target)[0]
        if not is_within(path, [folder, *self._games.allow]):
            raise outside_error(repr(name), "this file's", place)
        if not path.is_file():
            raise refusal(place, f"there is no file {name!r}", "check the path")
        if target not in self._decks:
            self._decks[target] = loose_deck(self._games, target, sheet.game)
        found = self._decks[target]
        if not found:
            raise refusal(place, f"{name} is not a list of cards", "name one")
        return found


def _tell_of_missing(entries: list[Figures], file: str | None, known: list[str], run: Run) -> None:
    """It is an error only if the player both typed the entry and named a file for it."""
    for entry in entries:
        close = near_miss(entry.name, known)
        remedy = "give it its own `text`"
        if close:
            remedy = f"did you mean {close!r}? If not, {remedy}"
        if file and entry.typed:
            run.report(entry.place, f"{file} has no {entry.name!r}", remedy)
        else:
            fault = f"{entry.name!r} is in no list, so it has no card"
            run.report(entry.place, fault, remedy, "warning" if entry.typed else "note")
