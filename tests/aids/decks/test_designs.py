"""The ready designs: where each column goes, and that no card loses a word."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pikepdf
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import faces, pages, squeezed
from PIL import Image, ImageChops
from project import write

import printer
from printer.cli import main

pytestmark = pytest.mark.slow
DESIGNS = ["item", "creature", "full-art", "event", "tile"]
TALE = " ".join(f"word{n}x" for n in range(170))
UNITS = """\
Name,Type,Cost,Attack,Health,Range,Text,Flavour,Artist
Pikeman,Unit,7,8,9,,Guard.,*Quiet now.*,Jo
Warden of the Drowned Gate,Unit,7,8,9,far,"Ward. At the start of each turn, heal.",Quiet here.,Jo
Eel,Beast,7,8,9,,,Quiet too.,Jo
"""


def printed(text, *flags, run, name="units.csv"):
    """Each side of each card on a page of its own, which is the size of the card."""
    run("export", "press", write(name, text), "--bleed", "0", "-o", "out", *flags)
    return pages(Path("out") / f"{name.partition('.')[0]}-press.pdf")


def spot(page, sign):
    """Where the first of a letter is, as shares of the card's width and of its height."""
    letter = next(each for each in page.letters if each.text == sign)
    return round(letter.x / page.width, 2), round(1 - letter.y / page.height, 2)


def corner(page, sign):
    x, y = spot(page, sign)
    down = "top" if y < 0.3 else "bottom" if y > 0.7 else "middle"
    return f"{down}-{'left' if x < 0.3 else 'right' if x > 0.7 else 'middle'}"


def colours_of(page):
    return {colour for count, colour in page.picture(3).getcolors(10**7) if count > 25}


@pytest.mark.parametrize("engine", ["pluto", "weasyprint"])
@pytest.mark.parametrize("design", DESIGNS)
def test_the_usual_columns_are_in_one_place_whatever_else_a_card_holds(run, design, engine):
    cards = printed(UNITS, "--design", design, "--engine", engine, run=run)
    assert len(cards) == 3
    for sign, place in {"7": "top-left", "8": "bottom-left", "9": "bottom-right"}.items():
        assert {corner(card, sign) for card in cards} == {place}
        assert len({spot(card, sign) for card in cards}) == 1
    for sign in "QJ":
        heights = [spot(card, sign)[1] for card in cards]
        assert max(heights) - min(heights) < 0.015
        assert min(heights) > 0.6
    assert "*" not in cards[0].text()


def test_a_place_is_given_in_the_file_and_the_flag_has_the_last_word(run):
    write("units.csv", UNITS)
    deck = "file: units.csv\nplaces: {Cost: Top Right, Attack: body, Range: band}"
    _, warden, _ = printed(deck, run=run, name="deck.yaml")
    assert (corner(warden, "7"), corner(warden, "9")) == ("top-right", "bottom-right")
    assert spot(warden, "8")[1] < 0.8
    assert "unit·far" in warden.text()
    _, warden, _ = printed(deck, "--place", "health=top-right", run=run, name="deck.yaml")
    assert corner(warden, "9") == "top-right" != corner(warden, "7")


def test_a_game_s_own_table_takes_the_flags_and_the_game_s_theme(run, out):
    write("mine/game.yaml", "title: Mine\ntheme: waste-world")
    write("mine/decks/gear.csv", "Name,Type,Weight\nSling,Weapon,0.1 kg")
    flags = "--design", "creature", "--place", "weight=band", "--only", "Sling"
    run("deck", "mine/gear", *flags, "-o", out)
    assert "weapon·0.1kg" in faces(out)[0]
    assert "AlfaSlab" in fonts_of(out)
    run("deck", "mine/gear", "--only", "Sling", "-o", out)
    assert "weight0.1kg" in faces(out)[0]


def fonts_of(path):
    with pikepdf.open(path) as pdf:
        found = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)]
        return " ".join(str(each.BaseFont) for each in found if "/BaseFont" in each)


