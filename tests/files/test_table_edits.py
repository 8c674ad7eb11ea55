"""Editing one cell of a CSV file leaves every other byte as it was."""

import csv
import io

from hypothesis import given, settings
from hypothesis import strategies as st

from printer.files.table_edits import TableText

CELLS = st.text('ab ,;"\n\t|é', max_size=6).map(lambda cell: f"x{cell}x")
ROWS = st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=4)


def test_only_that_cell_changes():
    table = TableText('My loot\n\n"Name"; Text \n"Rope" ;"Two\nlines"\n\nLamp\n', ";")
    table.set_cell(7, 1, "Hot; bright")
    table.set_cell(4, 0, "=1+1")
    table.add_row(7, ["Key", ""])
    assert table.text == (
        'My loot\n\n"Name"; Text \n\'=1+1;"Two\nlines"\n\nLamp;"Hot; bright"\nKey;\n'
    )
    table.remove_row(4)
    assert table.text == 'My loot\n\n"Name"; Text \n\nLamp;"Hot; bright"\nKey;\n'


@settings(max_examples=150, derandomize=True, database=None)
@given(ROWS, st.sampled_from(",;\t"), CELLS, st.integers(0, 3), st.integers(0, 2))
def test_any_cell_reads_back_as_it_was_typed(rows, separator, cell, row, column):
    row %= len(rows)
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    table = TableText(file.getvalue(), separator)
    table.set_cell(1 + sum(1 + "".join(each).count("\n") for each in rows[:row]), column, cell)
    rows[row][column] = cell
    assert list(csv.reader(io.StringIO(table.text), delimiter=separator)) == rows
