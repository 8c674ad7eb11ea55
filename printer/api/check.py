"""`printer check`: every problem that printing would meet."""

from printer.aids.kinds.kind import Request
from printer.aids.layout import lay_out_aids, workers_for
from printer.aids.pipeline import plans_for
from printer.inputs import as_one_run
from printer.options import Options
from printer.problems import Problem
from printer.rules.games.arguments import Target, Targets, target_list
from printer.rules.games.loader import GameLoader


@as_one_run
def check(
    targets: Targets,
    *,
    game: Target | None = None,
    across: str | None = None,
    options: Options | None = None,
) -> list[Problem]:
    """Every problem in the targets, those of fit included. Nothing is written."""
    options = options or Options()
    games = GameLoader(options.allow)
    request = Request(games, options, games.optional_game(game), across=across)
    with workers_for(options) as workers:
        for target in target_list(targets):
            with request.problems.gathering():
                for plan in plans_for(target, request):
                    lay_out_aids(plan.values(), options, workers, request.problems)
    return list(dict.fromkeys(request.problems))
