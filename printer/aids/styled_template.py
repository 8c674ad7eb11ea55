"""Joins a template to its stylesheets and to the values that all its items share."""

import posixpath
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from printer.allowed_paths import Folders
from printer.problems import Place
from printer.render.appearance import Appearance
from printer.render.templates import Templates
from printer.render.typeset import Design, Item
from printer.rules.games.game import Game

_JINJA_GLOBALS = ("range", "dict", "namespace", "cycler", "joiner")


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


class StyledTemplate:
    def __init__(
        self,
        game: Game,
        template: str,
        styles: Sequence[str],
        appearance: Appearance,
        values: dict[str, Any],
        design: Design,
        own: Folders = (),
    ) -> None:
        """The `design` is completed with the styles. `own` holds templates that are in no game."""
        self.template = template
        self._templates, tables = _templates(game, own), tables_of(game)
        self._appearance = appearance
        about = game.file.model_dump(include={"title", "author", "credit", "colour"})
        self._values = {"game": about | {"credit": game.credit}, "tables": tables, **values}
        self._unshrunk = self._values | appearance.values()
        css = posixpath.splitext(template)[0] + ".css"
        names = dict.fromkeys(["base.css", *styles, *([css] if self._templates.path(css) else [])])
        self.design = replace(
            design,
            css=partial(self._css, list(names)),
            folders=self._templates.folders + design.folders,
            floor=appearance.floor,
            locate=self._templates.locate,
        )

    def _css(self, names: list[str], shrink: float) -> str:
        values = self._values | self._appearance.values(shrink)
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
        spare = {key: value for key, value in (spare or {}).items() if key not in _JINJA_GLOBALS}
        html = self._templates.fill(file, spare | self._unshrunk | values, named_at)
        return Item(html, self.design, name, place)
