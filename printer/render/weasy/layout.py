"""One document, laid out, with all that WeasyPrint would only have logged."""

import gc
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import pydyf
import weasyprint
from weasyprint.css import get_all_computed_styles
from weasyprint.css.counters import CounterStyle
from weasyprint.pdf.stream import Stream

from printer import bundled
from printer.render.jobs import Job, LayoutFault
from printer.render.weasy.fetcher import Fetcher
from printer.render.weasy.fit_check import FitCheck
from printer.render.weasy.fonts import Fonts, glyph_faults

# A photograph is scaled down to what a printer can use.
_PICTURE_DPI = 300


class _HTML(weasyprint.HTML):  # type: ignore[misc]
    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        # Matching the browser defaults takes a fifth of the time; base.css has the few we need.
        return []


class _Log(logging.Handler):
    def __init__(self, messages: list[str]) -> None:
        super().__init__(logging.WARNING)
        self.messages = messages

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def _logged(messages: list[str]) -> Iterator[None]:
    logger, log = logging.getLogger("weasyprint"), _Log(messages)
    logger.addHandler(log)
    level, propagate = logger.level, logger.propagate
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    try:
        yield
    finally:
        logger.removeHandler(log)
        logger.setLevel(level)
        logger.propagate = propagate


@contextmanager
def repeatable() -> Iterator[None]:
    """Keeps a job fast and repeatable."""
    # Without harfbuzz-subset, fontTools stamps each font with the time.
    undated, collecting = "SOURCE_DATE_EPOCH" not in os.environ, gc.isenabled()
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    # Layout makes many long-lived cycles, which the collector would walk again and again.
    gc.disable()
    try:
        yield
    finally:
        if undated:
            del os.environ["SOURCE_DATE_EPOCH"]
        if collecting:
            gc.enable()


def _base_url(folders: tuple[str, ...]) -> str:
    return Path(folders[0] if folders else bundled.TEMPLATES).as_uri() + "/"


@lru_cache(maxsize=8)
def _stylesheet(css: str, folders: tuple[str, ...], fonts: Fonts) -> tuple[Any, list[str], Fetcher]:
    fetcher, messages = Fetcher(folders), list[str]()
    with _logged(messages):
        sheet = weasyprint.CSS(
            string=css, base_url=_base_url(folders), url_fetcher=fetcher, font_config=fonts
        )
    return sheet, messages, fetcher


def scratch_stream(fonts: dict[Any, Any]) -> Any:
    """To draw on, for what it shows. The fonts that are used are put in `fonts`."""
    kinds = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")
    resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in kinds})
    return Stream(fonts, (0, 0, 1, 1), resources, {}, None, {}, None)


class Layout:
    def __init__(
        self,
        job: Job,
        parts: Sequence[str],
        fonts: Fonts,
        prepare: Callable[[Any], None] = lambda root: None,
    ) -> None:
        """`prepare` may change the parsed document."""
        self._fonts = fonts
        sheet, complaints, imports = _stylesheet(job.css, job.folders, fonts)
        if imports.files or imports.failures:
            _stylesheet.cache_clear()
        self._fetchers = imports, Fetcher(job.folders)
        self._messages = list(complaints)
        body = "".join(f'<section data-part="{i}">{part}</section>' for i, part in enumerate(parts))
        with _logged(self._messages):
            html = _HTML(
                string=f'<!doctype html><html lang="{job.language}"><body>{body}',
                base_url=_base_url(job.folders),
                url_fetcher=self._fetchers[1],
            )
            prepare(html.etree_element)
            self.document = html.render(font_config=fonts, stylesheets=[sheet], dpi=_PICTURE_DPI)

        @cache
        def hidden() -> set[Any]:
            with self.quiet():
                styles = get_all_computed_styles(
                    html,
                    [sheet],
                    font_config=fonts,
                    counter_style=CounterStyle(),
                    color_profiles={},
                    page_rules=[],
                    layers=[],
                )
            elements = (each for each in html.etree_element.iter() if isinstance(each.tag, str))
            return {each for each in elements if styles(each)["display"] == ("none",)}

        self.fit_check = FitCheck(html, self.document, len(parts), job.floor, hidden)

    def append(self, others: "Sequence[Layout]") -> None:
        """Takes in the pages of other layouts of the same job."""
        self.document = self.document.copy(
            [page for each in (self, *others) for page in each.document.pages]
        )

    @staticmethod
    @contextmanager
    def quiet() -> Iterator[None]:
        with _logged([]):
            yield

    def pdf(self, **options: Any) -> bytes:
        with _logged(self._messages):
            pdf: bytes = self.document.write_pdf(dpi=_PICTURE_DPI, **options)
        return pdf

    @property
    def files(self) -> tuple[tuple[str, str], ...]:
        return tuple(file for fetcher in self._fetchers for file in fetcher.files.items())

    def faults(self, in_fields: str = "") -> tuple[LayoutFault, ...]:
        """Complete only once it has been drawn."""
        failures = [failure for fetcher in self._fetchers for failure in fetcher.failures]
        return (
            *self.fit_check.faults,
            *glyph_faults(self.document.fonts, self._fonts, self.fit_check.texts, in_fields),
            *(LayoutFault(None, "resource", failure) for failure in failures),
            *(
                LayoutFault(None, "style", message)
                for message in self._messages
                if not message.startswith((".notdef", "Using fontTools"))
                and not any(failure in message for failure in failures)
            ),
        )
