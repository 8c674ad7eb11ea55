"""Lays a job out with WeasyPrint. The only module that imports it or uses its private API."""

import gc
import logging
import mimetypes
import os
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, lru_cache
from io import StringIO
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from printer import bundled
from printer.render.jobs import Fault, Job, Proof
from printer.render.native import MissingLibraryError
from printer.units import TYPE_FLOOR

try:
    # WeasyPrint's own advice on missing libraries gives way to ours.
    with redirect_stdout(StringIO()), warnings.catch_warnings(action="ignore"):
        import weasyprint
except OSError:
    raise MissingLibraryError from None

from weasyprint.formatting_structure import boxes
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

PT_PER_PX = 0.75
# Rounding in the layout is not overflow.
_SLACK = 0.6

# Names of our own, so that a copy installed on the system is never picked instead.
_FACES = (
    ("Source Sans", 400, "normal", "SourceSansPro-Regular"),
    ("Source Sans", 600, "normal", "SourceSansPro-Semibold"),
    ("Source Sans", 700, "normal", "SourceSansPro-Bold"),
    ("Source Sans", 900, "normal", "SourceSansPro-Black"),
    ("Source Sans", 400, "italic", "SourceSansPro-It"),
    ("Source Sans", 700, "italic", "SourceSansPro-BoldIt"),
    ("Source Serif", 400, "normal", "SourceSerifPro-Regular"),
    ("Source Serif", 700, "normal", "SourceSerifPro-Bold"),
    ("Source Serif", 400, "italic", "SourceSerifPro-It"),
    ("Source Serif", 700, "italic", "SourceSerifPro-BoldIt"),
)


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Reads files from the job's folders, and nothing else."""

    def __init__(self, folders: tuple[str, ...]) -> None:
        super().__init__(allowed_protocols=("data",))
        self.folders = [Path(folder).resolve() for folder in folders]
        self.reads_files = False
        self.failures: list[str] = []

    def fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url)
        if address.scheme == "data":
            return super().fetch(url, headers)
        self.reads_files = True
        if address.scheme != "file" or address.netloc:
            raise self._failure(f"{unquote(url)} is not a local file")
        path = Path(url2pathname(address.path)).resolve()
        if not any(path.is_relative_to(folder) for folder in self.folders):
            raise self._failure(f"{path} is outside the game's folder")
        if not path.is_file():
            raise self._failure(f"{path} does not exist")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    def _failure(self, reason: str) -> OSError:
        self.failures.append(reason)
        return OSError(reason)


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


def font_faces() -> str:
    return "".join(
        f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style};"
        f" src: url('{bundled.font_file(name).as_uri()}') }}"
        for family, weight, style, name in _FACES
    )


@cache
def _fonts() -> Any:
    fonts = FontConfiguration()
    weasyprint.CSS(string=font_faces(), font_config=fonts)
    return fonts


@lru_cache(maxsize=8)
def _stylesheet(css: str, folders: tuple[str, ...]) -> tuple[Any, tuple[str, ...], _Fetcher]:
    fetcher = _Fetcher(folders)
    with _watched() as log:
        sheet = weasyprint.CSS(
            string=css, base_url=_base_url(folders), url_fetcher=fetcher, font_config=_fonts()
        )
    return sheet, tuple(log.messages), fetcher


def _base_url(folders: tuple[str, ...]) -> str:
    return Path(folders[0] if folders else bundled.TEMPLATES).as_uri() + "/"


