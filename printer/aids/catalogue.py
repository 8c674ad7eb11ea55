"""The list of the aids' folders, from which the commands and the kinds of aid are gathered."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any

from printer.pipeline.request import Request

if TYPE_CHECKING:
    from printer.pipeline.kind import AidKind

# A file goes to the first whose kind knows it. A game lists and builds its aids in this order.
AIDS = [
    "fights",
    "maps",
    "events",
    "adventures",
    "handouts",
    "decks",
    "sheets",
    "tables",
    "areas",
    "packets",
    "boxes",
    "exports",
    "calibration",
    "icons",
    "rolls",
    "imports",
    "lists",
    "updates",
    "games",
    "review",
    "app",
]


def requests() -> list[type[Request]]:
    """The requests that are commands, from each folder's `request.py`."""
    return list(_requests_in(AIDS))


def request_for(command: str) -> type[Request] | None:
    """The request of one command. Most are in a folder of their name, and then no other loads."""
    likely_first = sorted(AIDS, key=lambda folder: not folder.startswith(command))
    return next((each for each in _requests_in(likely_first) if each.command == command), None)


def _requests_in(folders: list[str]) -> Iterator[type[Request]]:
    for module in _modules("request", folders):
        for value in vars(module).values():
            is_own = isinstance(value, type) and value.__module__ == module.__name__
            if is_own and "command" in vars(value):
                yield value


def kinds() -> list["AidKind[Any]"]:
    """The `KINDS` of each folder's `kind.py`."""
    return [kind for module in _modules("kind", AIDS) for kind in module.KINDS]


def _modules(name: str, folders: list[str]) -> Iterator[ModuleType]:
    names = (f"printer.aids.{folder}.{name}" for folder in folders)
    return (import_module(each) for each in names if find_spec(each))
