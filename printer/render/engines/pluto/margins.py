"""Fills each page's margins with its running elements, named strings and page count.

The engine has margin boxes, but would give every page the first running element.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import Any

from selectolax.lexbor import LexborNode
from tinycss2.serializer import serialize_string_value

from printer.render.engines.pluto.document import Document, add_style
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import significant, split_at_commas

# How near the top of the page an element must be, to count as starting it.
_AT_TOP = 24


@dataclass(frozen=True)
class _Assignment:
    """From its element on, a name has a value: CSS for a margin box's `content`."""

    function: str
    name: str
    value: str
    marker: int
    part: int
    # Whether it follows another on its page, and so shows only on the pages after that.
    is_for_later: bool

    @property
    def key(self) -> tuple[str, str]:
        return self.function, self.name


# An assignment's page, and whether it starts that page.
Falls = list[tuple[int, bool]]


def text_of(value: list[Any], node: LexborNode) -> str:
    """What a `string-set` or a `bookmark-label` says of its element."""
    text = ""
    for token in value:
        if token.type == "string":
            text += token.value
        elif token.type == "function" and token.lower_name == "attr":
            text += node.attrs.sget(significant(token.arguments)[0].value)
        elif token.type == "function" and token.lower_name == "content":
            text += " ".join(node.text().split())
    return text


def _quoted(text: str) -> str:
    return f'"{serialize_string_value(text)}"'


class Margins:
    """The running elements and named strings of a document, each with a marker."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._assignments: list[_Assignment] = []
        tree, styles = document.tree, document.styles
        for node, value in styles.values(tree, "position", only_functions=True):
            own = f"running-{len(self._assignments)}"
            add_style(node, f"position: running({own})")
            name = significant(value[0].arguments)[0].value
            self._add("element", name, f"element({own})", document.mark_before(node), node)
        for node, value in styles.values(tree, "string-set"):
            marker = document.mark_start(node, "point")
            for name, *content in filter(None, split_at_commas(value)):
                self._add("string", name.value, _quoted(text_of(content, node)), marker, node)
        # The markers at the start and the end of each element that has a named page, and that name.
        self._named = [
            (document.mark_start(node), document.mark_end(node), value[0].value)
            for node, value in styles.values(tree, "page")
        ]

    def _add(self, function: str, name: str, value: str, marker: int, node: LexborNode) -> None:
        is_for_later = "data-later" in node.attrs
        while node.parent and "data-part" not in node.attrs:
            node = node.parent
        part = int(node.attrs.sget("data-part", "0"))
        self._assignments.append(_Assignment(function, name, value, marker, part, is_for_later))

    def guess(self) -> tuple[list[int], Falls]:
        """Each part's count of pages, and where the assignments fall, if nothing runs on.

        A part then has one page, or one for each of its running titles.
        """
        counts = [1] * len(self._document.parts)
        seen: Counter[tuple[int, str]] = Counter()
        pages_into_part = []
        for each in self._assignments:
            page = 0
            if each.function == "element" and not each.is_for_later:
                page = seen[each.part, each.name]
                seen[each.part, each.name] += 1
            pages_into_part.append(page)
            counts[each.part] = max(counts[each.part], page + 1)
        falls = [
            (sum(counts[: each.part]) + page, True)
            for each, page in zip(self._assignments, pages_into_part, strict=True)
        ]
        return counts, falls

    def falls(self, places: Places) -> Falls:
        """Where the assignments did fall."""
        falls = []
        for each in self._assignments:
            spot = places.first(each.marker)
            if spot:
                falls.append((spot.page, places.area[3] - spot.top < _AT_TOP))
            else:
                falls.append((-1, False))
        return falls

    def css(self, falls: Falls, pages: list[int], places: Places | None = None) -> str:
        """A rule that fills the margins of each of the engine's `pages`, which are those kept."""
        rules = self._document.styles.margin_boxes
        if not rules:
            return ""
        on_page: dict[int, list[tuple[_Assignment, bool]]] = {}
        for assignment, (page, starts) in zip(self._assignments, falls, strict=True):
            on_page.setdefault(page, []).append((assignment, starts))
        css = []
        carried: dict[tuple[str, str], str] = {}
        for number, page in enumerate(pages, 1):
            selectors = self._selectors(number, page, places)
            contents = {}
            for rule in rules:
                if "content" in rule.declarations and rule.selector.replace(" ", "") in selectors:
                    contents[rule.box] = rule.declarations["content"]
            here = on_page.get(page, [])
            values = _PageValues(here, carried, {"page": number, "pages": len(pages)})
            boxes = ""
            for box, tokens in contents.items():
                content = " ".join(values.filled(token) for token in tokens)
                boxes += f"@{box} {{ content: {content} !important }}"
            css.append(f"@page :nth({page + 1}) {{ {boxes} }}")
            carried |= {each.key: each.value for each, _ in here}
        return "\n".join(css)

    def _selectors(self, number: int, page: int, places: Places | None) -> set[str]:
        """The `@page` selectors that match a page. Without `places`, it has every name."""
        names = [""]
        for start, end, name in self._named:
            if places is None:
                names.append(name)
                continue
            first, last = places.first(start), places.first(end)
            if first and first.page <= page <= (last or first).page:
                names.append(name)
        kinds = ["", ":right" if number % 2 else ":left"]
        if number == 1:
            kinds.append(":first")
        return {name + kind for name, kind in product(names, kinds)}


@dataclass(frozen=True)
class _PageValues:
    """What the margins of one page can show."""

    # The assignments on the page, each with whether it starts the page.
    here: list[tuple[_Assignment, bool]]
    # The values that the pages before it left.
    carried: dict[tuple[str, str], str]
    counters: dict[str, int]

    def filled(self, token: Any) -> str:
        """One token of a `content` property, with this page's value in place of a function."""
        if token.type == "function":
            function = token.lower_name
            names = [each.value for each in token.arguments if each.type == "ident"]
            if function == "counter" and len(names) == 1 and names[0] in self.counters:
                return f'"{self.counters[names[0]]}"'
            if function in ("element", "string") and names:
                which = names[1] if len(names) > 1 else "first"
                return self._value((function, names[0]), which)
        return str(token.serialize())

    def _value(self, key: tuple[str, str], which: str) -> str:
        """`which` is the keyword that CSS gives `string()` and `element()`."""
        own = [(each.value, starts) for each, starts in self.here if each.key == key]
        carried = self.carried.get(key, '""')
        if not own:
            return carried
        first, starts_page = own[0]
        last, _ = own[-1]
        if which == "start" and not starts_page:
            return carried
        if which == "first-except":
            return '""'
        return last if which == "last" else first
