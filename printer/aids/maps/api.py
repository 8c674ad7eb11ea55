"""The public function that prints a map."""

from printer.aids.maps.request import MapRequest
from printer.core.run import Progress
from printer.game.arguments import Target
from printer.pipeline.options import Options
from printer.pipeline.printout import Printout
from printer.pipeline.runner import make_and_save


def print_map(
    file: Target | None = None,
    output: Target | None = None,
    *,
    across: float | str | None = None,
    page: int | None = None,
    crop: str | None = None,
    square: str | None = None,
    grid: str | None = None,
    game: Target | None = None,
    options: Options | None = None,
    progress: Progress | None = None,
) -> list[Printout]:
    """Print a map's file. With no file, a `grid` is blank paper."""
    request = MapRequest.of(
        options,
        file=file,
        output=output,
        across=across,
        page=page,
        crop=crop,
        square=square,
        grid=grid,
        game=game,
    )
    return make_and_save(request, progress)
