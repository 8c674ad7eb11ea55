"""Finds where a shape's values lie in its layout, and whether each could change on its own."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from weasyprint.formatting_structure import boxes

# Private-use characters round a slot's number, at the start of its text.
_TAG = re.compile("\ue000(\\d+)\ue001")
# Their layout shares room out by the width of what they hold.
_ELASTIC = (boxes.FlexContainerBox, boxes.GridContainerBox)


class UnstampableError(Exception):
    """The shape goes the general way."""


@dataclass(frozen=True)
class Slot:
    box: Any
    page: int
    # The widest that its text can be and stay on its line.
    room: float


def tagged(number: int, text: str) -> str:
    return f"\ue000{number}\ue001{text}"


def untag(root: Any) -> dict[Any, int]:
    """Takes the tags out of a parsed document, and gives the element that ends with each."""
    holders = {}
    for element in root.iter():
        last, key = (element[-1], "tail") if len(element) else (element, "text")
        if isinstance(element.tag, str) and (tag := _TAG.search(text := getattr(last, key) or "")):
            setattr(last, key, text.replace(tag[0], ""))
            holders[element] = int(tag[1])
    return holders


def find_slots(document: Any, holders: dict[Any, int], wanted: list[int]) -> dict[int, Slot]:
    found: dict[int, tuple[Any, int, tuple[Any, ...]]] = {}

    def walk(box: Any, page: int, above: tuple[Any, ...]) -> None:
        if box.is_floated():
            raise UnstampableError
        if isinstance(box, boxes.TextBox) and box.element in holders:
            if box.element_tag == box.element.tag:
                found[holders[box.element]] = box, page, above
            return
        for child in getattr(box, "children", ()):
            walk(getattr(child, "_box", child), page, (*above, box))

    for number, page in enumerate(document.pages):
        if page.links or page.bookmarks:
            raise UnstampableError
        walk(page._page_box, number, ())
    if sorted(found) != wanted:
        raise UnstampableError
    sharing = Counter(id(box) for *_, above in found.values() for box in above)
    return {
        n: Slot(box, page, _room(box, above, sharing)) for n, (box, page, above) in found.items()
    }


def _room(box: Any, above: tuple[Any, ...], sharing: Counter[int]) -> float:
    """Refuses a slot whose place could depend on another's width, or on its own unevenly."""
    lines = [i for i, each in enumerate(above) if isinstance(each, boxes.LineBox)]
    if len(lines) != 1 or box.style["white_space"] not in ("normal", "nowrap"):
        raise UnstampableError
    line, block = above[lines[0]], above[lines[0] - 1]
    plain = line.text_overflow == "clip" and line.block_ellipsis == "none"
    if sharing[id(line)] > 1 or len(block.children) > 1 or not plain:
        raise UnstampableError
    if box.style["direction"] != "ltr" or box.style["text_align_all"] == "justify":
        raise UnstampableError
    for each in above:
        auto_table = isinstance(each, boxes.TableBox) and len(each.column_widths) > 1
        fixed = each.style["table_layout"] == "fixed" and each.style["width"] != "auto"
        one_cell = isinstance(each, boxes.TableBox) and each.style["width"] == "auto"
        if isinstance(each, _ELASTIC) or ((auto_table or one_cell) and not fixed):
            raise UnstampableError
        if _hugs(each):
            if each is not block or abs(block.width - line.width) > 0.01:
                raise UnstampableError
            return float("inf")
    return float(block.width - line.width + box.width)


def _hugs(box: Any) -> bool:
    """Whether it is as wide as its content."""
    style = box.style
    pinned = "auto" not in (style["left"], style["right"])
    loose = box.is_absolutely_positioned() and not pinned and not box.is_table_wrapper
    return isinstance(box, boxes.MarginBox) or (loose and style["width"] == "auto")
