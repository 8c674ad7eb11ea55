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
        if face.startswith("Source")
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


@pytest.mark.parametrize("file", ["plain-card.css", "art.html"])
def test_one_replaced_part_makes_a_design_the_users(run, game, out, file):
    game.write("decks/loot.csv", "Name\nTorch")
    run("deck", game.folder / "loot", "-o", out)
    assert engines(out) == {"pluto"}
    way = "include" if file.endswith("css") else "extends"
    game.write(f"templates/{file}", f'{{% {way} "bundled:{file}" %}}')
    run("deck", game.folder / "loot", "-o", out)
    assert engines(out) == {"weasyprint"}


@pytest.mark.parametrize("flags", [[], ["--tagged"], ["--large-print"]])
def test_a_handout_is_plutoprints_unless_tags_are_asked_for(run, md, out, flags):
    assert run("handout", md("# Note\n\nWords."), "-o", out, *flags).stderr == ""
    assert engines(out) == {"weasyprint" if flags else "pluto"}
    with pikepdf.open(out) as pdf:
        assert ("/StructTreeRoot" in pdf.Root) == bool(flags)


def test_tags_cannot_be_had_from_plutoprint(run, md, out):
    said = run("handout", md("Words."), "--tagged", "--engine", "pluto", "-o", out, status=2).stderr
    assert all(flag in said for flag in ("--tagged", "--engine"))
    assert not out.exists()


@pytest.mark.slow
@pytest.mark.parametrize("name", [game.target for game in printer.list_games()])
def test_all_of_a_bundled_game_is_plutoprints(built, name):
    for printout in built(name).printouts:
        assert engines(printout.path) <= {"pluto"}, printout.path.name


def test_hebrew_keeps_its_order_round_a_number(run, md, out):
    run("handout", md("\u05d0\u05d0 12 \u05d1\u05d1"), "-o", out)
    (page,) = pages(out)
    at = {letter.text: letter.x for letter in page.letters}
    assert page.width / 2 < at["\u05d1"] < at["1"] < at["2"] < at["\u05d0"]


@pytest.mark.parametrize(
    ("asked", "style", "engine"),
    [
        ("pluto", "color: oklch(63% 0.26 29)", "weasyprint"),
        ("weasyprint", "color: red; width: fit-content", "pluto"),
        ("pluto", "color: red; cursor: help; user-select: none", "pluto"),
        ("weasyprint", "color: red; user-select: none; -o-top: 0; top: 0", "weasyprint"),
    ],
)
def test_a_style_that_one_engine_would_drop_is_drawn_by_the_other(
    run, game, out, asked, style, engine
):
    screens = "@keyframes a { to { top: 0 } } ::selection { color: blue }"
    screens += "@media screen and (min-width: 9px) { p { filter: none } }"
    game.write("templates/note.css", f"p {{ font-size: 40pt; {style} }} {screens}")
    assert not run("deck", game.deck("A", "H", more=f"engine: {asked}"), "-o", out).stderr
    assert engines(out) == {engine}
    colours = [colour for _, colour in pages(out)[0].picture(2).getcolors(10**6)]
    assert any(red > 240 and green + blue < 30 for red, green, blue in colours)


def test_a_style_that_the_named_engine_would_drop_is_refused_by_line(run, game):
    game.write("templates/note.css", "p { display: block }\nmain { display: grid }")
    game.template('<p style="width: calc(100% - 1em)">A</p>\n<style>p { & b { top: 0 } }</style>')
    said = run("check", game.deck("A", "a"), "--engine", "pluto", status=1).output
    assert "note.css:2: the A deck has `display: grid`, which plutoprint cannot draw" in said
    assert "note.html:3: the A deck has `width: calc(100% - 1em)`" in said
    assert "note.html:4: the A deck has `& b`" in said
    assert "or leave out --engine" in said


@pytest.mark.parametrize(
    "style", ["text-shadow: 0 0 1px red", "-webkit-text-stroke: 1px", "@media print { top: 0 }"]
)
def test_a_style_that_neither_engine_draws_is_refused_by_line(run, game, style):
    game.write("templates/note.css", f"p {{ display: grid;\n{style} }}")
    (said,) = run("deck", game.deck("A", "a", more="engine: pluto"), status=1).stderr.splitlines()
    assert "note.css:2:" in said and style.split()[0] in said


def test_a_linked_stylesheet_is_searched_too(run, game):
    game.write("look.css", "p { background: linear-gradient(red, blue) }")
    game.template('<link rel="stylesheet" href="look.css"><p>A</p>')
    said = run("deck", game.deck("A", "a"), "--engine", "pluto", status=1).stderr
    assert "linear-gradient" in said


def test_hebrew_keeps_its_order_in_a_users_template(run, game, out):
    deck = game.deck("A", ["\u05d0\u05d0 *\u05d1\u05d1*"], more="")
    run("deck", deck, "-o", out)
    at = {letter.text: letter.x for letter in pages(out)[0].letters}
    assert at["\u05d1"] < at["\u05d0"]
    assert "out of order" in run("deck", deck, "--engine", "weasyprint", status=1).stderr


def test_an_unknown_engine():
    with pytest.raises(printer.OptionError, match="did you mean 'pluto'"):
        printer.Options(engine="plutto")
