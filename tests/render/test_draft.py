"""`--draft`, and the `fonts` extra."""

from pathlib import Path

import pikepdf
import pytest
from paper import faces, pages
from PIL import Image

ENGINES = pytest.mark.parametrize("engine", ["pluto", "weasyprint"])


@ENGINES
def test_a_draft_marks_and_lists_what_is_missing(run, csv, out, engine):
    path = csv("Name,Text,Image\nA,Gain 想 now,\nB,,gone.png\n")
    assert "gone.png" in run("deck", path, "--engine", engine, status=1).stderr
    told = run("deck", path, "--draft", "--engine", engine, "-o", out).stderr
    assert "loot.csv:3: warning: there is no picture 'gone.png'" in told
    assert "loot.csv:2: warning: the loot deck, card 1: the draft has [?] for '想'" in told
    assert "gain[?]now" in faces(out, 1)[0]


def test_a_templates_picture_is_drawn_once_it_is_there(run, csv, out):
    Path("t.html").write_text('{{ card.name }}<img src="art.png" style="width: 30mm">')
    command = "deck", csv("Name\nA\n"), "--template", "t.html", "--draft", "-o", out
    assert "there is no picture 'art.png'" in run(*command).stderr
    Image.new("RGB", (9, 9), (255, 0, 0)).save("art.png")
    assert not run(*command).stderr
    assert (255, 0, 0) in {colour for _, colour in pages(out)[0].picture().getcolors(10**6)}


def test_the_error_for_a_letter_names_the_extra(run, csv):
    told = run("deck", csv("Name\n想\n"), status=1).stderr
    assert ".[fonts]" in told
    assert "--draft" in told


@pytest.mark.with_fonts
@ENGINES
def test_the_extra_draws_every_script_with_no_warning(run, csv, out, engine):
    path = csv("Name,Text\n想像,**한글** かな\nIdea,Gain 💡 ❤️\nשלום,אור\nسلام,نور\n")
    assert not run("deck", path, "--engine", engine, "-o", out).stderr
    assert "想像한글かな" in faces(out, 1)[0]
    assert set("שלום") <= set(faces(out, 1)[2])
    with pikepdf.open(out) as pdf:
        assert not any(
            "DejaVu" in str(each.get("/BaseFont"))
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary)
        )
