"""Blank sheets, one for each kind of sheet, as a kind of aid."""

from collections.abc import Iterator

from printer.aids.aid import Plan
from printer.aids.documents.sheets import sheet_plan
from printer.aids.kinds.kind import AidKind, Data, Listing, Request, listed_parts
from printer.aids.output_paths import add_files
from printer.rules.games.game import Game
from printer.rules.games.parts import SHEET_KINDS
from printer.rules.sheets.kind import SheetKind
from printer.rules.sheets.reader import blank_sheet


def plans(game: Game, kind: SheetKind, request: Request) -> Iterator[Plan]:
    yield sheet_plan([blank_sheet(game, kind)], request.output, request.options)


def describe(game: Game, kind: SheetKind, request: Request) -> Data:
    return {"game": game.name, "name": kind.name, **kind.file.model_dump(exclude_defaults=True)}


def listings(game: Game, name: str) -> Iterator[Listing]:
    for target, kind in listed_parts(game, name, SHEET_KINDS):
        title = kind.file.title
        yield Listing(target=target, kind="blank", title=title, summary="printer sheet --blank")


def build(game: Game, request: Request, plan: Plan) -> None:
    blanks = [blank_sheet(game, kind) for kind in SHEET_KINDS.read_all(game, request.problems)]
    add_files(plan, sheet_plan(blanks, request.output, request.options))


BLANK_SHEET = AidKind(
    folder=SHEET_KINDS, plans=plans, describe=describe, listings=listings, build=build
)
