"""What the user asks for. Each aid's request adds its own fields to one of the three here.

The flags, the Python arguments and the manual's page of commands all come from these models.
"""

import inspect
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from printer.core import units
from printer.core.problems import (
    BadValueError,
    OptionError,
    Problem,
    field_place,
    option,
    suggestion,
)
from printer.core.units import Size
from printer.files.allowed_paths import allowed_folders
from printer.files.text import encoding_named
from printer.game.decks.designs import DESIGNS, OVERFLOWS, known_word
from printer.pipeline import fields, profiles
from printer.pipeline.fields import About, one_of, read_by, text_read_by, whole_number

if TYPE_CHECKING:
    from printer.pipeline.aid import Plan
    from printer.pipeline.options import Options
    from printer.pipeline.work import Work

MOST_COPIES = 1000
MOST_PLAYERS = 100

# The groups of fields that many commands share, by their headings in the manual.
PAPER = "Paper"
RUNNING = "Ink and running"
COLUMNS = "Columns"
CHOOSING = "Choosing cards"
DESIGN = "Card design"
LAYOUT = "Card layout"
TURNING = "Two-sided printing"

R = TypeVar("R", bound="Request")


def output_about(default: str, *, is_folder: bool = False) -> About:
    """Describes the `output` field of a request that has its own default."""
    if is_folder:
        return About(f"Writes into this folder. The default is `{default}`.", "DIR")
    how = "Writes to this file if it ends in `.pdf`, or else into this folder."
    return About(f"{how} The default is `{default}`.", "PATH")


def _folder_of_run(given: Any) -> Path:
    path = fields.path(given)
    return path.parent if path.suffix.lower() == ".pdf" else path


# For a request that fills a folder.
EarlierRun = Annotated[
    Path | None,
    read_by(_folder_of_run),
    About(
        "Prints [only the sheets that differ](packets.md#after-a-change) from those"
        " in an earlier run's folder, and brings that folder up to date.",
        "DIR",
    ),
]


