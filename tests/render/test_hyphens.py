"""A word that is too long for its line is broken with a hyphen, and no other word is."""

import re

import pypdfium2 as pdfium
import pytest

import printer

WORD = "Super" + "califragilisticexpialidocious" * 2 + "ness"


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["pluto", "weasyprint"])
def test_each_break_in_a_long_word_has_a_hyphen(csv, out, engine):
    address = "example.org/" + "abcdefghij" * 5
    deck = csv(f"name,text\nSpell,{WORD} is extraordinarily long. {address}\n")
    printer.print_decks([deck], out, options=printer.Options(engine=engine))
    text = pdfium.PdfDocument(out)[0].get_textpage().get_text_range().replace("\ufffe", "-\r\n")
    broken = re.search(r"Super.*?ness", text, re.DOTALL)[0]
    assert "-\r\n" in broken
    assert broken.replace("-\r\n", "") == WORD
    assert "extraordinarily" in text
    assert address in text.replace("\r\n", "")
