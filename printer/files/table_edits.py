"""Changes the cells of a CSV file's text, and leaves all the rest of it as it was typed."""

import re

from printer.files.table_lines import MOST_ROWS, guarded, split_lines, tidy_cell
from printer.files.yaml_edits import EditError

# Where a cell starts and ends in the text.
_Span = tuple[int, int]


class TableText:
    """A table's text, whose lines end in line feeds. A row is known by its first line's number."""

    def __init__(self, text: str, separator: str) -> None:
        self.text = text
        self._separator = separator
        mark = re.escape(separator)
        self._cell = re.compile(rf' *"(?:[^"]|"")*" *(?={mark}|\n|\Z)|[^{mark}\n]*')

    def set_cell(self, line: int, column: int, cell: str) -> None:
        """Give a cell other text. A short row gets the empty cells that lead up to it."""
        spans, meant = self._spans(line), self._rows()
        padding = max(0, column + 1 - len(spans))
        start, end = (spans[-1][1], spans[-1][1]) if padding else spans[column]
        meant[line] = [*meant[line], *[""] * padding]
        meant[line][column] = tidy_cell(cell)
        self._splice(start, end, self._separator * padding + self._written(cell), meant)

    def add_row(self, after: int, cells: list[str]) -> None:
        """Put a row under the one that starts on a line."""
        end, meant = self._spans(after)[-1][1], self._rows()
        meant[after + 0.5] = list(map(tidy_cell, cells))
        self._splice(end, end, "\n" + self._separator.join(map(self._written, cells)), meant)

    def remove_row(self, line: int) -> None:
        """Take a row out."""
        spans, meant = self._spans(line), self._rows()
        del meant[line]
        self._splice(spans[0][0], spans[-1][1] + 1, "", meant)

    def _rows(self, text: str | None = None) -> dict[float, list[str]]:
        lines, _ = split_lines(self.text if text is None else text, self._separator, MOST_ROWS + 1)
        return dict(lines)

    def _spans(self, line: int) -> list[_Span]:
        at = sum(len(each) + 1 for each in self.text.split("\n", line - 1)[: line - 1])
        spans = []
        while True:
            found = self._cell.match(self.text, at)
            assert found
            spans.append(found.span())
            if not self.text.startswith(self._separator, found.end()):
                return spans
            at = found.end() + 1

    def _written(self, cell: str) -> str:
        """In quotes if it has any sign that could be taken for the file's separator."""
        cell = guarded(tidy_cell(cell))
        needs_quotes = re.search(r'[,;|\t\n"]', cell) or self._separator in cell
        return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell

    def _splice(self, start: int, end: int, new: str, meant: dict[float, list[str]]) -> None:
        """Make a change, if the text then reads back as the rows that were `meant`."""
        text = self.text[:start] + new + self.text[end:]
        if list(self._rows(text).values()) != [meant[n] for n in sorted(meant) if any(meant[n])]:
            raise EditError("no way of writing it leaves the rest of the file as it is")
        self.text = text
