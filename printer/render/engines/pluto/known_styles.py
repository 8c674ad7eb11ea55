"""Finds the styles in a user's template that plutoprint would drop without a word."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2

from printer.render.engines.pluto.known_values import is_known_value
from printer.render.jobs import Job
from printer.render.styles_in_use import Style, styles_in, styles_in_html

_PSEUDO = re.compile(
    r"""root|empty|(first|last|only)-(child|of-type)|nth-(last-)?(child|of-type)|not|is|where|has
    |(any-)?link|visited|hover|active|focus(-visible|-within)?|target|checked|enabled|disabled
    |:?(before|after|first-letter)|:marker""",
    re.VERBOSE,
)
_FEATURE = r"\( ?((min|max)-(width|height) ?: ?[\d.]+(px|mm|cm|in)|orientation ?: ?\w+) ?\)"
_QUERY = rf"((only |not )?(all|print|screen)|{_FEATURE})( and {_FEATURE})*"
_AT_RULES = re.compile(
    rf"@media {_QUERY}(, ?{_QUERY})*|@page[\w ,:-]*|@font-face|@counter-style .*"
)
_MARGIN_BOX = re.compile("@(top|bottom)-(left|center|right|left-corner|right-corner)")
# These hold descriptions of a font or a counter, and not properties.
_DESCRIBING = ("@font-face", "@counter-style")
# This package adds these to the engine, and reads them only from the stylesheet.
_ADDED = re.compile(r"^(string-set|bookmark-|@page)|(running|element|string|target-counter)\(")
# A value is tried with each value that its variables are given anywhere, up to this many.
_MOST_VARIANTS = 40

Variables = dict[str, list[str]]


def dropped_styles(job: Job, linked: Iterable[str] = ()) -> list[str]:
    """The styles that it cannot draw, as written. `linked` are stylesheets that pages fetched."""
    own = list(styles_in(job.css))
    embedded = list(styles_in_html(job.parts))
    for css in linked:
        embedded += styles_in(css)
    variables: Variables = {}
    for style in (*own, *embedded):
        if style.node.type == "declaration" and style.node.name.startswith("--"):
            variables.setdefault(style.node.name, []).append(tinycss2.serialize(style.node.value))
    dropped = [style.text for style in own if not _is_known(style, variables)]
    for style in embedded:
        is_known = style.text.startswith("@import") or _is_known(style, variables)
        if not is_known or _ADDED.search(style.text):
            dropped.append(style.text)
    return list(dict.fromkeys(dropped))


def _is_known(style: Style, variables: Variables) -> bool:
    node = style.node
    holder = style.within[-1] if style.within else None
    if node.type == "declaration":
        if node.name.startswith("--") or holder in _DESCRIBING:
            return True
        variants = _variants(tinycss2.serialize(node.value), variables)
        values = map(tinycss2.parse_component_value_list, variants)
        return all(is_known_value(node.lower_name, value) for value in values)
    if node.type == "error" or "rule" in style.within:
        return False
    if node.type == "at-rule":
        # Every page of a document has the same size and margins.
        if style.text.startswith("@page ") and _sets_the_page(node):
            return False
        known = _MARGIN_BOX if holder == "@page" else _AT_RULES
        return bool(known.fullmatch(style.text.lower()))
    # What is left is a selector. Its attributes and escapes may hold a colon.
    bare = re.sub(r"\[[^\]]*\]|\\.", "", style.text.lower())
    pseudos = re.findall(r":(:?[\w-]+)", bare)
    return all(map(_PSEUDO.fullmatch, pseudos)) and not re.search(r"&| of ", bare)


def _sets_the_page(rule: Any) -> bool:
    contents = tinycss2.parse_blocks_contents(rule.content or [])
    return any(each.type == "declaration" for each in contents)


def _variants(value: str, variables: Variables) -> Iterator[str]:
    """The value with its variables filled in, in each way that they could be."""
    waiting = [value]
    for _ in range(_MOST_VARIANTS):
        if not waiting:
            return
        text = waiting.pop()
        used = _first_variable(tinycss2.parse_component_value_list(text))
        if used is None:
            yield text
            continue
        name, comma, fallback = tinycss2.serialize(used.arguments).partition(",")
        choices = list(variables.get(name.strip(), []))
        if comma:
            choices.append(fallback)
        for choice in dict.fromkeys(choices or ["?"]):
            waiting.append(text.replace(used.serialize(), choice))


def _first_variable(tokens: list[Any]) -> Any:
    for token in tokens:
        if token.type == "function" and token.lower_name == "var":
            return token
        inner = getattr(token, "arguments", None) or getattr(token, "content", None)
        found = _first_variable(inner or [])
        if found:
            return found
    return None
