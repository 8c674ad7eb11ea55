"""A template with its stylesheets and the values that all its items share."""

import posixpath
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any

from printer.options import Options, measures
from printer.problems import Place, refusal
from printer.reach import Folders
from printer.render.look import Look
from printer.render.templates import Templates
from printer.render.typeset import Design, Item
from printer.rules.game import Game
from printer.units import MM, TYPE_FLOOR, Size

_LEAST_PAGE_MARGIN = 9 * MM
_LEAST_TEXT_AREA = 70 * MM
LARGE_PRINT = 14
_JINJAS = ("range", "dict", "namespace", "cycler", "joiner")


class _Tables(dict[str, Any]):
    """A game's tables as a template sees them, each read when it is first asked for."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __missing__(self, name: str) -> dict[str, Any]:
        self[name] = data = self._game.table(name).as_data()
        return data


@lru_cache(maxsize=8)
def tables_of(game: Game) -> dict[str, Any]:
    return _Tables(game)


@lru_cache(maxsize=8)
def _templates(game: Game, own: Folders) -> Templates:
    return Templates(game.layers, own, game.allow)


class Stationery:
    def __init__(
        self,
        game: Game,
        template: str,
        styles: Sequence[str],
        look: Look,
        values: dict[str, Any],
        folders: tuple[str, ...] = (),
        own: Folders = (),
        **design: Any,
    ) -> None:
        """`design` holds the rest of a `Design`, `folders` hold pictures, and `own` the
        templates that are in no game.
        """
        self.template = template
        self._templates, tables = _templates(game, own), tables_of(game)
        self._look = look
        about = game.file.model_dump(include={"title", "author", "credit", "colour"})
        self._values = {"game": about | {"credit": game.credit}, "tables": tables, **values}
        self._unshrunk = self._values | look.values()
        css = posixpath.splitext(template)[0] + ".css"
        names = dict.fromkeys(["base.css", *styles, *([css] if self._templates.path(css) else [])])
        self.design = Design(
            partial(self._css, list(names)),
            self._templates.folders + folders,
            floor=look.floor,
            locate=self._templates.locate,
            **design,
        )

    def _css(self, names: list[str], shrink: float) -> str:
        values = self._values | self._look.values(shrink)
        return "\n".join(self._templates.fill(name, values, self.design.place) for name in names)

    def item(
        self,
        name: str,
        place: Place,
        values: dict[str, Any],
        template: tuple[str, Place] | None = None,
        spare: dict[str, Any] | None = None,
    ) -> Item:
        """`template` is another one in the same style, with the place that names it.

        `spare` values are given only under names that nothing else has.
        """
        file, named_at = template or (self.template, self.design.place)
        spare = {key: value for key, value in (spare or {}).items() if key not in _JINJAS}
        html = self._templates.fill(file, spare | self._unshrunk | values, named_at)
        return Item(html, self.design, name, place)


def portrait(options: Options) -> Size:
    paper = measures(options).paper
    return paper.turned() if paper.landscape else paper


def page_stationery(
    game: Game,
    template: str,
    page: Size,
    options: Options,
    *,
    colour: str | None = None,
    scale: float = 1,
    fillable: bool = False,
    large: bool = False,
    **design: Any,
) -> Stationery:
    """For documents, which are laid out one at a time so that each counts its own pages."""
    # An event's footer goes between the printer's margin and the page's.
    margin = max(_LEAST_PAGE_MARGIN, measures(options).margin + (7 if large else 4) * MM)
    if min(page.width, page.height) - 2 * margin < _LEAST_TEXT_AREA:
        fault = f"{design['name']} cannot stay legible on {page} pages with this margin"
        raise refusal(Place("--paper"), fault, "use larger --paper, or a smaller --margin")
    size = {"width": page.width, "height": page.height, "margin": margin}
    return Stationery(
        game,
        template,
        ["page.css"],
        Look(
            colour or game.file.colour,
            options.ink == "low",
            scale,
            LARGE_PRINT if large else TYPE_FLOOR,
        ),
        {"size": size, "fillable": fillable},
        surface=f"{page} pages",
        batch=1,
        fillable=fillable,
        **design,
    )
