"""Finds text that is too small, out of its box or dropped."""

from collections import Counter
from collections.abc import Callable, Container, Iterator
from typing import Any

from weasyprint.formatting_structure import boxes

from printer.render.jobs import LayoutFault

PT_PER_PX = 0.75
# Rounding in the layout is not overflow.
_SLACK = 0.6

_Room = tuple[float, float, float, float]


class FitCheck:
    def __init__(
        self,
        html: Any,
        document: Any,
        parts: int,
        floor: float,
        hidden: Callable[[], Container[Any]],
    ) -> None:
        """`hidden` gives the elements that the styles leave out on purpose. It is slow."""
        self._floor = floor
        self.pages: list[list[int]] = [[] for _ in range(parts)]
        self.faults: list[LayoutFault] = []
        self._words: list[list[str]] = [[] for _ in range(parts)]
        self._part = 0
        for self._page, page in enumerate(document.pages):
            self._walk(page._page_box, (0, 0, page.width, page.height), None)
        self.texts = ["".join(words) for words in self._words]
        for section in html.etree_element.iterfind(".//*[@data-part]"):
            self._part = int(section.get("data-part"))
            shown = letters(self.texts[self._part])
            if (
                letters("".join(typed_text(section))) - shown
                and letters("".join(typed_text(section, hidden()))) - shown
            ):
                self._fault("overflow", "".join(typed_text(section)).strip()[-60:])

    def _fault(self, kind: Any, detail: str) -> None:
        if not any(fault.part == self._part and fault.kind == kind for fault in self.faults):
            self.faults.append(LayoutFault(self._part, kind, " ".join(detail.split())))

    def _walk(self, box: Any, room: _Room, line: Any) -> None:
        if isinstance(box, boxes.TextBox):
            self._text(box, room, line)
            return
        if _is_spare(box.element):
            return
        if (box.element_tag or "").endswith("::marker"):
            # A list's number hangs to the left of its item, by design.
            room = (0, *room[1:])
        if isinstance(box, boxes.LineBox):
            line = box
        elif box.element_tag == "section" and (part := box.element.get("data-part")):
            self._part = int(part)
            self.pages[self._part].append(self._page)
        # A frame that runs into what follows is a fault, even if its text is clear.
        framed = isinstance(box, boxes.TableCellBox) and box.border_bottom_width
        if framed and box.border_box_y() + box.border_height() > room[3] + _SLACK:
            self._fault("overflow", "".join(typed_text(box.element))[-60:])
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
        self._words[self._part].append(box.text)
        if not box.text.strip():
            return
        if box.style["font_size"] * PT_PER_PX < self._floor - 0.01:
            self._fault("small", box.text)
        line = line or box
        if (
            box.position_x < room[0] - _SLACK
            or line.position_y < room[1] - _SLACK
            or box.position_x + box.width > room[2] + _SLACK
            or line.position_y + line.height > room[3] + _SLACK
        ):
            self._fault("overflow", box.text)


def _is_spare(element: Any) -> bool:
    """Room to write, which is meant to stop wherever the page does."""
    return element is not None and element.get("data-spare") is not None


def typed_text(element: Any, hidden: Container[Any] = ()) -> Iterator[str]:
    """The text that an element should put on the page."""
    printed = isinstance(element.tag, str) and not element.tag.endswith(
        ("svg", "style", "script", "title")
    )
    if printed and not _is_spare(element) and element not in hidden:
        yield element.text or ""
        for child in element:
            yield from typed_text(child, hidden)
            yield child.tail or ""


def letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, text.casefold()))
