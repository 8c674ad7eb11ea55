"""A deck's screen, as its script uses it."""

import json
import zipfile
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from openpyxl import Workbook
from paper import faces, pages
from PIL import Image
from project import write

GEAR = "Name,Qty,Kind of thing,What it does,Worth\nRope,2,Tool,Climb.,3\nSling,1,Weapon,Shoot.,5\n"


def picture(colour="red"):
    file = BytesIO()
    Image.new("RGB", (750, 1050), colour).save(file, "PNG")
    return file.getvalue()


class Screen:
    def __init__(self, app, file):
        self.app, self.file = app, str(file)

    @property
    def state(self):
        return self.app.ask("/deck/state", file=self.file).data

    @property
    def cells(self):
        return [row["cells"] for row in self.state["table"]["rows"]]

    def key(self, row):
        return "" if row is None else self.state["table"]["rows"][row]["key"]

    def post(self, action, **form):
        return self.app.post(f"/deck/{action}", form, file=self.file)

    def edit(self, **form):
        return self.app.post("/deck/edit", form, file=self.file)

    def type(self, row, column, text):
        return self.edit(action="type", row=self.key(row), column=column, text=text)

    def role(self, column, role):
        assert self.post("choose", key="role", column=column, value=role).status == 200

    def drawn(self, *rows):
        return self.app.ask("/deck/cards", file=self.file, row=rows).data

    def take(self, what, folder):
        """The PDFs of a page of printing, taken as a click on them would."""
        printed = self.app.printed(what, file=self.file)
        self.app.post(printed.address.replace("/result", "/taken"))
        return printed, self.app.pdfs(printed, folder)


@pytest.fixture
def gear(app):
    return Screen(app, write("gear.csv", GEAR))


def test_what_each_column_is_goes_into_a_file_that_the_commands_read(gear, run, out):
    assert gear.state["roles"] == ["name", "quantity", "value", "value", "value"]
    gear.role("Kind of thing", "type")
    gear.role("What it does", "text")
    gear.role("Worth", "top-right")
    gear.post("choose", key="design", value="event")
    gear.post("choose", key="back", value="by-type")
    assert gear.state["roles"] == ["name", "quantity", "type", "text", "top-right"]
    assert Path("gear.csv").read_text() == GEAR
    run("deck", "gear.yaml", "-o", out)
    assert faces(out) == ["gearworth3toolropeclimb."] * 2 + ["gearworth5weaponslingshoot."]
    assert "weapon" in pages(out)[1].text()
    assert [link.text() for link in gear.app.ask("/cards").page.css(".tile b")] == ["Gear"]


def test_every_answer_of_the_menu_holds_and_can_be_changed_again(gear):
    roles = "text flavour top-left band footer type back secret omitted quantity name value"
    for role in roles.split():
        gear.role("Worth", role)
        assert gear.state["roles"][4] == role
    gear.role("Qty", "value")
    assert gear.state["count"] == 2


def test_a_column_for_the_gm_is_on_no_front(gear, tmp_path):
    gear.role("What it does", "secret")
    printed, (pdf,) = gear.take("deck", tmp_path)
    assert "For the GM only" in printed.text
    assert ("climb" in pages(pdf)[0].text(), "climb" in pages(pdf)[1].text()) == (False, True)


