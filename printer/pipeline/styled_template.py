"""Joins a template to its stylesheets and to the values that all its items share."""

import posixpath
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from printer.core.bundled import DISPLAY_FONTS
from printer.core.problems import Place
from printer.files.allowed_paths import Folders
from printer.game.game import Game
from printer.game.theme import Theme
from printer.pipeline.request import PrintRequest
from printer.pipeline.unused_templates import warn_of_unused_templates
from printer.pipeline.work import Work
from printer.render.appearance import Appearance
from printer.render.filling import Filler, Tables
from printer.render.items import Design, Item
from printer.render.signs import with_signs_drawn

_JINJA_GLOBALS = ("range", "dict", "namespace", "cycler", "joiner")
# As base.css declares it.
_OWN_FONT = "Theme Font"


def tables_of(game: Game, work: Work[PrintRequest]) -> Tables:
    """A game's tables, as its templates read them."""

    def read_table(name: str) -> Any:
        return game.table(name, work.run).as_data()

    return work.once(("tables", game), lambda: Tables(read_table))


def check_house_templates(game: Game, work: Work[PrintRequest]) -> None:
    """Warn of house rules' templates that nothing uses, since a bundled design prints instead."""
    if game.base:
        work.once(("unused templates", game), lambda: warn_of_unused_templates(game, work.run))


def has_own_template(game: Game, name: str) -> bool:
    """Whether the game, or one that it extends, has a template of this name."""
    return any((folder / "templates" / name).is_file() for folder in game.layers)


def icon_folders(game: Game | None, others: Iterable[Game]) -> Folders:
    """Where a page in one game's look finds the icons of what it takes from other games."""
    own = game.layers if game else ()
    folders = []
    for other in others:
        folders += [folder for folder in other.layers if folder not in own]
    return tuple(dict.fromkeys(folders))


class StyledTemplate:
    """A template that is ready to make items, which all share one design."""

    def __init__(
        self,
        game: Game,
        template: str,
        styles: Sequence[str],
        appearance: Appearance,
        values: dict[str, Any],
        design: Design,
        own: Folders = (),
        *,
        work: Work[PrintRequest],
    ) -> None:
        """The `design` is completed with the styles. `own` holds templates that are in no game."""
        self.template = template
        self.game = _game_values(game)
        self._filler = work.once(
            ("templates", game, own), lambda: Filler(game.layers, own, work.run)
        )
        self._appearance = replace(appearance, font=_heading_font(game.theme))
        self._values = {"game": self.game, "tables": tables_of(game, work), **values}
        self._unshrunk = self._values | self._appearance.values()

        self._styles = ["base.css", *styles]
        beside = posixpath.splitext(template)[0] + ".css"
        if beside not in self._styles and self._filler.path(beside):
            self._styles.append(beside)
        self._filled: dict[float, list[tuple[str, bool]]] = {}

        folders = self._filler.folders + design.settings.folders
        self.design = replace(
            design,
            css=self._css,
            settings=replace(design.settings, folders=folders, floor=appearance.floor),
            engine=design.engine or game.file.engine,
            locate=self._filler.locate,
        )

    def item(
        self,
        name: str,
        place: Place,
        values: dict[str, Any],
        template: tuple[str, Place] | None = None,
        spare: dict[str, Any] | None = None,
    ) -> Item:
        """Fill the template with one item's values.

        `template` is another one in the same style, with the place that names it. `spare` values
        are given only under names that nothing else has.
        """
        file, named_at = template or (self.template, self.design.place)
        spare = {key: value for key, value in (spare or {}).items() if key not in _JINJA_GLOBALS}
        html, has_own_html = self._filler.fill(file, spare | self._unshrunk | values, named_at)
        has_own_css = any(is_own for _, is_own in self._stylesheets(1))
        is_own = has_own_html or has_own_css
        html = with_signs_drawn(
            html,
            has_own_font=is_own,
            in_fields=self.design.settings.fillable,
            low_ink=self._appearance.low_ink,
        )
        return Item(html, self.design, name, place, is_own)

    def _css(self, shrink: float) -> str:
        return "\n".join(css for css, _ in self._stylesheets(shrink))

    def _stylesheets(self, shrink: float) -> list[tuple[str, bool]]:
        """Each stylesheet's text, and whether the user had a part in it."""
        if shrink not in self._filled:
            values, place = self._values | self._appearance.values(shrink), self.design.place
            self._filled[shrink] = [self._filler.fill(name, values, place) for name in self._styles]
        return self._filled[shrink]


def _game_values(game: Game) -> dict[str, Any]:
    """What a template knows as `game`."""
    values = game.file.model_dump(include={"title", "author", "colour", "notice"})
    values |= {"credit": game.credit, "theme": None}
    if game.theme:
        font = DISPLAY_FONTS.get(game.theme.font or "")
        values["theme"] = asdict(game.theme) | {"capitals": not font or font.capitals}
    return values


def _heading_font(theme: Theme | None) -> str | None:
    if not theme:
        return None
    return _OWN_FONT if theme.font_url else theme.font
