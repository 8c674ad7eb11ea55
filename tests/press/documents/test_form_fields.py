"""A fillable sheet's fields follow the PDF specification, so that any editor can change them."""

import re

import pikepdf
import pytest
from paper import pages

pytestmark = pytest.mark.slow


def test_an_editor_replaces_the_old_value_and_no_other(run, mara, out):
    run("sheet", mara("player: Quill"), "--fillable", "-o", out)
    with pikepdf.open(out) as pdf:
        fields = {str(each.T): each for each in pdf.Root.AcroForm.Fields if each.FT == "/Tx"}
        assert len({each.AP.N.objgen for each in fields.values()}) == len(fields)
        assert all("/Sans" in each.AP.N.Resources.Font for each in fields.values())
        assert b"Quill" in fields["player"].AP.N.read_bytes()
        fields["player"].V, pdf.Root.AcroForm.NeedAppearances = "Zed", True
        pdf.generate_appearance_streams()
        assert re.findall(rb"Quill|Zed", fields["player"].AP.N.read_bytes()) == [b"Zed"]


@pytest.mark.parametrize("engine", ["pluto", "weasyprint"])
def test_the_space_before_a_bold_word_is_kept(run, mara, out, engine):
    hero = mara("background: AVAVAVAVA To Ye To Ye AVAVAVAVA Tax **QUIZ** now")
    run("sheet", hero, "--fillable", "-o", out, "--engine", engine)
    with pikepdf.open(out, allow_overwriting_input=True) as pdf:
        pdf.flatten_annotations("all")
        pdf.save()
    run("sheet", hero, "-o", flat := out.with_stem("flat"), "--engine", engine)
    # A space is over two points wide.
    assert gap_before_quiz(out) == pytest.approx(gap_before_quiz(flat), abs=1.2)


def gap_before_quiz(path):
    letters = pages(path)[1].letters
    at = "".join(letter.text for letter in letters).index("xQUIZ")
    return letters[at + 1].x - letters[at].x
