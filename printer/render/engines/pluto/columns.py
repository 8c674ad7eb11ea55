"""Sets text in columns, where the engine would slice through them at the foot of a page.

Each block is rebuilt as floats, which do break properly. A short block is kept on one page, in
reading order. A long one has its children dealt in turn to the shortest column, so that
neighbours stay on the same page.
"""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from selectolax.lexbor import LexborNode

from printer.render.engines.pluto.document import Document, add_style, pdf_of
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import as_text

# The tallest page that a PDF may have, so that few breaks disturb the measuring.
_TALL = 14400
# A table is cut in parts if it is this much taller than a column need be, and has enough rows.
_LOPSIDED, _LEAST_ROWS = 1.2, 6
# A block that takes no more of a page than this is not worth breaking.
_SHORT = 0.2


@dataclass
class _Block:
    node: LexborNode
    count: int
    gap: str
    children: list[LexborNode]
    # The marker that follows it.
    end: int


class Columns:
    def __init__(self, document: Document) -> None:
        self._document = document
        tree, styles = document.tree, document.styles
        self._blocks: list[_Block] = []
        # For each long block: the marker at the end of its first column, and the others' children.
        self._ends: list[tuple[LexborNode, int, list[tuple[LexborNode, int]]]] = []
        # A card has no page to break at, so the engine's own columns serve.
        if document.job.settings.bleed:
            return
        if not (found := [*styles.values(tree, "columns"), *styles.values(tree, "column-count")]):
            return
        gaps = {node.mem_id: as_text(value) for node, value in styles.values(tree, "column-gap")}
        for node, value in found:
            count = next((token.int_value for token in value if token.type == "number"), 1)
            children = [child for child in node.iter() if child.is_element_node]
            if count and count > 1 and children and not node.text(deep=False).strip():
                end, marker = document.marker("gap")
                node.insert_after(marker, move=True)
                self._blocks.append(
                    _Block(node, count, gaps.get(node.mem_id, "1em"), children, end)
                )

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def rebuild(self, places: Places, page_width: float) -> None:
        blocks = self._blocks
        floats = [self._floats(block) for block in blocks]
        edges = []
        for block, (first, *_) in zip(blocks, floats, strict=True):
            edges.append([self._document.mark_end(first)])
            for child in block.children:
                first.insert_child(child, move=True)
                edges[-1].append(self._document.mark_end(first))
        tall = f"@page {{ size: {page_width}pt {_TALL}pt !important }}"
        measured = self._document.places(pdf_of(self._document.lay_out(tall)))
        page = measured.area[3] - measured.area[1]
        for block, columns, markers in zip(blocks, floats, edges, strict=True):
            spots = (measured.first(marker) for marker in markers)
            depths = [spot.page * page - spot.top if spot else 0 for spot in spots]
            for marker in [each for each in columns[0].iter() if "data-marker" in each.attrs]:
                marker.decompose()
            heights, end = [max(0, b - a) for a, b in pairwise(depths)], places.first(block.end)
            is_short = sum(heights) / block.count < _SHORT * (places.area[3] - places.area[1])
            if is_short or (end and end.page == 0):
                add_style(block.node, "break-inside: avoid")
                _fill_in_order(block, heights, columns)
            else:
                _deal(block, heights, columns)
                others = [child for column in columns[1:] for child in column.iter()]
                starts = [(child, self._document.mark_start(child, "point")) for child in others]
                number, marker = self._document.marker("gap")
                columns[0].insert_child(marker, move=True)
                self._ends.append((marker, number, starts))

    def mend(self, places: Places) -> bool:
        """Whether anything stood alone beside an empty first column. It is moved there."""
        moved = False
        for marker, number, starts in self._ends:
            if (
                starts
                and (end := places.first(number))
                and (last := places.first(starts[-1][1]))
                and last.page > end.page
            ):
                marker.insert_before(starts.pop()[0], move=True)
                moved = True
        return moved

    def _floats(self, block: _Block) -> list[LexborNode]:
        add_style(block.node, "columns: auto")
        floats = []
        for n in range(block.count):
            # The engine's calc() takes no percentages, so the gaps are shared out as padding.
            left, right = (
                f"calc({block.gap} * {share / block.count})" for share in (n, block.count - 1 - n)
            )
            style = f"float: left; box-sizing: border-box; width: {99.999 / block.count}%"
            style += f"; min-height: 1px; padding: 0 {right} 0 {left}"
            floats.append(self._document.element("div", style=style))
        for node in (*floats, self._document.element("div", style="clear: both")):
            block.node.insert_child(node, move=True)
        return floats


def _fill_in_order(block: _Block, heights: list[float], columns: list[LexborNode]) -> None:
    def column_of_each(tallest: float) -> list[int]:
        found, column, filled = [], 0, 0.0
        for height in heights:
            if filled and filled + height > tallest:
                column, filled = column + 1, 0
            found.append(column)
            filled += height
        return found

    # The least height, in points, at which they all fit.
    least = bisect_left(
        range(int(sum(heights)) + 2), True, key=lambda h: column_of_each(h)[-1] < block.count
    )
    for child, column in zip(block.children, column_of_each(least), strict=True):
        columns[column].insert_child(child, move=True)


def _deal(block: _Block, heights: list[float], columns: list[LexborNode]) -> None:
    even, filled = sum(heights) / block.count, [0.0] * block.count
    for child, height in zip(block.children, heights, strict=True):
        shortest = sorted(range(block.count), key=filled.__getitem__)
        left, right = sorted(shortest[:2])
        # The share of it that would level those two.
        share = (height + filled[right] - filled[left]) / (2 * height or 1)
        if min(filled) + height > _LOPSIDED * even and (rest := _cut_table(child, share)):
            dealt = [(left, child, height * share), (right, rest, height * (1 - share))]
        else:
            dealt = [(shortest[0], child, height)]
        for column, node, part in dealt:
            columns[column].insert_child(node, move=True)
            filled[column] += part


def _cut_table(child: LexborNode, share: float) -> LexborNode | None:
    """Leaves it the heading and a share of its table's rows, and gives the rest with the notes."""
    rows = child.css("table > tbody > tr")
    cut = round(len(rows) * share)
    if len(child.css("table")) != 1 or min(cut, len(rows) - cut) < _LEAST_ROWS:
        return None
    rest = child.clone()
    for row in (*rows[cut:], *rest.css("table > tbody > tr")[:cut]):
        row.decompose()
    for holder, way in ((child, "next"), (rest, "prev")):
        table = holder.css("table")[0]
        while table.mem_id != holder.mem_id and (beside := getattr(table, way)):
            beside.decompose()
    return rest