def test_a_loose_deck_has_a_theme_and_a_size_of_its_own(run, out):
    write("units.csv", UNITS)
    deck = write("deck.yaml", "file: units.csv\ntheme: waste-world\ncard: tarot")
    run("deck", deck, "-o", out)
    assert "AlfaSlab" in fonts_of(out)
    left, bottom, right, top = pages(out)[0].cards[0]
    assert sorted([right - left, top - bottom]) == pytest.approx([2.75 * 72, 4.75 * 72], abs=0.1)
    run("deck", deck, "--card", "poker", "-o", out)
    left, _, right, _ = pages(out)[0].cards[0]
    assert right - left == pytest.approx(180, abs=0.1)
    said = run("deck", deck, "units.csv", "-o", out, status=1).stderr
    assert "not the size of those of Deck" in said


def test_a_column_that_is_placed_still_does_what_its_name_says(run):
    table = "Name,Qty,Description,Effect\nRope,2,Quite long.,Climb."
    flags = "--place", "qty=top-right,description=flavour"
    first, _ = printed(table, *flags, run=run)
    assert corner(first, "2") == "top-right"
    assert first.text().endswith("ropeclimb.quitelong.")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--place cots=top-left", "did you mean 'Cost'?"),
        ("--place cost=middle", "'middle' is unknown"),
        ("--place cost=top-left,attack=top-left", "are both at the top-left"),
        (
            "--place text=top-right --card mini-us",
            "units.csv:3: Text is too long for the top-right",
        ),
        ("--design creture", "did you mean 'creature'?"),
        ("--design picture", "units.csv:2: each card is to be a picture"),
        ("--overflow back --layout fronts", "no backs are to be printed"),
    ],
)
def test_what_cannot_be_done_is_refused(flags, said):
    result = CliRunner().invoke(main, ["deck", str(write("units.csv", UNITS)), *flags.split()])
    assert result.exit_code
    assert said in result.stderr


def test_the_list_names_the_designs(run):
    assert re.findall(r"(?m)^(\S+) +design", run("list").stdout) == [*DESIGNS, "picture"]


def test_a_long_value_with_a_usual_name_stays_among_the_values(run):
    (card,) = printed("Name,Attack\nWolf,Bite for 7 and trip", run=run)
    assert 0.3 < spot(card, "7")[1] < 0.9


def test_pips_differ_in_colour_and_in_lightness(run):
    fire, water, lettered = printed("Name,Cost\nA,:fire:\nA,:drop:\nA,{2}{R}", run=run)

    def ink(card):
        """The commonest colour in the corner that the other card lacks."""
        counts = card.picture(4).crop((50, 90, 200, 160)).getcolors(10**6)
        other = colours_of(water if card is fire else fire)
        return max(each for each in counts if each[1] not in other)[1]

    (red, _, blue), (pale_red, _, pale_blue) = ink(fire), ink(water)
    assert red > blue + 100
    assert pale_blue > pale_red + 40
    assert sum(ink(water)) > 2 * sum(ink(fire))
    assert "cost2r" in lettered.text()


def test_labels_and_values_read_as_words(run):
    maul = {
        "name": "Maul",
        "price": {"quantity": 15, "unit": "gp"},
        "damage": {"damage_dice": "2d6", "damage_type": {"index": "b", "name": "bludgeoning"}},
    }
    (card,) = printed(json.dumps([maul]), run=run, name="list.json")
    assert "price15gp" in card.text()
    assert "damage2d6bludgeoning" in card.text()
    (card,) = printed(
        "- {name: Maul, sale_price: {amount: 15, currency: gp}}", run=run, name="a.yaml"
    )
    assert "saleprice15gp" in card.text()


def test_a_value_is_never_broken_in_a_word_and_a_colour_is_not_printed(run):
    word = "draw_one_card_on_own_turn"
    (card,) = printed(f"name,primary_color,on_play\nPiper,#a00000,{word}", run=run)
    assert f"onplay{word}" in card.text()
    assert len({round(each.y / 8) for each in card.letters if each.text == "_"}) == 1
    assert "#" not in card.text()
    assert (160, 0, 0) in colours_of(card)


@pytest.mark.parametrize("design", DESIGNS)
def test_long_text_runs_on_to_the_back(run, out, design):
    table = write("tales.csv", f"Name,Text,Back\nSaga,{TALE},Tale\nShort,Brief.,Tale")
    flags = "--design", design, "--card", "poker", "--overflow", "back"
    assert "2 cards" in run("deck", table, *flags, "-o", out).stdout
    front, back = pages(out)
    saga, short = front.cards
    behind = [back.text((front.width - r, b, front.width - x, t)) for x, b, r, t in (saga, short)]
    assert re.findall(r"word\d+x", front.text(saga) + behind[0]) == TALE.split()
    assert "saga,continued" in behind[0]
    assert behind[1] == "tale"


