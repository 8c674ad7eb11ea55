"""Everything that the commands do. `printer/__init__.py` declares which of it is public."""

from printer.aids.printout import Printout
from printer.api.events import print_event
from printer.api.exporting import export
from printer.api.finishing import (
    Reprint,
    print_boxes,
    print_calibration,
    print_changes,
    save_profile,
)
from printer.api.inspecting import Listing, check, list_aids, list_games, show
from printer.api.packets import print_handouts, print_packets
from printer.api.previewing import preview
from printer.api.printing import build, print_blanks, print_decks, print_sheets, print_tables
from printer.api.rolling import Character, roll
from printer.api.starting import new_game, write_schemas
from printer.exports import Export

__all__ = [
    "Character",
    "Export",
    "Listing",
    "Printout",
    "Reprint",
    "build",
    "check",
    "export",
    "list_aids",
    "list_games",
    "new_game",
    "preview",
    "print_blanks",
    "print_boxes",
    "print_calibration",
    "print_changes",
    "print_decks",
    "print_event",
    "print_handouts",
    "print_packets",
    "print_sheets",
    "print_tables",
    "roll",
    "save_profile",
    "show",
    "write_schemas",
]
