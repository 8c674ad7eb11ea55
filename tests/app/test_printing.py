"""Orders, the printer's settings, and dropped files, without a browser."""

import shutil
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from paper import MM, faces, pages, text_of
from PIL import Image
from project import ROOT

from printer.pipeline import profiles
from printer.render import workers

pytestmark = pytest.mark.slow
LOOT = "Name,Text,Back\nOrc,Big.,Foe\nElf,Small.,Foe\n"


def test_a_newcomer_is_asked_once_and_the_commands_use_the_answers(newcomer, run, out, tmp_path):
    order = {"game": "alien-dawn", "aid": "deck/stun"}
    asked = newcomer.ask("/print/aids", **order)
    assert "First, your printer" in asked.text
    then = asked.page.css_first("[name=then]").attributes["value"]
    answers = {"paper": "a4", "ink": "low", "sides": "hand", "then": then}
    assert "A4 · turned by hand · low ink" in newcomer.post("/printer", answers).text
    assert newcomer.ask("/print/aids", **order).address.startswith("/print/aids")

    printed = newcomer.printed("aids", **order)
    assert "Load 2 sheets of A4 card" in printed.text
    assert "Turn the printed stack over about its long edge" in printed.text
    run("deck", "alien-dawn/stun", "-o", out)
    for side, path in zip(("fronts", "backs"), newcomer.pdfs(printed, tmp_path), strict=True):
        assert path.read_bytes() == out.with_stem(f"out-{side}").read_bytes()
    assert all(r == g == b for _, (r, g, b) in pages(path)[0].picture().getcolors(10**6))


def test_a_table_gets_what_the_rules_deal_and_a_copy_of_each_page(app, run, out, tmp_path):
    printed = app.printed("table", game="waste-world", players=3)
    decks, reference, screen, blank = app.pdfs(printed, tmp_path)
    run("deck", "waste-world", "--players", 3, "-o", out)
    assert decks.read_bytes() == out.read_bytes()
    assert printed.text.count("Print 3 copies") == 2
    paper = 3 * len(pages(reference)) + len(pages(screen)) + 3 * len(pages(blank))
    assert f"{len(pages(decks)) // 2} sheets of card and {paper} sheets of paper." in printed.text
    assert printed.text.count("For the GM only") == 1
    together = app.ask(printed.page.css_first("#get").attributes["href"])
    with zipfile.ZipFile(BytesIO(together.content)) as archive:
        assert [archive.read(name) for name in archive.namelist()] == [
            path.read_bytes() for path in (decks, reference, screen, blank)
        ]


def test_a_single_back_that_is_turned_by_hand_has_no_rest_to_print(newcomer):
    newcomer.post("/printer", {"paper": "a4", "ink": "colour", "sides": "hand"})
    assert "the rest" not in newcomer.printed("test-sheet").text


def test_a_table_says_when_a_broken_aid_is_left_out(app):
    shutil.copytree(ROOT / "examples/home-game", "mine")
    Path("mine/decks/gear.yaml").write_text("title: [x")
    assert "left out" in app.ask("/print/table", game="./mine", players=2).text


def test_a_games_figures_grid_and_templates_can_be_ticked(app, tmp_path):
    printed = app.printed("aids", game="alien-dawn", aid=["tokens", "grid", "areas"])
    tokens, grid, areas = map(text_of, app.pdfs(printed, tmp_path))
    assert ("giantrat" in tokens, "squaresof1m" in grid, "claymore" in areas) == (True,) * 3


