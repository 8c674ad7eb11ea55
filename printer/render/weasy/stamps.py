"""Stamping: one layout serves many parts that differ only in one-line values.

The shape is laid out with each slot's narrowest value, and with its widest. If nothing else on
the page moves between those two, no value between them can move it. Each part's page is then the
shape's, with its own values drawn in, by the same code that draws any other text.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import unescape
from typing import Any

import pydyf
from weasyprint import draw
from weasyprint.draw.text import draw_text
from weasyprint.pdf.stream import Stream
from weasyprint.text.line_break import split_first_line

from printer.render import shapes
from printer.render.jobs import Job, Proof, failed
from printer.render.weasy.fonts import Fonts, glyph_faults
from printer.render.weasy.layout import Layout
from printer.render.weasy.slots import Slot, UnstampableError, find_slots, tagged, untag

_SPACES = re.compile("[ \t\n\r\f]+")
# Controls, soft hyphens, joiners and changes of direction are for the general way.
_SPECIAL = re.compile(
    "[\0-\x1f\x7f-\x9f\u00ad\u0590-\u08ff\u2000-\u200f\u2028-\u202f\u2060-\u206f\ufeff]"
)
_MARK = re.compile(rb"%slot (\d+)")
_EXACT = 1e-4


@dataclass(frozen=True)
class _Probe:
    layout: Layout
    slots: dict[int, Slot]


def stamp(job: Job, fonts: Fonts) -> Proof:
    """A part that cannot be stamped is given no pages."""
    try:
        return _Stamper(job, fonts).proof()
    except UnstampableError:
        return failed(job)


@contextmanager
def _drawing(slots: dict[int, Slot], each: Callable[[int, Any], None]) -> Iterator[None]:
    """Leaves a mark in the page's content where each slot would be drawn."""
    numbers = {id(slot.box): number for number, slot in slots.items()}

    def marked(stream: Any, box: Any, *more: Any) -> None:
        if (number := numbers.get(id(box))) is None:
            draw_text(stream, box, *more)
        else:
            stream.stream.append(b"%%slot %d" % number)
            each(number, stream)

    draw.draw_text = marked
    try:
        yield
    finally:
        draw.draw_text = draw_text


