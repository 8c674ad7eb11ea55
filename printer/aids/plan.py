"""Which files a run writes, and what each holds."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from printer.aids.cards import CardRun, check_only
from printer.aids.faces import Faces
from printer.aids.printout import Aid, Plan
from printer.aids.reference import Booklet, Panels, ReferencePages, has_tables
from printer.aids.sheets import SheetRun
from printer.files import file_stem
from printer.options import Options
from printer.problems import InputError, Place, Problems, counted, refusal
from printer.rules.deck import Deck
from printer.rules.game import Game
from printer.rules.sheet import Sheet, blank_sheet
from printer.rules.targets import PARTS, Target, parts

T = TypeVar("T")

OUTPUT = Path("output")
FORMS = ("tables", "screen", "booklet", "quick-reference")


def is_file(output: Target | None) -> bool:
    return output is not None and Path(output).suffix.lower() == ".pdf"


def output_path(output: Target | None, game: Game | None, name: str) -> Path:
    place = OUTPUT / (game.name if game else "") if output is None else Path(output)
    return place if is_file(output) else place / f"{name}.pdf"


def free_path(path: Path, taken: Collection[Path]) -> Path:
    """Numbered, if another file of the run has its name."""
    while path in taken:
        path = path.with_stem(f"{path.stem}-{len(taken) + 1}")
    return path


def no_cards() -> InputError:
    return refusal(Place("decks"), "no cards are dealt or chosen", "name a deck as GAME/DECK")


def _grouped(pairs: Iterable[tuple[Path, T]]) -> dict[Path, list[T]]:
    groups: dict[Path, list[T]] = {}
    for path, value in pairs:
        groups.setdefault(path, []).append(value)
    return groups


def card_runs(
    decks: Sequence[tuple[Game, Deck]], options: Options, *, imposed: bool = True, safe: float = 0
) -> list[CardRun]:
    """Each deck on its own."""
    check_only([deck for _, deck in decks], options)
    runs = [CardRun([Faces(*each, options, safe)], options, imposed=imposed) for each in decks]
    if not (chosen := [run for run in runs if not run.empty]):
        raise no_cards()
    return chosen


def card_plan(
    decks: Sequence[tuple[Game, Deck]], output: Target | None, options: Options
) -> dict[Path, CardRun]:
    if decks:
        check_only([deck for _, deck in decks], options)
    shared = None
    if options.players and len(decks) > 1:
        shared = f"decks-for-{counted(options.players, 'player').replace(' ', '-')}"
    files = _grouped(
        (output_path(output, game, shared or deck.name), Faces(game, deck, options))
        for game, deck in decks
    )
    runs = {path: CardRun(faces, options) for path, faces in files.items()}
    return {path: run for path, run in runs.items() if not run.empty}


def sheet_plan(
    sheets: Sequence[Sheet], output: Target | None, options: Options, count: int | None = None
) -> Plan:
    taken: set[str] = set()

    def path(sheet: Sheet) -> Path:
        name = f"blank {sheet.kind.name}" if sheet.blank else sheet.name
        name += " encounter" * bool(count) + " fillable" * options.fillable
        return output_path(output, sheet.game, file_stem(name, taken))

    files = _grouped((path(sheet), sheet) for sheet in sheets)
    return {path: SheetRun(group, options, count) for path, group in files.items()}


def table_aid(game: Game, form: str, options: Options) -> Aid:
    if form in ("screen", "quick-reference"):
        return Panels(game, form.replace("-", "_"), options)
    return (Booklet if form == "booklet" else ReferencePages)(game, options)


def table_forms(game: Game) -> list[str]:
    """The forms of its tables that a game has."""
    tables = has_tables(game)
    has = (tables, game.file.screen, tables, game.file.quick_reference)
    return [form for form, present in zip(FORMS, has, strict=True) if present]


def game_plan(game: Game, output: Target | None, options: Options, problems: Problems) -> Plan:
    """Every aid that can be read. The others' problems are noted."""
    plan: Plan = {}
    found = parts(game, PARTS, problems)
    decks = [(game, part) for part in found if isinstance(part, Deck)]
    dealt = [pair for pair in decks if pair[1].file.deal or not options.players]
    with problems.gathering():
        plan |= card_plan(dealt, output, options)
    with problems.gathering():
        blanks = [blank_sheet(game, game.kind(name)) for name in game.files("sheets")]
        plan |= sheet_plan(blanks, output, options)
    blocks = sorted((p for p in found if isinstance(p, Sheet)), key=lambda s: s.name.casefold())
    files = _grouped((output_path(output, game, f"{s.kind.name}-sheets"), s) for s in blocks)
    plan |= {path: SheetRun(sheets, options) for path, sheets in files.items()}
    with problems.gathering():
        files = _grouped(
            (output_path(output, game, f"example-{sheet.kind.name}s"), sheet)
            for sheet in game.examples()
        )
        plan |= {path: SheetRun(sheets, options) for path, sheets in files.items()}
    with problems.gathering():
        for form in table_forms(game):
            path = output_path(output, game, form)
            while path in plan:
                path = path.with_stem(f"{path.stem}-pages")
            plan[path] = table_aid(game, form, options)
    return plan
