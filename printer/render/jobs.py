"""The plain values that pass between the templates, the workers and the cache."""

from dataclasses import dataclass
from typing import Literal

from printer.form_fields import FormField
from printer.units import TYPE_FLOOR


@dataclass(frozen=True)
class Job:
    """Parts to lay out in one document. Each starts on a new page."""

    parts: tuple[str, ...]
    css: str
    # The folders that images may come from. Relative addresses start at the first.
    folders: tuple[str, ...] = ()
    # Whether to lift the values off the page, for form fields to carry.
    fillable: bool = False
    tagged: bool = False
    language: str = "en"
    # The smallest type that is allowed, in points.
    floor: float = TYPE_FLOOR
    # Whether the parts have one shape, and are to be stamped from a single layout of it.
    stamped: bool = False


@dataclass(frozen=True)
class LayoutFault:
    """Something that would be lost or wrong on paper. `part` is None if it cannot be told.

    A "fallback" is only a notice: a font's name, a newline, and the letters drawn in it.
    """

    part: int | None
    kind: Literal["overflow", "small", "glyph", "fallback", "resource", "style", "excess"]
    detail: str


@dataclass(frozen=True)
class LayoutResult:
    """A laid-out job: the PDF, the pages of each part, and what is wrong with them."""

    pdf: bytes
    pages: tuple[tuple[int, ...], ...]
    faults: tuple[LayoutFault, ...] = ()
    form_fields: tuple[FormField, ...] = ()
    # The room that was left for cards to be set into.
    insets: tuple[FormField, ...] = ()
    # The address and the digest of each file that it read, which the job's text does not pin down.
    files: tuple[tuple[str, str], ...] = ()


def failed_layout(job: Job, why: str = "") -> LayoutResult:
    """For a job that made no pages. Without a reason, it was only given up."""
    return LayoutResult(
        b"", ((),) * len(job.parts), (LayoutFault(None, "excess", why),) if why else ()
    )
