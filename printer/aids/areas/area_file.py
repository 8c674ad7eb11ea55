"""Works out the sizes of a game's areas, and packs their templates on to sheets."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printer.aids.areas.pieces import Measured, Piece, pieces_of
from printer.aids.decks.card_templates import art_bleed, card_template
from printer.core.problems import Place, field_place, option, refusal
from printer.core.units import CARDS, MM, Size, parse_square
from printer.game.formulas.figures import read_rule
from printer.game.game import Game
from printer.pipeline.aid import Aid, Pages, PdfAid, pdf_pages
from printer.pipeline.output_paths import output_path
from printer.pipeline.page_template import portrait_paper
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.work import Work
from printer.press.geometry.packing import Shape
from printer.render.items import Design, Item

if TYPE_CHECKING:
    from printer.press.pieces.tokens import TokenSheets

TITLE = "Area templates"
_MOST_SQUARES = 500


def area_plan(game: Game, work: Work[PrintRequest], square: float | None = None) -> dict[Path, Aid]:
    """The one file of a game's templates."""
    if not game.file.areas:
        raise refusal(game.source.place(), "the game has no areas", "list some under `areas:`")
    return {output_path(work.output, game, "area-templates"): AreaFile(game, work, square)}


def _scale(game: Game) -> tuple[Fraction, str]:
    """What a square stands for, as a number and its unit. With no `distance`, it is one square."""
    distance = game.file.fight.distance or "1 sq."
    found = re.fullmatch(r"\s*(\d+(?:\.\d+)?)\s*([^\d\s/,.].*)", distance)
    if not found or not Fraction(found[1]):
        fault = f"areas cannot be measured in {distance!r}"
        raise refusal(game.source.place("fight", "distance"), fault, "write it like `2 m`")
    return Fraction(found[1]), found[2]


class AreaFile(PdfAid):
    """A PDF of a game's templates, each with an outline to cut along."""

    def __init__(self, game: Game, work: Work[PrintRequest], square: float | None) -> None:
        self.game, self.work = game, work.for_cards(card=CARDS["poker"])
        self.square = square or parse_square(game.file.fight.square)
        self.step, self.unit = _scale(game)
        self.areas = [self._measured(number) for number in range(len(game.file.areas))]

    def _measured(self, number: int) -> Measured:
        """One area, with its formulas worked out and its sizes in squares."""
        area, scope = self.game.file.areas[number], self.game.scope(self.work.run)
        guesses = [area.origin == "reconstructed"]

        def worked_out(formula: str, *keys: str) -> tuple[Any, Place]:
            place = self.game.source.place("areas", number, *keys)
            value, is_guess = scope.evaluate(read_rule(keys[-1], formula, place))
            guesses.append(bool(is_guess))
            return value, place

        def squares(formula: str, *keys: str) -> float:
            value, place = worked_out(formula, *keys)
            most = _MOST_SQUARES * self.step
            if not isinstance(value, int | Fraction) or not 0 < value <= most:
                remedy = f"give a number above 0, up to {float(most):g}"
                raise refusal(place, f"{formula!r} is not a size", remedy)
            return float(value / self.step)

        length = squares(area.length, "length")
        marks: dict[float, list[str]] = {}
        for label, formula in area.marks.items():
            at = squares(formula, "marks", label)
            if at > length:
                place = self.game.source.place("areas", number, "marks", label)
                raise refusal(place, f"{label} is beyond the area's end", "raise its `length`")
            marks.setdefault(at, []).append(label)
        directions, place = worked_out(area.directions or "[]", "directions")
        if not isinstance(directions, list):
            raise refusal(place, "the directions are not a list", "write them like ['N', 'S']")
        width = squares(area.width, "width") if area.width else 0
        return Measured(area, length, width, marks, list(map(str, directions)), any(guesses))

    @cached_property
    def _paper(self) -> "TokenSheets":
        from printer.press.pieces.tokens import TokenSheets

        request = self.work.request
        return TokenSheets(portrait_paper(request), request.margin, art_bleed(request))

    def _item(self, number: int, piece: Piece) -> tuple[Item, Shape]:
        measured, place = self.areas[number], self.game.source.place("areas", number)
        size = Size(piece.width * self.square, piece.height * self.square)
        design = Design(
            name="the area templates",
            place=place,
            surface=f"a {size} template",
            remedy="shorten its words, use larger squares, or take it out of `areas`",
        )
        styled = card_template(self.game, "area.html", None, self.work, {}, design, size=size)
        values = {
            "area": measured.area.model_dump() | {"is_guess": measured.is_guess},
            "piece": asdict(piece),
            "square": self.square,
            "step": float(self.step),
            "unit": self.unit,
        }
        return styled.item(measured.area.name, place, values), Shape(size.width, size.height)

    @cached_property
    def _pieces(self) -> list[tuple[Item, Shape]]:
        room = self._paper.room
        across, down = room.width // self.square, room.height // self.square
        if across < 2:
            fault = f"two squares of {self.square / MM:.0f} mm do not fit the paper"
            remedy = f"use larger {option('paper')}, or a smaller {option('square')}"
            raise refusal(field_place("paper"), fault, remedy)
        return [
            self._item(number, piece)
            for number, measured in enumerate(self.areas)
            for piece in pieces_of(measured, across, down)
        ]

    def items(self) -> Iterator[Item]:
        return (item for item, _ in self._pieces)

    def press(self, pages: Pages) -> FinishedPdf:
        pieces = [(pdf_pages(pages[item])[0], shape) for item, shape in self._pieces]
        pdf, count = self._paper.pdf(pieces, TITLE, self.game.credit)
        finishing = "cut along the outlines"
        return FinishedPdf(pdf, TITLE, count, count, finishing=finishing, wanted="one, on card")
