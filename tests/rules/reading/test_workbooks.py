"""A workbook's cells are read as the spreadsheet shows them."""

from datetime import datetime

import openpyxl
import pytest
from odf import table
from odf.opendocument import OpenDocumentSpreadsheet
from odf.text import P


def test_a_workbook_prints_its_cells_as_they_are_shown(cards, tmp_path):
    shown = [
        (0.15, "0%", "15%"),
        (0.125, "0.0%", "12.5%"),
        (5, '"$"#,##0.00', "$5.00"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (2.5, 'General" kg"', "2.5 kg"),
        (0.1 + 0.2, "General", "0.3"),
        (32.5, "0", "33"),
    ]
    book = openpyxl.Workbook()
    book.active.append(["Name", "Value"])
    for value, code, _ in shown:
        book.active.append(["A", value])
        book.active.cell(book.active.max_row, 2).number_format = code
    book.save(tmp_path / "d.xlsx")
    found = cards(str(tmp_path / "d.xlsx"))
    assert [card["values"]["Value"] for card in found] == [text for *_, text in shown]


@pytest.mark.slow
def test_a_range_that_a_spreadsheet_turned_into_a_date_is_pointed_out(run, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Roll"])
    book.active.append(["A", datetime(2026, 1, 2)])
    book.active["B2"].number_format = "d-mmm"
    book.save(tmp_path / "d.xlsx")
    assert "d.xlsx:2: warning: a cell holds the date" in run("check", "d.xlsx").stderr


def test_an_ods_cell_prints_as_it_is_shown(cards, tmp_path):
    book, sheet = OpenDocumentSpreadsheet(), table.Table(name="Cards")
    percent = {"valuetype": "percentage", "value": 0.15}
    for cells in ([("Name", {}), ("Chance", {})], [("Orc", {}), ("15 %", percent)]):
        sheet.addElement(row := table.TableRow())
        for words, kind in cells:
            row.addElement(cell := table.TableCell(**kind or {"valuetype": "string"}))
            cell.addElement(P(text=words))
    book.spreadsheet.addElement(sheet)
    book.save(tmp_path / "d.ods")
    assert cards(str(tmp_path / "d.ods"))[0]["values"] == {"Chance": "15 %"}


def test_a_formula_that_was_never_worked_out_is_pointed_out(run):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], ["A", "=1+1"]):
        book.active.append(row)
    book.save("d.xlsx")
    assert "d.xlsx:2: warning: the formula in column B" in run("show", "d.xlsx").stderr
