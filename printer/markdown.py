"""The Markdown that cards, sheets and handouts share, and the check that it drops no word."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# The star of 1d6*10, and a backtick that stands for an apostrophe.
_LITERAL = re.compile(r"(?<=\d)\*(?=[\w(])|(?<=[\w)])\*(?=\d)|(?<=\w)`(?=\w)")
# `[Guard]: Halt!` would define a link, and so vanish, were an address not asked for.
_DEFINITION = re.compile(r"\[[^\]]+\]:\s*($|<|#|\S*\w[/:][/\w]|\S+\.[A-Za-z]\w{1,3}\b)")
_EXTRA = re.compile(
    r"\A\[(?P<task>[ xX])\](?= )|<br ?/?>"
    r"|(?<![=\w])==(?P<marked>[^\s=](?:[^=\n]*[^\s=])?)==(?!=)"
    r"|<(?P<tag>[biu]|su[bp])>(?P<inner>[^\n]+?)</(?P=tag)>",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W_]+")
_DEEPEST = 60


def _literal(state: Any, silent: bool) -> bool:
    if not _LITERAL.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += state.src[state.pos]
    state.pos += 1
    return True


def _extras(state: Any, silent: bool) -> bool:
    """Tasks' boxes, highlights, breaks, and pairs of a few tags. Other HTML stays as typed."""
    if not (found := _EXTRA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        if found["task"]:
            state.pending += "☐" if found["task"] == " " else "☑"
        elif not (found["marked"] or found["inner"]):
            state.push("hardbreak", "br", 0)
        else:
            tag, end = (found["tag"] or "mark").lower(), state.posMax
            state.push("extra_open", tag, 1)
            state.pos, state.posMax = found.span("marked" if found["marked"] else "inner")
            state.md.inline.tokenize(state)
            state.push("extra_close", tag, -1)
            state.posMax = end
    state.pos = found.end()
    return True


def _definition(state: Any, line: int, *more: Any) -> bool:
    from markdown_it.rules_block import reference

    start = state.bMarks[line] + state.tShift[line]
    is_address = _DEFINITION.match(state.src, start, state.eMarks[line])
    return bool(is_address) and reference(state, line, *more)


def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"html": False, "maxNesting": _DEEPEST, "inline_definitions": True}
    parser = MarkdownIt("commonmark", options | {"store_labels": True})
    parser.inline.ruler.before("backticks", "literal", _literal)
    parser.block.ruler.at("reference", _definition)
    return parser.enable(["table", "strikethrough"])


@cache
def for_fields() -> "MarkdownIt":
    """For a card's text or a sheet's. Paper has no links, so brackets stay as they were typed."""
    return _parser().disable(["link", "image", "autolink", "entity", "newline", "reference"])


@cache
def for_handouts() -> "MarkdownIt":
    """A footnote stays where it is written, so that the GM's cannot move to the players' part."""
    from mdit_py_plugins.footnote import footnote_plugin

    parser = _parser().use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.inline.ruler.before("escape", "extras", _extras)
    parser.add_render_rule("footnote_ref", _footnote_mark)
    parser.add_render_rule("footnote_reference_open", _footnote_start)
    parser.add_render_rule("footnote_reference_close", lambda *_: "</div>")
    parser.add_render_rule("definition", lambda *_: "")
    return parser


def _footnote_mark(_renderer: Any, tokens: "Sequence[Token]", index: int, *_: Any) -> str:
    from markdown_it.common.utils import escapeHtml

    return f'<sup class="footnote-mark">{escapeHtml(tokens[index].meta["label"])}</sup>'


def _footnote_start(*arguments: Any) -> str:
    return f'<div class="footnote">{_footnote_mark(*arguments)}'


def dropped_words(text: str, tokens: "Sequence[Token]") -> Iterator[tuple[int, str]]:
    """Each word of the text that is in none of its tokens, with its line, counted from 0."""
    lines, kept = text.split("\n"), Counter[str]()
    for token in tokens:
        held = f"{token.content} {token.info} {token.meta.get('label', '')}"
        if token.type == "definition" and token.map:
            held = " ".join(lines[slice(*token.map)])
        kept.update(_WORD.findall(held))
    short = Counter(_WORD.findall(text)) - kept
    covered: dict[int, str] = {}
    for token in tokens if short else ():
        for number in range(*token.map) if token.map and token.content else ():
            covered[number] = f"{covered.get(number, '')} {token.content}"
    for number, line in enumerate(lines if short else ()):
        missing = Counter(_WORD.findall(line)) - Counter(_WORD.findall(covered.get(number, "")))
        if word := next((word for word in missing if word in short), None):
            yield number, word
