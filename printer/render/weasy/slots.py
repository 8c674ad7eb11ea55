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
_STARTS = ("start", "left")


class UnstampableError(Exception):
    """The shape goes the general way."""


@dataclass(frozen=True)
class TextSlot:
    # Its text boxes, one to a line.
    lines: tuple[Any, ...]
    # The widest that a line can be.
    room: float
    # Whether it is a plain paragraph, whose value may take any number of lines.
    wraps: bool

    @property
    def kind(self) -> int:
        """The same for slots that are styled alike."""
        style = self.lines[0].style
        return id(style.parent_style if style.specified is style else style)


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


def find_slots(document: Any, holders: dict[Any, int], wanted: list[int]) -> dict[int, TextSlot]:
    # Each holder's own text boxes, with the boxes above each.
    found: dict[int, list[tuple[Any, tuple[Any, ...]]]] = {}

    def walk(box: Any, above: tuple[Any, ...]) -> None:
        if box.is_floated():
            raise UnstampableError
        if isinstance(box, boxes.TextBox):
            if box.element in holders and box.element_tag == box.element.tag:
                found.setdefault(holders[box.element], []).append((box, above))
            return
        for child in getattr(box, "children", ()):
            walk(getattr(child, "_box", child), (*above, box))

    for page in document.pages:
        if page.links or page.bookmarks:
            raise UnstampableError
        walk(page._page_box, ())
    if sorted(found) != wanted:
        raise UnstampableError
    sharing = Counter(id(box) for each in found.values() for box in each[-1][1])
    return {number: _slot(each, sharing) for number, each in found.items()}


def _slot(found: list[tuple[Any, tuple[Any, ...]]], sharing: Counter[int]) -> TextSlot:
    """Refuses one whose place could depend on another's width, or on its own unevenly."""
    box, above = found[-1]
    style = box.style
    lines = [i for i, each in enumerate(above) if isinstance(each, boxes.LineBox)]
    if len(lines) != 1 or style["white_space"] not in ("normal", "nowrap"):
        raise UnstampableError
    line, block = above[lines[0]], above[lines[0] - 1]
    plain = line.text_overflow == "clip" and line.block_ellipsis == "none"
    if sharing[id(line)] > 1 or not plain or style["direction"] != "ltr":
        raise UnstampableError
    if style["text_align_all"] == "justify" or any(map(_is_elastic, above)):
        raise UnstampableError
    # A running element is laid out again on each page.
    if any(other[lines[0] - 1 : lines[0]] != (block,) for _, other in found):
        raise UnstampableError
    if hugging := [each for each in above if _hugs(each)]:
        if hugging != [block] or len(block.children) > 1 or abs(block.width - line.width) > 0.01:
            raise UnstampableError
        return TextSlot((box,), float("inf"), wraps=False)
    texts = tuple(each for each, _ in found)
    alone = [list(each.children) for each in block.children] == [[each] for each in texts]
    if alone and not len(box.element) and _is_paragraph(style):
        return TextSlot(texts, block.width, wraps=True)
    if len(block.children) > 1:
        raise UnstampableError
    # A line that only just fits could be broken either way.
    return TextSlot((box,), block.width - line.width + box.width - 0.01, wraps=False)


def _is_paragraph(style: Any) -> bool:
    """Pango breaks these as WeasyPrint does, and where each line starts is known."""
    return bool(
        style["white_space"] == "normal"
        and style["text_align_all"] in _STARTS
        and style["text_align_last"] in ("auto", *_STARTS)
        and style["text_decoration_line"] == "none"
        and (style["letter_spacing"], style["word_spacing"]) == ("normal", 0)
        and (style["word_break"], style["text_indent"][0]) == ("normal", 0)
        and style["hyphens"] != "auto"
    )


def _is_elastic(box: Any) -> bool:
    style = box.style
    if isinstance(box, boxes.TableBox):
        sized = style["width"] != "auto"
        return not (sized and (style["table_layout"] == "fixed" or len(box.column_widths) == 1))
    return isinstance(box, _ELASTIC) or (style["column_count"], style["column_width"]) != (
        "auto",
        "auto",
    )


def _hugs(box: Any) -> bool:
    """Whether it is as wide as its content."""
    style = box.style
    pinned = "auto" not in (style["left"], style["right"])
    loose = box.is_absolutely_positioned() and not pinned and not box.is_table_wrapper
    return (loose or isinstance(box, boxes.MarginBox)) and bool(style["width"] == "auto")
