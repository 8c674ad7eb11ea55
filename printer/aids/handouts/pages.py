"""Makes a handout's pages: whole ones, or halves and quarters that share a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from markupsafe import Markup

from printer.aids.decks.card_templates import art_bleed
from printer.aids.decks.faces import Faces
from printer.aids.handouts.handout import Block, Handout, Prose, PulledCard
from printer.aids.handouts.prose import ProseWriter
from printer.aids.sheets.sheet_file import block_template, portrait_folders, sheet_values
from printer.core.problems import option, refusal
from printer.core.units import Size
from printer.files.names import match_key
from printer.files.note_tree.nodes import HEADINGS, Node
from printer.game.game import Game, GameSheet
from printer.game.labels.summary import summary_of
from printer.game.sheets.sheet import Sheet
from printer.pipeline.aid import Pages, pdf_pages
from printer.pipeline.bundle import Bundle
from printer.pipeline.page_template import PageSetup, TemplateCache, portrait_paper
from printer.pipeline.screen_readers import item_words, words_if_untagged
from printer.pipeline.styled_template import icon_folders
from printer.press.documents.section import Section
from printer.render.items import Item

_ROWS = {"half": 1, "quarter": 2}
# The styles that do not print a title.
_LETTERS = ("letter", "aged")


class HandoutPart:
    """One copy of a handout. Without `copies`, a small one of one page fills its sheet."""

    def __init__(
        self,
        templates: TemplateCache,
        handout: Handout,
        *,
        gm: bool = False,
        style: str | None = None,
        size: str | None = None,
        copies: int | None = None,
    ) -> None:
        self.templates, self.handout, self.gm, self.copies = templates, handout, gm, copies
        self.style = style or handout.front.style
        self.size = size or handout.front.size
        self._cards: list[Item] = []
        self._prose = ProseWriter()

    @property
    def title(self) -> str:
        """Its name inside the PDF. For the players, that says no more than the page does."""
        if self.gm:
            return self.handout.title
        if self.style in _LETTERS:
            return self.handout.heading or "Letter"
        return self.handout.front.title or self.handout.heading or "Handout"

    @cached_property
    def _repeated_title(self) -> Node | None:
        """The first heading, if it says only what the style has already printed above it."""
        above = set()
        if self.handout.front.title and self.style not in _LETTERS:
            above.add(match_key(self.handout.front.title))
        if self.style == "wanted":
            above.add("wanted")
        for block in self.handout.blocks_for(gm=self.gm):
            if not isinstance(block.content, Prose) or (block.gm and not block.is_paired):
                continue
            for node in block.content.nodes:
                if node.tag in HEADINGS:
                    is_same = match_key(node.words(gm=True)) in above
                    return node if is_same and not node.find("img", "#footnote") else None
        return None

    @property
    def shares_sheet(self) -> bool:
        """Whether it is a half or a quarter page, which is cut from its sheet."""
        return self.size in _ROWS

    @property
    def _page(self) -> Size:
        paper = portrait_paper(self.templates.work.request)
        if self.size == "half":
            return Size(paper.height / 2, paper.width)
        return Size(paper.width / 2, paper.height / 2) if self.shares_sheet else paper

    def _block(self, block: Block) -> dict[str, Any]:
        """What the template is given of a block."""
        match block.content:
            case None:
                return {"kind": "column" if block.ends_column else "break"}
            case Prose(nodes):
                pieces, wide = self._prose.pieces(
                    nodes, without=self._repeated_title, marks_secrets=block.is_paired
                )
                html = Markup().join(pieces)
                return {"kind": "prose", "html": html, "pieces": pieces, "wide": wide}
            case Sheet() as sheet:
                return self._stat_block(sheet)
            case PulledCard(game, deck, card):
                self._cards.append(Faces(game, deck, self.templates.work).front(card))
                name = f"{deck.file.title}: {card.values.get('name', card.number)}"
                return {"kind": "card", "number": len(self._cards) - 1, "name": name}
            case table:
                return {"kind": "table", "table": table.as_data(for_gm=self.gm)}

    def _stat_block(self, sheet: GameSheet) -> dict[str, Any]:
        # Another game's block would read this one's tables.
        is_ours = self.handout.game and self.handout.game.folder == sheet.game.folder
        is_plain = not is_ours or self.templates.work.request.large_print
        own = block_template(sheet.kind)
        values = sheet_values(sheet, for_gm=self.gm) | {"summary": None}
        if own and (sheet.kind.is_npc or not is_plain):
            template = own
        elif sheet.kind.file.packet.figures and not is_plain:
            template, values["summary"] = "summary-block.html", summary_of(sheet)
        else:
            template = "plain-block.html"
        profile = values["profile"]
        return {"kind": "stat block", "template": template, "profile": profile, "values": values}

    def _columns(self, shown: list[Block]) -> int:
        if self.templates.work.request.large_print:
            return 1
        if self.handout.front.columns:
            return self.handout.front.columns
        is_cutting = self.style == "newspaper" and self.size == "full"
        return 2 if is_cutting or any(block.asks_for_columns for block in shown) else 1

    def _setup(self, shown: list[Block], columns: int) -> PageSetup:
        handout = self.handout
        sheets = [block.content for block in shown if isinstance(block.content, Sheet)]
        picture_folders = sorted({str(picture.folder) for picture in handout.pictures})
        is_roomy = columns == 1 and self.style in ("plain", "letter", "report")
        return PageSetup(
            "the handout",
            handout.place,
            page=self._page,
            folders=(*picture_folders, *portrait_folders(*sheets)),
            icons=icon_folders(handout.game, [block.game for block in shown if block.game]),
            tagged=not self.shares_sheet,
            large=self.templates.work.request.large_print,
            scale={"half": 0.92, "quarter": 0.84}.get(self.size, 1),
            language=handout.front.language,
            choices=(("style", self.style), ("roomy", is_roomy)),
        )

    def _credit(self, games: list[Game]) -> str:
        """The credits of the games that it shows. Large print has no room for a whole notice."""
        credits = set()
        for game in games:
            has_notice = game.file.notice and not self.templates.work.request.large_print
            credits.add(str(game.file.notice) if has_notice else game.credit)
        return " ".join(sorted(credits)).strip()

    @cached_property
    def _item(self) -> Item:
        handout, card = self.handout, self.templates.work.request.card
        shown = handout.blocks_for(gm=self.gm)
        if not any(block.content for block in shown):
            raise refusal(handout.place, "all of the handout is for the GM", f"add {option('gm')}")
        game, columns = handout.game or self.templates.plain, self._columns(shown)
        styled = self.templates.get(game, "handout.html", self._setup(shown, columns))
        blocks = [self._block(block) | {"gm": block.gm and not block.is_paired} for block in shown]
        values = {
            "title": self.title,
            "style": self.style,
            "front": handout.front.model_dump(by_alias=True),
            "blocks": blocks,
            "symbols": self._prose.symbols,
            "card": {"width": card.width, "height": card.height},
            "credit": self._credit([game, *(block.game for block in shown if block.game)]),
            "gm": self.gm,
            "columns": columns,
        }
        return replace(styled.item(self.title, handout.place, values), locate=handout.place_of)

    def items(self) -> list[Item]:
        """What is to be laid out: its text, and the cards that it brings in."""
        return [self._item, *self._cards]

    def _pdf(self, pages: Pages) -> bytes:
        from printer.press.pdf.overlay import Inset, with_insets

        work, insets = self.templates.work, []
        for room in pages[self._item].insets:
            face = pages[self._cards[int(room.name)]]
            front, width = pdf_pages(face)[0], work.request.card.width
            insets.append(Inset(room.page, room.rect, front, width, art_bleed(work.request)))
        return with_insets(pages[self._item].pdf, insets)

    def sections(self, pages: Pages, footer: str) -> list[Section]:
        """Its finished pages, as many times as it has copies."""
        from printer.press.documents.n_up import n_up_pdf
        from printer.press.pdf.pages import PdfPage

        pdf, title = self._pdf(pages), self.title
        if not self.shares_sheet:
            first = Section(title, pdf, fresh=True, language=self.handout.front.language)
            first = replace(first, description=words_if_untagged(self._item))
            return [first, *[replace(first, title="")] * ((self.copies or 1) - 1)]
        rows, small_pages = _ROWS[self.size], [PdfPage(pdf, i) for i in pages[self._item].indices]
        small_pages *= self.copies or max(1, 2 * rows // len(small_pages))
        sheets = n_up_pdf(small_pages, self._page, rows, self.templates.work.request.margin, title)
        description = f"To cut apart: {item_words(self._item)}"
        return [Section(title, sheets, one_sided=True, description=description)]


def handout_bundle(parts: Sequence[HandoutPart]) -> Bundle:
    """One file of handouts, which are all the players' copies or all the GM's."""
    first = parts[0]
    return Bundle(
        first.title,
        parts,
        first.templates.work,
        finishing="cut along the marks" if any(part.shares_sheet for part in parts) else "",
        language=first.handout.front.language,
        audience="gm" if all(part.gm for part in parts) else "players",
    )
