"""`printer map`: a map at true scale, over several sheets."""

from pathlib import Path

from printer.aids.output_paths import output_path
from printer.aids.pieces.battle_map import MapFile
from printer.aids.pipeline import print_plan
from printer.aids.printout import Printout
from printer.files import file_stem
from printer.inputs import as_one_run
from printer.options import Options, parse_option
from printer.problems import OptionError, suggestion
from printer.render.workers import Progress
from printer.rules.adventures.battle_map import GRIDS, parse_across, read_map
from printer.rules.games.arguments import Target
from printer.rules.games.loader import GameLoader
from printer.units import parse_square


@as_one_run
def print_map(
    file: Target | None = None,
    output: Target | None = None,
    *,
    across: float | str | None = None,
    square: str | None = None,
    grid: str | None = None,
    game: Target | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a picture or a Universal VTT file. With no file, a `grid` is blank paper."""
    options = options or Options()
    games = GameLoader(options.allow)
    if grid is not None and grid not in GRIDS:
        raise OptionError("grid", f"{grid!r} is unknown; {suggestion(grid, GRIDS)}")
    if file is None and grid is None:
        raise OptionError("grid", "name a map's file, or give --grid for blank paper")
    battle_map = read_map(
        None if file is None else Path(file),
        games.optional_game(game) or games.plain,
        None if across is None else parse_option("across", parse_across, str(across)),
        None if square is None else parse_option("square", parse_square, square),
        grid,
    )
    path = output_path(output, battle_map.game, file_stem(battle_map.name, set()))
    return print_plan({path: MapFile(battle_map, options)}, options, progress)
