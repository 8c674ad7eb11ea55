"""Sums up what a card says, so that a reprint can tell an edit from a better design.

None of it needs the card to be laid out.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from printer.core import bundled
from printer.core.units import size_text
from printer.files.allowed_paths import is_on_other_machine, is_within, real_path
from printer.files.images import MOST_PICTURE_BYTES
from printer.pipeline.request import PrintRequest
from printer.render.engines.resources import path_of
from printer.render.items import Design, Item

# Neither where a picture is kept nor a comment in the styles shows on the card.
_FOLDER = re.compile(r"file:///[^\"')\s]*/")
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_ADDRESS = re.compile(
    r"""(?:\b(?:src|href)\s*=|\burl\(|@import\b(?!\s*url))\s*(?:"([^"]*)"|'([^']*)'|([^\s"')>]+))""",
    re.IGNORECASE,
)
_DRAWING_COLOUR = re.compile(r"%23[0-9a-fA-F]{3,6}")
_WORD = re.compile(r"[-+−]?\w+")
# These files may name others, and these belong to the design.
_LINKING = (".css", ".svg")
_OF_THE_DESIGN = (".css", ".ttf", ".otf", ".woff", ".woff2")


@dataclass(frozen=True)
class Fingerprint:
    """Digests of one side of a card. A list from an earlier release has only the first."""

    # Its HTML, its styles and its files, to the letter.
    look: str
    # Its values, words, pictures, icons, colour, size and ink, however they are set out.
    says: str = ""
    # Its words in their order, and the bundled templates that put them in that order.
    order: str = ""
    edition: str = ""

    def matches(self, other: "Fingerprint") -> bool:
        """Whether a card with one can stand for a card with the other."""
        if self.look == other.look:
            return True
        if not self.says or self.says != other.says:
            return False
        # If our templates have not moved the words, the user has, as by swapping two in a table.
        return self.order == other.order or self.edition != other.edition


@dataclass(frozen=True)
class _File:
    """A file that a card draws on."""

    path: Path
    digest: str


class Fingerprinter:
    """Takes the fingerprints of one run's cards."""

    def __init__(self, request: PrintRequest) -> None:
        self._stock = [size_text(request.card), request.ink]
        self._styles: dict[Design, tuple[str, list[_File]]] = {}
        self._files: dict[tuple[str, tuple[str, ...]], list[_File]] = {}
        self._read: dict[Item, tuple[str, list[str], list[str]]] = {}

    def of(self, items: Iterable[Item], given: Any) -> Fingerprint:
        """The fingerprint of a side that was made from the `given` values.

        The values count too, since a template may draw a figure as a bar or as pips.
        """
        looks, words, pictures = "", [], []
        for item in items:
            if item not in self._read:
                self._read[item] = self._content(item)
            look, own_words, own_pictures = self._read[item]
            looks += look
            words += own_words
            pictures += own_pictures
        says = _digest([self._stock, _plain(given), sorted(words), sorted(pictures)])
        return Fingerprint(looks, says, _digest([words, pictures])[:8], self._edition)

    @cached_property
    def _edition(self) -> str:
        whole = sha256()
        for name, path in bundled.templates().items():
            if name.endswith(".html"):
                whole.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return whole.hexdigest()[:8]

    def _content(self, item: Item) -> tuple[str, list[str], list[str]]:
        """An item's look, its words, and its pictures with the icons that are among its words."""
        from selectolax.lexbor import LexborHTMLParser

        styles, styled_files = self._styles_of(item.design)
        files = self._files_in(unescape(item.html), item.design) + styled_files
        files = list(dict.fromkeys(files))
        # Earlier releases summed a look up in just this way, so theirs can still be recognised.
        whole = [_FOLDER.sub("", item.html), styles, *sorted(file.digest for file in files)]
        look = sha256("\0".join(whole).encode()).hexdigest()[:16]

        tree = LexborHTMLParser(item.html)
        tree.strip_tags(["style", "script"])
        # The deck's own name is among the given values, and a later card's frame only repeats.
        for selector in ("[data-later]", "[data-of-the-deck]"):
            for repeat in tree.css(selector):
                repeat.decompose()
        words = _WORD.findall(tree.text(separator=" ").casefold())
        pictures = [file.digest for file in files if file.path.suffix.lower() not in _OF_THE_DESIGN]
        for icon in tree.css("svg.symbol path"):
            pictures.append(icon.attributes.get("d") or "")
        for embedded in tree.css('img[src^="data:"]'):
            pictures.append(_DRAWING_COLOUR.sub("", embedded.attributes["src"] or ""))
        return look, words, pictures

    def _styles_of(self, design: Design) -> tuple[str, list[_File]]:
        """The digest of a design's styles, and the files that they name."""
        if design not in self._styles:
            css = " ".join(_COMMENT.sub("", design.css(1)).split())
            digest = sha256(_FOLDER.sub("", css).encode()).hexdigest()
            self._styles[design] = digest, self._files_in(css, design)
        return self._styles[design]

    def _files_in(self, text: str, design: Design, beside: Path | None = None) -> list[_File]:
        """The files that some HTML or CSS names. Addresses start `beside` a file, if given one."""
        folders = design.settings.folders
        base = beside.as_uri() if beside else Path(folders[0]).as_uri() + "/"
        files = []
        for spellings in _ADDRESS.findall(text):
            try:
                url = urljoin(base, "".join(spellings))
            except ValueError:
                continue
            if not url.startswith("file:"):
                continue
            if (url, folders) not in self._files:
                # It is entered first, since a drawing may name itself.
                self._files[url, folders] = []
                self._files[url, folders] = self._file_at(path_of(url), design)
            files += self._files[url, folders]
        return files

    def _file_at(self, path: Path, design: Design) -> list[_File]:
        """A file and those that it names. Layout will refuse one that a page may not read."""
        folders = [real_path(Path(folder)) for folder in design.settings.folders]
        if is_on_other_machine(path, folders) or not is_within(path, folders):
            return []
        try:
            if not path.is_file() or path.stat().st_size > MOST_PICTURE_BYTES:
                return []
            content = path.read_bytes()
        except (OSError, ValueError):
            return []
        files = [_File(path, sha256(content).hexdigest())]
        if path.suffix.lower() in _LINKING:
            files += self._files_in(content.decode(errors="replace"), design, path)
        return files


def _plain(value: Any) -> Any:
    """Values without what shows on no card: empty keys, their order, and pictures' addresses."""
    if isinstance(value, dict):
        plain = {str(key): _plain(item) for key, item in value.items()}
        return {key: plain[key] for key in sorted(plain) if plain[key]}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if value is None or str(value).startswith("file:"):
        return ""
    return str(value)


def _digest(values: Any) -> str:
    return sha256(json.dumps(values).encode()).hexdigest()[:16]
