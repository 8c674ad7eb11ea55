"""Measures a card's header, body and footer, so that text which leaves them can be found."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from printer.render.engines.interface import Box
from printer.render.engines.pluto.document import Document
from printer.render.engines.pluto.markers import Places
from printer.render.jobs import LayoutFault

# The height of a line of the smallest type, as markers are rounded: out to whole points.
_LEAST_LINE = 7


class CardFrames:
    def __init__(self, document: Document) -> None:
        self._frames: list[int] = []
        # Each body's part, its marker, the marker after its content, and its last words.
        self._bodies: list[tuple[int, int, int, str]] = []
        # The same, with the marker on its last line of text.
        self._last_lines: list[tuple[int, int, int, str]] = []
        for part, section in enumerate(document.parts if document.job.settings.bleed else ()):
            for node in section.css(".card > header, .card > main, .card > footer"):
                self._frames.append(frame := document.mark_end(node, "cover"))
                if node.tag == "main":
                    words = " ".join(node.text().split())[-60:]
                    self._bodies.append((part, frame, document.mark_end(node), words))
                    # Content that is placed absolutely does not push the first marker down.
                    if last := _last_text(node):
                        number, marker = document.marker("point")
                        last.insert_after(marker, move=True)
                        self._last_lines.append((part, frame, number, words))

    def boxes(self, places: Places) -> tuple[tuple[int, Box], ...]:
        return tuple(spot for frame in self._frames if (spot := places.first(frame)))

    def faults(self, places: Places) -> Iterator[LayoutFault]:
        """For each body whose content ends below it."""
        for part, frame, after, words in self._bodies:
            body, end = places.first(frame), places.first(after)
            if body and (not end or end.page > body.page or end.top < body.box[1]):
                yield LayoutFault(part, "overflow", words)
        for part, frame, last, words in self._last_lines:
            body, line = places.first(frame), places.first(last)
            if body and line and line.page == body.page and line.top < body.box[1] + _LEAST_LINE:
                yield LayoutFault(part, "overflow", words)


def _last_text(body: LexborNode) -> LexborNode | None:
    unprinted = {node.mem_id for node in body.css("svg *, style, [data-spare] *")}
    texts = [
        node
        for node in body.traverse(include_text=True)
        if node.is_text_node
        and (node.text_content or "").strip()
        and node.parent
        and node.parent.mem_id not in unprinted
    ]
    return texts[-1] if texts else None
