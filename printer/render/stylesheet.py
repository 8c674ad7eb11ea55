"""Reads a stylesheet, for the few properties that this package acts on itself."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

# Each property's value, as tinycss2's tokens with no white space.
Declarations = dict[str, list[Any]]


@dataclass(frozen=True)
class PageRule:
    """One margin box of an `@page` rule, such as `top-center`."""

    selector: str
    box: str
    declarations: Declarations


@dataclass
class Stylesheet:
    # Each has one selector, and they are in rising order of precedence.
    rules: list[tuple[str, Declarations]] = field(default_factory=list)
    margin_boxes: list[PageRule] = field(default_factory=list)
    _setting: dict[str, list[tuple[str, list[Any]]]] = field(default_factory=dict)

    def setting(self, name: str) -> list[tuple[str, list[Any]]]:
        """The selector and the value of each rule that sets a property on an element."""
        if name not in self._setting:
            self._setting[name] = [
                (selector, values[name])
                for selector, values in self.rules
                if name in values and "::" not in selector
            ]
        return self._setting[name]

    def values(
        self, tree: LexborHTMLParser, name: str, *, only_functions: bool = False
    ) -> list[tuple[LexborNode, list[Any]]]:
        """The elements that a property is set on, in the document's order, with its value."""
        rules = self.setting(name)
        if only_functions:
            rules = [rule for rule in rules if rule[1] and rule[1][0].type == "function"]
        matches = [(selector, value, select(tree, selector)) for selector, value in rules]
        winners = {node.mem_id: value for _, value, nodes in matches for node in nodes}
        matched = [selector for selector, _, nodes in matches if nodes]
        nodes = {node.mem_id: node for node in select(tree, ",".join(matched))} if matched else {}
        return [(node, winners[key]) for key, node in nodes.items()]


def select(tree: LexborHTMLParser | LexborNode, selector: str) -> list[LexborNode]:
    with suppress(SelectolaxError):
        return tree.css(selector)
    return []


def as_text(value: list[Any]) -> str:
    return " ".join(token.serialize() for token in value)


def significant(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


@lru_cache(maxsize=32)
def read_stylesheet(css: str) -> Stylesheet:
    sheet = Stylesheet()
    for rule in _rules(tinycss2.parse_stylesheet(css, True, True)):
        contents = tinycss2.parse_blocks_contents(rule.content, True, True)
        if rule.type == "qualified-rule":
            declarations = _declarations(contents)
            sheet.rules += [(selector, declarations) for selector in _selectors(rule.prelude)]
        elif rule.lower_at_keyword == "page":
            sheet.margin_boxes += [
                PageRule(
                    selector,
                    box.lower_at_keyword,
                    _declarations(tinycss2.parse_blocks_contents(box.content, True, True)),
                )
                for selector in _selectors(rule.prelude)
                for box in contents
                if box.type == "at-rule" and box.content
            ]
    sheet.rules.sort(key=lambda rule: _specificity(rule[0]))
    sheet.margin_boxes.sort(
        key=lambda r: (r.selector[:1].isalpha(), ":first" in r.selector, bool(r.selector))
    )
    return sheet


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            if tinycss2.serialize(rule.prelude).strip() != "screen":
                yield from _rules(tinycss2.parse_stylesheet(rule.content, True, True))
        elif rule.type != "error" and rule.content is not None:
            yield rule


def _declarations(contents: list[Any]) -> Declarations:
    return {d.lower_name: significant(d.value) for d in contents if d.type == "declaration"}


def _selectors(prelude: list[Any]) -> list[str]:
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        else:
            selectors[-1] += token.serialize()
    return [selector.strip() for selector in selectors]


def _specificity(selector: str) -> tuple[int, int, int]:
    classes, tags = re.findall(r"[.\[:]", selector), re.findall(r"(?:^|[\s>+~])\w", selector)
    return selector.count("#"), len(classes), len(tags)