class _Stamper:
    def __init__(self, job: Job, fonts: Fonts) -> None:
        self.job, self.fonts = job, fonts
        self.markup = shapes.split(job.parts[0])[0]
        self.texts = [shapes.split(part)[1] for part in job.parts]
        self.places = shapes.varying(self.texts)
        # Each value as a text box at the origin, by its style; None if it cannot be stamped.
        self._set: dict[tuple[int, str], Any] = {}

    def _probe(self, values: dict[int, str]) -> _Probe:
        texts = [tagged(i, values[i]) if i in values else t for i, t in enumerate(self.texts[0])]
        holders: dict[Any, int] = {}
        part = shapes.joined(self.markup, texts)
        layout = Layout(self.job, [part], self.fonts, lambda root: holders.update(untag(root)))
        if layout.survey.faults:
            raise UnstampableError
        return _Probe(layout, find_slots(layout.document, holders, self.places))

    def _box(self, slot: Slot, raw: str) -> Any:
        model = slot.box
        lead = " " * model.text.startswith(" ")
        key = id(model.style), lead + raw
        if key not in self._set:
            text = _SPACES.sub(" ", unescape(raw)).rstrip(" ")
            usable = text and text[0] != " " and not _SPECIAL.search(text)
            self._set[key] = self._measured(model, lead + text) if usable else None
        return self._set[key]

    def _measured(self, model: Any, text: str) -> Any:
        box = model.copy_with_text(text)
        box.process_text_transform()
        found = split_first_line(box.text, box.style, None, None, 0)
        box.pango_layout, _, rest, box.width, height, baseline = found
        box.position_x, box.position_y = 0, -box.baseline
        level = abs(height - model.height) + abs(baseline + model.margin_top - model.baseline)
        return box if rest is None and level < _EXACT and self._drawable(box) else None

    def _drawable(self, box: Any) -> bool:
        """Whether it needs no font of the machine's, and shows no missing glyph."""
        if box.text.isascii():
            return True
        used: dict[Any, Any] = {}
        resources = pydyf.Dictionary(
            {"ExtGState": pydyf.Dictionary(), "XObject": pydyf.Dictionary()}
        )
        with Layout.quiet():
            draw_text(
                Stream(used, (0, 0, 1, 1), resources, {}, None, {}, None), box, 0, "clip", "none"
            )
        return not any(glyph_faults(used, self.fonts, [box.text], ""))

    def proof(self) -> Proof:
        shortest = {i: min((texts[i] for texts in self.texts), key=len) for i in self.places}
        first = self._probe(shortest)
        boxes = {
            i: {
                raw: self._box(slot, raw) for raw in dict.fromkeys(texts[i] for texts in self.texts)
            }
            for i, slot in first.slots.items()
        }
        fitting = {
            i: {raw for raw, box in each.items() if box and box.width < first.slots[i].room - 0.01}
            for i, each in boxes.items()
        }
        parts = [
            n for n, texts in enumerate(self.texts) if all(texts[i] in fitting[i] for i in fitting)
        ]
        if len(parts) < shapes.LEAST_RUN:
            raise UnstampableError
        ordered = {
            i: sorted({self.texts[n][i] for n in parts}, key=lambda raw: (each[raw].width, raw))
            for i, each in boxes.items()
        }
        ends = [{i: values[end] for i, values in ordered.items()} for end in (0, -1)]
        narrow, wide = (first if values == shortest else self._probe(values) for values in ends)
        if self._bare(narrow) != self._bare(wide):
            raise UnstampableError
        pulls = {
            i: _pull(narrow.slots[i], wide.slots[i], [boxes[i][values[i]] for values in ends])
            for i in self.places
        }
        used = {i: {raw: boxes[i][raw] for raw in values} for i, values in ordered.items()}
        return self._stamped(narrow, parts, used, pulls)

    def _bare(self, probe: _Probe) -> bytes:
        with _drawing(probe.slots, lambda *_: None):
            return probe.layout.pdf(uncompressed_pdf=True)

    def _stamped(
        self,
        probe: _Probe,
        parts: list[int],
        boxes: dict[int, dict[str, Any]],
        pulls: dict[int, float],
    ) -> Proof:
        stamps: dict[int, dict[str, bytes]] = {}
        drawn: dict[int, bytes] = {}
        count = len(probe.layout.document.pages)

        def draw_values(number: int, stream: Any) -> None:
            model, stamps[number] = probe.slots[number].box, {}
            for raw, box in boxes[number].items():
                if id(box) not in drawn:
                    draw_text(own := stream.clone(), box, 0, "clip", "none")
                    drawn[id(box)] = _content(own)
                x = model.position_x - pulls[number] * (box.width - model.width)
                place = x, model.position_y + model.baseline, drawn[id(box)]
                stamps[number][raw] = b"q 1 0 0 1 %.4f %.4f cm\n%b\nQ" % place

        def add_pages(_: Any, pdf: Any) -> None:
            masters = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
            streams = [pdf.objects[int(page["Contents"].split()[0])] for page in masters]
            pieces = [_MARK.split(_content(stream)) for stream in streams]
            # A slot inside a group, as for `opacity`, is in another stream.
            if sorted(int(n) for each in pieces for n in each[1::2]) != self.places:
                raise UnstampableError
            slots = [list(map(int, each[1::2])) for each in pieces]
            for part in parts:
                for master, content, numbers in zip(masters, pieces, slots, strict=True):
                    content[1::2] = [stamps[i][self.texts[part][i]] for i in numbers]
                    pdf.add_object(stream := pydyf.Stream([b"".join(content)], compress=True))
                    kept = {key: master[key] for key in ("Type", "Parent", "MediaBox", "Resources")}
                    pdf.add_page(pydyf.Dictionary(kept | {"Contents": stream.reference}))

        with _drawing(probe.slots, draw_values):
            pdf = probe.layout.pdf(finisher=add_pages)
        if probe.layout.faults():
            raise UnstampableError
        pages = {part: tuple(range(n * count, (n + 1) * count)) for n, part in enumerate(parts, 1)}
        every = tuple(pages.get(part, ()) for part in range(len(self.texts)))
        return Proof(pdf, every, files=probe.layout.files)


def _content(stream: Any) -> bytes:
    return b"\n".join(
        step if isinstance(step, bytes) else str(step).encode() for step in stream.stream
    )


def _pull(narrow: Slot, wide: Slot, measured: list[Any]) -> float:
    """How far a slot's text starts further left as it widens: 0, a half if centred, or 1."""
    a, b = narrow.box, wide.box
    as_measured = all(
        box.text == ours.text and abs(box.width - ours.width) < _EXACT
        for box, ours in zip((a, b), measured, strict=True)
    )
    level = abs(a.position_y + a.baseline - b.position_y - b.baseline) < _EXACT
    for pull in (0, 0.5, 1) if as_measured and level and narrow.page == wide.page else ():
        if abs(a.position_x - b.position_x - pull * (b.width - a.width)) < _EXACT:
            return pull
    raise UnstampableError
