"""Print-ready card decks, sheets and tables for tabletop games.

The names in `__all__` are the public interface; the modules behind them may change.
"""

from typing import TYPE_CHECKING, Any

from printer.options import Options
from printer.problems import InputError, OptionError, PrinterError, Problem

if TYPE_CHECKING:
    from printer.api import (
        Character,
        Export,
        Listing,
        Printout,
        Reprint,
        build,
        check,
        export,
        list_aids,
        list_games,
        new_game,
        preview,
        print_blanks,
        print_boxes,
        print_calibration,
        print_changes,
        print_decks,
        print_event,
        print_handouts,
        print_packets,
        print_sheets,
        print_tables,
        roll,
        save_profile,
        show,
        write_schemas,
    )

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


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `printer --help` and the workers start quickly.
    if name in __all__:
        from printer import api

        return getattr(api, name)
    raise AttributeError(f"module 'printer' has no attribute {name!r}")