class Request(BaseModel):
    """A request to read some files. `None` for any field means that it is not given."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, arbitrary_types_allowed=True
    )

    # The command that it is, whose help is the request's docstring.
    command: ClassVar[str]
    # The inherited fields that its command offers, by name or by group.
    takes: ClassVar[tuple[str, ...]] = ()

    game: Annotated[
        str | None,
        read_by(fields.name_or_path),
        About(
            "Gives the game of a roster or of a file that names none,"
            " or house rules for the game that a file names.",
            "GAME",
        ),
    ] = None
    strict: Annotated[
        bool, About("Treats a warning, such as a broken rule of the game, as an error.")
    ] = False
    allow: Annotated[
        tuple[Path, ...],
        read_by(lambda given: allowed_folders(fields.as_list(given))),
        About(
            "Lets files be read from [one more folder](../authoring/sharing.md#what-may-be-read).",
            "DIR",
            RUNNING,
            is_many=True,
        ),
    ] = ()
    encoding: Annotated[
        str | None,
        text_read_by(encoding_named),
        About(
            "Names the [encoding](limits.md#encodings) of files that are not Unicode,"
            " such as `windows-1250`.",
            "NAME",
            RUNNING,
        ),
    ] = None
    draft: Annotated[
        bool,
        About(
            "Prints despite [missing pictures and letters](other-files.md#print-a-draft),"
            " and marks each on the page.",
            group=RUNNING,
        ),
    ] = False
    column: Annotated[
        tuple[tuple[str, str], ...],
        read_by(fields.column_pairs),
        About(
            "Says [which column is which](other-files.md#say-which-column-is-which),"
            " as in `title=Spell`.",
            "USE=NAME",
            COLUMNS,
            is_many=True,
        ),
    ] = ()
    omit: Annotated[
        tuple[str, ...],
        read_by(fields.names),
        About("Leaves these columns out, as in `url,index`.", "NAMES", COLUMNS, is_many=True),
    ] = ()

    def __init__(self, **given: Any) -> None:
        """Raises one `OptionError` with every fault, each placed at its field."""
        given = {name: value for name, value in given.items() if value is not None}
        given = self._completed(given)
        problems = []
        try:
            super().__init__(**given)
        except ValidationError as error:
            problems = [self._problem(each) for each in error.errors()]
        if problems:
            # The fields that are right may still be at odds with one another.
            wrong = {problem.place.keys[0] for problem in problems}
            with suppress(ValidationError):
                super().__init__(**{name: given[name] for name in given.keys() - wrong})
                problems += self.conflicts()
        else:
            problems += self.conflicts()
        if problems:
            raise OptionError(*problems)

    @classmethod
    def of(cls, options: "Options | None" = None, **given: Any) -> Self:
        """A request from a public function's arguments, and the `options` that it shares."""
        shared = vars(options) if options else {}
        inherited = {name: value for name, value in shared.items() if cls.inherits(name)}
        return cls(**inherited | given)

    @classmethod
    @cache
    def inherits(cls, name: str) -> bool:
        """Whether it has a shared field. A map's `grid` is its own, and not that of cards."""
        owners = [each for each in cls.__mro__ if name in _own_fields(each)]
        return bool(owners) and owners[0] in (Request, PrintRequest, CardRequest)

    @classmethod
    def about(cls, name: str) -> About:
        return next(each for each in cls.model_fields[name].metadata if isinstance(each, About))

    @classmethod
    def offered(cls) -> list[str]:
        """The fields that its command offers: its own, and then the shared ones that it takes."""
        own, shared = [], []
        for name in cls.model_fields:
            if not cls.inherits(name):
                own.append(name)
            elif name in cls.takes or cls.about(name).group in cls.takes:
                shared.append(name)
        return own + shared

    def converted(self, other: type[R], **changes: Any) -> R:
        """A request of another kind with the same shared fields. The `changes` are not checked."""
        names = [
            name for name in other.model_fields if other.inherits(name) and self.inherits(name)
        ]
        values = {name: getattr(self, name) for name in names}
        return other.model_construct(self.model_fields_set & {*names}, **values | changes)

    def changed(self, **changes: Any) -> Self:
        """The same request with some other values, which are not checked."""
        return self.model_copy(update=changes)

    def conflicts(self) -> Iterable[Problem]:
        """The faults of fields that are each right alone."""
        return ()

    @classmethod
    def _completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        return given

    @classmethod
    def _problem(cls, error: Any) -> Problem:
        name = str(error["loc"][0])
        bad = error.get("ctx", {}).get("error")
        if isinstance(bad, BadValueError):
            return field_problem(name, bad.fault, bad.remedy)
        if error["type"] == "missing":
            return field_problem(name, "it is missing", "give it")
        if error["type"] == "extra_forbidden":
            return field_problem(name, "there is no such field", suggestion(name, cls.offered()))
        return field_problem(name, f"{error['input']!r} is the wrong kind of value", error["msg"])


@cache
def _own_fields(kind: type) -> frozenset[str]:
    return frozenset(inspect.get_annotations(kind))


def field_problem(name: str, fault: str, remedy: str) -> Problem:
    """A problem with one of a request's fields."""
    return Problem(field_place(name), fault, remedy)