def lay_out(job: Job) -> Proof:
    sheet, complaints, imports = _stylesheet(job.css, job.folders)
    if imports.reads_files:
        _stylesheet.cache_clear()
    fetcher = _Fetcher(job.folders)
    body = "".join(f'<section data-part="{i}">{part}</section>' for i, part in enumerate(job.parts))
    with _watched() as log:
        html = _HTML(
            string=f'<!doctype html><html lang="en"><body>{body}',
            base_url=_base_url(job.folders),
            url_fetcher=fetcher,
        )
        document = html.render(font_config=_fonts(), stylesheets=[sheet])
        survey = _Survey(html, document, len(job.parts))
        pdf = document.write_pdf()
        faults = [*survey.faults, *_glyph_faults(document, survey.texts)]
    failures = [*imports.failures, *fetcher.failures]
    faults += [Fault(None, "resource", failure) for failure in failures]
    faults += [
        Fault(None, "style", message)
        for message in (*complaints, *log.messages)
        if not message.startswith((".notdef", "Using fontTools"))
        and not any(failure in message for failure in failures)
    ]
    pages = tuple(map(tuple, survey.pages))
    return Proof(pdf, pages, tuple(faults), fetcher.reads_files or imports.reads_files)


def _glyph_faults(document: Any, texts: list[str]) -> Iterator[Fault]:
    """Letters drawn as a box, or in a font that another machine would not have."""
    strays: set[str] = set()
    for font in document.fonts.values():
        strays.update(map(chr, font.missing))
        if not font.family.startswith(("Source Sans", "Source Serif")):
            strays.update("".join(font.to_unicode.values()))
    strays -= {" ", "\u00a0"}
    unplaced = set(strays)
    for part, text in enumerate(texts):
        if found := strays.intersection(text):
            unplaced -= found
            yield Fault(part, "glyph", "".join(sorted(found)))
    if unplaced:
        yield Fault(None, "glyph", "".join(sorted(unplaced)))


_Room = tuple[float, float, float, float]


class _Survey:
    """Walks the laid-out pages, to find text that is too small, out of its box or dropped."""

    def __init__(self, html: Any, document: Any, parts: int) -> None:
        self.pages: list[list[int]] = [[] for _ in range(parts)]
        self.faults: list[Fault] = []
        self._words: list[list[str]] = [[] for _ in range(parts)]
        self._part = 0
        for self._page, page in enumerate(document.pages):
            self._walk(page._page_box, (0, 0, page.width, page.height), None)
        self.texts = ["".join(words) for words in self._words]
        for section in html.etree_element.iterfind(".//*[@data-part]"):
            self._part = int(section.get("data-part"))
            lost = _letters("".join(_typed(section))) - _letters(self.texts[self._part])
            if lost:
                self._fault("overflow", "".join(_typed(section)).strip()[-60:])

    def _fault(self, kind: Any, detail: str) -> None:
        if not any(fault.part == self._part and fault.kind == kind for fault in self.faults):
            self.faults.append(Fault(self._part, kind, " ".join(detail.split())))

    def _walk(self, box: Any, room: _Room, line: Any) -> None:
        if isinstance(box, boxes.TextBox):
            self._text(box, room, line)
            return
        if isinstance(box, boxes.LineBox):
            line = box
        elif box.element_tag == "section" and (part := box.element.get("data-part")):
            self._part = int(part)
            self.pages[self._part].append(self._page)
        if isinstance(box, boxes.BlockContainerBox) and box.children:
            left, top = box.padding_box_x(), box.padding_box_y()
            room = (
                max(room[0], left),
                max(room[1], top),
                min(room[2], left + box.padding_width()),
                min(room[3], top + box.padding_height()),
            )
        for child in getattr(box, "children", ()):
            self._walk(getattr(child, "_box", child), room, line)

    def _text(self, box: Any, room: _Room, line: Any) -> None:
        self._words[self._part].append(box.text)
        if not box.text.strip():
            return
        if box.style["font_size"] * PT_PER_PX < TYPE_FLOOR - 0.01:
            self._fault("small", box.text)
        line = line or box
        if (
            box.position_x < room[0] - _SLACK
            or line.position_y < room[1] - _SLACK
            or box.position_x + box.width > room[2] + _SLACK
            or line.position_y + line.height > room[3] + _SLACK
        ):
            self._fault("overflow", box.text)


def _typed(element: Any) -> Iterator[str]:
    """The text that an element should put on the page."""
    if isinstance(element.tag, str) and not element.tag.endswith(("svg", "style", "script")):
        yield element.text or ""
        for child in element:
            yield from _typed(child)
            yield child.tail or ""


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, text.casefold()))
