"""What reading a deck needs of its game, which is defined in a later folder."""

from typing import Any, Protocol

from printer.allowed_paths import Folders
from printer.problems import Place
from printer.rules.decks.deck import Deck
from printer.rules.sheets.game_rules import SheetRules
from printer.rules.sheets.sheet import Sheet
from printer.rules.tables import Selection


class DeckRules(SheetRules, Protocol):
    layers: Folders

    @property
    def original(self) -> "DeckRules": ...
    def deck(self, name: str, at: Place | None = None) -> Deck: ...
    def selected(self, selection: Selection, at: Place) -> list[Sheet[Any]]: ...
    def holds(self, name: str, sheet: Sheet[Any]) -> bool: ...