class PrintRequest(Request):
    """A request for pages. Every length is held in points."""

    # Whether `progress` counts the items that are laid out. If not, the request counts for itself.
    counts_items: ClassVar[bool] = True

    output: Annotated[Path | None, read_by(fields.path), output_about("output/GAME")] = None
    fillable: Annotated[
        bool, About("Puts the sheets' values in form fields that you can edit.")
    ] = False
    large_print: Annotated[
        bool,
        About(
            "Sets packets, handouts and itineraries in 14 pt or more."
            " If Pango is installed, it tags them too."
        ),
    ] = False
    tagged: Annotated[
        bool,
        About(
            "Adds [tags for screen readers](packets.md#large-print-and-screen-readers)."
            " It needs Pango, and is several times slower."
        ),
    ] = False
    template: Annotated[
        Path | None,
        read_by(fields.path),
        About(
            "Draws the cards' fronts from"
            " [your own template](../authoring/templates.md#a-template-for-a-spreadsheet).",
            "FILE",
        ),
    ] = None

    paper: Annotated[
        Size,
        text_read_by(lambda text: units.parse_size(text, units.PAPERS)),
        About(
            "Chooses `letter`, `a4`, `legal`, `tabloid`, `a3`, `a5`, or a size such as `200x280mm`."
            " The default suits your computer's country.",
            "SIZE",
            PAPER,
        ),
    ] = Field(default_factory=profiles.local_paper)
    margin: Annotated[
        float,
        text_read_by(units.parse_length),
        About("Leaves this much of the edge unprinted. The default is `5mm`.", "LENGTH", PAPER),
    ] = 5 * units.MM
    profile: Annotated[
        str | None,
        text_read_by(profiles.resolved),
        About(
            "Uses this [printer profile](at-home.md#printer-profiles) instead of your default one."
            " `none` uses no profile.",
            "NAME",
            PAPER,
        ),
    ] = None

    ink: Annotated[
        str,
        one_of(("colour", "low")),
        About(
            "Chooses `colour`, which is the default, or `low`, which is black only with no tints.",
            "NAME",
            RUNNING,
        ),
    ] = "colour"
    engine: Annotated[
        str,
        one_of(("auto", "pluto", "weasyprint")),
        About(
            "Chooses [what lays the pages out](../authoring/engines.md):"
            " `auto`, `pluto` or `weasyprint`. The default is `auto`.",
            "NAME",
            RUNNING,
        ),
    ] = "auto"
    jobs: Annotated[
        int,
        whole_number(1, 256),
        About(
            "Uses this many processes. A command's default is one for each core, up to eight.",
            "N",
            RUNNING,
        ),
    ] = 1
    cache: Annotated[
        bool, About("Neither reads nor writes the cache of finished pages.", group=RUNNING)
    ] = True

    card: Annotated[
        Size,
        text_read_by(lambda text: units.parse_size(text, units.CARDS)),
        About(
            "Chooses [the size of the cards](printing.md#choose-a-size): `poker`, which is the"
            " default, `bridge`, `tarot`, `mini-us`, `mini-euro`, `index`, `tile`,"
            " or such as `63x88mm`.",
            "SIZE",
            CHOOSING,
        ),
    ] = units.CARDS["poker"]
    layout: Annotated[
        str | None,
        one_of(("duplex", "fronts", "fold")),
        About(
            "Chooses [`duplex`, `fronts` or `fold`](printing.md#choose-a-layout)."
            " The default is `duplex` if the cards have backs.",
            "NAME",
            LAYOUT,
        ),
    ] = None
    bleed: Annotated[
        float,
        text_read_by(units.parse_length),
        About(
            "Carries the art this far past each card's edge. The default is none.", "LENGTH", LAYOUT
        ),
    ] = 0
    offset: Annotated[
        tuple[float, float] | None,
        text_read_by(units.parse_offset),
        About(
            "Moves the backs right and down, as you look at the back of the sheet,"
            " as in `0.5mm,-1mm`.",
            "X,Y",
            LAYOUT,
        ),
    ] = None

    flip: Annotated[
        str | None,
        one_of(("long", "short")),
        About(
            "Says whether the printer turns a sheet on its `long` or `short` edge."
            " The default is `long`, or `short` for a booklet.",
            "EDGE",
            TURNING,
        ),
    ] = None
    manual_duplex: Annotated[
        bool,
        About(
            "Writes the fronts and the backs as two files, so that you can"
            " [turn the stack by hand](at-home.md#2-print).",
            group=TURNING,
        ),
    ] = False
    reverse_backs: Annotated[
        bool,
        About(f"Puts the last sheet's back first, with {option('manual_duplex')}.", group=TURNING),
    ] = False

    def plans(self, work: "Work[Any]") -> Iterator["Plan"]:
        """Reads the files, and says what to make. A plan may use the outputs of earlier ones."""
        raise NotImplementedError

    def conflicts(self) -> Iterator[Problem]:
        if self.tagged and self.engine == "pluto":
            yield field_problem(
                "tagged", "plutoprint writes no tags", f"leave out {option('engine')}"
            )

    @property
    def wants_tags(self) -> bool:
        """Whether the pages that people read are to be tagged for screen readers."""
        return self.tagged or self.large_print

    @property
    def names_a_pdf(self) -> bool:
        """Whether `output` is one file, and not a folder."""
        return self.output is not None and self.output.suffix.lower() == ".pdf"

    @property
    def drift(self) -> tuple[float, float]:
        """The profile's offset. It was measured on a portrait page, printed two-sided."""
        settings = profiles.settings_of(self.profile)
        # A printer's drift is not the same when it turns the sheet the other way.
        if settings.get("flip", self.flip) != self.flip:
            return 0, 0
        return units.parse_offset(settings.get("offset", "0,0"))

    def for_cards(self) -> "CardRequest":
        """For an aid that has cards among its pages: one of each, at the size asked for."""
        return self if isinstance(self, CardRequest) else self.converted(CardRequest)

    @classmethod
    def _completed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """With what the profile says of the fields that were not given."""
        try:
            settings = profiles.settings_of(profiles.resolved(str(given.get("profile", "none"))))
        except BadValueError:
            # Reading the field will report this.
            return given
        settings.pop("offset", None)
        return settings | given


