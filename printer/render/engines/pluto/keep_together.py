"""Keeps a heading on the page of what follows it, since the engine has no `break-after: avoid`."""

from selectolax.lexbor import LexborNode

from printer.render.engines.pluto.document import Document
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import as_text

_IN_TABLES = ("tr", "td", "th")


def _following(node: LexborNode) -> LexborNode | None:
    sibling = node.next
    while sibling and (not sibling.is_element_node or "data-marker" in sibling.attrs):
        sibling = sibling.next
    return sibling


def _first_words(node: LexborNode) -> LexborNode | None:
    """Where an element's content starts. A table's head is no use without a row, and is passed."""
    for child in node.iter(include_text=True):
        if child.is_text_node and (child.text_content or "").strip():
            return child
        if child.tag in ("td", "img", "svg") and not child.text().strip():
            return child.first_child if child.tag == "td" else child
        if child.is_element_node and child.tag != "thead":
            words = _first_words(child)
            if words:
                return words
    return None


def _words_after(node: LexborNode) -> LexborNode | None:
    after = _following(node)
    return _first_words(after) if after else None


class KeepTogether:
    """Watches a document's headings, and the heads of its tables."""

    def __init__(self, document: Document) -> None:
        self._document = document
        # What to move, with markers for where it starts and for what must stay with it.
        self._pairs: list[tuple[LexborNode, int, int]] = []
        for node, value in document.styles.values(document.tree, "break-after"):
            if as_text(value).startswith("avoid") and node.tag not in _IN_TABLES:
                words = _words_after(node)
                if words:
                    self._watch(node, document.mark_start(node, "point"), words)
        for head in document.tree.css("thead"):
            table, words = head.parent, _words_after(head)
            if table and words:
                # The whole table is moved, since plutoprint 0.22 draws a head twice if the
                # table starts on the page before it.
                self._watch(table, document.mark_before(table), words)
        self._spacers: dict[int, tuple[LexborNode, float]] = {}

    def _watch(self, block: LexborNode, start: int, words: LexborNode) -> None:
        self._pairs.append((block, start, self._document.mark_before(words, "point")))

    def mend(self, places: Places) -> bool:
        """Move each stranded heading on to the next page, and say whether there was one.

        It gets an unbreakable spacer, just taller than the room that proved too little, whose
        margin takes its height back. So it moves on only if it is that low on a page again.
        """
        moved = False
        for block, start, following in self._pairs:
            here, there = places.first(start), places.first(following)
            if not here or not there or there.page <= here.page:
                continue
            room = places.room_below(here)
            if room > 0.9 * places.height:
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
