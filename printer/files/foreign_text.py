"""Takes other programs' markup out of a value: links, HTML and action marks."""

import re
from html.parser import HTMLParser

from printer.files.images import PICTURE_SUFFIXES

_WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|]+?)(?:\\?\|(?P<words>[^\[\]]*))?\]\]")
_LINK = re.compile(
    r"(?P<embed>!?)\[(?P<words>[^\[\]]*)\]"
    r"\((?P<target><[^<>]+>|(?:[^\s()]|\([^\s()]*\))*[./#](?:[^\s()]|\([^\s()]*\))+)"
    r'(?: "(?P<title>[^"]*)")?\)'
)
# Foundry's links, as in @UUID[Item.3xQ]{a rope}, and its rolls, as in [[/r 1d6]]{the die}.
_FOUNDRY_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}|\[\[/[^\[\]]*\]\]\{([^{}]*)\}")
_FOUNDRY_ROLL = re.compile(r"\[\[/\w+ ([^\[\]]*)\]\]")
_DICE_ROLLER = re.compile(r"`dice: *([^`|]+)[^`]*`")
# Pathfinder's action marks, as its plug-ins type them.
_ACTION_MARKS = {"`pf2:1`": "⬻", "`pf2:2`": "⬺", "`pf2:3`": "⬽", "`pf2:r`": "⬲", "`pf2:0`": "⭓"}
_IS_HTML = re.compile(r"</(p|div|span|section|li|a|em|strong|td|h[1-6])>|&(#\d+|\w{2,8});", re.I)
_LONE_TAG = re.compile(r"<(br|p|li)\s*/?>|</[bi]>", re.I)

_KEPT_TAGS = {"b": "b", "strong": "b", "i": "i", "em": "i"}
_BLOCK_TAGS = {"p", "div", "section", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_OTHER_TAGS = {
    *("a", "abbr", "article", "aside", "big", "blockquote", "caption", "center", "cite", "code"),
    *("col", "colgroup", "dd", "del", "details", "dl", "dt", "figcaption", "figure", "font"),
    *("footer", "header", "icon", "ins", "mark", "ol", "pre", "s", "small", "span", "sub"),
    *("summary", "sup", "table", "tbody", "td", "tfoot", "th", "thead", "u", "ul", "wbr"),
}


def without_markup(text: str, *, is_html: bool = False) -> str:
    """The words that a reader would see. Whatever the text hides must be taken out first."""
    if text.isascii() and not re.search(r"[\[<&`]", text):
        return text.strip(" \t\n")
    if is_html or _IS_HTML.search(text):
        text = _without_html(text, line_break="<br>" if is_html else "\n")
    text = _FOUNDRY_LINK.sub(lambda link: link[1] or link[2] or "", text)
    text = _FOUNDRY_ROLL.sub(r"\1", text)
    text = _WIKI_LINK.sub(_wiki_words, text)
    text = _LINK.sub(_link_words, text)
    text = _DICE_ROLLER.sub(r"\1", text)
    for spelling, mark in _ACTION_MARKS.items():
        text = text.replace(spelling, mark)
    return text.strip(" \t\n")


def plain_words(text: str) -> str:
    """What a web page would show of a text, with no bold or italic. Plain text is left alone."""
    if not (_IS_HTML.search(text) or _LONE_TAG.search(text)):
        return text
    return re.sub("</?[bi]>", "", _without_html(text, line_break="\n")).strip()


def linked_picture(text: str) -> str | None:
    """The file's name, if a text is only a link to a picture."""
    link = _WIKI_LINK.fullmatch(text.strip()) or _LINK.fullmatch(text.strip())
    target = link["target"].strip("<> ").replace("%20", " ") if link else ""
    return target if target.lower().endswith(PICTURE_SUFFIXES) else None


def _wiki_words(link: re.Match[str]) -> str:
    # After a picture's name comes its width, and its name may give something away.
    if link["embed"] and link["target"].lower().endswith(PICTURE_SUFFIXES):
        return ""
    page, _, heading = link["target"].partition("#")
    names = [page.rpartition("/")[2], "" if heading.startswith("^") else heading]
    return link["words"] or ", ".join(filter(None, names))


def _link_words(link: re.Match[str]) -> str:
    # A link that is only a sign, as in [>](rules.md "Single action"), is explained by its title.
    if link["title"] and len(link["words"]) <= 3:
        return f"({link['title']})"
    return link["words"]


def _without_html(text: str, line_break: str) -> str:
    reader = _HtmlReader()
    reader.feed(text)
    reader.close()
    # No break is wanted at either end, or after another.
    lines = (line.strip(" \t") for line in reader.shown.split("\0"))
    return line_break.join(line for line in lines if line.strip("\n"))


class _HtmlReader(HTMLParser):
    """Keeps the words, bold and italic. A NUL marks each break."""

    def __init__(self) -> None:
        super().__init__()
        self.shown = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in _KEPT_TAGS:
            self.shown += f"<{_KEPT_TAGS[tag]}>"
        elif tag == "icon" and given.get("name"):
            self.shown += f"({given['name']})"
        elif tag == "img":
            self.shown += given.get("alt") or ""
        elif tag in ("td", "th") and not self.shown.rstrip().endswith("\0"):
            self.shown += " · "
        elif tag == "br" or tag in _BLOCK_TAGS:
            self.shown += "\0"
        elif tag not in _OTHER_TAGS:
            # As in "<target> falls", these are someone's words.
            self.shown += self.get_starttag_text() or ""

    def handle_endtag(self, tag: str) -> None:
        if tag in _KEPT_TAGS:
            self.shown += f"</{_KEPT_TAGS[tag]}>"
        elif tag in _BLOCK_TAGS:
            self.shown += "\0"

    def handle_data(self, data: str) -> None:
        self.shown += data
