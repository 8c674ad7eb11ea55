"""The filled templates that go to the renderer, and the pages that come back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from printer.core.form_fields import FormField
from printer.core.problems import Place, Problem
from printer.render.jobs import Engine, PageSettings


@dataclass(frozen=True, eq=False, kw_only=True)
class Design:
    """What a run of items shares."""

    # The stylesheet, for type shrunk by a factor.
    css: Callable[[float], str] = lambda shrink: ""
    settings: PageSettings = field(default_factory=PageSettings)
    # The engine that its deck or game asks for.
    engine: Engine | None = None
    place: Place
    # What to call the whole run, and the surface that its items must fit.
    name: str
    surface: str
    remedy: str
    one_page: bool = True
    # Whether an item that still needs more than one page at the smallest type may have them.
    continues: bool = False
    # Whether its second page is its own back, which is better used than very small type.
    has_two_sides: bool = False
    # Finds some text in the user's own templates.
    locate: Callable[..., Place | None] = lambda *_: None


@dataclass(frozen=True)
class Item:
    """A card's face, or a document. Items that look the same are equal, and are set once."""

    html: str
    design: Design
    name: str = field(compare=False)
    place: Place = field(compare=False)
    # Whether a template or a stylesheet of the user's had a part in it.
    own_template: bool = False
    # Finds some text in the file that it was made from.
    locate: Callable[[str], Place | None] = field(default=lambda text: None, compare=False)


@dataclass(frozen=True)
class ItemPages:
    """An item's pages, as their `indices` in a PDF that other items may share."""

    pdf: bytes
    indices: tuple[int, ...]
    form_fields: tuple[FormField, ...] = ()
    insets: tuple[FormField, ...] = ()
    warnings: tuple[Problem, ...] = ()
    # The address and the digest of each file that it draws.
    files: tuple[tuple[str, str], ...] = ()
    tagged: bool = False
