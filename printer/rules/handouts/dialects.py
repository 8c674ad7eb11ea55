"""Respells what Obsidian and Homebrewery add to Markdown, line for line, as a handout's own."""

import glob
import os
import re
from pathlib import Path
from urllib.parse import quote

from printer.files import display_path
from printer.images import PICTURE_SUFFIXES
from printer.inputs import warn
from printer.problems import Place
from printer.rules.reading.notes import fences

_CODE = re.compile(r"((?<!\w)`[^`]+`)")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\](?!\()")
_CALLOUT = re.compile(r"((?:\s*>)+\s*)\[!([\w-]+)(?:\|[^\]]*)?\][-+]?\s*(.*)")
_SECRET_CALLOUTS = ("gm", "dm", "secret", "secrets", "spoiler", "hidden")
_DEFINED = re.compile(r"([\s>]*)([^:]*[\w*_.)])(?: ::|::) +(?![Gg][Mm]\b)(.*)")
_BLOCK_ID = re.compile(r"(?:^|\s)\^(?=[a-z0-9]*[a-z])[a-z0-9]{6}$")
_OPENER = re.compile(r"\s*\{\{([A-Za-z][^\s{}]*)\s*")
_SPAN = re.compile(r"\{\{([A-Za-z][^\s{}]*)\s*([^{}]*)\}\}")
_STYLE = re.compile(r"\{(?![^{}]*\b(?:width|height)=)[\w-]+:[^\s{}][^{}]*\}")
_BREAK = re.compile(r"\s*\\(page|column)(?:break)?(?:\s*\{.*\})?\s*")
_LAYOUT_TAG = re.compile(r"(?:\s*</?(?:div|span|center|section|img|iframe|link)\b[^<>]*>)+\s*")
# Homebrewery's frames that are drawn as a quotation, and its page furniture, which is ours to add.
_FRAMES = {"note", "descriptive", "quote", "monster", "frame"}
_FURNITURE = {"pageNumber", "footnote", "watermark"}
# Fenced blocks that are settings, and those that only their own program can run.
_SETTINGS = ("metadata", "css")
_PROGRAMS = ("dataview", "dataviewjs", "mermaid", "query", "leaflet", "encounter", "base", "tasks")
_RULE_ROW = re.compile(r"[\s>]*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*")
_BAR = re.compile(r"(?<!\\)\|")


class Dialects:
    """`lines` is the result. A file that shows no sign of either program stays as it was."""

    def __init__(self, path: Path, lines: list[str]) -> None:
        self._path, self.lines = path, list(lines)
        blocks = list(fences(lines))
        fenced = {n for _, first, end in blocks for n in range(first, end)}
        prose = {n: line for n, line in enumerate(lines) if n not in fenced}
        words = [_CODE.sub("", line) for line in prose.values()]
        self._vault = next((p for p in path.resolve().parents if (p / ".obsidian").is_dir()), None)
        # Obsidian keeps the breaks between lines, where other programs run them together.
        self.keeps_breaks = bool(self._vault) or any(
            _WIKI_LINK.search(line) or _CALLOUT.match(line) for line in words
        )
        breaks = [
            found[1] for line in words if "break" not in line and (found := _BREAK.fullmatch(line))
        ]
        self.has_columns = "column" in breaks
        self._is_brew = bool(breaks) or any(map(_OPENER.fullmatch, words))
        self._is_brew |= any(word == "metadata" for word, _, _ in blocks)
        # For each `{{` that is open, whether it is a frame.
        self._open: list[bool] = []
        self._in_style = False
        for word, first, end in blocks:
            self._fence(word, first, end)
        for self._number, line in prose.items():
            self.lines[self._number] = self._line(line)
        self._join_extra_cells(prose)

    def _warn(self, fault: str, remedy: str = "check the page") -> None:
        warn(Place(display_path(self._path), self._number + 1), fault, remedy)

    def _fence(self, word: str, first: int, end: int) -> None:
        self._number = first
        if word in _SETTINGS and self._is_brew:
            self.lines[first:end] = [""] * (end - first)
            self._warn(f"this {word} is for Homebrewery, and is left out")
        elif word in _PROGRAMS:
            self._warn(f"a {word} block cannot be drawn, and prints as it is typed", "remove it")

    def _line(self, line: str) -> str:
        if self._is_brew or self.keeps_breaks:
            line = self._without_html(line)
        if self._is_brew:
            line = self._brewed(line)
        if callout := _CALLOUT.match(line):
            if callout[2].lower() in _SECRET_CALLOUTS:
                self._warn("the players’ copy has this too", "to hide it, put it in `::: gm`")
            line = f"{callout[1]}**{callout[3].strip('* ') or callout[2].title()}**"
        elif (self._is_brew or self.keeps_breaks) and (defined := _DEFINED.fullmatch(line)):
            term = (
                defined[2]
                if "*" in defined[2]
                else re.sub(r"^((?:[-+] )?)(.*)", r"\1**\2**", defined[2])
            )
            line = f"{defined[1]}{term} {defined[3]}  "
        if self.keeps_breaks:
            line = _BLOCK_ID.sub("", line)
        pieces = _CODE.split(line)
        pieces[::2] = [_WIKI_LINK.sub(self._link, piece) for piece in pieces[::2]]
        return "".join(pieces)

    def _without_html(self, line: str) -> str:
        starts = line.lstrip().startswith("<style")
        if starts or (_LAYOUT_TAG.fullmatch(line) and not self._in_style):
            if not line.lstrip().startswith("</"):
                self._warn("this HTML cannot be drawn, and is left out")
        elif not self._in_style:
            return line
        self._in_style = (starts or self._in_style) and "</style>" not in line
        return ""

    def _brewed(self, line: str) -> str:
        if found := _BREAK.fullmatch(line):
            return f"\\{found[1]}break"
        if opener := _OPENER.fullmatch(line):
            classes = set(opener[1].split(","))
            self._open.append(bool(classes & _FRAMES))
            if classes - _FRAMES:
                self._warn(f"the layout {opener[1]!r} cannot be drawn, so only its words print")
            return ""
        if self._open and line.strip() == "}}":
            self._open.pop()
            return ""
        if line.strip() in (":", "::"):
            line = ""
        line, styles = _STYLE.subn("", _SPAN.sub(self._span, line))
        if styles:
            self._warn("a style in braces cannot be drawn, and is left out")
        # A `:::` line must stay at the margin, to be seen for what it is.
        return f"> {line}" if any(self._open) and not line.startswith(":::") else line

    def _span(self, found: re.Match[str]) -> str:
        if _FURNITURE.intersection(found[1].split(",")):
            return ""
        self._warn(f"the style {found[1]!r} cannot be drawn, so only its words print")
        return found[2]

    def _link(self, found: re.Match[str]) -> str:
        target, shown = found[2].strip(), (found[3] or "").strip()
        page, _, heading = target.partition("#")
        if found[1] and page.lower().endswith(PICTURE_SUFFIXES):
            width = re.fullmatch(r"(\d{1,4})(x\d+)?", shown)
            size = f"{{width={int(width[1]) * 0.75:g}pt}}" if width else ""
            return f"![{'' if width else shown}]({quote(self._attachment(page))}){size}"
        if found[1]:
            self._warn(
                f"{target!r} cannot be set into the page, so only its name prints", "paste it in"
            )
        names = [page.rpartition("/")[2].removesuffix(".md"), "" if heading[:1] == "^" else heading]
        return shown or ", ".join(filter(None, names))

    def _attachment(self, name: str) -> str:
        """Obsidian finds a file by its name alone, anywhere in the vault."""
        folder = self._path.resolve().parent
        if os.path.isfile(folder / name):  # noqa: PTH113
            return name
        pattern = glob.escape(Path(name).name)
        found = (
            path for home in (folder, self._vault) if home for path in sorted(home.rglob(pattern))
        )
        return Path(os.path.relpath(next(found, folder / name), folder)).as_posix()

    def _join_extra_cells(self, prose: dict[int, str]) -> None:
        """Markdown would drop them."""
        most = 0
        for self._number in prose:
            line = self.lines[self._number]
            start = len(line) - len(line.lstrip(" >|"))
            cells = _BAR.split(re.sub(r"(?<!\\)\|\s*$", "", line[start:]))
            if _RULE_ROW.fullmatch(line):
                most = len(cells)
            elif "|" not in line:
                most = 0
            elif most and any(cell.strip() for cell in cells[most:]):
                joined = [*cells[: most - 1], "\\|".join(cells[most - 1 :])]
                self.lines[self._number] = f"{line[:start]}{'|'.join(joined)}|"
                remedy = "give the row no more cells than the table's head, and write a | as \\|"
                self._warn("this row has too many cells, so the last ones are joined", remedy)
