"""Finds each part's pages in WeasyPrint's layout tree, and the text that is out of its box.

A finished PDF does not say which box a text belongs to, so the shared checks cannot see this.
"""

from typing import Any

from weasyprint.formatting_structure import boxes

from printer.render.jobs import LayoutFault

# Rounding in the layout is not overflow.
_SLACK = 0.6
# Left, top, right and bottom, in CSS pixels from the top left corner of the page.
_Room = tuple[float, float, float, float]


class Overflow:
    """The `pages` of each part of a document, and a fault for each part that overflows."""

    def __init__(self, document: Any, parts: int) -> None:
        self.pages: list[list[int]] = [[] for _ in range(parts)]
        self.faults: list[LayoutFault] = []
        # Where the walk has got to.
        self._part = 0
        self._page = 0
        for number, page in enumerate(document.pages):
            self._page = number
            self._walk(page._page_box, (0, 0, page.width, page.height), None)

    def _fault(self, text: str) -> None:
        if not any(fault.part == self._part for fault in self.faults):
            self.faults.append(LayoutFault(self._part, "overflow", " ".join(text.split())))

    def _walk(self, box: Any, room: _Room, line: Any) -> None:
        if isinstance(box, boxes.TextBox):
            self._text(box, room, line or box)
            return
        # Room to write is meant to stop wherever the page does.
        if box.element is not None and box.element.get("data-spare") is not None:
            return
        if (box.element_tag or "").endswith("::marker"):
            # A list's number hangs to the left of its item, by design.
            room = (0, *room[1:])
        if isinstance(box, boxes.LineBox):
            line = box
        elif box.element_tag == "section" and box.element.get("data-part"):
            self._part = int(box.element.get("data-part"))
            self.pages[self._part].append(self._page)
        # A frame that runs into what follows is a fault, even if its text is clear.
        framed = isinstance(box, boxes.TableCellBox) and box.border_bottom_width
        if framed and box.border_box_y() + box.border_height() > room[3] + _SLACK:
            self._fault("".join(box.element.itertext())[-60:])
        if isinstance(box, boxes.MarginBox) and box.style["z_index"] == -1:
            # It lies under the whole page, so what it holds is not held to it.
            for child in box.children:
                self._walk(child, room, line)
            return
        if isinstance(box, boxes.BlockContainerBox) and box.children:
            left, top = box.padding_box_x(), box.padding_box_y()
            room = (
                max(room[0], left),
                max(room[1], top),
                min(room[2], left + box.padding_width()),
                min(room[3], top + box.padding_height()),
            )
        for child in getattr(box, "children", ()):
            self._walk(getattr(child, "_box", child), room, line)

    def _text(self, box: Any, room: _Room, line: Any) -> None:
        if box.text.strip() and (
            box.position_x < room[0] - _SLACK
            or line.position_y < room[1] - _SLACK
            or box.position_x + box.width > room[2] + _SLACK
            or line.position_y + line.height > room[3] + _SLACK
        ):
            self._fault(box.text)
