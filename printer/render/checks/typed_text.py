"""Compares the text that a part's HTML holds with the text that reached its pages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser, LexborNode

from printer.render.checks.page_text import PageText
from printer.render.stylesheet import Stylesheet, as_text, read_stylesheet, select

# Room to write stops wherever the page does, so its words may be left off. So may those that are
# for a later page, if there is none.
_UNPRINTED = "svg, style, script, title, template, [data-spare], [data-later]"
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


def _printed_text(tree: LexborHTMLParser) -> str:
    """Take what is never printed out of a tree, and give the text that is left."""
    unprinted = {node.mem_id: node for node in select(tree, _UNPRINTED)}
    # Inner ones go first, since removing an element frees all that is in it.
    for node in reversed(unprinted.values()):
        node.decompose()
    return tree.body.text() if tree.body else ""


def _shadows(tree: LexborHTMLParser, sheet: Stylesheet) -> Iterator[LexborNode]:
    """Text that is placed over a copy of itself, which PDFium reads back only once."""
    placed = [node for node in tree.css("[style]") if "absolute" in node.attrs.sget("style")]
    placed += [node for node, way in sheet.values(tree, "position") if as_text(way) == "absolute"]
    for node in placed:
        if node.parent and node.parent.text().count(node.text().strip()) > 1:
            yield node


class TypedText:
    """The text of one part, as its HTML has it."""

    def __init__(self, html: str, css: str) -> None:
        self._html, self._css = html, css
        self.has_lettering = "<text" in html

    def _parsed(self) -> LexborHTMLParser:
        # In a section, as it is laid out, so that the styles' selectors match.
        return LexborHTMLParser(f"<!doctype html><body><section>{self._html}")

    @cached_property
    def text(self) -> str:
        """All that is meant to be printed."""
        return _printed_text(self._parsed())

    @property
    def words(self) -> str:
        """The text with a space wherever a tag was, so that two cells are not taken for a word."""
        return re.sub("<[^>]*>", " ", self._html)

    def holds(self, text: str) -> bool:
        """Whether some text on the page is surely this part's, and not a drawing's."""
        letters = _letters(text)
        return len(letters) > 2 and letters in _letters(self.text)

    def lost_from(self, pages: list[PageText]) -> str:
        """Some words from where the loss starts, if any of its letters are on none of the pages."""
        drawn = ""
        for page in pages:
            drawn += "".join(run.text for run in page.runs)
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
        for n, word in enumerate(words):
            if _letters(word) not in on_pages:
                return " ".join(words[n:])[:60]
        # Each word is somewhere on the pages, so it is most likely the end that was lost.
        return " ".join(words[-9:])[:60]

    def _visible(self) -> str:
        """The text without what the styles hide on purpose. It is slow to find."""
        tree = self._parsed()
        sheet = read_stylesheet(self._css + "".join(node.text() for node in tree.css("style")))
        hidden = [node for node in tree.css("[style]") if _HIDING.search(node.attrs.sget("style"))]
        for name in ("display", "visibility", "color", "opacity", "font-size"):
            for node, value in sheet.values(tree, name):
                if _HIDING.match(f"{name}:{as_text(value)}"):
                    hidden.append(node)
        hidden += _shadows(tree, sheet)
        for node in hidden:
            node.attrs["data-spare"] = ""
        return _printed_text(tree)
