"""Reads a file for editing, and encodes the edited text in the way that the file was saved."""

import codecs
import re
from difflib import SequenceMatcher
from pathlib import Path

from printer.core.problems import Place, refusal
from printer.core.run import Run
from printer.files.paths import display_path
from printer.files.text import read_bytes, read_text_and_encoding

_BYTE_ORDER_MARK = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")


class EditableFile:
    """A text file that remembers its encoding, its byte-order mark and its line ends."""

    def __init__(self, path: Path, run: Run) -> None:
        self._place = Place(display_path(path))
        text, encoding = read_text_and_encoding(path, run)
        # What an editor works on. Every line ends in a line feed.
        self.text = _LINE_END.sub("\n", text.removeprefix(_BYTE_ORDER_MARK))

        content = read_bytes(path, run)
        if encoding == "utf-16":
            # Under that name, Python would write this machine's byte order and not the file's.
            encoding = "utf-16-be" if content.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
        self._as_saved = content.decode(encoding)
        self._is_ascii = encoding == "ascii"
        if self._is_ascii:
            # The edit may bring the file's first letter that needs a choice.
            encoding = run.encoding or "utf-8"
        self._encoding = encoding

    def encode(self, edited: str, *, is_table: bool = False) -> bytes:
        """The bytes for an edit of `text`. Each line that is unchanged keeps the bytes it had.

        A table that gains a letter its encoding lacks becomes UTF-8 that says so, as Excel needs.
        """
        mark = _BYTE_ORDER_MARK if self._as_saved.startswith(_BYTE_ORDER_MARK) else ""
        first_end = _LINE_END.search(self._as_saved)
        line_end = first_end[0] if first_end else "\n"
        saved_lines, new_lines = _lines(self._as_saved.removeprefix(mark)), _lines(edited)

        # Comparing is slow, so the lines before the first change and after the last are spared it.
        old_lines = _lines(self.text)
        head = _alike_at_start(old_lines, new_lines)
        tail = _alike_at_start(old_lines[head:][::-1], new_lines[head:][::-1])
        old_lines, new_lines = (
            old_lines[head : len(old_lines) - tail],
            new_lines[head : len(new_lines) - tail],
        )

        lines = [mark, *saved_lines[:head]]
        matcher = SequenceMatcher(None, old_lines, new_lines, autojunk=False)
        for change, start, end, new_start, new_end in matcher.get_opcodes():
            if change == "equal":
                lines += saved_lines[head + start : head + end]
            else:
                lines += [line.replace("\n", line_end) for line in new_lines[new_start:new_end]]
        lines += saved_lines[len(saved_lines) - tail :]
        try:
            return "".join(lines).encode("ascii" if is_table and self._is_ascii else self._encoding)
        except UnicodeEncodeError as error:
            if is_table:
                return "".join(lines).encode("utf-8-sig")
            letter = error.object[error.start]
            fault = (
                f"{letter!r} was typed on the sheet, and this file's encoding has no such letter"
            )
            remedy = "open the file in a text editor, choose Save As with the encoding UTF-8"
            raise refusal(self._place, fault, f"{remedy}, and run this again") from None


def _alike_at_start(one: list[str], other: list[str]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _lines(text: str) -> list[str]:
    """A text's lines, each with its end. `str.splitlines` would break at other signs too."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)