def test_an_edit_keeps_the_rest_of_the_file_to_the_byte(app):
    saved = 'My gear\r\n\r\nName;"Text"\r\nÉpée;"Two\nlines"\r\nLamp;Hot\r\n'.encode("cp1252")
    Path("gear.csv").write_bytes(saved)
    deck = Screen(app, "gear.csv")
    deck.type(1, "Text", "Très chaud")
    assert Path("gear.csv").read_bytes() == saved.replace(b"Hot", "Très chaud".encode("cp1252"))
    deck.type(None, "Name", "Żuk")
    assert Path("gear.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert deck.cells == [["Épée", "Two\nlines"], ["Lamp", "Très chaud"], ["Żuk", ""]]
    deck.edit(action="add-column", text="Cost")
    deck.type(0, "Cost", "+1")
    deck.edit(action="remove", row=deck.key(1))
    assert deck.cells == [["Épée", "Two\nlines", "+1"], ["Żuk", "", ""]]
    for _ in range(5):
        deck.post("undo")
    assert Path("gear.csv").read_bytes() == saved


def test_an_edit_finds_a_row_that_has_moved_and_refuses_one_that_has_changed(gear):
    rope, sling = gear.key(0), gear.key(1)
    write("gear.csv", GEAR.replace("Rope", "Lamp,1,,,\nRope").replace("Shoot", "Hurl"))
    gear.edit(action="type", row=rope, column="Worth", text="9")
    refused = gear.edit(action="type", row=sling, column="Worth", text="9")
    assert "changed somewhere else" in refused.text
    assert [row[4] for row in gear.cells] == ["", "9", "5"]


@pytest.mark.parametrize("wrap", ["%s", '{"version": 2, "items": %s}'])
def test_a_json_list_is_edited_in_place_but_for_its_nested_values(app, wrap):
    records = '[\n  {"name": "Maul", "weight": 10, "cost": {"quantity": 15, "unit": "gp"}}\n]'
    deck = Screen(app, write("gear.json", wrap % records))
    assert deck.cells == [["Maul", "10", "15 gp"]]
    assert deck.type(0, "cost", "3 gp").status == 422
    deck.type(0, "weight", "12")
    assert Path("gear.json").read_text().strip() == wrap % records.replace("10", "12")
    deck.type(None, "name", "007")
    deck.role("weight", "top-right")
    assert deck.state["count"] == 2
    assert '"007"' in Path("gear.json").read_text()
    deck.edit(action="remove", row=deck.key(0))
    assert json.loads(Path("gear.json").read_text()) == json.loads(wrap % '[{"name": "007"}]')


def test_a_workbook_is_left_to_its_program_and_followed(app):
    book = Workbook()
    book.active.title = "Units"
    book.create_sheet("Spells")
    for sheet in book:
        sheet.append(["Name", "Cost"])
        sheet.append([f"One of the {sheet.title}", 1])
    book.save("war.xlsx")
    assert "several worksheets" in app.ask("/open", file="war.xlsx").text
    opened = app.post("/cards/worksheet", {"file": "war.xlsx", "worksheet": "Spells"})
    deck = Screen(app, opened.address.partition("=")[2])
    before = Path("war.xlsx").read_bytes()
    assert "in its own program" in deck.type(0, "Cost", "2").text
    assert Path("war.xlsx").read_bytes() == before
    book["Spells"].append(["Fog", 2])
    book.save("war.xlsx")
    assert deck.cells == [["One of the Spells", "1"], ["Fog", "2"]]


def test_a_problem_is_on_its_cell_and_the_other_cards_are_still_drawn(app):
    rows = "Rope,two,,\nLamp,1,lamp.png,\nKey,1,,Opens \U00013000 doors\nAxe,1,,"
    deck = Screen(app, write("gear.csv", f"Name,Qty,Image,Text\n{rows}"))
    problems = {tuple(each["cell"]): each for each in deck.state["problems"]}
    assert problems.keys() == {(0, 1), (1, 2)}
    assert not any(each["isWarning"] or "draft" in each["text"] for each in problems.values())
    drawn = deck.drawn(0, 1, 2, 3)
    assert [len(pieces) for pieces in drawn["cards"].values()] == [1, 1, 1]
    assert [each["cell"] for each in drawn["problems"]] == [[2, 3]]
    assert app.ask(drawn["cards"]["3"][0]["front"]["src"]).content.startswith(b"\x89PNG")


def test_a_card_that_cannot_fit_holds_up_no_other(gear):
    gear.role("What it does", "top-left")
    gear.type(0, "What it does", "Far too many words for a corner. " * 9)
    drawn = gear.drawn(0, 1)
    assert {row: len(pieces) for row, pieces in drawn["cards"].items()} == {"0": 0, "1": 1}
    assert drawn["problems"][0]["cell"] == [0, 3]


def test_pictures_go_to_their_row_their_name_or_a_new_card(app):
    deck = Screen(app, write("gear.csv", "Name,Image\nRope,art/coil.png\nLamp,\nKey,"))
    dropped = {name: picture() for name in ("coil.png", "lamp.png", "Owl.png")}
    app.drop(dropped, "/deck/drop", file="gear.csv")
    app.drop({"lamp.png": picture("blue")}, "/deck/drop", {"row": deck.key(2)}, file="gear.csv")
    images = ["art/coil.png", "lamp.png", "lamp (2).png", "Owl.png"]
    assert [row[1] for row in deck.cells] == images
    assert not deck.state["problems"]


def test_a_row_cannot_send_a_picture_out_of_the_folder(app, home):
    write("gear.csv", "Name,Image\nRope,../coil.png")
    app.drop({"coil.png": picture()}, "/deck/drop", file="gear.csv")
    assert not (home.parent / "coil.png").exists()
    write("far.yaml", "file: ../outside.csv")
    write("../outside.csv", "Name\nHidden")
    assert app.ask("/deck/state", file="far.yaml").status == 422


def test_a_set_of_pictures_is_a_deck_that_can_be_given_words(app, tmp_path):
    dropped = {"wolf x2.png": picture(), "seer.png": picture("blue"), "back.png": picture("black")}
    address = app.ask(app.drop(dropped).data["open"]).address
    deck = Screen(app, parse_qs(urlsplit(address).query)["file"][0])
    assert (deck.state["count"], deck.state["looks"]["design"]) == (3, "picture")
    deck.type(0, "Text", "Sees one card.")
    assert "cannot show its words" in deck.drawn(0)["problems"][0]["text"]
    deck.post("choose", key="design", value="full-art")
    _, (pdf,) = deck.take("deck", tmp_path)
    assert "seesonecard" in faces(pdf)[0]


def test_only_what_has_changed_since_the_files_were_taken_is_offered(gear, tmp_path):
    def changes():
        return gear.app.ask("/deck/changes", file=gear.file).data["changes"]

    gear.app.printed("deck", file=gear.file)
    assert changes() is None
    gear.take("deck", tmp_path)
    assert changes() == {"rows": [], "new": 0, "gone": 0}
    gear.type(1, "Worth", "6")
    assert changes() == {"rows": [1], "new": 1, "gone": 1}
    printed, (pdf,) = gear.take("changed", tmp_path)
    assert ("card 3 (Sling)" in printed.text, len(faces(pdf))) == (True, 1)
    assert changes()["new"] == 0
    gear.post("choose", key="theme", value="btwe")
    assert changes()["new"] == 3


def test_the_box_and_the_exports_are_of_the_deck_as_it_is_chosen(gear, tmp_path):
    gear.post("choose", key="card", value="tarot")
    _, (box,) = gear.take("box", tmp_path)
    assert "gear" in pages(box)[0].text()
    printed = gear.app.printed("export", file=gear.file, format="png")
    files = zipfile.ZipFile(
        BytesIO(gear.app.ask(printed.page.css_first("a[download]").attrs["href"]).content)
    )
    name = next(name for name in files.namelist() if name.endswith(".png"))
    assert Image.open(files.open(name)).size == (825, 1425)
