"""Each letter is drawn in a known font, or is named. The system's are those of fonts.py."""

import shutil

import pikepdf
import pytest
from fonts import VERA
from paper import faces


@pytest.mark.slow
@pytest.mark.parametrize("family", ["Source Sans", "Source Serif"])
@pytest.mark.parametrize("style", ["400", "700", "900", "italic 400", "italic 700"])
@pytest.mark.usefixtures("either_engine")
def test_european_letters_are_drawn_in_every_style(run, game, out, family, style):
    game.template(f"""<p style="font: {style} 9pt '{family}'">{{{{ card.text }}}}</p>""")
    run("deck", game.deck("Letters", ["Żółć Příliš Привет ½ −"]), "-o", out)
    assert "żółćpřílišпривет½−" in faces(out)[0]


@pytest.mark.usefixtures("either_engine")
def test_a_glyph_that_no_font_has_is_named(run, game):
    said = run("deck", game.deck("Glyph", ["fine", "a \U00010e60 \u0378 b"]), status=1).stderr
    assert "Glyph.yaml:7: the Glyph deck, card 2" in said
    assert "U+0378" in said


def test_a_letter_that_only_another_bundled_face_has_is_never_a_box(run, game):
    game.template("""<p style="font: italic 9pt 'Source Serif'">{{ card.text }}</p>""")
    deck = game.deck("Glyph", ["a \u2155 b"])
    assert "U+2155" in run("deck", deck, "--engine", "pluto", status=1).stderr


@pytest.mark.usefixtures("either_engine")
def test_a_system_font_is_used_with_a_notice_every_time(run, game, out):
    deck = game.deck("Glyph", ["fine", "a ♞ b"])
    for _ in range(2):
        said = run("deck", deck, "-o", out).stderr
        assert "Glyph.yaml:7: warning: the Glyph deck has '♞' in this machine's font Knight" in said
        assert "a♞b" in faces(out)[1]
    run("check", deck, "--strict", status=1)


@pytest.mark.slow
def test_a_form_field_takes_only_what_the_bundled_fonts_have(run, mara, out):
    hero = mara("notes: Plays ♞ badly")
    assert "'♞' in this machine's font" in run("sheet", hero, "-o", out).stderr
    assert "U+265E" in run("sheet", hero, "--fillable", "-o", out, status=1).stderr


@pytest.mark.slow
@pytest.mark.usefixtures("either_engine")
def test_a_template_may_bring_its_own_font_and_it_does_not_linger(run, game, out):
    shutil.copy(VERA / "VeraBd.ttf", game.folder / "house.ttf")
    game.write("templates/note.css", "@font-face { font-family: House; src: url(house.ttf) }")
    game.template('<p style="font-family: House">{{ card.text }}</p>')
    deck = game.deck("Own", ["mine"])
    assert run("deck", deck, "-o", out).stderr == ""
    with pikepdf.open(out) as pdf:
        names = [
            str(each.get("/BaseFont"))
            for each in pdf.objects
            if isinstance(each, pikepdf.Dictionary)
        ]
    assert any("+House" in name or "+BitstreamVeraSans-Bold" in name for name in names)
    game.write("templates/note.css", "")
    assert "in this machine's font" in run("deck", deck, "-o", out).stderr


@pytest.mark.slow
def test_only_the_bundled_fonts_are_used_and_they_are_embedded(run, out):
    run("deck", "alien-dawn/damage", "--only", "27", "-o", out)
    with pikepdf.open(out) as pdf:
        things = [thing for thing in pdf.objects if isinstance(thing, pikepdf.Dictionary)]
        names = [str(thing.BaseFont) for thing in things if "/BaseFont" in thing]
        files = [
            "/FontFile2" in thing for thing in things if thing.get("/Type") == "/FontDescriptor"
        ]
    assert names
    assert all("+Source" in name or "+Chakra" in name for name in names)
    assert files
    assert all(files)


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--fillable"]])
@pytest.mark.parametrize(("letter", "code"), [("龍", "U+9F8D"), ("🎲", "U+1F3B2")])
def test_a_letter_that_cannot_be_drawn_is_named(run, mara, flags, letter, code):
    assert code in run("sheet", mara(f"player: {letter}"), *flags, status=1).stderr