def test_the_backs_move_by_what_was_read_from_the_test_sheet(app, tmp_path):
    def first_letter_of_a_back():
        (path,) = app.pdfs(app.printed("aids", game="alien-dawn", aid="deck/stun"), tmp_path)
        return pages(path)[1].letters[0]

    (sheet,) = app.pdfs(app.printed("test-sheet"), tmp_path)
    assert "intotheapp" in text_of(sheet)
    assert "--" not in text_of(sheet)
    before = first_letter_of_a_back()
    wrong = app.post("/printer/backs", {"dot": "top", "x": "a bit", "y": "1"})
    assert "X must be a figure" in wrong.text
    assert wrong.page.css_first("[name=x]").attributes["value"] == "a bit"
    assert "Saved." in app.post("/printer/backs", {"dot": "top", "x": "+0,5", "y": "−1.25 mm"}).text
    app.post("/printer", {"paper": "a4", "ink": "colour", "sides": "itself"})
    after = first_letter_of_a_back()
    assert (after.x - before.x, after.y - before.y) == pytest.approx((MM / 2, 1.25 * MM), abs=0.02)

    assert "short edge" in app.post("/printer/backs", {"dot": "foot", "x": "2", "y": "2"}).text
    assert profiles.settings_of("home")["offset"] == "0mm,0mm"


def test_the_packets_have_no_secret_and_the_gms_pages_have_it(app, hero, tmp_path):
    (packets,) = app.pdfs(app.printed("packets", file=hero), tmp_path)
    assert "maravoss" in text_of(packets)
    assert "ysolde" not in text_of(packets)
    printed = app.printed("gm", file=hero)
    assert "For the GM only" in printed.text
    assert "ysolde" in text_of(*app.pdfs(printed, tmp_path))


@pytest.mark.parametrize("broken", ["name: [Bo\n", "game: btwe\nattributes: {MIND: 3}\n"])
def test_a_broken_file_is_never_left_out_of_a_party_in_silence(app, hero, broken):
    hero.with_name("bo.yaml").write_text(broken)
    printed = app.printed("packets", file=hero)
    assert "party/bo.yaml, line" in printed.text
    assert not printed.page.css("a[download]")


def test_a_users_own_game_has_its_page(app, tmp_path):
    shutil.copytree(ROOT / "examples/home-game", "mine")
    assert "?game=./mine" in app.ask("/").content.decode()
    boxes = app.ask("/game", game="./mine").page.css("[name=aid]")
    assert [box.attributes["value"] for box in boxes][:1] == ["deck/gear"]
    order = {"game": "./mine", "aid": "deck/gear"}
    assert "Lantern" in app.ask("/game/cards", **order).content.decode()
    gear = Path("mine/decks/gear.csv")
    gear.write_text(gear.read_text(encoding="utf-8").replace("Lantern", "Glow-worm"), "utf-8")
    assert "Glow-worm" in app.ask("/game/cards", **order).content.decode()
    (path,) = app.pdfs(app.printed("cards", number=1, **order), tmp_path)
    assert ["glow-worm" in face for face in faces(path)] == [True]


def test_a_drop_never_replaces_a_file_and_keeps_its_pictures_with_it(app):
    def picture(colour):
        Image.new("RGB", (300, 300), colour).save(file := BytesIO(), "PNG")
        return file.getvalue()

    deck = "Name,Image\nOrc,orc.png\n"
    first = {"orc.png": picture("red"), "loot.csv": deck}
    assert app.drop(first).data == app.drop(first).data == {"open": "/open?file=loot.csv"}
    assert app.drop(first | {"orc.png": picture("blue")}).data["open"].endswith("=loot/loot.csv")
    assert Path("orc.png").read_bytes() == picture("red")
    assert Path("loot/orc.png").read_bytes() == picture("blue")


def test_a_note_beside_a_spreadsheet_is_not_what_opens(app):
    dropped = app.drop({"About.txt": "These are mine.\nEnjoy them.", "loot.csv": LOOT})
    assert dropped.data == {"open": "/open?file=loot.csv"}


def test_a_file_that_was_left_behind_is_asked_for(app):
    app.drop({"letter.md": "![](seal.png)"})
    assert "Drop it here too" in app.printed("file", file="letter.md").text


def test_a_workbook_offers_its_worksheets(app, tmp_path):
    book = Workbook()
    for title, name in (("Foes", "Troll"), ("Friends", "Elf")):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Text"])
        sheet.append([name, "Tall."])
    book.save("book.xlsx")
    printed = app.printed("file", file="book.xlsx")
    assert "#" not in printed.text
    offered = [each.text() for each in printed.page.css("[name=worksheet] option")]
    assert offered[1:] == ["Foes", "Friends"]
    (path,) = app.pdfs(app.printed("file", file="book.xlsx", worksheet="Friends"), tmp_path)
    assert ("elf" in text_of(path), "troll" in text_of(path)) == (True, False)


