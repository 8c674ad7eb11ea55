"""Decks that are only a list of cards: a spreadsheet, YAML or JSON."""

import json
import re
from csv import DictReader
from datetime import datetime
from pathlib import Path

import openpyxl
import pikepdf
import pytest
from odf import table
from odf.opendocument import OpenDocumentSpreadsheet
from odf.text import P
from paper import Page, faces, pages, squeezed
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
    rows = "".join(f"Orc {n},orc (2) #1.png,orc (2) #1.png\n" for n in range(500))
    run("deck", csv(f"Name,Image,Back\n{rows}"), "-o", out)
    for page in (Page(out, 0), Page(out, 1)):
        assert (0, 255, 0) in {colour for _, colour in page.picture().getcolors(10**6)}
    with pikepdf.open(out) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in streams) == 1


AS_YAML = """\
- {Name: Flare, Qty: 3, Text: Lights 20 m for **one minute**., Weight: 0.20 kg, Back: Gear}
- {name: Épée, text: "Blunt, bent.", weight: 007, back: Weapon}
- {Name: Spent, Qty: 0, Text: Not printed., Back: Gear}
- {Name: Stim, Qty: 2.0, Text: Use when <i>HP < 5 & prone.}
"""


@pytest.mark.parametrize("form", ["list", "keys", "json"])
def test_yaml_and_json_give_the_same_bytes_as_the_spreadsheet(run, csv, out, tmp_path, form):
    rows = list(DictReader(LOOT.splitlines()))
    name, text = {
        "list": ("loot.yaml", AS_YAML),
        "keys": ("loot.yml", "format: 1\ntitle: Loot\ncards:\n" + AS_YAML),
        "json": ("loot.json", json.dumps({"cards": rows}, indent="\t")),
    }[form]
    (tmp_path / name).write_text(text, encoding="utf-8")
    run("deck", name, "-o", out)
    run("deck", csv(LOOT))
    assert out.read_bytes() == (tmp_path / "output/loot.pdf").read_bytes()
    assert run("check", name).stdout == "No problems.\n"


