"""What the user has asked to print, as requests."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar

from printer.aids.areas import kind as areas
from printer.aids.areas.area_file import TITLE as AREAS_TITLE
from printer.aids.calibration.request import CalibrationRequest
from printer.aids.calibration.sheet import Calibration
from printer.aids.fights import kind as fights
from printer.aids.maps import kind as maps
from printer.aids.maps.request import Across
from printer.aids.review.plan import preview_plans
from printer.aids.review.request import PreviewRequest
from printer.app.choices import CHOICES
from printer.core.audience import Audience
from printer.pipeline import fields, profiles
from printer.pipeline.aid import Aid, Plan
from printer.pipeline.fields import About, read_by
from printer.pipeline.output_paths import output_path
from printer.pipeline.request import CardRequest, PrintRequest
from printer.pipeline.result import Result
from printer.pipeline.work import Work
from printer.render.processes import default_worker_count

# Each one's title, and what adds it to a plan.
PIECES = {
    "tokens": ("Tokens and markers", fights.build_tokens),
    "grid": ("A grid of squares", maps.build),
    "areas": (AREAS_TITLE, areas.build),
}


class FileRequest(CardRequest):
    """Prints whatever a file is, in the way that the preview shows it."""

    command: ClassVar = "app"
    takes: ClassVar = PreviewRequest.takes

    target: Annotated[str, read_by(fields.target), About("What to print.")]
    across: Across = None

    def plans(self, work: Work[Any]) -> Iterator[Plan]:
        return preview_plans(work)


class PieceRequest(CardRequest):
    """Prints one of the things for the map that a build of a game has."""

    command: ClassVar = "app"

    target: Annotated[str, read_by(fields.target), About("The game.")]
    piece: Annotated[str, About("One of `PIECES`.")]

    def plans(self, work: Work[Any]) -> Iterator[Plan]:
        plan: dict[Path, Aid] = {}
        _, build = PIECES[self.piece]
        build(work.games.game(self.target), work, plan)
        yield plan


class PlannedRequest(CardRequest):
    """Makes whatever a screen plans, for it to show."""

    command: ClassVar = "app"

    planner: Annotated[Callable[[Work[Any]], Iterable[Plan]], About("Gives its plans.")]

    def plans(self, work: Work[Any]) -> Iterator[Plan]:
        return iter(self.planner(work))


class LiningUpRequest(CalibrationRequest):
    """Prints the test sheet, with directions that lead back to the app."""

    def plans(self, work: Work[Any]) -> Iterator[Plan]:
        yield {output_path(None, None, "test-sheet"): Calibration(work, for_app=True)}


@dataclass(frozen=True)
class Part:
    """One request of an order, before the user's choices and their printer are added."""

    kind: type[PrintRequest]
    given: Mapping[str, Any]
    # How many times its files are to be printed.
    copies: int = 1
    # If only the files for one audience are wanted.
    audience: Audience | None = None
    # How the names of the files to print start, if the others only repeat what is in those.
    main: str = ""
    # The same by their paths, for files that are named alike.
    is_spare: Callable[[Path], bool] = lambda path: False

    def request(self, chosen: Mapping[str, str] | None = None) -> PrintRequest:
        """Its request, with those of some choices that it takes."""
        offered = self.kind.offered()
        taken = {name: value for name, value in (chosen or {}).items() if name in offered}
        usual = {"profile": profiles.DEFAULT, "jobs": default_worker_count()}
        return self.kind(**{**usual, **taken, **self.given})


@dataclass(frozen=True)
class Order:
    """All that one page of printing is for."""

    title: str
    parts: list[Part]
    # The address and the name of the screen that it came from.
    back: tuple[str, str]
    # The choices that its page always offers. A problem may call for others.
    choices: tuple[str, ...] = ()
    chosen: Mapping[str, str] = field(default_factory=dict)
    # What it is, if that is not plain from its title.
    about: str = ""
    # Whether its files are all to be printed, so that their sheets can be added up.
    is_one_stack: bool = True
    # Whether all of it is to be kept from the players, whatever its files say.
    is_for_gm: bool = False
    # The choices that it has read itself, each with its options.
    menus: Mapping[str, dict[str, str]] = field(default_factory=dict)
    # Keeps whatever a later reprint is to start from. It is called when the user takes the files.
    remember: Callable[[Result], object] | None = None
    # Whether its files are saved in the app's folder too, as those that name one another must be.
    is_saved: bool = False


def choices_in(query: Mapping[str, str]) -> dict[str, str]:
    """The choices that an address holds. It can set no other field of a request."""
    return {name: query[name].strip() for name in CHOICES if query.get(name, "").strip()}
