"""Lays a job out with WeasyPrint. The only package that imports it or uses its private API."""

import gc
import logging
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import Any

from printer import bundled
from printer.render.jobs import Fault, Job, Proof, failed
from printer.render.native import MissingLibraryError
from printer.watchdog import ExcessError, watched

try:
    # WeasyPrint's own advice on missing libraries gives way to ours.
    with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
        import weasyprint
except OSError:
    raise MissingLibraryError from None

from printer.render.weasy.fetcher import Fetcher
from printer.render.weasy.fonts import Fonts, OwnFontError, glyph_faults, shared_fonts
from printer.render.weasy.forms import Blanks
from printer.render.weasy.survey import Survey

# A photograph is scaled down to what a printer can use.
_PICTURE_DPI = 300
# What a job may take, with more for a long one. A bundled sheet takes about one second.
LAYOUT_SECONDS = 30
_LETTERS = 100_000


class _HTML(weasyprint.HTML):  # type: ignore[misc]
    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        # Matching the browser defaults takes a fifth of the time; base.css has the few we need.
        return []


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _watched() -> Iterator[_Log]:
    """Catch the faults that WeasyPrint only logs, and keep a job fast and repeatable."""
    logger, log = logging.getLogger("weasyprint"), _Log()
    logger.addHandler(log)
    level, propagate, collecting = logger.level, logger.propagate, gc.isenabled()
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    # Without harfbuzz-subset, fontTools stamps each font with the time.
    undated = "SOURCE_DATE_EPOCH" not in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    # Layout makes many long-lived cycles, which the collector would walk again and again.
    gc.disable()
    try:
        yield log
    finally:
        logger.removeHandler(log)
        logger.setLevel(level)
        logger.propagate = propagate
        if undated:
            del os.environ["SOURCE_DATE_EPOCH"]
        if collecting:
            gc.enable()


@lru_cache(maxsize=8)
def _stylesheet(css: str, folders: tuple[str, ...], fonts: Fonts) -> tuple[Any, list[str], Fetcher]:
    fetcher = Fetcher(folders)
    with _watched() as log:
        sheet = weasyprint.CSS(
            string=css, base_url=_base_url(folders), url_fetcher=fetcher, font_config=fonts
        )
    return sheet, log.messages, fetcher


def _base_url(folders: tuple[str, ...]) -> str:
    return Path(folders[0] if folders else bundled.TEMPLATES).as_uri() + "/"


def lay_out(job: Job) -> Proof:
    fonts, letters = shared_fonts(), sum(map(len, job.parts))
    try:
        with watched(LAYOUT_SECONDS * min(6, 1 + letters / _LETTERS)):
            try:
                return _proof(job, fonts)
            except OwnFontError:
                return _proof(job, Fonts())
    except ExcessError as excess:
        detail = str(excess)
    except Exception as error:
        # Sizes and nesting that no real page has can break any stage of the layout.
        detail = f"failed ({type(error).__name__}: {str(error)[:100]})"
    return failed(job, detail)


def _proof(job: Job, fonts: Fonts) -> Proof:
    sheet, complaints, imports = _stylesheet(job.css, job.folders, fonts)
    if imports.files or imports.failures:
        _stylesheet.cache_clear()
    fetcher = Fetcher(job.folders)
    body = "".join(f'<section data-part="{i}">{part}</section>' for i, part in enumerate(job.parts))
    with _watched() as log:
        html = _HTML(
            string=f'<!doctype html><html lang="{job.language}"><body>{body}',
            base_url=_base_url(job.folders),
            url_fetcher=fetcher,
        )
        document = html.render(font_config=fonts, stylesheets=[sheet], dpi=_PICTURE_DPI)
        survey = Survey(html, document, len(job.parts), job.floor)
        blanks = Blanks(document if job.fillable else None, "data-field")
        insets = Blanks(document if "data-inset" in body else None, "data-inset")
        in_fields = "".join(blank.value for blank in blanks.found)
        # Missing glyphs show only when they are drawn, so unusual values are drawn once first.
        if not in_fields.isascii():
            document.write_pdf()
        blanks.lift_text()
        pdf = document.write_pdf(pdf_tags=job.tagged, dpi=_PICTURE_DPI)
        faults = [*survey.faults, *glyph_faults(document, fonts, survey.texts, in_fields)]
    failures = [*imports.failures, *fetcher.failures]
    faults += [Fault(None, "resource", failure) for failure in failures]
    faults += [
        Fault(None, "style", message)
        for message in (*complaints, *log.messages)
        if not message.startswith((".notdef", "Using fontTools"))
        and not any(failure in message for failure in failures)
    ]
    pages, files = tuple(map(tuple, survey.pages)), tuple((imports.files | fetcher.files).items())
    return Proof(pdf, pages, tuple(faults), tuple(blanks.found), tuple(insets.found), files)
