"""Fills each page's margins with its running elements, named strings and page count.

The engine has margin boxes, but would give every page the first running element.
"""

from dataclasses import dataclass
from typing import Any

from selectolax.lexbor import LexborNode
from tinycss2.serializer import serialize_string_value

from printer.render.engines.pluto.document import Document, add_style
from printer.render.engines.pluto.markers import Places
from printer.render.stylesheet import significant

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
    def __init__(self, document: Document) -> None:
        self._document = document
        self._assignments: list[_Assignment] = []
        tree, styles = document.tree, document.styles
        for node, value in styles.values(tree, "position", only_functions=True):
            own = f"running-{len(self._assignments)}"
            add_style(node, f"position: running({own})")
            name, marker = significant(value[0].arguments)[0].value, document.mark_before(node)
            self._add("element", name, f"element({own})", marker, node)
        for node, value in styles.values(tree, "string-set"):
            marker, lists = document.mark_start(node, "point"), list[list[Any]]([[]])
            for token in value:
                lists.append([]) if token == "," else lists[-1].append(token)
            for name, *content in filter(None, lists):
                self._add("string", name.value, _quoted(text_of(content, node)), marker, node)
        # The marker at the start of each element that has a named page, and that name.
        self._named = [
            (document.mark_start(node), document.mark_end(node), value[0].value)
            for node, value in styles.values(tree, "page")
        ]

    def _add(self, function: str, name: str, value: str, marker: int, node: LexborNode) -> None:
        while node.parent and "data-part" not in node.attrs:
            node = node.parent
        part = int(node.attrs.sget("data-part", "0"))
        self._assignments.append(_Assignment(function, name, value, marker, part))

    def guess(self) -> tuple[list[int], Falls]:
        """Each part's count of pages, and where the assignments fall, if nothing runs on.

        A part then has one page, or one for each of its running titles.
        """
        counts, seen, offsets = [1] * len(self._document.parts), dict[Any, int](), []
        for each in self._assignments:
            key = each.part, each.function, each.name
            offsets.append(seen.get(key, 0) if each.function == "element" else 0)
            seen[key] = offsets[-1] + 1
            counts[each.part] = max(counts[each.part], seen[key])
        firsts = [sum(counts[:part]) for part in range(len(counts))]
        falls = [
            (firsts[a.part] + n, True) for a, n in zip(self._assignments, offsets, strict=True)
        ]
        return counts, falls

    def falls(self, places: Places) -> Falls:
        spots = (places.first(each.marker) for each in self._assignments)
        return [(s.page, places.area[3] - s.top < _AT_TOP) if s else (-1, False) for s in spots]

    def css(self, falls: Falls, pages: list[int], places: Places | None = None) -> str:
        """A rule for each of the engine's `pages` that is kept."""
        rules = self._document.styles.margin_boxes
        on_page: dict[int, list[tuple[_Assignment, bool]]] = {}
        for assignment, (page, starts) in zip(self._assignments, falls, strict=True):
            on_page.setdefault(page, []).append((assignment, starts))
        css, carried = [], dict[tuple[str, str], str]()
        for number, page in enumerate(pages if rules else (), 1):
            selectors = self._selectors(number, page, places)
            contents = {
                rule.box: rule.declarations["content"]
                for rule in rules
                if "content" in rule.declarations and rule.selector.replace(" ", "") in selectors
            }
            here, counters = on_page.get(page, []), {"page": number, "pages": len(pages)}
            boxes = "".join(
                f"@{box} {{ content: {_content(value, here, carried, counters)} !important }}"
                for box, value in contents.items()
            )
            css.append(f"@page :nth({page + 1}) {{ {boxes} }}")
            carried |= {(each.function, each.name): each.value for each, _ in here}
        return "\n".join(css)

    def _selectors(self, number: int, page: int, places: Places | None) -> set[str]:
        names = [""]
        for start, end, name in self._named:
            first, last = (places and places.first(marker) for marker in (start, end))
            if not places or (first and first.page <= page <= (last or first).page):
                names.append(name)
        kinds = ["", ":right" if number % 2 else ":left", *([":first"] if number == 1 else [])]
        return {name + kind for name in names for kind in kinds}


def _content(
    value: list[Any],
    here: list[tuple[_Assignment, bool]],
    carried: dict[tuple[str, str], str],
    counters: dict[str, int],
) -> str:
    pieces = []
    for token in value:
        function = token.lower_name if token.type == "function" else ""
        names = [t.value for t in token.arguments if t.type == "ident"] if function else []
        if function == "counter" and len(names) == 1 and names[0] in counters:
            pieces.append(f'"{counters[names[0]]}"')
        elif function in ("element", "string") and names:
            key, which = (function, names[0]), names[1] if names[1:] else "first"
            own = [(a.value, starts) for a, starts in here if (a.function, a.name) == key]
            if not own or (which == "start" and not own[0][1]):
                pieces.append(carried.get(key, '""'))
            else:
                pieces.append('""' if which == "first-except" else own[-(which == "last")][0])
        else:
            pieces.append(token.serialize())
    return " ".join(pieces)
