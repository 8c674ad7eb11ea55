"""Which engine lays out what. Each is known by the way that it names the fonts it embeds."""

import pikepdf
import pytest
from paper import pages

import printer


def engines(path):
    with pikepdf.open(path) as pdf:
        fonts = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        names = {str(each.BaseFont).partition("+") for each in fonts if "/BaseFont" in each}
    # The press's own small print is a subset called AAAAAA.
    faces = {face for subset, _, face in names if subset != "/AAAAAA"}
    return {
        "pluto" if face.startswith(("SourceSansPro", "SourceSerifPro")) else "weasyprint"
        for face in faces
    }


def test_a_bundled_design_goes_to_plutoprint_unless_told(run, csv, out):
    run("deck", csv("Name\nTorch"), "-o", out)
    assert engines(out) == {"pluto"}
    run("deck", csv("Name\nTorch"), "-o", out, "--engine", "weasyprint")
    assert engines(out) == {"weasyprint"}


def test_a_users_template_goes_to_weasyprint_unless_its_deck_or_game_says(run, game, out):
    run("deck", game.deck("A", "a", more=""), "-o", out)
    assert engines(out) == {"weasyprint"}
    run("deck", game.deck("A", "a", more="engine: pluto"), "-o", out)
    assert engines(out) == {"pluto"}
    game.write("game.yaml", "title: Home game\nengine: pluto")
    run("deck", game.deck("A", "a", more=""), "-o", out)
    assert engines(out) == {"pluto"}


@pytest.mark.parametrize("file", ["plain-card.css", "icons.html"])
def test_one_replaced_part_makes_a_design_the_users(run, game, out, file):
    game.write("decks/loot.csv", "Name\nTorch")
    run("deck", game.folder / "loot", "-o", out)
    assert engines(out) == {"pluto"}
    way = "include" if file.endswith("css") else "extends"
    game.write(f"templates/{file}", f'{{% {way} "bundled:{file}" %}}')
    run("deck", game.folder / "loot", "-o", out)
    assert engines(out) == {"weasyprint"}


def test_a_handout_is_tagged_only_by_weasyprint(run, md, out):
    for flags, engine in (([], "weasyprint"), (["--engine", "pluto"], "pluto")):
        assert run("handout", md("# Note\n\nWords."), "-o", out, *flags).stderr == ""
        with pikepdf.open(out) as pdf:
            assert (engines(out), "/StructTreeRoot" in pdf.Root) == ({engine}, not flags)


def test_hebrew_keeps_its_order_round_a_number(run, md, out):
    run("handout", md("\u05d0\u05d0 12 \u05d1\u05d1"), "-o", out)
    (page,) = pages(out)
    at = {letter.text: letter.x for letter in page.letters}
    assert page.width / 2 < at["\u05d1"] < at["1"] < at["2"] < at["\u05d0"]


def test_a_style_that_plutoprint_lacks_is_named_by_line(run, game):
    game.write("templates/note.css", "p { color: red }\nmain { display: grid }")
    said = run("deck", game.deck("A", "a", more="engine: pluto")).stderr
    assert "note.css:2: warning: the A deck has `display: grid`, which plutoprint passes" in said


def test_an_unknown_engine():
    with pytest.raises(printer.OptionError, match="did you mean 'pluto'"):
        printer.Options(engine="plutto")
