"""A game's tables: as reference pages, a booklet, a GM's screen or a quick reference."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from printer.aids.printout import Pressed, bound, leaves_of
from printer.aids.stationery import page_stationery, portrait
from printer.options import Options
from printer.problems import Place, Problem, Problems, refusal
from printer.render.typeset import Item, Pages
from printer.rules.game import Game, Panel
from printer.units import Size

_LARGER_PAPER = "choose larger --paper, or split the table"


def _chapters(game: Game) -> list[dict[str, Any]]:
    problems, chapters = Problems(), []
    for chapter in game.chapters:
        tables = []
        for name, file in chapter.file.tables.items():
            with problems.gathering():
                tables += [] if file.hidden else [game.table(name).as_data()]
        if tables:
            chapters.append({"name": chapter.name, "title": chapter.file.title, "tables": tables})
    problems.raise_errors()
    return chapters


def has_tables(game: Game) -> bool:
    return any(not t.hidden for chapter in game.chapters for t in chapter.file.tables.values())


class ReferencePages:
    warnings: tuple[Problem, ...] = ()
    title = "reference tables"
    _booklet = False

    def __init__(self, game: Game, options: Options) -> None:
        if not has_tables(game):
            fault = f"{game.file.title} has no tables"
            raise refusal(game.source.place(), fault, "add a file to its tables folder")
        self.game = game
        self.options = options
        self._stationery = page_stationery(
            game,
            "reference.html",
            self.page,
            options,
            scale=0.92 if self._booklet else 1,
            place=game.source.place(),
            name=f"the {self.title}",
            remedy=_LARGER_PAPER,
            one_page=False,
        )

    @property
    def page(self) -> Size:
        return portrait(self.options)

    @cached_property
    def _body(self) -> Item:
        values = {"chapters": _chapters(self.game), "booklet": self._booklet}
        return self._stationery.item("a table", self.game.source.place(), values)

    def items(self) -> list[Item]:
        return [self._body]

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        return bound(self.items(), pages, self.game.file.title, self.title, wanted="the GM")


class Booklet(ReferencePages):
    title = "reference booklet"
    _booklet = True

    @property
    def page(self) -> Size:
        paper = portrait(self.options)
        return Size(paper.height / 2, paper.width)

    @cached_property
    def _padding(self) -> Item:
        place = self.game.source.place()
        return self._stationery.item("the notes page", place, {}, ("notes.html", place))

    def items(self) -> list[Item]:
        return [self._body, self._padding]

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        from printer.press.booklet import booklet

        leaves, flip = leaves_of(pages[self._body]), self.options.flip or "short"
        title = f"{self.game.file.title}: {self.title}"
        pdf = booklet(leaves, leaves_of(pages[self._padding])[0], self.page, flip, title)
        sheets = -(-len(leaves) // 4)
        finishing, wanted = "fold the stack, and staple the fold", "the GM, in place of the tables"
        return Pressed(pdf, self.title, 2 * sheets, sheets, flip, 0, finishing, wanted)


def panel_values(game: Game, panel: Panel, place: Place) -> dict[str, Any]:
    def tables(names: list[str]) -> list[dict[str, Any]]:
        return [game.table(name, place).as_data() for name in names]

    widths = panel.widths or [1] * len(panel.columns)
    if len(widths) != len(panel.columns):
        raise refusal(place, "widths and columns differ in number", "give a width to each")
    return {
        "title": panel.title,
        "columns": list(map(tables, panel.columns)),
        "widths": [100 * width / sum(widths) for width in widths],
        "across": tables(panel.across),
        "folio": "",
    }


class Panels:
    """Pages that each hold chosen tables: the screen's panels, or the quick reference."""

    warnings: tuple[Problem, ...] = ()

    def __init__(self, game: Game, key: str, options: Options) -> None:
        self.game = game
        self.key = key
        self.title = key.replace("_", " ")
        chosen = getattr(game.file, key)
        if not chosen:
            fault = f"{game.file.title} has no {self.title}"
            raise refusal(game.source.place(), fault, f"choose its tables under `{key}:`")
        self.panels: list[Panel] = chosen if isinstance(chosen, list) else [chosen]
        page = portrait(options)
        self._stationery = {
            zoom: page_stationery(
                game,
                "panel.html",
                page.turned() if key == "screen" else page,
                options,
                scale=zoom / 100,
                place=game.source.place(key),
                name=f"the {self.title}",
                remedy="choose larger --paper, or move a table to another column",
            )
            for zoom in {panel.zoom for panel in self.panels}
        }

    def _item(self, number: int, panel: Panel) -> Item:
        place = self.game.source.place(self.key, number)

        folio = f"{number + 1} of {len(self.panels)}" if len(self.panels) > 1 else ""
        values = panel_values(self.game, panel, place) | {"folio": folio}
        return self._stationery[panel.zoom].item(panel.title, place, values)

    def items(self) -> list[Item]:
        return [self._item(number, panel) for number, panel in enumerate(self.panels)]

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        finishing = "tape the panels side by side" if len(self.panels) > 1 else ""
        wanted = "the GM" if self.key == "screen" else "each player"
        game = self.game.file.title
        return bound(self.items(), pages, game, self.title, finishing=finishing, wanted=wanted)
