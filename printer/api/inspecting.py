"""The calls that only look."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from printer.aids import plan
from printer.aids.printout import set_aids, workers_for
from printer.api.planning import is_party, plans_for, procedure_of
from printer.options import Options
from printer.problems import Problem, Problems, counted
from printer.rules.deck import Deck
from printer.rules.event import Sitting, is_event, read_event
from printer.rules.game import Game
from printer.rules.game_folder import bundled_games
from printer.rules.kind import Kind
from printer.rules.party import find_sheets
from printer.rules.sheet import Sheet
from printer.rules.table import Table
from printer.rules.targets import PARTS, Part, Shelf, Target, Targets, each, part_names, parts


@dataclass(frozen=True, kw_only=True)
class Listing:
    """A game or an aid, under the name that commands take."""

    target: str
    kind: str
    title: str
    summary: str


def list_games() -> list[Listing]:
    """The bundled games."""
    games = map(Shelf().game, bundled_games())
    return [
        Listing(target=game.name, kind="game", title=game.file.title, summary=game.credit)
        for game in games
    ]


def list_aids(game: Target, *, allow: Targets = ()) -> list[Listing]:
    """What one game can print."""
    opened, problems, listings = Shelf(allow).game(game), Problems(), []
    prefix = os.fspath(game).rstrip("/\\")
    for folder in ("decks", "sheets", "stat-blocks"):
        found = parts(opened, [folder], problems)
        problems.raise_errors()
        for name, part in zip(part_names(opened, folder), found, strict=True):
            kind, title, summary = _described(part)
            target = f"{prefix}/{name}"
            listings.append(Listing(target=target, kind=kind, title=title, summary=summary))
    for form in plan.table_forms(opened):
        command = "printer tables" + (f" --{form}" if form != "tables" else "")
        title = form.replace("-", " ").capitalize()
        listings.append(Listing(target=prefix, kind="tables", title=title, summary=command))
    if procedure := procedure_of(opened):
        listings += [
            Listing(target=prefix, kind="role", title=role, summary="printer roll --role")
            for role in procedure.file.roles
        ]
    return listings


def _described(part: Part) -> tuple[str, str, str]:
    if isinstance(part, Sheet):
        return part.kind.name, part.name, "printer sheet"
    if isinstance(part, Deck):
        extras = sum(card.extra for card in part.cards)
        summary = counted(len(part.cards) - extras, "card")
        return (
            "deck",
            part.file.title,
            summary + f" and {counted(extras, 'blank extra')}" * bool(extras),
        )
    return "blank", part.file.title, "printer sheet --blank"


def show(
    target: Target, *, game: Target | None = None, strict: bool = False, allow: Targets = ()
) -> dict[str, Any]:
    """The resolved data of a game, a deck, a table, a sheet, a roster or an event."""
    shelf = Shelf(allow)
    default = None if game is None else shelf.game(game)
    if is_event(Path(target)):
        event = read_event(Path(target), shelf)
        tables = list(map(_sitting_data, event.sittings))
        warnings = [*_told(event.warnings, strict), *map(str, event.notices)]
        return {"name": event.name, "tables": tables, "warnings": warnings}
    if is_party(target, default):
        sheets = find_sheets(shelf, target, default)
        warnings = _told([warning for sheet in sheets for warning in sheet.warnings], strict)
        return {"characters": list(map(_sheet_data, sheets)), "warnings": warnings}
    found, part = shelf.find(target, default=default)
    if isinstance(part, Sheet):
        _told(part.warnings, strict)
        return _sheet_data(part)
    return _part_data(found, part)


def _told(warnings: Iterable[Problem], strict: bool) -> list[str]:
    problems = Problems()
    problems.warn(warnings, strict=strict)
    problems.raise_errors()
    return list(map(str, problems))


def _sitting_data(sitting: Sitting) -> dict[str, Any]:
    return {
        **{key: getattr(sitting, key) for key in ("slot", "table", "title", "gm", "seats")},
        "game": sitting.game.name,
        "characters": [sheet.name for sheet in sitting.characters],
        "creatures": [sheet.name for sheet, _ in sitting.creatures],
        "handouts": [handout.title for handout, _ in sitting.handouts],
        "decks": [deck.name for _, deck, _ in sitting.decks],
    }


def _part_data(game: Game, part: Part | None) -> dict[str, Any]:
    if isinstance(part, Deck):
        about = part.file.model_dump(include={"title", "origin", "source"})
        cards = [card.as_data() for card in part.cards]
        warnings = {"warnings": list(map(str, part.warnings))} if part.warnings else {}
        return {"game": game.name, "name": part.name, **about, "cards": cards, **warnings}
    if isinstance(part, Table):
        return {"game": game.name, **part.as_data()}
    if isinstance(part, Kind):
        return {"game": game.name, "name": part.name, **part.file.model_dump(exclude_defaults=True)}
    names = {folder.replace("-", "_"): part_names(game, folder) for folder in PARTS}
    return {"game": game.name, **game.file.model_dump(include={"title", "author"}), **names}


def _sheet_data(sheet: Sheet) -> dict[str, Any]:
    data, file = sheet.as_data(), sheet.kind.file
    return {
        "name": data.pop("name"),
        "game": sheet.game.name,
        "kind": sheet.kind.name,
        "attributes": {key: data.pop(key) for key in file.attributes},
        "derived": {key: data.pop(key) for key in file.derived if key in data},
        **data,
        "working": [{"of": name, "lines": lines} for name, lines in sheet.workings()],
        "warnings": list(map(str, sheet.warnings)),
    }


def check(
    targets: Targets, *, game: Target | None = None, options: Options | None = None
) -> list[Problem]:
    """Every problem in the targets, those of fit included. Nothing is written."""
    options = options or Options()
    problems, shelf = Problems(), Shelf(options.allow)
    default = None if game is None else shelf.game(game)
    with workers_for(options) as workers:
        for target in each(targets):
            with problems.gathering():
                for planned in plans_for(shelf, target, default, options, problems):
                    set_aids(planned.values(), options, workers, problems)
    return list(dict.fromkeys(problems))
