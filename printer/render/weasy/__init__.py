"""Lays a job out with WeasyPrint. The only package that imports it or uses its private API."""

import warnings
from contextlib import redirect_stdout
from io import StringIO

from printer.render.jobs import Job, Proof, failed
from printer.render.native import MissingLibraryError
from printer.render.weasy.shortcuts import balance_in_lines, keep_parser_patterns, no_library_search
from printer.watchdog import ExcessError, watched

try:
    # WeasyPrint's own advice on missing libraries gives way to ours.
    with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"), no_library_search():
        import weasyprint  # noqa: F401
except OSError:
    raise MissingLibraryError from None

from printer.render.weasy.fonts import Fonts, OwnFontError, shared_fonts
from printer.render.weasy.forms import Blanks
from printer.render.weasy.layout import Layout, steady
from printer.render.weasy.stamps import stamp

# What a job may take, with more for a long one. A bundled sheet takes about one second.
LAYOUT_SECONDS = 30
_LETTERS = 100_000

keep_parser_patterns()
balance_in_lines()


def lay_out(job: Job) -> Proof:
    fonts, letters = shared_fonts(), sum(map(len, job.parts))
    make = stamp if job.stamped else _proof
    try:
        with steady(), watched(LAYOUT_SECONDS * min(6, 1 + letters / _LETTERS)):
            try:
                return make(job, fonts)
            except OwnFontError:
                return make(job, Fonts())
    except ExcessError as excess:
        return failed(job, str(excess))
    except Exception as error:
        if job.stamped:
            # The general way will meet the same fault, and can name the part that has it.
            return failed(job)
        # Sizes and nesting that no real page has can break any stage of the layout.
        return failed(job, f"failed ({type(error).__name__}: {str(error)[:100]})")


def _proof(job: Job, fonts: Fonts) -> Proof:
    layout = Layout(job, job.parts, fonts)
    has_insets = any("data-inset" in part for part in job.parts)
    blanks = Blanks(layout.document if job.fillable else None, "data-field")
    insets = Blanks(layout.document if has_insets else None, "data-inset")
    in_fields = "".join(blank.value for blank in blanks.found)
    # Missing glyphs show only when they are drawn, so unusual values are drawn once first.
    if not in_fields.isascii():
        layout.pdf()
    blanks.lift_text()
    pdf = layout.pdf(pdf_tags=job.tagged)
    pages, faults = tuple(map(tuple, layout.survey.pages)), layout.faults(in_fields)
    return Proof(pdf, pages, faults, tuple(blanks.found), tuple(insets.found), layout.files)