def test_a_back_with_words_of_its_own_is_kept_and_unused_backs_take_no_page(run, out):
    table = write("a.csv", f"Name,Text,Secret\nSaga,{TALE} {TALE},Ysolde did it.")
    run("deck", table, "--overflow", "back", "-o", out)
    assert "ysoldedidit" in pages(out)[1].text()
    assert len(re.findall(r"word\d+x", pages(out)[0].text())) == 340
    run("deck", write("b.csv", "Name\nShort"), "--overflow", "back", "-o", out)
    assert len(pages(out)) == 1


def test_art_goes_by_the_name_before_the_type(run):
    rows = ["Rope,Tool,", "Coil,Tool,rope", "Slings of Doom,Weapon,", "B,Weapon,sling"]
    rows += ["Zweihander,Weapon,", "C,Weapon,broadsword"]
    cards = printed("\n".join(["Name,Type,Icon", *rows]), run=run)
    art = [card.picture().crop((20, 60, 160, 200)).convert("L") for card in cards]
    alike = [ImageChops.difference(*pair).getextrema()[1] < 30 for pair in pairwise(art)]
    assert alike == [True, False, True, False, True]


@pytest.mark.parametrize("sign", [*"⬻⬺⬽⬲⭓⚄♠♥★●", ":tap:", ":two-actions:"])
def test_a_game_s_sign_is_drawn_and_needs_no_font(run, out, sign):
    table = write("a.csv", f"Name,Text\nStrike,Then {sign}\nStrike,Then")
    assert not run("export", "press", table, "--strict", "-o", "out").stderr
    marked, bare = pages(out.parent / "out/a-press.pdf")
    assert marked.text() == bare.text()
    assert marked.picture(2).tobytes() != bare.picture(2).tobytes()


def test_full_art_reaches_past_every_edge(run, tmp_path):
    Image.new("RGB", (60, 80), (0, 255, 0)).save("art.png")
    table = write("a.csv", "Name,Text,Image\nField,Green.,art.png")
    run("export", "press", table, "--design", "full-art", "-o", "out")
    picture = pages(tmp_path / "out/a-press.pdf")[0].picture()
    right, bottom = picture.width - 2, picture.height - 2
    corners = [(1, 1), (right, 1), (1, bottom), (right, bottom)]
    assert {picture.getpixel(each) for each in corners} == {(0, 255, 0)}


WORDS = st.sampled_from(["of", "Mammoth", "WWW", "illicit", "Fire-drake", "Überwältigung", "1d6+2"])


def phrase(most):
    return st.lists(WORDS, max_size=most).map(" ".join)


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    rows=st.lists(
        st.fixed_dictionaries(
            {
                "Name": phrase(7).filter(bool),
                "Type": phrase(4),
                "Cost": st.sampled_from(["", "3", "12", "10 gp", ":fire:" * 5, "{2}{W}{W}"]),
                "Attack": st.sampled_from(["", "1", "2d6+3"]),
                "Health": st.sampled_from(["", "100"]),
                "Reach": phrase(6),
                "Text": st.integers(0, 160).map(lambda n: " ".join(TALE.split()[:n])),
                "Flavour": phrase(14),
                "Artist": phrase(3),
            }
        ),
        min_size=1,
        max_size=4,
    ),
    design=st.sampled_from(DESIGNS),
    card=st.sampled_from(["poker", "bridge", "tarot", "mini-euro", "tile"]),
    theme=st.sampled_from(["plain", "waste-world", "star-frontiers", "alien-dawn", "btwe"]),
)
def test_any_card_keeps_every_word_and_says_when_it_runs_on(rows, design, card, theme):
    deck = write("any.json", json.dumps({"theme": theme, "cards": rows}))
    options = printer.Options(design=design, card=card, bleed="0")
    (export,) = printer.export("press", deck, "out", options=options)
    texts = [page.text() for page in pages(export.files[0])]
    assert sum("continued" not in text for text in texts) == len(rows)
    whole = "".join(texts)
    assert re.findall(r"word\d+x", whole) == " ".join(row["Text"] for row in rows).split()
    for row in rows:
        assert squeezed(row["Name"]) in whole.replace("-", "") + whole
