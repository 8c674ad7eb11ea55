"""The calls that print packets and handouts."""

from collections.abc import Sequence
from pathlib import Path

from printer.aids.bundle import Bundle, Desk
from printer.aids.handouts import HandoutPart
from printer.aids.packets import Packet, gm_summaries, player_files, sheet_document
from printer.aids.plan import OUTPUT, is_file, output_path
from printer.aids.printout import Plan, Printout, print_plan
from printer.files import file_stem
from printer.options import MOST_COPIES, Options
from printer.problems import OptionError, Problems, suggestion
from printer.render.workers import Progress
from printer.rules.handout import SIZES, STYLES, read_handout
from printer.rules.party import gather_sheets
from printer.rules.rolling.party import choose_seed, roll_party
from printer.rules.sheet import Sheet
from printer.rules.targets import Shelf, Target, Targets, each

MOST_PACKETS = 200


def packet_plan(sheets: Sequence[Sheet], output: Target | None, options: Options) -> Plan:
    """The party's vehicle, or a creature kept in its folder, goes to the GM."""
    players = [sheet for sheet in sheets if sheet.kind.name == "character"] or list(sheets)
    others = [sheet for sheet in sheets if not any(sheet is player for player in players)]
    desk, game = Desk(options), players[0].game
    folder = OUTPUT / game.name / "packets" if output is None else Path(output)
    title = ", ".join(dict.fromkeys(sheet.game.file.title for sheet in players))
    plan = player_files([Packet(desk, sheet) for sheet in players], folder, title)
    parts = [*gm_summaries(desk, players), *(sheet_document(desk, sheet) for sheet in others)]
    warnings = tuple(warning for sheet in others for warning in sheet.warnings)
    return plan | {
        folder / "gm.pdf": Bundle(f"{title}: for the GM", parts, options, warnings=warnings)
    }


def print_packets(
    targets: Targets = (),
    output: Target | None = None,
    *,
    game: Target | None = None,
    roll: int | None = None,
    seed: int | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a packet for each character in files, folders and rosters, and for `roll` new ones."""
    options = options or Options()
    shelf = Shelf(options.allow)
    if is_file(output):
        raise OptionError("output", "the GM's secrets need a file of their own; name a folder")
    if roll is not None and game is None:
        raise OptionError("roll", "name the game to roll for, with --game")
    if roll is None and not (targets := each(targets)):
        raise OptionError("roll", "name some characters' files, or give --game and --roll")
    if roll is not None and not 1 <= roll <= MOST_PACKETS:
        raise OptionError("roll", f"{roll} is out of range; give 1 to {MOST_PACKETS}")
    opened = None if game is None else shelf.game(game)
    sheets = gather_sheets(shelf, targets, opened)
    if opened and roll:
        sheets += [rolled.sheet for rolled in roll_party(opened, roll, choose_seed(seed))]
    return print_plan(packet_plan(sheets, output, options), options, progress)


def print_handouts(
    files: Targets,
    output: Target | None = None,
    *,
    game: Target | None = None,
    gm: bool = False,
    style: str | None = None,
    size: str | None = None,
    copies: int | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print Markdown files. `style` and `size` win over a file's own."""
    options = options or Options()
    shelf, problems = Shelf(options.allow), Problems()
    for option, value, choices in (("style", style, STYLES), ("size", size, SIZES)):
        if value is not None and value not in choices:
            raise OptionError(option, f"{value!r} is unknown; {suggestion(value, choices)}")
    if copies is not None and not 1 <= copies <= MOST_COPIES:
        raise OptionError("copies", f"{copies} is out of range; give 1 to {MOST_COPIES}")
    opened, desk = None if game is None else shelf.game(game), Desk(options)
    groups: dict[Path, list[HandoutPart]] = {}
    taken: set[str] = set()
    for path in map(Path, each(files)):
        with problems.gathering():
            handout = read_handout(path, shelf, opened)
            name = file_stem(path.stem + " gm" * gm, taken)
            target = output_path(OUTPUT / "handouts" if output is None else output, None, name)
            part = HandoutPart(desk, handout, gm=gm, style=style, size=size, copies=copies)
            groups.setdefault(target, []).append(part)
    problems.raise_errors()
    return print_plan(
        {path: handout_bundle(parts) for path, parts in groups.items()}, options, progress
    )


def handout_bundle(parts: Sequence[HandoutPart]) -> Bundle:
    first = parts[0]
    return Bundle(
        first.handout.title,
        parts,
        first.desk.options,
        tagged=not all(part.ganged for part in parts),
        finishing="cut along the marks" if any(part.ganged for part in parts) else "",
        language=first.handout.front.language,
    )
