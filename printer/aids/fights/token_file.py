"""Makes counters, standees and the markers for a game's conditions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from printer.aids.decks.card_templates import art_bleed, card_template
from printer.aids.fights.request import USUAL_MARKERS
from printer.aids.fights.tokens import Token
from printer.core.problems import Place, option, refusal
from printer.core.units import CARDS, MM, Size, parse_square
from printer.game.game import Game
from printer.game.labels.labelled import icon_of
from printer.pipeline.aid import Pages, PdfAid, pdf_pages
from printer.pipeline.page_template import portrait_paper
from printer.pipeline.request import PrintRequest
from printer.pipeline.result import FinishedPdf
from printer.pipeline.styled_template import StyledTemplate, icon_folders
from printer.pipeline.work import Work
from printer.press.geometry.packing import Shape
from printer.render.items import Design, Item

if TYPE_CHECKING:
    from printer.press.pieces.tokens import TokenSheets

# Anything smaller cannot be picked up, or hold its number.
_LEAST_WIDTH, _MARKER = 12 * MM, 18 * MM
_MOST_BASE = 20 * MM


def _short_name(name: str, letters: int, *, is_person: bool) -> str:
    """A name cut to so many letters. A person keeps the first names, and a creature the last."""
    words = name.split()
    while len(" ".join(words)) > letters and len(words) > 1:
        # A short first word is a title, such as Dr.
        words = words[:-1] if is_person and len(words[0]) > 3 else words[1:]
    short = " ".join(words)
    if short != name:
        short = short[:1].upper() + short[1:]
    return short if len(short) <= letters else short[: letters - 1] + "…"


class TokenFile(PdfAid):
    """A PDF of tokens, packed on sheets with the game's markers."""

    def __init__(
        self,
        title: str,
        game: Game,
        tokens: Sequence[Token],
        work: Work[PrintRequest],
        *,
        standees: bool = False,
        square: float | None = None,
        markers: int = USUAL_MARKERS,
    ) -> None:
        self.title, self.game, self.tokens = title, game, tokens
        self.work = work.for_cards(card=CARDS["poker"])
        self.standees, self.markers = standees, markers
        self.square = square or parse_square(game.file.fight.square)
        self.sheets = [token.sheet for token in tokens if token.sheet]
        self._templates: dict[tuple[str, Shape], StyledTemplate] = {}

    @cached_property
    def _paper(self) -> "TokenSheets":
        from printer.press.pieces.tokens import TokenSheets

        work = self.work
        return TokenSheets(
            portrait_paper(work.request), work.request.margin, art_bleed(work.request)
        )

    def has_room_for(self, token: Token) -> bool:
        """Whether a counter fits the paper."""
        return self.square * token.squares <= self._paper.room.width

    def _piece(
        self, template: str, shape: Shape, name: str, place: Place, values: dict[str, Any]
    ) -> tuple[Item, Shape]:
        room = self._paper.room
        if shape.width > room.width or shape.height > room.height:
            fault = f"{name} is {shape.width / MM:.0f} mm wide, and does not fit the paper"
            raise refusal(
                place, fault, f"use larger {option('paper')}, or a smaller {option('size')}"
            )
        if (template, shape) not in self._templates:
            size = Size(shape.width, shape.height)
            design = Design(
                name="the tokens",
                place=place,
                surface=f"a {size} token",
                remedy=f"give a larger {option('size')}",
            )
            pictures = (token.picture.folder for token in self.tokens if token.picture)
            others = icon_folders(self.game, (sheet.game for sheet in self.sheets))
            own = tuple(dict.fromkeys([*pictures, *others]))
            self._templates[template, shape] = card_template(
                self.game, template, None, self.work, {}, design, size=size, own=own
            )
        return self._templates[template, shape].item(name, place, values), shape

    def _figure(self, token: Token) -> tuple[Item, Shape]:
        width, sheet = max(_LEAST_WIDTH, self.square * token.squares), token.sheet
        is_person = token.is_player or bool(
            sheet and (sheet.kind.is_npc or sheet.figures.get("player"))
        )
        letters = int(min(width / MM, 18 + width / MM / 4) * (0.68 if self.standees else 0.55))
        emblem = self.game.theme.emblem if self.game.theme else None
        values = {
            "name": _short_name(token.name, letters, is_person=is_person),
            "number": token.number,
            "is_player": token.is_player,
            "picture": token.picture and token.picture.url,
            "icon": icon_of(sheet) if sheet else token.icon or emblem or "monster-skull",
        }
        if not self.standees:
            return self._piece(
                "counter.html", Shape(width, width, True), token.name, token.place, values
            )
        base = min(width / 2, _MOST_BASE)
        tall = min(
            width * (1.5 if token.squares <= 1 else 1.1), self._paper.room.height / 2 - base - 0.01
        )
        shape = Shape(width, 2 * (base + tall))
        return self._piece("figure.html", shape, token.name, token.place, values | {"base": base})

    @cached_property
    def _pieces(self) -> list[tuple[Item, Shape]]:
        place, shape = self.game.source.place("fight", "conditions"), Shape(_MARKER, _MARKER, True)
        markers = []
        if self.markers:
            for name, icon in self.game.file.fight.conditions_or_usual.items():
                marker = self._piece(
                    "marker.html", shape, name, place, {"name": name, "icon": icon}
                )
                markers += [marker] * self.markers
        return [*map(self._figure, self.tokens), *markers]

    def items(self) -> Iterator[Item]:
        return iter(dict.fromkeys(item for item, _ in self._pieces))

    def press(self, pages: Pages) -> FinishedPdf:
        pieces = [(pdf_pages(pages[item])[0], shape) for item, shape in self._pieces]
        pdf, count = self._paper.pdf(pieces, self.title, self.game.credit)
        folding = ", fold each figure at its top, and bend its two feet outwards"
        finishing = "cut along the outlines" + (folding if self.standees else "")
        return FinishedPdf(
            pdf,
            self.title,
            count,
            count,
            finishing=finishing,
            wanted="one, on card",
            wants_card=True,
        )
