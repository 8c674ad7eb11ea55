"""Files that are bound from several parts, such as a packet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from printer.aids.printout import Pressed
from printer.aids.stationery import LARGE_PRINT, Stationery, page_stationery, portrait
from printer.options import Options, measures
from printer.problems import Place, Problem
from printer.render.typeset import Item, Pages
from printer.rules.game import Game, no_game
from printer.units import Size

if TYPE_CHECKING:
    from printer.press.bind import Section


class Part(Protocol):
    def items(self) -> list[Item]: ...

    def sections(self, pages: Mapping[Item, Pages], footer: str) -> list["Section"]: ...


@dataclass(frozen=True)
class Document:
    """One laid-out item. `how` holds the fields of its `Section`."""

    item: Item
    how: dict[str, Any] = field(default_factory=dict)

    def items(self) -> list[Item]:
        return [self.item]

    def sections(self, pages: Mapping[Item, Pages], footer: str) -> list["Section"]:
        from printer.press.bind import Section

        return [Section(self.item.name, pages[self.item].pdf, **self.how)]


@dataclass(frozen=True)
class Bundle:
    title: str
    parts: Sequence[Part]
    options: Options
    # Whether it is padded for printing on both sides.
    duplex: bool = False
    tagged: bool = True
    footer: str = ""
    finishing: str = ""
    language: str = "en"
    warnings: tuple[Problem, ...] = ()

    def items(self) -> list[Item]:
        return [item for part in self.parts for item in part.items()]

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        from printer.press.bind import Binder, Binding
        from printer.press.overlay import Footer

        size = LARGE_PRINT if self.options.large_print else 7
        binding = Binding(
            self.title,
            (self.options.flip or "long") if self.duplex else "one",
            self.tagged,
            Footer(self.footer, measures(self.options).margin, size),
            self.language,
        )
        sections = [each for part in self.parts for each in part.sections(pages, self.footer)]
        binder = Binder(binding, sections)
        flip = binding.sides if self.duplex else None
        sheets = binder.pages // 2 if flip else binder.pages
        return Pressed(binder.finish(), self.title, binder.pages, sheets, flip, 0, self.finishing)


class Desk:
    """The stationery of one run, kept so that a part which repeats is laid out once."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.plain = no_game()
        self._kept: dict[tuple[Any, ...], Stationery] = {}

    def stationery(
        self,
        game: Game,
        template: str,
        name: str,
        place: Place,
        page: Size | None = None,
        **more: Any,
    ) -> Stationery:
        more = {"tagged": True, "large": self.options.large_print, "one_page": False} | more
        key = game, template, name, place, page, *sorted(more.items())
        if key not in self._kept:
            self._kept[key] = page_stationery(
                game,
                template,
                page or portrait(self.options),
                self.options,
                place=place,
                name=name,
                remedy="shorten the text, or choose larger --paper",
                **more,
            )
        return self._kept[key]
