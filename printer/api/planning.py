"""What would be printed for any target, for the calls that check it or show it."""

import os
from collections.abc import Iterator
from pathlib import Path

from printer.aids import plan
from printer.aids.bundle import Desk
from printer.aids.event import TablePack
from printer.aids.handouts import HandoutPart
from printer.aids.printout import Plan
from printer.aids.reference import ReferencePages
from printer.api.packets import handout_bundle
from printer.files import file_stem
from printer.options import Options
from printer.problems import Problems
from printer.rules.deck import Deck
from printer.rules.event import is_event, read_event
from printer.rules.fields import folded
from printer.rules.game import Game
from printer.rules.game_folder import game_folder
from printer.rules.handout import read_handout
from printer.rules.kind import Kind
from printer.rules.party import find_sheets
from printer.rules.rolling.party import roll_party
from printer.rules.rolling.procedure import FILE, Procedure, read_procedure
from printer.rules.sheet import Sheet, blank_sheet
from printer.rules.spreadsheet import is_spreadsheet, read_spreadsheet
from printer.rules.table import Table
from printer.rules.targets import Part, Shelf, Target

_EITHER = ("name", "title", "text", "image", "character", "game")


def is_party(target: Target, game: Game | None) -> bool:
    """A folder of sheets, or a spreadsheet that has a game. Without one, it is a deck."""
    name = os.fspath(target)
    if is_spreadsheet(name):
        columns = () if game else read_spreadsheet(name, _EITHER, any_header=True).columns
        return bool(game) or "game" in map(folded, columns)
    return Path(name).is_dir() and not game_folder(name)


def procedure_of(game: Game) -> Procedure | None:
    procedure = read_procedure(game) if game.stored.top_source(FILE) else None
    return None if not procedure or procedure.file.unavailable else procedure


def plans_for(
    shelf: Shelf, target: Target, game: Game | None, options: Options, problems: Problems
) -> Iterator[Plan]:
    """An event comes a table at a time, so that its pages need not all be held at once."""
    path = Path(target)
    if is_event(path):
        event, taken = read_event(path, shelf), set[str]()
        problems.warn(event.warnings, strict=options.strict)
        problems.extend(event.notices)
        for sitting in event.sittings:
            with problems.gathering():
                yield TablePack(event, sitting, options).files(
                    Path(file_stem(sitting.label, taken))
                )
    elif path.suffix.lower() in (".md", ".markdown"):
        part = HandoutPart(Desk(options), read_handout(path, shelf, game), gm=True)
        yield {Path(f"{path.stem}-gm.pdf"): handout_bundle([part])}
    elif is_party(target, game):
        yield plan.sheet_plan(find_sheets(shelf, target, game), Path(), options)
    else:
        yield _part_plan(*shelf.find(target, default=game), options, problems)


def _part_plan(game: Game, part: Part | None, options: Options, problems: Problems) -> Plan:
    here = Path()
    if isinstance(part, Deck):
        return {**plan.card_plan([(game, part)], here, options)}
    if isinstance(part, Sheet):
        return plan.sheet_plan([part], here, options)
    if isinstance(part, Kind):
        return plan.sheet_plan([blank_sheet(game, part)], here, options)
    if isinstance(part, Table):
        part.as_data()
        return {} if part.file.hidden else {Path("tables.pdf"): ReferencePages(game, options)}
    with problems.gathering():
        # Some faults of a procedure show only when it is followed.
        if procedure := procedure_of(game):
            list(roll_party(game, len(procedure.file.roles) or 1, seed=1))
    return plan.game_plan(game, here, options, problems)
