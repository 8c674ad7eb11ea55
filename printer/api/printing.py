"""The calls that write PDFs."""

import os

from printer.aids import plan
from printer.aids.print_list import PrintList
from printer.aids.printout import Printout, print_plan
from printer.options import Options
from printer.problems import OptionError, Place, Problems, refusal, suggestion
from printer.render.workers import Progress
from printer.rules.deck import Deck
from printer.rules.game import Game
from printer.rules.kind import Kind
from printer.rules.party import gather_sheets
from printer.rules.sheet import blank_sheet
from printer.rules.targets import Part, Shelf, Target, Targets, each, parts


def _found(targets: Targets, folder: str, options: Options) -> list[tuple[Game, Part, bool]]:
    """Each part, and whether it was named. A game alone stands for all that it has."""
    shelf, problems, found = Shelf(options.allow), Problems(), []
    for target in each(targets):
        with problems.gathering():
            game, part = shelf.find(target, (folder,))
            if not part and not game.files(folder):
                raise refusal(
                    Place(os.fspath(target)), f"it has no {folder}", "see `printer list GAME`"
                )
            found += [
                (game, p, bool(part)) for p in ([part] if part else parts(game, [folder], problems))
            ]
    problems.raise_errors()
    return found


def found_decks(targets: Targets, options: Options) -> list[tuple[Game, Deck]]:
    return [
        (game, deck)
        for game, deck, named in _found(targets, "decks", options)
        if isinstance(deck, Deck) and (named or deck.file.deal or not options.players)
    ]


def print_decks(
    targets: Targets,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print decks, named as `GAME/DECK`, or as `GAME` for all of a game's."""
    options = options or Options()
    if not (files := plan.card_plan(found_decks(targets, options), output, options)):
        raise plan.no_cards()
    return print_plan(files, options, progress)


def print_sheets(
    targets: Targets,
    output: Target | None = None,
    *,
    game: Target | None = None,
    count: int | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print sheets from files, folders, rosters or `GAME/ID`; with `count`, encounter sheets."""
    options = options or Options()
    shelf = Shelf(options.allow)
    sheets = gather_sheets(shelf, targets, None if game is None else shelf.game(game))
    return print_plan(plan.sheet_plan(sheets, output, options, count), options, progress)


def print_blanks(
    targets: Targets,
    output: Target | None = None,
    *,
    count: int | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print blank sheets, named as `GAME/KIND`, or as `GAME` for each kind."""
    options = options or Options()
    sheets = [
        blank_sheet(game, kind)
        for game, kind, named in _found(targets, "sheets", options)
        if isinstance(kind, Kind) and (named or kind.file.encounter or count is None)
    ]
    if not sheets:
        raise refusal(Place("--count"), "the game has no encounter sheet", "leave out --count")
    return print_plan(plan.sheet_plan(sheets, output, options, count), options, progress)


def print_tables(
    game: Target,
    output: Target | None = None,
    *,
    form: str = "tables",
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a game's tables as "tables", "screen", "booklet" or "quick-reference"."""
    options = options or Options()
    if form not in plan.FORMS:
        raise OptionError("form", f"{form!r} is unknown; {suggestion(form, plan.FORMS)}")
    opened = Shelf(options.allow).game(game)
    files = {plan.output_path(output, opened, form): plan.table_aid(opened, form, options)}
    return print_plan(files, options, progress)


def build(
    game: Target,
    output: Target | None = None,
    *,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print every aid of a game, into a folder."""
    if plan.is_file(output):
        fault = "a game's aids need different paper and sides; name a folder, or use `printer deck`"
        raise OptionError("output", fault)
    options, problems = options or Options(), Problems()
    opened = Shelf(options.allow).game(game)
    files = plan.game_plan(opened, output, options, problems)
    problems.raise_errors()
    if not files:
        raise refusal(opened.source.place(), "the game has no aids", "add a deck, table or sheet")
    first = plan.output_path(output, opened, "00-start-here")
    return print_plan(
        files, options, progress, lambda done: {first: PrintList(opened, done, options)}
    )
