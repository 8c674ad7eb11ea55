"""Stamping: one layout serves many parts that differ only in their values.

Parts are grouped by how many lines each value takes. A group is laid out with each slot's
narrowest value, and with its widest. If nothing else on the page moves between those two, no
value between them can move it. Each part's page is then the group's, with its own values drawn
in by the same code that draws any other text.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import pydyf
from weasyprint import draw
from weasyprint.draw.text import draw_text

from printer.render import shapes
from printer.render.jobs import Job, LayoutResult, failed_layout
from printer.render.weasy.fonts import Fonts
from printer.render.weasy.layout import Layout, scratch_stream
from printer.render.weasy.lines import EXACT, Setter, Setting
from printer.render.weasy.slots import TextSlot, UnstampableError, find_slots, tagged, untag

# A group costs two layouts.
_LEAST_GROUP = 4
_MARK = re.compile(rb"%slot (\d+) (\d+)")

# A slot's number, and one of its lines.
_Place = tuple[int, int]


@dataclass(frozen=True)
class _Probe:
    layout: Layout
    slots: dict[int, TextSlot]


@dataclass(frozen=True)
class _Group:
    probe: _Probe
    # Each part's value for each slot.
    parts: dict[int, dict[int, Setting]]
    # How far each slot's text starts further left as it widens: 0, a half if centred, or 1.
    pulls: dict[int, float]


def stamp(job: Job, fonts: Fonts) -> LayoutResult:
    """A part that cannot be stamped is given no pages."""
    try:
        return _stamped(_Stamper(job, fonts).groups(), len(job.parts))
    except UnstampableError:
        return failed_layout(job)


class _Stamper:
    def __init__(self, job: Job, fonts: Fonts) -> None:
        self.job, self.fonts = job, fonts
        self.markup = shapes.split(job.parts[0])[0]
        self.texts = [shapes.texts(part) for part in job.parts]
        self.places = shapes.varying(self.texts)

    def _probe(self, values: dict[int, str]) -> _Probe:
        texts = [tagged(i, values[i]) if i in values else t for i, t in enumerate(self.texts[0])]
        holders: dict[Any, int] = {}
        part = shapes.joined(self.markup, texts)
        layout = Layout(self.job, [part], self.fonts, lambda root: holders.update(untag(root)))
        if layout.fit_check.faults:
            raise UnstampableError
        return _Probe(layout, find_slots(layout.document, holders, self.places))

    def groups(self) -> list[_Group]:
        first = self._probe(
            {i: min((texts[i] for texts in self.texts), key=len) for i in self.places}
        )
        setter = Setter(self.fonts)
        by_lines: dict[tuple[int, ...], dict[int, dict[int, Setting]]] = {}
        for part, texts in enumerate(self.texts):
            values = {i: s for i, slot in first.slots.items() if (s := setter.set(slot, texts[i]))}
            if len(values) == len(self.places):
                counts = tuple(len(value.lines) for value in values.values())
                by_lines.setdefault(counts, {})[part] = values
        groups = []
        for parts in (parts for parts in by_lines.values() if len(parts) >= _LEAST_GROUP):
            with suppress(UnstampableError):
                groups.append(self._group(parts, first))
        if not groups:
            raise UnstampableError
        return groups

    def _group(self, parts: dict[int, dict[int, Setting]], first: _Probe) -> _Group:
        # Ties go by the text, so that the two ends differ even if every value is as wide.
        ends = [
            {
                i: end((each[i].width, self.texts[n][i], n) for n, each in parts.items())[2]
                for i in self.places
            }
            for end in (min, max)
        ]
        narrow, wide = (self._probe({i: self.texts[n][i] for i, n in end.items()}) for end in ends)
        if _bare(narrow) != _bare(wide):
            raise UnstampableError
        for probe, end in zip((narrow, wide), ends, strict=True):
            for i, slot in probe.slots.items():
                if not _agrees(slot, first.slots[i], parts[end[i]][i]):
                    raise UnstampableError
        return _Group(
            narrow, parts, {i: _pull(narrow.slots[i], wide.slots[i]) for i in self.places}
        )


def _agrees(slot: TextSlot, first: TextSlot, setting: Setting) -> bool:
    """Whether WeasyPrint has set a value as we did, in a slot like the one that we set it for."""
    ours = setting.lines
    return (
        slot.wraps == first.wraps
        and (slot.room == first.room or abs(slot.room - first.room) < EXACT)
        and [box.text for box in slot.lines] == [box.text for box in ours]
        and (slot.wraps or abs(slot.lines[0].width - setting.width) < EXACT)
    )


def _pull(narrow: TextSlot, wide: TextSlot) -> float:
    for pull in (0,) if narrow.wraps else (0, 0.5, 1):
        if all(
            abs(a.position_x - b.position_x - pull * (b.width - a.width)) < EXACT
            and abs(a.position_y + a.baseline - b.position_y - b.baseline) < EXACT
            for a, b in zip(narrow.lines, wide.lines, strict=True)
        ):
            return pull
    raise UnstampableError


@contextmanager
def _marking(probes: list[_Probe], each: Callable[[int, _Place, Any], None]) -> Iterator[None]:
    """Leaves a mark in the page's content where each slot's line would be drawn."""
    places = {
        id(box): (number, (i, line))
        for number, probe in enumerate(probes)
        for i, slot in probe.slots.items()
        for line, box in enumerate(slot.lines)
    }

    def marked(stream: Any, box: Any, *more: Any) -> None:
        if found := places.get(id(box)):
            stream.stream.append(b"%%slot %d %d" % found[1])
            each(*found, stream)
        else:
            draw_text(stream, box, *more)

    draw.draw_text = marked
    try:
        yield
    finally:
        draw.draw_text = draw_text


def _bare(probe: _Probe) -> list[bytes]:
    """All that is drawn but the values."""
    drawn = []
    with _marking([probe], lambda *_: None), Layout.quiet():
        for page in probe.layout.document.pages:
            page.paint(stream := scratch_stream({}))
            drawn += [_content(stream), stream._resources.data]
    # A slot inside a group, as for `opacity`, is in a stream that the parts would share.
    if len(_MARK.findall(b"\n".join(drawn[::2]))) != sum(
        len(s.lines) for s in probe.slots.values()
    ):
        raise UnstampableError
    return drawn


def _content(stream: Any) -> bytes:
    return b"\n".join(s if isinstance(s, bytes) else str(s).encode() for s in stream.stream)


def _stamped(groups: list[_Group], count: int) -> LayoutResult:
    drawn: dict[int, bytes] = {}
    stamps: dict[tuple[int, _Place], dict[Setting, bytes]] = {}
    pages: dict[int, list[int]] = {}
    owners = [n for n, group in enumerate(groups) for _ in group.probe.layout.document.pages]

    def draw_values(number: int, place: _Place, stream: Any) -> None:
        group, (i, line) = groups[number], place
        model, stamps[number, place] = group.probe.slots[i].lines[line], {}
        for setting in dict.fromkeys(values[i] for values in group.parts.values()):
            if id(box := setting.lines[line]) not in drawn:
                draw_text(own := stream.clone(), box, 0, "clip", "none")
                drawn[id(box)] = _content(own)
            x = model.position_x - group.pulls[i] * (box.width - model.width)
            moved = x, model.position_y + model.baseline, drawn[id(box)]
            stamps[number, place][setting] = b"q 1 0 0 1 %.4f %.4f cm\n%b\nQ" % moved

    def add_pages(_: Any, pdf: Any) -> None:
        masters = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        for number, master in zip(owners, masters, strict=True):
            pieces = _MARK.split(_content(pdf.objects[int(master["Contents"].split()[0])]))
            places = list(zip(map(int, pieces[1::3]), map(int, pieces[2::3]), strict=True))
            pieces[2::3] = [b""] * len(places)
            kept = {key: master[key] for key in ("Type", "Parent", "MediaBox", "Resources")}
            for part, values in groups[number].parts.items():
                pieces[1::3] = [stamps[number, place][values[place[0]]] for place in places]
                packed = zlib.compress(b"".join(pieces), 3)
                pdf.add_object(stream := pydyf.Stream([packed], {"Filter": "/FlateDecode"}))
                pages.setdefault(part, []).append(pdf.pages["Count"])
                pdf.add_page(pydyf.Dictionary(kept | {"Contents": stream.reference}))

    layout, *others = (group.probe.layout for group in groups)
    layout.append(others)
    with _marking([group.probe for group in groups], draw_values):
        pdf = layout.pdf(finisher=add_pages)
    if layout.faults():
        raise UnstampableError
    return LayoutResult(
        pdf, tuple(tuple(pages.get(part, ())) for part in range(count)), files=layout.files
    )
