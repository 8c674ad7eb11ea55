"""Lays a job out with WeasyPrint. The only package that imports it or uses its private API."""

import warnings
from contextlib import redirect_stdout
from io import StringIO

from printer.render.jobs import Job, LayoutResult, failed_layout
from printer.render.system_libraries import MissingLibraryError
from printer.render.weasy.patches import balance_in_lines, keep_parser_patterns, no_library_search
from printer.watchdog import ExcessError, watched

try:
    # WeasyPrint's own advice on missing libraries gives way to ours.
    with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"), no_library_search():
        import weasyprint  # noqa: F401
except OSError:
    raise MissingLibraryError from None

from printer.render.weasy.fonts import Fonts, OwnFontError, shared_fonts
from printer.render.weasy.form_fields import FieldFinder
from printer.render.weasy.layout import Layout, repeatable
from printer.render.weasy.stamps import stamp

# What a job may take, with more for a long one. A bundled sheet takes about one second.
LAYOUT_SECONDS = 30
_LETTERS = 100_000

keep_parser_patterns()
balance_in_lines()


def lay_out(job: Job) -> LayoutResult:
    fonts, letters = shared_fonts(), sum(map(len, job.parts))
    make = stamp if job.stamped else _lay_out_each
    try:
        with repeatable(), watched(LAYOUT_SECONDS * min(6, 1 + letters / _LETTERS)):
            try:
                return make(job, fonts)
            except OwnFontError:
                return make(job, Fonts())
    except ExcessError as excess:
        return failed_layout(job, str(excess))
    except Exception as error:
        if job.stamped:
            # The general way will meet the same fault, and can name the part that has it.
            return failed_layout(job)
        # Sizes and nesting that no real page has can break any stage of the layout.
        return failed_layout(job, f"failed ({type(error).__name__}: {str(error)[:100]})")


def _lay_out_each(job: Job, fonts: Fonts) -> LayoutResult:
    layout = Layout(job, job.parts, fonts)
    has_insets = any("data-inset" in part for part in job.parts)
    form_fields = FieldFinder(layout.document if job.fillable else None, "data-field")
    insets = FieldFinder(layout.document if has_insets else None, "data-inset")
    in_fields = "".join(form_field.value for form_field in form_fields.found)
    # Missing glyphs show only when they are drawn, so unusual values are drawn once first.
    if not in_fields.isascii():
        layout.pdf()
    form_fields.lift_text()
    pdf = layout.pdf(pdf_tags=job.tagged)
    pages, faults = tuple(map(tuple, layout.fit_check.pages)), layout.faults(in_fields)
    return LayoutResult(
        pdf, pages, faults, tuple(form_fields.found), tuple(insets.found), layout.files
    )
