"""Text and pictures reach the page whole, or the run says why not."""

import re

import pytest
from paper import faces, pages, squeezed
from PIL import Image


def words(count):
    return " ".join(f"w{i}" for i in range(count))


@pytest.mark.slow
@pytest.mark.usefixtures("either_engine")
def test_long_text_shrinks_inside_its_card(run, game, out):
    run("deck", game.deck("Long", [words(230), "short"]), "-o", out)
    page = pages(out)[0]
    long, short = page.cards
    assert squeezed(words(230)) in page.text(long)
    sizes = [
        {round(c.size, 1) for c in page.letters_in(box) if c.text in "wh"} for box in page.cards
    ]
    assert 6 <= max(sizes[0]) < 9
    assert 9 in sizes[1]
    assert "short" in page.text(short)


@pytest.mark.slow
@pytest.mark.parametrize("text", [words(900), "x" * 200], ids=["too tall", "too wide"])
@pytest.mark.usefixtures("either_engine")
def test_text_that_cannot_fit_is_refused_by_name(run, game, out, text):
    said = run("deck", game.deck("Long", ["fine", text]), "-o", out, status=1).stderr
    assert re.search(r"Long.yaml:7: the Long deck, card 2, cannot stay legible on poker", said)
    assert not out.exists()


@pytest.mark.usefixtures("either_engine")
def test_markup_in_a_value_prints_as_typed(run, game, out):
    typed = ["<i>oops", "HP < 5 & prone", "{{ 7 * 7 }}", "Żółć Příliš Привет ½ −"]
    run("deck", game.deck("Typed", typed), "-o", out)
    for text, face in zip(typed, faces(out), strict=True):
        assert squeezed(text) in face


@pytest.mark.usefixtures("either_engine")
def test_type_below_the_floor_is_refused(run, game):
    game.template('<p style="font-size: 5pt">{{ card.text }}</p>')
    assert "below 6 pt" in run("deck", game.deck("Tiny", "a"), status=1).stderr


@pytest.mark.slow
@pytest.mark.usefixtures("either_engine")
def test_an_image_with_an_awkward_name_loads_and_a_changed_one_is_noticed(run, game, out):
    game.template('<img src="{{ card.text | urlencode }}" style="width: 50mm">')
    deck = game.deck("Art", ["orc (2) #1.png"])
    for colour in ((0, 255, 0), (255, 0, 255)):
        Image.new("RGB", (8, 8), colour).save(game.folder / "orc (2) #1.png")
        run("deck", deck, "-o", out)
        assert pages(out)[0].picture().getpixel((120, 120)) == colour


@pytest.mark.usefixtures("either_engine")
def test_a_missing_image_is_an_error(run, game):
    game.template('<img src="{{ card.text }}">')
    assert "gone.png does not exist" in run("deck", game.deck("Art", ["gone.png"]), status=1).stderr


@pytest.mark.usefixtures("either_engine")
def test_an_image_outside_the_game_is_not_read(run, game):
    Image.new("RGB", (8, 8)).save(game.folder.parent / "private.png")
    game.template('<img src="{{ card.text }}">')
    said = run("deck", game.deck("Art", ["../private.png"]), status=1).stderr
    assert "outside the game's folder" in said


@pytest.mark.parametrize(
    ("face", "fault"),
    [
        ("{{ card.txet }}", "note.html:3: the template failed"),
        ("{% if %}", "note.html:3: the template is malformed"),
        ("{{ card.text.__class__.__mro__ }}", "unsafe"),
        ('<p style="colour: red">x</p>', "`colour: red`"),
    ],
)
def test_a_faulty_template_is_reported(run, game, face, fault):
    game.template(face)
    assert fault in run("deck", game.deck("Bad", "a"), status=1).stderr


@pytest.mark.slow
@pytest.mark.usefixtures("either_engine")
def test_text_that_a_template_hides_is_not_lost(run, game, out):
    game.write("templates/note.css", ".gm { display: none }")
    game.template('<p class="gm">secret</p><p>{{ card.text }}</p>')
    run("deck", game.deck("A", ["shown"]), "-o", out)
    assert ("shown" in faces(out)[0], "secret" in faces(out)[0]) == (True, False)
