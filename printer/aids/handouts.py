"""Handouts: whole pages, or halves and quarters ganged on a sheet."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from printer.aids.bundle import Desk
from printer.aids.faces import Faces, art_bleed
from printer.aids.labelled import profile
from printer.aids.printout import leaves_of
from printer.aids.stationery import portrait
from printer.options import measures
from printer.problems import refusal
from printer.render.typeset import Item, Pages
from printer.rules.handout import Block, Handout, Inset, Prose, markdown
from printer.rules.sheet import Sheet
from printer.units import Size

if TYPE_CHECKING:
    from printer.press.bind import Section

_ROWS = {"half": 1, "quarter": 2}


class HandoutPart:
    """Without `copies`, a ganged handout of one page fills its sheet."""

    def __init__(
        self,
        desk: Desk,
        handout: Handout,
        *,
        gm: bool = False,
        style: str | None = None,
        size: str | None = None,
        copies: int | None = None,
    ) -> None:
        self.desk, self.handout, self.gm, self.copies = desk, handout, gm, copies
        self.style = style or handout.front.style
        self.size = size or handout.front.size
        self._cards: list[Item] = []

    @property
    def ganged(self) -> bool:
        return self.size in _ROWS

    @property
    def _page(self) -> Size:
        paper = portrait(self.desk.options)
        if self.size == "half":
            return Size(paper.height / 2, paper.width)
        return Size(paper.width / 2, paper.height / 2) if self.ganged else paper

    def _block(self, block: Block) -> dict[str, Any]:
        content = block.content
        if content is None:
            return {"kind": "break"}
        if isinstance(content, Prose):
            parser = markdown()
            return {
                "kind": "prose",
                "html": Markup(parser.renderer.render(content.tokens, parser.options, {})),
            }
        if isinstance(content, Sheet):
            return {"kind": "stat block", "profile": profile(content)}
        if isinstance(content, Inset):
            self._cards.append(
                Faces(content.game, content.deck, self.desk.options).front(content.card)
            )
            name = (
                f"{content.deck.file.title}: {content.card.values.get('name', content.card.number)}"
            )
            return {"kind": "card", "number": len(self._cards) - 1, "name": name}
        return {"kind": "table", "table": content.as_data()}

    @cached_property
    def _item(self) -> Item:
        handout, options = self.handout, self.desk.options
        shown = [block for block in handout.blocks if self.gm or not block.gm]
        if not any(block.content for block in shown):
            raise refusal(handout.place, "all of the handout is for the GM", "add --gm")
        stationery = self.desk.stationery(
            handout.game or self.desk.plain,
            "handout.html",
            "the handout",
            handout.place,
            self._page,
            folders=tuple({str(picture.folder) for picture in handout.pictures}),
            tagged=not self.ganged,
            scale={"half": 0.92, "quarter": 0.84}.get(self.size, 1),
            language=handout.front.language,
        )
        card = measures(options).card
        credits = {block.game.credit for block in shown if block.game}
        values = {
            "title": handout.title,
            "style": self.style,
            "front": handout.front.model_dump(by_alias=True),
            "blocks": [self._block(block) | {"gm": block.gm} for block in shown],
            "card": {"width": card.width, "height": card.height},
            "credit": " ".join(
                sorted(credits | {(handout.game or self.desk.plain).credit})
            ).strip(),
            "gm": self.gm,
        }
        return stationery.item(handout.title, handout.place, values)

    def items(self) -> list[Item]:
        return [self._item, *self._cards]

    def _pdf(self, pages: Mapping[Item, Pages]) -> bytes:
        from printer.press.overlay import Inset, with_insets

        options, insets = self.desk.options, []
        for room in pages[self._item].insets:
            face = pages[self._cards[int(room.name)]]
            leaf, width = leaves_of(face)[0], measures(options).card.width
            insets.append(Inset(room.page, room.rect, leaf, width, art_bleed(options)))
        return with_insets(pages[self._item].pdf, insets)

    def sections(self, pages: Mapping[Item, Pages], footer: str) -> list["Section"]:
        from printer.press.bind import Section
        from printer.press.gang import ganged
        from printer.press.leaves import Leaf

        pdf, title = self._pdf(pages), self.handout.title
        if not self.ganged:
            first = Section(title, pdf, fresh=True, language=self.handout.front.language)
            again = Section("", pdf, fresh=True, language=first.language)
            return [first, *[again] * ((self.copies or 1) - 1)]
        rows, leaves = _ROWS[self.size], [Leaf(pdf, i) for i in pages[self._item].indices]
        leaves *= self.copies or max(1, 2 * rows // len(leaves))
        sheets = ganged(leaves, self._page, rows, measures(self.desk.options).margin, title)
        return [Section(title, sheets, one_sided=True, description=f"{title}, to cut apart")]
