"""Decks that are only a spreadsheet."""

import pikepdf
import pytest
from paper import faces, pages, squeezed
from PIL import Image

LOOT = """\
Name,Qty,Text,Weight,Back
Flare,3,"Lights 20 m for **one minute**.",0.20 kg,Gear
Épée,,"Blunt, bent.",007,Weapon
Spent,0,Not printed.,,Gear
Stim,2.0,Use when <i>HP < 5 & prone.,,
"""


@pytest.fixture
def csv(tmp_path):
    def write(text):
        (path := tmp_path / "loot.csv").write_text(text, encoding="utf-8")
        return path

    return write


def test_each_row_is_printed_as_typed_with_its_own_back(run, cards, csv, tmp_path):
    assert "6 cards" in run("deck", csv(LOOT)).stdout
    front, back = pages(tmp_path / "output/loot.pdf")
    expected = [("flareweight0.20kglights20mforoneminute.", "gear")] * 3
    expected += [("épéeweight007blunt,bent.", "weapon"), *[("usewhen<i>hp<5&prone.", "")] * 2]
    for (words, name), (left, bottom, right, top) in zip(expected, front.cards, strict=True):
        assert words in front.text((left, bottom, right, top))
        assert back.text((front.width - right, bottom, front.width - left, top)) == name
    assert [card["number"] for card in cards(str(csv(LOOT)))] == [1, 2, 3, 4, 5, 6]


def test_one_column_and_no_backs(run, csv, out):
    run("deck", csv("Title\nOrc\nOrc\nElf\n"), "-o", out)
    assert len(pages(out)) == 1
    assert ["orc" in face for face in faces(out)] == [True, True, False]


@pytest.mark.parametrize(
    ("quantity", "message"),
    [("-1", "make it 0 or more"), ("two", "make it a whole number"), ("1000000", "10000 or less")],
)
def test_a_bad_quantity_names_its_row(run, csv, quantity, message):
    said = run("deck", csv(f"Name,Quantity\nA,1\nB,{quantity}\n"), status=1).stderr
    assert "loot.csv:3: Quantity is" in said
    assert message in said


def test_long_text_runs_on_to_another_card(run, csv, out):
    words = [f"word{n}x" for n in range(300)]
    run("deck", csv(f"Name,Text,Back\nSaga,{' '.join(words)},Tale\nShort,Brief.,Tale\n"), "-o", out)
    *saga, short = faces(out)
    assert len(saga) > 1
    assert all(any(word in face for face in saga) for word in words)
    assert [squeezed("Saga, continued") in face for face in saga] == [False] + [True] * (
        len(saga) - 1
    )
    assert "brief" in short
    assert "continued" not in short
    assert pages(out)[1].text().count("tale") == len(saga) + 1


def test_pictures_on_fronts_and_backs(run, csv, out, tmp_path):
    Image.new("RGB", (40, 40), (0, 255, 0)).save(tmp_path / "orc (2) #1.png")
    rows = "".join(f"Orc {n},orc (2) #1.png,orc (2) #1.png\n" for n in range(40))
    run("deck", csv(f"Name,Image,Back\n{rows}"), "-o", out)
    for page in pages(out)[:2]:
        assert (0, 255, 0) in {colour for _, colour in page.picture().getcolors(10**6)}
    with pikepdf.open(out) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1
