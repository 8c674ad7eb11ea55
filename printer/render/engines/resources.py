"""The only way that a page reaches a file, whichever engine lays it out."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urljoin, urlsplit

from printer.core import bundled
from printer.files.allowed_paths import ALLOW_REMEDY, is_on_other_machine, is_within, real_path
from printer.files.images import MOST_PICTURE_BYTES, PICTURE_SUFFIXES, content_fault, printable
from printer.render.jobs import Job, LayoutFault

if TYPE_CHECKING:
    from printer.files.drawings.printing import PrintableDrawing

_SVG = "image/svg+xml"
# The system's own table is slow to load, and on Windows any program can change it.
_TYPES = {".svg": _SVG, ".css": "text/css"}
_MARKUP = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]{0,999}<")
_PAINT = re.compile(rb'(?:fill|stroke)="[^"]*"|\s')
_MOST_NESTING = 4


@cache
def font_faces(descriptors: str = "", faces: bundled.Faces = bundled.FACES, query: str = "") -> str:
    """The CSS that declares the bundled fonts. A `query` is added to their addresses."""
    return "".join(
        f"@font-face {{ font-family: '{family}'; font-weight: {weight}; font-style: {style};"
        f" src: url('{bundled.font_file(name).as_uri()}{query}'); {descriptors} }}"
        for family, weight, style, name in faces
    )


def faces_named_in(job: Job) -> bundled.Faces:
    """The faces that a job needs besides the usual ones."""
    named = []
    for face in bundled.OCCASIONAL_FACES:
        family = face[0]
        if any(family in text for text in (job.css, *job.parts)):
            named.append(face)
    extra = [face for face in bundled.EXTRA_FACES if f", {face[0]}" in job.css]
    return (*named, *extra)


def path_of(url: str) -> Path:
    """The path of a `file:` address. A share that Windows has mapped to a drive has a host."""
    address = urlsplit(url)
    path = unquote(address.path, errors="surrogateescape")
    if address.netloc:
        return Path(f"//{unquote(address.netloc)}{path}")
    has_drive = os.name == "nt" and path[2:3] == ":"
    return Path(path[1:] if has_drive else path)


def name_of(url: str) -> str:
    """What a message calls the file at an address."""
    return "an embedded picture" if url.startswith("data:") else str(path_of(url))


@cache
def _bundled_art() -> set[bytes]:
    files = (*bundled.GAMES.glob("*/icons/*.svg"), bundled.MISSING_PICTURE)
    return {_PAINT.sub(b"", path.read_bytes()) for path in files}


def _is_bundled_art(content: bytes) -> bool:
    """Whether it is a bundled drawing, in any colour. Those hide nothing, and need no search."""
    return _PAINT.sub(b"", content) in _bundled_art()


class Resources:
    """Reads files from the job's folders and nothing else, and records what it read."""

    def __init__(self, folders: tuple[str, ...], most_pixels: int, *, draft: bool = False) -> None:
        self._draft = draft
        # The pictures that a draft goes without.
        self.missing: list[str] = []
        self._most_pixels = most_pixels
        self.folders = [real_path(Path(folder)) for folder in folders]
        self.base_url = Path(folders[0] if folders else bundled.TEMPLATES).as_uri() + "/"
        # The digest of each file, by its path.
        self.files: dict[str, str] = {}
        # The files that were refused.
        self.failures: list[LayoutFault] = []
        # Whether a drawing was read that has lettering of its own.
        self.has_lettering = False
        # The fonts that drawings ask for, and that bundled ones stand in for.
        self.lacking_fonts: dict[str, None] = {}

    def read(self, url: str) -> tuple[bytes, str]:
        """Give a file's content and media type. A refusal is recorded, and raised as OSError."""
        content, kind = self._as_stored(url)
        if kind != _SVG or _is_bundled_art(content):
            return self._as_printed(url, content, kind)
        svg = self._drawing(url, content).svg
        self.has_lettering |= b"<text" in svg
        return svg, kind

    def drawing(self, url: str, *, as_pixels: bool) -> "PrintableDrawing":
        """Read what is known to be an SVG file, and make it fit to print."""
        return self._drawing(url, self._as_stored(url)[0], as_pixels=as_pixels)

    def _as_stored(self, url: str) -> tuple[bytes, str]:
        scheme = urlsplit(url).scheme
        if scheme == "data":
            content, kind = self._embedded(url)
        elif scheme == "file" and not is_on_other_machine(path_of(url), self.folders):
            path = path_of(url)
            if self._draft and self._is_missing_picture(path):
                self.missing.append(path.name)
                # So that the page is not taken from the cache once the picture is there.
                self.files[str(path)] = ""
                return bundled.MISSING_PICTURE.read_bytes(), _SVG
            content = self._file(path)
            kind = _TYPES.get(path.suffix.lower(), "application/octet-stream")
        else:
            raise self.failure(
                unquote(url)[:200], "is not a local file", "save it in the game's folder"
            )
        # WeasyPrint would try anything as a drawing, whatever its name.
        if kind != "text/css" and _MARKUP.match(content):
            kind = _SVG
        return content, kind

    def _as_printed(self, url: str, content: bytes, kind: str) -> tuple[bytes, str]:
        unusable = content_fault(content)
        if unusable:
            raise self.failure(name_of(url), *unusable)
        # The address of a card's back says how its picture must be changed to fit.
        asked = dict(parse_qsl(urlsplit(url).query)) if url.startswith("file:") else {}
        bleed = min(max(0, float(asked.get("bleed", 0))), 1)
        picture = printable(content, self._most_pixels, turn="turn" in asked, bleed=bleed)
        return picture or (content, kind)

    def _drawing(
        self, url: str, content: bytes, depth: int = 0, *, as_pixels: bool = False
    ) -> "PrintableDrawing":
        """`depth` counts the drawings that it is inside."""
        from printer.files.drawings.printing import printable_drawing
        from printer.files.drawings.tree import DrawingError

        if depth > _MOST_NESTING:
            raise self.failure(name_of(url), "has itself inside it", "save it as PNG")
        base_url = url if url.startswith("file:") else self.base_url

        def inner_picture(address: str) -> tuple[bytes, str]:
            inner = urljoin(base_url, address)
            stored, kind = self._as_stored(inner)
            if kind == _SVG:
                return self._drawing(inner, stored, depth + 1).png or b"", "image/png"
            unusable = content_fault(stored, raster=True)
            if unusable:
                raise self.failure(name_of(inner), *unusable)
            return self._as_printed(inner, stored, kind)

        try:
            found = printable_drawing(
                content, self._most_pixels, inner_picture, as_pixels=as_pixels or depth > 0
            )
        except DrawingError as error:
            raise self.failure(name_of(url), str(error), error.remedy) from None
        self.lacking_fonts |= dict.fromkeys(found.lacking_fonts)
        return found

    def _is_missing_picture(self, path: Path) -> bool:
        is_picture = path.suffix.lower() in PICTURE_SUFFIXES and is_within(path, self.folders)
        return is_picture and not os.path.isfile(path)  # noqa: PTH113

    def _embedded(self, url: str) -> tuple[bytes, str]:
        from urllib.request import DataHandler, Request

        try:
            with DataHandler().data_open(Request(url)) as response:
                return response.read(), response.headers.get_content_type()
        except ValueError:
            raise self.failure(name_of(url), "cannot be read", "embed it again") from None

    def _file(self, path: Path) -> bytes:
        if not is_within(path, self.folders):
            raise self.failure(path, "is outside the game's folder", ALLOW_REMEDY)
        if not os.path.isfile(path):  # noqa: PTH113
            raise self.failure(path, "does not exist", "put the file in the game's folder")
        if path.stat().st_size > MOST_PICTURE_BYTES:
            raise self.failure(path, f"is over {MOST_PICTURE_BYTES // 10**6} MB", "scale it down")
        try:
            content = path.read_bytes()
        except OSError as error:
            raise self.failure(path, f"cannot be read ({error.strerror})", "check it") from None
        self.files[str(path)] = hashlib.sha256(content).hexdigest()
        return content

    def failure(self, file: str | Path, fault: str, remedy: str) -> OSError:
        """Record why a file cannot be used, and give the error to raise."""
        told = f"{file} {fault}"
        name = re.split(r"[/\\]", str(file))[-1]
        self.failures.append(LayoutFault(None, "resource", told, name=name, remedy=remedy))
        return OSError(told)
