"""Sets text in columns, where the engine would slice through them at the foot of a page.

Each block is rebuilt as floats, which do break properly. A short block is kept on one page, in
reading order. A long one has its children dealt in turn to the shortest column, so that
neighbours stay on the same page, unless `data-in-order` says that it is running text.
A table that needs several columns is left to `long_table.py`.
"""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from selectolax.lexbor import LexborNode

from printer.render.engines.pluto.document import Document, add_style, pdf_of
from printer.render.engines.pluto.long_table import LongTable, level_columns
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import as_text

# The tallest page that a PDF may have, so that few breaks disturb the measuring.
_TALL = 14400
# A table is cut if it is taller than this much of a page, or this much of an even column.
_LONG, _LOPSIDED = 0.6, 1.2
# A block that takes no more of a page than this is not worth breaking.
_SHORT = 0.2
# Points to spare at the foot of a column, since margins are measured only roughly.
_SLACK = 8


@dataclass
class _Block:
    node: LexborNode
    count: int
    gap: str
    children: list[LexborNode]
    # The marker that follows it.
    end: int
    # The marker before it, if it is running text, which must be read down one column first.
    start: int | None = None


class Columns:
    def __init__(self, document: Document) -> None:
        self._document = document
        tree, styles = document.tree, document.styles
        self._blocks: list[_Block] = []
        self._long_tables: list[LongTable] = []
        # For each long run: the marker that ends its first column, and the others' children.
        self._ends: list[tuple[LexborNode, int, list[tuple[LexborNode, int]]]] = []
        # A card has no page to break at, so the engine's own columns serve.
        if document.job.settings.bleed:
            return
        gaps = {node.mem_id: as_text(value) for node, value in styles.values(tree, "column-gap")}
        for node, value in (*styles.values(tree, "columns"), *styles.values(tree, "column-count")):
            count = next((token.int_value for token in value if token.type == "number"), 1)
            children = [child for child in node.iter() if child.is_element_node]
            if count and count > 1 and children and not node.text(deep=False).strip():
                end, marker = document.marker("gap")
                node.insert_after(marker, move=True)
                start = document.mark_start(node) if "data-in-order" in node.attrs else None
                self._blocks.append(
                    _Block(node, count, gaps.get(node.mem_id, "1em"), children, end, start)
                )

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def rebuild(self, places: Places, page_width: float) -> None:
        """Measures each block as a single column, and then shares its children out."""
        document, page = self._document, places.area[3] - places.area[1]
        breaks = document.styles.values(document.tree, "break-inside")
        whole = {node.mem_id for node, value in breaks if as_text(value).startswith("avoid")}
        measuring, tables = [], {}
        for block in self._blocks:
            add_style(block.node, "columns: auto")
            band, (first, *_) = self._band(block, block.node)
            edges = [document.mark_end(first)]
            for child in block.children:
                first.insert_child(child, move=True)
                edges.append(document.mark_end(first))
                if child.mem_id not in whole and len(child.css("table")) == 1:
                    tables[child.mem_id] = LongTable(document, child, partial(self._band, block))
            measuring.append((band, edges))
        tall = f"@page {{ size: {page_width}pt {_TALL}pt !important }} td {{ position: relative }}"
        measured = document.places(pdf_of(document.lay_out(tall)))
        for block, (band, edges) in zip(self._blocks, measuring, strict=True):
            heights = [max(0, b - a) for a, b in pairwise(map(measured.depth, edges))]
            if block.start is not None:
                spot = places.first(block.start)
                self._set_in_order(
                    block, heights, spot.top - places.area[1] if spot else page, page
                )
                band.decompose()
                continue
            run: list[tuple[LexborNode, float]] = []
            end = places.first(block.end)
            on_one_page = bool(end and end.page == 0)
            for child, height in zip(block.children, heights, strict=True):
                is_long = height > _LONG * page or height > _LOPSIDED * sum(heights) / block.count
                if is_long and (table := tables.get(child.mem_id)) and table.can_be_cut:
                    self._set(block, run, page, on_one_page)
                    table.start(block.node, measured, height, block.count, page)
                    self._long_tables.append(table)
                    run = []
                else:
                    run.append((child, height))
            self._set(block, run, page, on_one_page)
            band.decompose()

    def mend(self, places: Places) -> bool:
        """Whether anything had to be moved, now that it is known where the pages break."""
        moved = [table.mend(places) for table in self._long_tables]
        for marker, number, starts in self._ends:
            end, last = places.first(number), starts and places.first(starts[-1][1])
            # It stood alone beside an empty first column.
            if end and last and last.page > end.page:
                marker.insert_before(starts.pop()[0], move=True)
                moved.append(True)
        return any(moved)

    def _band(self, block: _Block, holder: LexborNode) -> tuple[LexborNode, list[LexborNode]]:
        """Adds a row of empty columns to the end of the holder."""
        band, columns = self._document.element("div"), []
        holder.insert_child(band, move=True)
        for n in range(block.count):
            # The engine's calc() takes no percentages, so the gaps are shared out as padding.
            left, right = (
                f"calc({block.gap} * {k / block.count})" for k in (n, block.count - 1 - n)
            )
            style = f"float: left; box-sizing: border-box; width: {99.999 / block.count}%"
            style += f"; min-height: 1px; padding: 0 {right} 0 {left}"
            columns.append(self._document.element("div", style=style))
        for node in (*columns, self._document.element("div", style="clear: both")):
            band.insert_child(node, move=True)
        return band, columns

    def _set_in_order(self, block: _Block, heights: list[float], room: float, page: float) -> None:
        """Fills a page's columns one after another. `room` is what is left of the first page."""
        children = block.children
        while children:
            places, column, filled = [], 0, 0.0
            for height in heights:
                if filled and filled + height > room - _SLACK:
                    column, filled = column + 1, 0
                if column == block.count:
                    break
                places.append(column)
                filled += height
            band, columns = self._band(block, block.node)
            if children is not block.children:
                add_style(band, "break-before: page")
            if len(places) == len(children):
                places = list(level_columns(heights, block.count))
            for child, place in zip(children, places, strict=False):
                columns[place].insert_child(child, move=True)
            children, heights, room = children[len(places) :], heights[len(places) :], page

    def _set(
        self, block: _Block, run: list[tuple[LexborNode, float]], page: float, on_one_page: bool
    ) -> None:
        if not run:
            return
        band, columns = self._band(block, block.node)
        heights = [height for _, height in run]
        if on_one_page or sum(heights) / block.count < _SHORT * page:
            add_style(band, "break-inside: avoid")
            for (child, _), column in zip(run, level_columns(heights, block.count), strict=True):
                columns[column].insert_child(child, move=True)
            return
        filled, starts = [0.0] * block.count, []
        for child, height in run:
            columns[column := filled.index(min(filled))].insert_child(child, move=True)
            filled[column] += height
            if column:
                starts.append((child, self._document.mark_start(child, "point")))
        number, marker = self._document.marker("gap")
        columns[0].insert_child(marker, move=True)
        self._ends.append((marker, number, starts))
