"""The calls that only look."""

import os
from dataclasses import dataclass
from typing import Any

from printer.aids import plan
from printer.aids.printout import Aid, Plan, set_aids, workers_for
from printer.options import Options
from printer.problems import Problem, Problems, counted
from printer.rules.deck import Deck
from printer.rules.game import Game, bundled_games
from printer.rules.kind import Kind
from printer.rules.rolling.party import roll_party
from printer.rules.rolling.procedure import FILE, Procedure, read_procedure
from printer.rules.sheet import Sheet, blank_sheet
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


def list_aids(game: Target) -> list[Listing]:
    """What one game can print."""
    opened, problems, listings = Shelf().game(game), Problems(), []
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
    if (procedure := _procedure(opened)) and not procedure.file.unavailable:
        listings += [
            Listing(target=prefix, kind="role", title=role, summary="printer roll --role")
            for role in procedure.file.roles
        ]
    return listings


def _procedure(game: Game) -> Procedure | None:
    return read_procedure(game) if (game.folder / FILE).is_file() else None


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


def show(target: Target, *, strict: bool = False) -> dict[str, Any]:
    """The resolved data of a game, a deck, a table or a sheet."""
    game, part = Shelf().find(target)
    if isinstance(part, Sheet):
        problems = Problems()
        problems.warn(part.warnings, strict=strict)
        problems.raise_errors()
        return _sheet_data(part)
    if isinstance(part, Deck):
        about = part.file.model_dump(include={"title", "origin", "source"})
        cards = [card.as_data() for card in part.cards]
        return {"game": game.name, "name": part.name, **about, "cards": cards}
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


def _aids(game: Game, part: Part | None, options: Options, problems: Problems) -> Plan:
    if isinstance(part, Deck):
        return plan.card_plan([(game, part)], None, options)
    if isinstance(part, Sheet):
        return plan.sheet_plan([part], None, options)
    if isinstance(part, Kind):
        return plan.sheet_plan([blank_sheet(game, part)], None, options)
    if isinstance(part, Table):
        part.as_data()
        return {}
    with problems.gathering():
        # Some faults of a procedure show only when it is followed.
        if (procedure := _procedure(game)) and not procedure.file.unavailable:
            list(roll_party(game, len(procedure.file.roles) or 1, seed=1))
    return plan.game_plan(game, None, options, problems)


def check(targets: Targets, *, options: Options | None = None) -> list[Problem]:
    """Every problem in the targets, those of fit included. Nothing is written."""
    options, problems, shelf = options or Options(), Problems(), Shelf()
    aids: list[Aid] = []
    for target in each(targets):
        with problems.gathering():
            aids += _aids(*shelf.find(target), options, problems).values()
    with workers_for(options) as workers:
        set_aids(aids, options, workers, problems)
    return list(dict.fromkeys(problems))
