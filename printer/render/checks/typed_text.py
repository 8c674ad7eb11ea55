"""Compares the text that a part's HTML holds with the text that reached its pages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser, LexborNode

from printer.render.checks.page_text import PageText
from printer.render.stylesheet import Stylesheet, as_text, read_stylesheet, select

# Room to write stops wherever the page does, so its words may be left off.
_UNPRINTED = "svg, style, script, title, template, [data-spare]"
_HIDING = re.compile(
    r"(?<![\w-])(display: ?none|visibility: ?(hidden|collapse)|color: ?transparent"
    r"|(opacity|font-size): ?0(?![.\d]))"
)
# Scripts from Arabic to those of South-East Asia join their letters into shapes that do not read
# back one for one.
_UNCOUNTED = re.compile("[\\W_\u0600-\u1cff\ua800-\uabff]+")


def _letters(text: str) -> str:
    # Through capitals, since a style may set them, and a dotless i has the usual one.
    return _UNCOUNTED.sub("", unicodedata.normalize("NFKD", text).upper())


class TypedText:
    def __init__(self, html: str, css: str) -> None:
        self._html, self._css = html, css
        self.has_lettering = "<text" in html

    @cached_property
    def _tree(self) -> LexborHTMLParser:
        # In a section, as it is laid out, so that the styles' selectors match.
        return LexborHTMLParser(f"<!doctype html><body><section>{self._html}")

    @cached_property
    def text(self) -> str:
        return self._without(_UNPRINTED)

    @property
    def words(self) -> str:
        """The text with a space wherever a tag was, so that two cells are not taken for a word."""
        return re.sub("<[^>]*>", " ", self._html)

    def _without(self, selector: str) -> str:
        # Inner ones go first, since removing an element frees all that is in it.
        for node in reversed(list({n.mem_id: n for n in select(self._tree, selector)}.values())):
            node.decompose()
        return self._tree.body.text() if self._tree.body else ""

    def holds(self, text: str) -> bool:
        return len(letters := _letters(text)) > 2 and letters in _letters(self.text)

    def lost_from(self, pages: list[PageText]) -> str:
        """Some words from where the loss starts, if any of its letters are on none of the pages."""
        drawn = "".join(run.text for page in pages for run in page.runs)
        on_pages = _letters(drawn)
        shown = Counter(on_pages)
        # A font's own ligatures and alternates may read back as no letter at all.
        unreadable = 3 * drawn.count("\ufffd")
        if (Counter(_letters(self.text)) - shown).total() <= unreadable:
            return ""
        visible = self._visible()
        if (Counter(_letters(visible)) - shown).total() <= unreadable:
            return ""
        words = visible.split()
        first = next((n for n, word in enumerate(words) if _letters(word) not in on_pages), -9)
        return " ".join(words[first:])[:60]

    def _visible(self) -> str:
        """Without what the styles hide on purpose. It is slow to find."""
        self._tree = LexborHTMLParser(f"<!doctype html><body><section>{self._html}")
        css = self._css + "".join(node.text() for node in self._tree.css("style"))
        sheet = read_stylesheet(css)
        hidden = [n for n in self._tree.css("[style]") if _HIDING.search(n.attrs.sget("style"))]
        for name in ("display", "visibility", "color", "opacity", "font-size"):
            values = sheet.values(self._tree, name)
            hidden += [node for node, value in values if _HIDING.match(f"{name}:{as_text(value)}")]
        for node in (*hidden, *self._shadows(sheet)):
            node.attrs["data-spare"] = ""
        return self._without(_UNPRINTED)

    def _shadows(self, sheet: Stylesheet) -> Iterator[LexborNode]:
        """Text that is placed over a copy of itself, which PDFium reads back only once."""
        placed = [n for n in self._tree.css("[style]") if "absolute" in n.attrs.sget("style")]
        placed += [
            n for n, way in sheet.values(self._tree, "position") if as_text(way) == "absolute"
        ]
        for node in placed:
            if node.parent and node.parent.text().count(node.text().strip()) > 1:
                yield node
