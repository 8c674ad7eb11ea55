"""Measures a card's header, body and footer, so that text which leaves them can be found."""

from collections.abc import Iterator

from printer.render.engines.interface import Box
from printer.render.engines.pluto.document import Document
from printer.render.engines.pluto.markers import Places
from printer.render.jobs import LayoutFault


class CardFrames:
    def __init__(self, document: Document) -> None:
        self._frames: list[int] = []
        # Each body's part, its marker, the marker after its content, and its last words.
        self._bodies: list[tuple[int, int, int, str]] = []
        for part, section in enumerate(document.parts if document.job.settings.bleed else ()):
            for node in section.css(".card > header, .card > main, .card > footer"):
                self._frames.append(frame := document.mark_end(node, "cover"))
                if node.tag == "main":
                    words = " ".join(node.text().split())[-60:]
                    self._bodies.append((part, frame, document.mark_end(node), words))

    def boxes(self, places: Places) -> tuple[tuple[int, Box], ...]:
        return tuple(spot for frame in self._frames if (spot := places.first(frame)))

    def faults(self, places: Places) -> Iterator[LayoutFault]:
        """For each body whose content ends below it."""
        for part, frame, after, words in self._bodies:
            body, end = places.first(frame), places.first(after)
            if body and (not end or end.page > body.page or end.top < body.box[1]):
                yield LayoutFault(part, "overflow", words)
