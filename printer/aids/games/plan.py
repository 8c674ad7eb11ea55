"""Plans every aid of a game or of an adventure, and then the list of what to print."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from printer.aids import catalogue
from printer.aids.adventures.plan import adventure_folder, adventure_plan
from printer.aids.adventures.reader import read_adventure
from printer.aids.games.print_list import PrintList
from printer.aids.games.request import BuildRequest
from printer.core.problems import refusal
from printer.game.game import Game
from printer.game.targets.classify import TargetKind, classify
from printer.pipeline.aid import Aid, Plan
from printer.pipeline.changed_sheets import gather_changes
from printer.pipeline.output_paths import free_path, output_path
from printer.pipeline.request import CardRequest
from printer.pipeline.unused_templates import warn_of_unused_templates
from printer.pipeline.work import Work


def build_plans(work: Work[BuildRequest]) -> Iterator[Plan]:
    """The plans of `printer build`. The list comes last, since it counts each file's sheets."""
    target, since = work.request.target, work.request.changed_since
    folder = work.output or since
    found = classify(work.games, target)
    found.raise_problems()
    if found.kind is TargetKind.ADVENTURE:
        adventure = read_adventure(Path(target), work.games, None)
        game, folder = adventure.game, adventure_folder(adventure, folder)
        files = adventure_plan(adventure, folder, work)
    else:
        game = work.games.game(target)
        files = game_plan(game, replace(work, request=work.request.changed(output=folder)))
    work.run.raise_errors()
    if not files:
        raise refusal(game.source.place(), "the game has no aids", "add a deck, table or sheet")
    work.result.supersede()
    yield files

    work.run.raise_errors()
    made = {output.path: output.about for output in work.result.outputs if output.about}
    first = free_path(output_path(folder, game, "00-start-here"), made)
    work.result.listed = [first, *made]
    yield {first: PrintList(game, made, work)}
    if since:
        work.run.raise_errors()
        gather_changes(work, first.parent, since, lambda name: name != first.stem)


def game_plan(game: Game, work: Work[CardRequest]) -> dict[Path, Aid]:
    """Every aid of a game that can be read. The others' problems are reported."""
    warn_of_unused_templates(game, work.run)
    plan: dict[Path, Aid] = {}
    for kind in catalogue.kinds():
        with work.run.gathering():
            kind.build(game, work, plan)
    return plan
