"""What a document needs of its pages works with either engine."""

import re
from itertools import pairwise

import pikepdf
import pytest
from paper import faces, pages, squeezed
from PIL import Image
from samples import GREEN

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("engine", ["pluto", "weasyprint"])]


@pytest.fixture
def sheet(run, game, out, engine):
    """Prints a character's sheet from a template that has `ui`, and gives its pages."""

    def printed(body, *flags, css=""):
        game.write(
            "sheets/character.yaml", "title: Hero\ntemplate: hero.html\nfields: {hp: integer}"
        )
        game.write("templates/hero.html", '{% import "sheet.html" as ui with context %}' + body)
        game.write("templates/hero.css", css)
        hero = game.write(
            "hero.yaml", "game: .\nname: Ada\nhp: 12\nrole: scout\nhook: Runs **far**."
        )
        run("sheet", hero, "-o", out, "--engine", engine, *flags)
        return pages(out)

    return printed


def test_each_page_has_its_own_title_and_number(sheet):
    found = sheet(
        '{% call ui.page("Alpha") %}{% for n in range(90) %}<p>line {{ n }}</p>{% endfor %}'
        '{% endcall %}{% call ui.page("Beta") %}<p>last</p>{% endcall %}'
    )
    texts = [page.text() for page in found]
    assert [("alpha" in text, "beta" in text) for text in texts] == [(1, 0), (1, 0), (0, 1)]
    assert [f"{n}of3" in text for n, text in enumerate(texts, 1)] == [True] * 3


@pytest.mark.parametrize("before", [*range(655, 685, 6)])
def test_a_heading_stays_with_what_follows_it(sheet, before):
    found = sheet(
        f'{{% call ui.page("A") %}}<p style="height: {before}pt">top</p>'
        '{{ ui.heading("Title") }}<p class="keep">one<br>two<br>three</p>{% endcall %}'
    )
    assert ["title" in page.text() for page in found] == ["three" in page.text() for page in found]


def test_room_to_write_stops_at_the_foot_and_never_reaches_the_next_page(sheet):
    page = '{{% call ui.page("{}") %}}{}{{% endcall %}}'.format
    first, second = sheet(page("A", "{{ ui.notes() }}") + page("B", "b"))
    middles = [
        each.picture().convert("L").crop((300, 100, 301, 740)).tobytes() for each in (first, second)
    ]
    # A line is 6.4 mm high, and there are 640 points to fill.
    assert len(re.findall(rb"[\0-\xfd]+", middles[0])) in (34, 35)
    assert set(middles[1]) == {255}


def test_columns_run_on_over_pages_and_cut_no_line(sheet):
    found = sheet(
        '{% call ui.page("A") %}<div class="labelled">'
        "{% for n in range(150) %}<p>item{{ n }}x</p>{% endfor %}</div>{% endcall %}"
    )
    seen = [int(n) for page in found for n in re.findall(r"item(\d+)x", page.text())]
    assert (len(found), sorted(seen)) == (2, list(range(150)))
    on_first = len(re.findall("item", found[0].text()))
    assert max(seen[:on_first]) < min(seen[on_first:]) + 2
    assert {letter.x > 306 for letter in found[0].letters if letter.text == "x"} == {True, False}


def test_contents_and_bookmarks_give_the_pages_of_their_headings(sheet, out):
    css = """
    a::after { content: "p" target-counter(attr(href), page) }
    h3 { break-before: page; bookmark-level: 1; bookmark-label: content(text) }
    h4 { bookmark-level: 2; bookmark-label: attr(title) }
    """
    body = '<a href="#b">Bees</a><h3>Ants</h3><h4 title="Red">r</h4><h3 id="b">Bees</h3>'
    assert "beesp3" in sheet(body, css=css)[0].text()
    with pikepdf.open(out) as pdf, pdf.open_outline() as outline:
        marks = [
            (m.title, pikepdf.Page(m.destination[0]).index, [c.title for c in m.children])
            for m in outline.root
        ]
        links = [link for page in pdf.pages for link in page.get("/Annots", [])]
    assert marks == [("Ants", 1, ["Red"]), ("Bees", 2, [])]
    assert links
    assert not any("/URI" in link.get("/A", {}) for link in links)