def test_yaml_values_are_as_typed(cards, tmp_path):
    (tmp_path / "d.yaml").write_text(
        "- {name: A, a: +2, b: 1.50, c: True, d: 1e3, e: [x, 01], f: }"
    )
    assert cards(str(tmp_path / "d.yaml"))[0]["values"] == {
        "a": "+2",
        "b": "1.50",
        "c": "True",
        "d": "1e3",
        "e": "x, 01",
    }
    (tmp_path / "d.json").write_text(json.dumps([{"name": "A \U0001f3b2 \\ud83d"}]))
    assert cards(str(tmp_path / "d.json"))[0]["name"] == "A \U0001f3b2 \\ud83d"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("d.yaml", "cards:\n- {name: A}\n- {name: B, qty: two}", "d.yaml:3: qty is 'two'"),
        ("d.yaml", "titel: X\ncards: [{name: A}]", "d.yaml:1: unknown key 'titel'; did you mean"),
        ("d.yaml", "- Orc\n- Elf", "d.yaml:1: cards is 'Orc'; make it `key: value` pairs"),
        ("d.yaml", "name: Orc", "not a deck; list its cards under `cards:`"),
        ("d.json", '[\n{"name": "A"\n]', "d.json:2: this is not JSON"),
        ("d.yaml", "- {name: A, image: gone.png}", "d.yaml:1: there is no picture 'gone.png'"),
    ],
)
def test_a_faulty_data_file_is_told_by_line(run, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    assert message in run("deck", name, status=1).stderr


def test_a_workbook_prints_its_cells_as_they_are_shown(cards, tmp_path):
    shown = [
        (0.15, "0%", "15%"),
        (0.125, "0.0%", "12.5%"),
        (5, '"$"#,##0.00', "$5.00"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (2.5, 'General" kg"', "2.5 kg"),
        (0.1 + 0.2, "General", "0.3"),
        (32.5, "0", "33"),
    ]
    book = openpyxl.Workbook()
    book.active.append(["Name", "Value"])
    for value, code, _ in shown:
        book.active.append(["A", value])
        book.active.cell(book.active.max_row, 2).number_format = code
    book.save(tmp_path / "d.xlsx")
    found = cards(str(tmp_path / "d.xlsx"))
    assert [card["values"]["Value"] for card in found] == [text for *_, text in shown]


def test_a_range_that_a_spreadsheet_turned_into_a_date_is_pointed_out(run, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Roll"])
    book.active.append(["A", datetime(2026, 1, 2)])
    book.active["B2"].number_format = "d-mmm"
    book.save(tmp_path / "d.xlsx")
    assert "d.xlsx:2: warning: a cell holds the date" in run("check", "d.xlsx").stderr


def test_an_ods_cell_prints_as_it_is_shown(cards, tmp_path):
    book, sheet = OpenDocumentSpreadsheet(), table.Table(name="Cards")
    percent = {"valuetype": "percentage", "value": 0.15}
    for cells in ([("Name", {}), ("Chance", {})], [("Orc", {}), ("15 %", percent)]):
        sheet.addElement(row := table.TableRow())
        for words, kind in cells:
            row.addElement(cell := table.TableCell(**kind or {"valuetype": "string"}))
            cell.addElement(P(text=words))
    book.spreadsheet.addElement(sheet)
    book.save(tmp_path / "d.ods")
    assert cards(str(tmp_path / "d.ods"))[0]["values"] == {"Chance": "15 %"}


def test_markdown_is_light_and_all_else_is_as_typed(run, csv, out):
    text = "2*3*4 at 10:30:45 :nope: [a](b) `c`\n- one\n- two\n---\n- 2 to hit"
    run("deck", csv(f'Name,Text\nA,"{text}"\n'), "-o", out)
    assert "2*3*4at10:30:45:nope:[a](b)`c`•one•two-2tohit" in faces(out)[0]


def test_every_icon_is_drawn_and_differs_from_the_others(run, csv, out):
    docs = (Path(__file__).parent.parent / "docs/own-decks.md").read_text(encoding="utf-8")
    names = re.findall(r"`(\w+)`", docs.split("| Dice |")[1].split("\n\n")[0])
    assert {"d4", "d20", "d100", "heart", "shield"} < set(names)
    run("deck", csv("Name\n" + "".join(f"x :{name}:\n" for name in [*names, "none"])), "-o", out)
    *drawn, unknown = faces(out, step=1)
    assert ":none:" in unknown
    assert not any(":" in face for face in drawn)
    heads = set()
    for page in pages(out):
        picture = page.picture(2)
        for left, _, _, top in page.cards:
            x, y = 2 * left, 2 * (page.height - top)
            heads.add(picture.crop((x + 20, y + 60, x + 120, y + 105)).tobytes())
    assert len(heads) == len(names) + 1


def test_an_icon_of_ones_own(run, csv, out, tmp_path):
    (tmp_path / "icons").mkdir()
    Image.new("RGB", (8, 8), (0, 255, 0)).save(tmp_path / "icons/mana.png")
    run("deck", csv("Name,Text\nA,Pay 2 :mana:\n"), "-o", out)
    assert (0, 255, 0) in {colour for _, colour in pages(out)[0].picture(2).getcolors(10**6)}


def test_types_have_their_own_colours(run, out, tmp_path):
    cards = "cards: [{name: A, type: Fire}, {name: B, type: Ice}, {name: C, type: fire}]"
    (tmp_path / "d.yaml").write_text(f'colours: {{ice: "#00aa00"}}\n{cards}')
    run("deck", "d.yaml", "-o", out)
    page = pages(out)[0]
    picture, inks = page.picture(3), []
    for left, _, _, top in page.cards:
        x, y = 3 * left, 3 * (page.height - top)
        counts = picture.crop((x + 30, y + 30, x + 500, y + 150)).getcolors(10**6)
        inks.append(sorted(counts)[-2][1])
    assert inks[0] == inks[2] != inks[1] == (0, 170, 0)


class TestOwnTemplate:
    @pytest.fixture
    def deck(self, run, csv, out, tmp_path):
        def printed(html, css="", rows="Orc,007,Foe\nElf,,Foe\n", status=0):
            (tmp_path / "look").mkdir(exist_ok=True)
            (tmp_path / "look/card.html").write_text(html)
            (tmp_path / "look/card.css").write_text(css)
            file = csv("Name,Hit Points,Back\n" + rows)
            return run("deck", file, "--template", "look/card.html", "-o", out, status=status)

        return printed

    def test_columns_are_given_by_name_and_bare_html_keeps_off_the_edge(self, deck, out):
        html = (
            '<h1>{{ card.name }}</h1><p>[{{ card.hit_points }}|{{ card["Hit Points"] }}|{{ name }}]'
        )
        deck(html, "h1 { font-size: {{ pt(20) }} }")
        assert faces(out) == ["orc[007|007|orc]", "elf[||elf]"]
        front, back = pages(out)
        first = front.letters_in(front.cards[0])[0]
        assert first.size == pytest.approx(20, abs=0.1)
        assert first.x - front.cards[0][0] > 4 * 72 / 25.4
        assert back.text().count("foe") == 2

    def test_a_whole_document_with_its_own_style(self, deck, out):
        head = (
            "<!doctype html><html><head><title>T</title><style>p { font-size: 15pt }</style></head>"
        )
        deck(head + "<body><p>{{ card.name }}</p></body></html>")
        assert faces(out) == ["orc", "elf"]
        assert pages(out)[0].letters[0].size == pytest.approx(15, abs=0.1)

    def test_it_can_extend_the_bundled_frame_whatever_it_is_called(self, deck, out):
        deck('{% extends "card.html" %}{% block face %}{{ card.name }}{% endblock %}')
        assert all(word in faces(out)[1] for word in ("loot", "02", "elf"))

    def test_a_page_size_of_its_own_does_not_move_the_card(self, deck, out):
        deck("<p>{{ card.name }}</p>")
        before = pages(out)[0].letters
        deck("<style>@page { size: 63mm 88mm }</style><p>{{ card.name }}</p>", "@page { size: A4 }")
        assert pages(out)[0].letters == before

    def test_the_fit_is_checked(self, deck):
        said = deck("<p>{{ card.name }}</p>", rows=f"Orc,,\n{'long ' * 900},,\n", status=1).stderr
        assert "loot.csv:3: the loot deck, card 2, cannot stay legible" in said

    @pytest.mark.parametrize(
        ("html", "css", "message"),
        [
            ("<p>\n{{ card.hit_pionts }}", "", "card.html:2: .*did you mean 'hit_points'"),
            ("<p>\n\n{% if %}", "", "card.html:3: the template is malformed"),
            ("<p>x", "p {\n  colour: red;\n}", "card.css:2: .*colour"),
            ("<p>x", '\n@import "a.css";', "card.css:2: .*write {% include"),
            ("<p>x", "\np { font-size: 4pt }", "card.css:2: .*below 6 pt"),
            ('<p>x\n<img src="gone.png">', "", "card.html:2: .*gone.png does not exist"),
        ],
    )
    def test_errors_name_the_line(self, deck, html, css, message):
        assert re.search(message, deck(html, css, status=1).stderr)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: f"```csv\n{text}```\n",
        lambda text: text.replace("2.0", "2E+00"),
        lambda text: text.replace("Not printed.,,Gear", "Not printed.,,gear."),
        lambda text: f"Deck\nLoot of the mill,,,,\n\n{text}",
    ],
)
def test_an_untidy_file_gives_the_clean_deck(cards, csv, tmp_path, change):
    (tmp_path / "untidy.csv").write_text(change(LOOT), encoding="utf-8")
    assert cards(str(tmp_path / "untidy.csv")) == cards(str(csv(LOOT)))


def test_a_row_of_totals_is_pointed_out(run, csv):
    assert (
        "loot.csv:6: warning: this looks like a row of totals"
        in run("show", csv(LOOT + "Total,5,,,")).stderr
    )


@pytest.mark.parametrize(
    "text", ["Word,Clue\nUp,Sky\nBack,Spine\nIn,Out\n", "Word\nUp\nCount\nIn\n"]
)
def test_a_cell_that_looks_like_a_columns_name_loses_no_card(cards, csv, text):
    assert [card["values"]["Word"] for card in cards(str(csv(text)))][::2] == ["Up", "In"]


def test_a_long_type_and_a_small_card(run, csv, out):
    kind = "Wondrous item, very rare (requires attunement)"
    run(
        "deck",
        csv(f'Name,Type,A,B,C,Description\nCloak,"{kind}",1,2,3,Grey\n'),
        "--card",
        "mini-us",
        "-o",
        out,
    )
    (face,) = faces(out)
    assert squeezed(kind) in face


def test_a_formula_that_was_never_worked_out_is_pointed_out(run):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], ["A", "=1+1"]):
        book.active.append(row)
    book.save("d.xlsx")
    assert "d.xlsx:2: warning: the formula in column B" in run("show", "d.xlsx").stderr


def test_a_column_may_have_any_name_in_a_template(run, csv, out, tmp_path):
    (tmp_path / "t.html").write_text("{{ card.items }} {{ card.keys }}")
    run("deck", csv("Name,Items,Keys,Get\nA,rope,2,x\n"), "--template", "t.html", "-o", out)
    assert faces(out) == ["rope2"]