def test_several_pictures_are_a_deck(app, tmp_path):
    Image.new("RGB", (750, 1050), "red").save(file := BytesIO(), "PNG")
    opened = app.ask(
        app.drop({"ace.png": file.getvalue(), "two.png": file.getvalue()}).data["open"]
    )
    assert opened.address == "/deck?file=ace/ace.yaml"
    assert "2 cards" in app.printed("file", file="ace/ace.yaml").text


@pytest.mark.parametrize(
    ("name", "content", "screen", "words"),
    [
        ("loot.csv", LOOT, "/deck", "Print the deck"),
        ("note.md", "# A letter", "/handout", "Undo"),
        ("bo.yaml.txt", "game: btwe\nname: Bo", "/sheet", "Attributes"),
        ("game.yaml", "title: Our game", "/game", "Our game"),
        ("plot.rtf", "{\\rtf1 x}", "/open", "This is a rich text (RTF) document"),
        ("sheet.pdf", "%PDF-1.7", "/open", "open its character and drop it there"),
        ("song.mp3", b"ID3\0\0", "/open", "not a kind of file that printer reads"),
    ],
)
def test_a_dropped_file_opens_in_its_screen_or_is_named(app, name, content, screen, words):
    opened = app.ask(app.drop({name: content}).data["open"])
    assert (opened.address.partition("?")[0], words in opened.text) == (screen, True)


def test_a_dropped_events_folder_prints_whole(app, run, tmp_path):
    folder = tmp_path / "Fair"
    run("new", "event", folder)
    dropped = app.drop({f"Fair/{path.name}": path.read_bytes() for path in folder.iterdir()})
    assert dropped.data == {"open": "/open?file=Fair/event.yaml"}
    everything = app.printed("event", file="Fair/event.yaml").page.css_first("#get")
    with zipfile.ZipFile(BytesIO(app.ask(everything.attributes["href"]).content)) as archive:
        (tmp_path / "badges.pdf").write_bytes(archive.read("badges.pdf"))
        assert "copy-shop/plain.pdf" in archive.namelist()
    assert "bosample" in text_of(tmp_path / "badges.pdf")
    assert round(pages(tmp_path / "badges.pdf")[0].width) in (595, 842)


def test_a_remedy_names_a_box_on_the_page_and_never_a_flag(app, tmp_path):
    Image.new("RGB", (400, 200), "green").save("cave.png")
    printed = app.printed("file", file="cave.png")
    assert "give that number as “Squares across”." in printed.text
    assert printed.page.css("input[name=across]")
    assert "--" not in app.printed("file", file="cave.png", across="lots").text
    (path,) = app.pdfs(app.printed("file", file="cave.png", across=4), tmp_path)
    assert "map4×2" in text_of(path)


def test_a_job_can_be_cancelled_while_its_worker_is_busy(app):
    shutil.copytree(ROOT / "examples/home-game", "mine")
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    Path("mine/templates/traveller.html").write_text(endless)
    job = app.post("/print/aids", game="./mine", aid="blank/character").data["job"]
    assert not app.ask(job).data["ended"]
    app.post(f"{job}/cancel")
    while not app.ask(job).data["ended"]:
        pass
    assert app.ask(f"{job}/result").text.startswith("That was cancelled.")


def test_a_worker_that_crashes_takes_nothing_with_it(app, monkeypatch, tmp_path):
    Path("loot.csv").write_text(LOOT.replace("Big", "Never laid out before"))
    run_task = workers.run_task

    def crashing(task):
        return run_task(type(task)("os:_exit", 9, task.seconds))

    with monkeypatch.context() as patch:
        patch.setattr(workers, "run_task", crashing)
        assert "stopped the process" in app.printed("file", file="loot.csv").text
    assert "orc" in text_of(*app.pdfs(app.printed("file", file="loot.csv"), tmp_path))
