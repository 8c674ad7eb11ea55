"""The first page of a build: what to print, on what, and for whom."""

from collections.abc import Mapping
from pathlib import Path

from printer.aids.printout import Pressed, bound
from printer.aids.stationery import page_stationery, portrait
from printer.options import Options, measures
from printer.problems import Problem
from printer.render.typeset import Item, Pages
from printer.rules.game import Game


class PrintList:
    warnings: tuple[Problem, ...] = ()

    def __init__(self, game: Game, files: Mapping[Path, Pressed], options: Options) -> None:
        self.game = game
        place = game.source.place()
        stationery = page_stationery(
            game,
            "print-list.html",
            portrait(options),
            options,
            place=place,
            name="the print list",
            remedy="choose larger --paper",
            one_page=False,
        )
        rows = [
            {key: value for key, value in vars(each).items() if key != "pdf"} | {"file": path.name}
            for path, each in files.items()
        ]
        values = {"files": rows, "paper": str(measures(options).paper)}
        self._item = stationery.item("What to print", place, values)

    def items(self) -> list[Item]:
        return [self._item]

    def press(self, pages: Mapping[Item, Pages]) -> Pressed:
        return bound(self.items(), pages, self.game.file.title, self._item.name)