def test_fields_lie_on_their_boxes_and_carry_the_values(sheet, out):
    box = "margin: 50pt 0 0 100pt; width: 60pt; height: 20pt"
    body = (
        f'{{% call ui.page("A") %}}'
        f'<p data-field="hp" style="{box}; text-align: center; font-size: 14pt">'
        '{{ sheet.hp }}</p>{{ ui.hook() }}{{ ui.ticks("luck", 3, 40, ticked=1) }}{% endcall %}'
    )
    (page,) = sheet(body, "--fillable")
    assert "12" not in page.text()
    with pikepdf.open(out) as pdf:
        fields = {str(field.T): field for field in pdf.Root.AcroForm.Fields}
        assert {name: str(field.V) for name, field in fields.items()} == {
            "name": "Ada",
            "hp": "12",
            "hook": "Scout. Runs far.",
            "luck": "/Yes",
            "luck #2": "/Off",
            "luck #3": "/Off",
        }
        # The margin is 9 mm, with 46 points more at the top.
        left, top = 9 * 72 / 25.4 + 100, 792 - 9 * 72 / 25.4 - 46 - 50
        rect = [left, top - 20, left + 60, top]
        assert list(map(float, fields["hp"].Rect)) == pytest.approx(rect, abs=0.2)
        assert (fields["hp"].Q, str(fields["hp"].DA).split()[1]) == (1, "14")


def test_a_card_is_set_into_a_handout(run, md, out, engine):
    run("handout", md("Take this.\n\n::: card alien-dawn/stun 1"), "-o", out, "--engine", engine)
    (page,) = pages(out)
    stun = [letter for letter in page.letters if letter.size > 8 and letter.text in "STUN"]
    assert "takethis" in page.text()
    assert stun
    assert max(letter.x for letter in stun) < 612 * 0.095 + 180


def test_long_text_shrinks_and_continues_under_its_own_name(run, csv, out, engine):
    words = " ".join(f"w{n}" for n in range(600))
    deck = csv(f"Name,Type,Text\nFirst,Gear,a\nSaga,Omen,{words}\nLast,Spell,b")
    run("deck", deck, "-o", out, "--engine", engine)
    first, *saga, last = faces(out, step=1)
    assert ("gear" in first, "spell" in last, "continued" in first + last) == (True, True, False)
    assert ["omen" in face for face in saga] == [True] * len(saga)
    assert ["saga,continued" in face for face in saga] == [False, *[True] * (len(saga) - 1)]
    assert "".join(re.findall(r"w\d+", "".join(saga))) == squeezed(words)


@pytest.mark.parametrize("kind", ["png", "jpg", "gif", "webp", "svg", "turned.jpg", "huge.png"])
def test_every_kind_of_picture_is_drawn_upright(run, game, out, engine, kind):
    picture, exif = Image.new("RGB", (40, 40), GREEN), Image.Exif()
    picture.paste((0, 0, 255), (0, 20, 40, 40))
    if kind == "svg":
        halves = '<path fill="#00f" d="M0 0h2v2H0z"/><path fill="#0f0" d="M0 0h2v1H0z"/>'
        game.write("art.svg", f'<svg viewBox="0 0 2 2">{halves}</svg>')
    elif kind == "turned.jpg":
        exif[0x0112] = 3
        picture.rotate(180).save(game.folder / f"art.{kind}", exif=exif)
    else:
        picture.resize((3000, 3000) if "huge" in kind else (40, 40)).save(
            game.folder / f"art.{kind}"
        )
    game.template(f'<img src="art.{kind}" style="width: 150pt; height: 150pt">')
    run("deck", game.deck("A", "a", more=""), "-o", out, "--engine", engine)
    drawn = pages(out)[0].picture()
    assert drawn.getpixel((120, 80)) == pytest.approx(GREEN, abs=8)
    assert drawn.getpixel((120, 170)) == pytest.approx((0, 0, 255), abs=8)


def test_a_drawing_that_cannot_be_read_is_refused(run, game, engine):
    game.write("art.svg", "<svg")
    game.template('<img src="art.svg">')
    assert "art.svg" in run("deck", game.deck("A", "a"), "--engine", engine, status=1).stderr


def test_a_word_is_cut_only_if_it_is_longer_than_a_line(sheet):
    words = "".join(
        f"some{'x' * (n % 4)} <b>emphasised</b> <i>Geschwindigkeitsbonus</i> " for n in range(9)
    )
    (page,) = sheet(
        f'{{% call ui.page("A") %}}<p style="width: 170pt">{words}{"Q" * 50}</p>{{% endcall %}}'
    )
    text = page.letters[0].text
    for before, letter in pairwise(page.letters):
        text += "\n" * (letter.x < before.x) + letter.text
    for word in ("some", "emphasised", "Geschwindigkeitsbonus"):
        assert text.count(word) == 9
    assert "Q-\nQ" in text
