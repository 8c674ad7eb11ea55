"""Print-ready card decks, sheets and tables for tabletop games.

The names in `__all__` are the public interface; the modules behind them may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from printer.options import Options
from printer.problems import InputError, OptionError, PrinterError, Problem

if TYPE_CHECKING:
    from printer.aids.kinds.kind import Listing
    from printer.aids.printout import Printout
    from printer.api.box import print_boxes
    from printer.api.build import build
    from printer.api.calibrate import print_calibration, save_profile
    from printer.api.check import check
    from printer.api.deck import Reprint, print_changes, print_decks
    from printer.api.encounter import print_encounters
    from printer.api.event import print_event, print_event_changes
    from printer.api.export import export
    from printer.api.handout import print_handouts
    from printer.api.icons import list_icons, print_icons
    from printer.api.list import list_aids, list_games
    from printer.api.map import print_map
    from printer.api.new import new_game
    from printer.api.packet import print_packets
    from printer.api.preview import preview
    from printer.api.roll import Character, roll
    from printer.api.schema import write_schemas
    from printer.api.sheet import print_blanks, print_sheets
    from printer.api.show import show
    from printer.api.tables import print_tables
    from printer.api.tokens import print_tokens
    from printer.api.update import Update, update
    from printer.exports import Export

__all__ = [
    "Character",
    "Export",
    "InputError",
    "Listing",
    "OptionError",
    "Options",
    "PrinterError",
    "Printout",
    "Problem",
    "Reprint",
    "Update",
    "build",
    "check",
    "export",
    "list_aids",
    "list_games",
    "list_icons",
    "new_game",
    "preview",
    "print_blanks",
    "print_boxes",
    "print_calibration",
    "print_changes",
    "print_decks",
    "print_encounters",
    "print_event",
    "print_event_changes",
    "print_handouts",
    "print_icons",
    "print_map",
    "print_packets",
    "print_sheets",
    "print_tables",
    "print_tokens",
    "roll",
    "save_profile",
    "show",
    "update",
    "write_schemas",
]

_MODULES = {
    "Character": "api.roll",
    "Export": "exports",
    "Listing": "aids.kinds.kind",
    "Printout": "aids.printout",
    "Reprint": "api.deck",
    "Update": "api.update",
    "build": "api.build",
    "check": "api.check",
    "export": "api.export",
    "list_aids": "api.list",
    "list_games": "api.list",
    "list_icons": "api.icons",
    "new_game": "api.new",
    "preview": "api.preview",
    "print_blanks": "api.sheet",
    "print_boxes": "api.box",
    "print_calibration": "api.calibrate",
    "print_changes": "api.deck",
    "print_decks": "api.deck",
    "print_encounters": "api.encounter",
    "print_event": "api.event",
    "print_event_changes": "api.event",
    "print_handouts": "api.handout",
    "print_icons": "api.icons",
    "print_map": "api.map",
    "print_packets": "api.packet",
    "print_sheets": "api.sheet",
    "print_tables": "api.tables",
    "print_tokens": "api.tokens",
    "roll": "api.roll",
    "save_profile": "api.calibrate",
    "show": "api.show",
    "update": "api.update",
    "write_schemas": "api.schema",
}


def __getattr__(name: str) -> Any:
    # Each is loaded on first use, so that a command imports only what it needs.
    if name in _MODULES:
        return getattr(import_module(f"printer.{_MODULES[name]}"), name)
    raise AttributeError(f"module 'printer' has no attribute {name!r}")
