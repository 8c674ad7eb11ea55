"""Keeps a heading on the page of what follows it, since the engine has no `break-after: avoid`."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from printer.render.engines.pluto.document import Document
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import as_text

_IN_TABLES = ("tr", "td", "th")


def _following(node: LexborNode) -> Iterator[LexborNode]:
    sibling = node.next
    while sibling:
        if sibling.is_element_node and "data-marker" not in sibling.attrs:
            yield sibling
        sibling = sibling.next


def _first_words(node: LexborNode) -> LexborNode | None:
    """A table's head does not count, since it is no use without a row."""
    for child in node.iter(include_text=True):
        if child.is_text_node and (child.text_content or "").strip():
            return child
        if child.tag in ("td", "img", "svg") and not child.text().strip():
            return child.first_child if child.tag == "td" else child
        if child.is_element_node and child.tag != "thead" and (words := _first_words(child)):
            return words
    return None


class KeepTogether:
    def __init__(self, document: Document) -> None:
        self._document = document
        tree = document.tree
        pairs = [
            (node, node, next(_following(node), None))
            for node, value in document.styles.values(tree, "break-after")
            if as_text(value).startswith("avoid") and node.tag not in _IN_TABLES
        ]
        for head in tree.css("thead"):
            if head.parent and (cell := head.css_first("th, td")):
                pairs.append((head.parent, cell, next(_following(head), None)))
        # What to move, the marker at its start, and the marker in what must stay with it.
        self._pairs = [
            (block, document.mark_start(start, "point"), document.mark_before(words, "point"))
            for block, start, after in pairs
            if after and (words := _first_words(after))
        ]
        self._spacers: dict[int, tuple[LexborNode, float]] = {}

    def mend(self, places: Places) -> bool:
        """Whether anything was stranded.

        It gets an unbreakable spacer, just taller than the room that proved too little, whose
        margin takes its height back. So it moves on only if it is that low on a page again.
        """
        moved = False
        for block, start, following in self._pairs:
            here, there = places.first(start), places.first(following)
            if not here or not there or there.page <= here.page:
                continue
            room = here.top - places.area[1]
            if room > 0.9 * (places.area[3] - places.area[1]):
                continue
            if start not in self._spacers:
                block.insert_before(self._document.element("div"), move=True)
                assert block.prev
                self._spacers[start] = block.prev, 0
            spacer, height = self._spacers[start]
            # The marker is in the heading's text, below any margin and padding that it has.
            height = max(height, room) + 16
            self._spacers[start] = spacer, height
            style = f"break-inside: avoid; height: {height}pt; margin: 0 0 -{height}pt"
            spacer.attrs["style"] = style
            moved = True
        return moved
