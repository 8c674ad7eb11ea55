"""Sets a slot's values in lines, with Pango, as its own text was set."""

import re
from dataclasses import dataclass
from html import unescape
from typing import Any

from weasyprint.draw.text import draw_text
from weasyprint.text.ffi import FROM_UNITS, ffi, pango
from weasyprint.text.line_break import create_layout, line_size

from printer.render.weasy.fonts import Fonts, glyph_faults
from printer.render.weasy.layout import Layout, scratch_stream
from printer.render.weasy.slots import TextSlot

EXACT = 1e-4
_SPACES = re.compile("[ \t\n\r\f]+")
# Controls, soft hyphens, joiners and changes of direction are for the general way.
_SPECIAL = re.compile(
    "[\0-\x1f\x7f-\x9f\u00ad\u0590-\u08ff\u2000-\u200f\u2028-\u202f\u2060-\u206f\ufeff]"
)


class _Line:
    """Stands in for the layout that WeasyPrint keeps for a line, with one that is set already."""

    def __init__(self, paragraph: Any, line: Any) -> None:
        self._paragraph, self._line = paragraph, line

    def __getattr__(self, name: str) -> Any:
        return getattr(self._paragraph, name)

    def get_first_line(self) -> tuple[Any, None]:
        return self._line, None

    def reactivate(self, _style: Any) -> None:
        pass

    def deactivate(self) -> None:
        pass


@dataclass(frozen=True, eq=False)
class Setting:
    """A value as text boxes, one to a line, each with its baseline's start at the origin."""

    lines: tuple[Any, ...]
    width: float


class Setter:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._done: dict[tuple[Any, ...], Setting | None] = {}

    def set(self, slot: TextSlot, raw: str) -> Setting | None:
        """None if the value would not lie in the slot's lines as plainly as the slot's own."""
        model = slot.lines[0]
        lead = " " * model.text.startswith(" ")
        key = slot.kind, slot.wraps and round(slot.room, 6), lead + raw
        if key not in self._done:
            text = _SPACES.sub(" ", unescape(raw)).rstrip(" ")
            usable = text and text[0] != " " and not _SPECIAL.search(text)
            self._done[key] = self._lines(slot, lead + text) if usable else None
        setting = self._done[key]
        return setting if setting and setting.width <= slot.room else None

    def _lines(self, slot: TextSlot, text: str) -> Setting | None:
        model = slot.lines[0]
        whole = model.copy_with_text(text)
        whole.process_text_transform()
        paragraph = create_layout(
            whole.text, model.style, None, slot.room if slot.wraps else None, 0
        )
        # Drawing sets this, and a change then would throw the lines away.
        pango.pango_layout_set_single_paragraph_mode(paragraph.layout, True)
        baseline = pango.pango_layout_get_baseline(paragraph.layout) * FROM_UNITS
        if abs(baseline + model.margin_top - model.baseline) > EXACT:
            return None
        encoded, boxes = whole.text.encode(), list[Any]()
        while (
            line := pango.pango_layout_get_line_readonly(paragraph.layout, len(boxes))
        ) != ffi.NULL:
            words = encoded[line.start_index : line.start_index + line.length].decode().rstrip(" ")
            box = whole.copy_with_text(words)
            box.width, height = line_size(line, model.style)
            box.pango_layout, box.position_x, box.position_y = (
                _Line(paragraph, line),
                0,
                -box.baseline,
            )
            if abs(height - model.height) > EXACT or not self._drawable(box):
                return None
            boxes.append(box)
        return Setting(tuple(boxes), max(box.width for box in boxes))

    def _drawable(self, box: Any) -> bool:
        """Whether it needs no font of the machine's, and shows no missing glyph."""
        if box.text.isascii():
            return True
        used: dict[Any, Any] = {}
        with Layout.quiet():
            draw_text(scratch_stream(used), box, 0, "clip", "none")
        return not any(glyph_faults(used, self._fonts, [box.text], ""))