class CardRequest(PrintRequest):
    """A request that chooses cards from decks, and lays them on sheets."""

    only: Annotated[
        tuple[range | str, ...] | None,
        text_read_by(fields.card_choice),
        About(
            "Takes only these cards, by number or by name, as in `1-9,Torch`.", "CARDS", CHOOSING
        ),
    ] = None
    where: Annotated[
        str | None,
        About(
            "Takes only [the cards of which this is true](printing.md#choose-the-cards),"
            " as in `level <= 2`.",
            "FORMULA",
            CHOOSING,
        ),
    ] = None
    sort: Annotated[
        str | None,
        About("Puts them in order, as in `level,name` or `-price`.", "COLUMNS", CHOOSING),
    ] = None
    copies: Annotated[
        int,
        whole_number(1, MOST_COPIES),
        About("Makes N copies of everything chosen.", "N", CHOOSING),
    ] = 1
    players: Annotated[
        int | None,
        whole_number(1, MOST_PLAYERS),
        About("Takes the sets that the rules deal to N players and a GM.", "N", CHOOSING),
    ] = None
    shared: Annotated[
        bool,
        About("Takes one set of each dealt deck, for the whole table to share.", group=CHOOSING),
    ] = False
    extras: Annotated[bool, About("Leaves out the blank extra cards.", group=CHOOSING)] = True
    design: Annotated[
        str | None,
        text_read_by(lambda text: fields.choice(known_word(text), DESIGNS)),
        About(
            "Chooses [a ready design](card-designs.md) for a table of cards: `item`, `creature`,"
            " `full-art`, `event`, `tile` or `picture`.",
            "NAME",
            DESIGN,
        ),
    ] = None
    place: Annotated[
        tuple[tuple[str, str], ...],
        read_by(fields.column_places),
        About(
            "Puts a column in [the same place on every card]"
            "(card-designs.md#put-a-column-in-its-place), as in `cost=top-right`.",
            "COLUMN=PLACE",
            DESIGN,
            is_many=True,
        ),
    ] = ()
    overflow: Annotated[
        str | None,
        one_of(OVERFLOWS),
        About(
            "Runs long text on to another `card`, which is the default, or on to the `back`.",
            "WHERE",
            DESIGN,
        ),
    ] = None
    grid: Annotated[
        tuple[int, int] | None,
        text_read_by(fields.columns_and_rows),
        About(
            "Lays the cards out for [perforated stock](printing.md#perforated-and-label-stock),"
            " as in `2x5`.",
            "COLUMNSxROWS",
            LAYOUT,
        ),
    ] = None
    gap: Annotated[
        tuple[float, float] | None,
        text_read_by(units.parse_gap),
        About(
            "Leaves this much between the cards. `3mmx0` gives one gap across and another down.",
            "LENGTH",
            LAYOUT,
        ),
    ] = None

    @property
    def is_selection(self) -> bool:
        """Whether it asks for only some of each deck's cards."""
        return self.only is not None or self.where is not None

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.design and self.template:
            remedy = f"leave out it or {option('template')}"
            yield field_problem("design", "the cards cannot have a template too", remedy)
        if self.overflow == "back" and self.layout == "fronts":
            remedy = f"choose another {option('layout')}"
            yield field_problem("overflow", "no backs are to be printed", remedy)
        if self.grid and self.layout == "fold":
            remedy = f"choose another {option('layout')}"
            yield field_problem("grid", "folded cards cannot be on one", remedy)
        if self.gap and min(self.gap) < 2 * self.bleed:
            remedy = f"use less {option('bleed')}"
            yield field_problem("gap", "two cards' bleed does not fit in it", remedy)
