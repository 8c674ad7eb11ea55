"""With no edit, --changed-since prints nothing and takes nothing out, whatever the targets."""

import json
import re
import shutil
from pathlib import Path

import pikepdf
import pytest
from openpyxl import Workbook
from paper import everything_in, faces
from PIL import Image
from project import write

from printer.core import bundled
from printer.press.pdf import card_list

pytestmark = pytest.mark.slow

NOTHING = "No card is new or different, so nothing was written.\n"
# The same types come in another order on each, so each gives them other colours.
TABS = {
    "Troops": [["Pike", "Foot", 2], ["Lancer", "Horse", 1]],
    "Allies": [["Scout", "Horse", 1], ["Archer", "Foot", 3]],
    "Places": [["Ford", "River", 1], ["Stable", "Horse", 1]],
}
WORKSHEETS = [f"war.xlsx#{name}" for name in TABS]


def write_book(tabs):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in [["Name", "Type", "Cost"], *rows]:
            sheet.append(row)
    book.save("war.xlsx")


def csv_of(tab):
    return "Name,Type,Cost\n" + "\n".join(",".join(map(str, row)) for row in TABS[tab])


@pytest.fixture(autouse=True)
def _files():
    write_book(TABS)
    write("a/set/war.csv", csv_of("Troops"))
    write("b/set/war.csv", csv_of("Allies"))
    write("a/set/war.json", json.dumps([{"name": n, "type": t} for n, t, _ in TABS["Places"]]))
    write("keth.yaml", "kind: npc\nname: Keth\nsecret: She owes the ferryman.")
    write("odo.yaml", "kind: npc\nname: Odo\nlook: Damp.")
    write("told.csv", "Name,Qty,Back,Secret\nLamp,2,Gear,It is cursed.\nRope,1,Gear,")
    write("rules.yaml", "how_to: [Shuffle.]\ncards: [{name: Pass}]")
    Path("art").mkdir()
    for name, colour in {"werewolf x2": "red", "mayor": "blue", "back": "green"}.items():
        Image.new("RGB", (375, 525), colour).save(f"art/{name}.png")


@pytest.mark.parametrize(
    "arguments",
    [
        WORKSHEETS,
        [*WORKSHEETS, "--where", "cost > 1", "--sort", "-name", "--copies", "2"],
        [*WORKSHEETS, "--only", "2,Ford"],
        ["a/set/war.csv", "b/set/war.csv", "a/set/war.json", "war.xlsx#Allies"],
        ["a/set/war.json#Stable", "a/set/war.json#Ford", "b/set/war.csv#Archer"],
        ["a/set/war.csv", "a/set/war.csv", "b/set/war.csv", "x2", "rules.yaml", "rules.yaml"],
        ["keth.yaml", "odo.yaml", "told.csv", "--layout", "fold"],
        ["art", "art/mayor.png", "--only", "mayor"],
        ["alien-dawn/stun", "alien-dawn/body-balance", "--players", "2"],
    ],
    ids=" ".join,
)
def test_no_edit_prints_nothing(run, arguments):
    run("deck", *arguments, "-o", "old.pdf")
    assert run("deck", *arguments, "--changed-since", "old.pdf", "-o", "new.pdf").stdout == NOTHING


def test_nor_does_a_whole_game_printed_one_side_at_a_time(run, game):
    game.deck("omens", ["Crow", "Fog"])
    game.write("decks/war.csv", csv_of("Troops"))
    run("deck", game.folder, "--manual-duplex", "-o", "old.pdf")
    for old in ("old-fronts.pdf", "old-backs.pdf"):
        assert run("deck", game.folder, "--changed-since", old, "-o", "new.pdf").stdout == NOTHING


@pytest.mark.parametrize("targets", [WORKSHEETS, ["a/set/war.csv", "b/set/war.csv"]])
def test_nor_do_some_of_the_decks_or_another_order(run, targets):
    run("deck", *targets, "-o", "old.pdf")
    for again in (targets[:1], targets[::-1]):
        assert run("deck", *again, "--changed-since", "old.pdf", "-o", "new.pdf").stdout == NOTHING


def test_each_worksheet_keeps_its_colours_through_a_reprint_of_a_reprint(run):
    run("deck", *WORKSHEETS, "-o", "0.pdf")
    tabs = {name: rows[::-1] for name, rows in TABS.items()}
    for number, name in enumerate(["Troops", "Allies"]):
        tabs[name] = [[f"Recruit {number}", "Horse", 1], *tabs[name]]
        write_book(tabs)
        run("deck", *WORKSHEETS, "--changed-since", f"{number}.pdf", "-o", f"{number + 1}.pdf")
        (printed,) = faces(Path(f"{number + 1}.pdf"))
        assert f"recruit{number}" in printed
    assert run("deck", *WORKSHEETS, "--changed-since", "2.pdf", "-o", "3.pdf").stdout == NOTHING


def test_a_picture_s_name_stays_out_of_the_pdf_and_is_still_told_to_the_user(run):
    run("deck", "art", "-o", "old.pdf")
    with pikepdf.open("old.pdf") as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        held = b"".join(s.read_bytes() for s in streams if s.get("/Subtype") != "/Image")
    assert b'"cards"' in held
    assert b"mayor" not in held
    assert "mayor" not in everything_in(Path("old.pdf"))
    Image.new("RGB", (375, 525), "black").save("art/mayor.png")
    assert "Art, card 1 (mayor)" in run("deck", "art", "--changed-since", "old.pdf").stdout


BETTER_STYLES = "header { border-radius: 4pt } .label { text-transform: none } p { color: #222 }"
LONG = "Each well-kept page lists another debt. " * 45


@pytest.fixture
def ours(monkeypatch, tmp_path):
    """Changes a bundled template, in a copy that takes the place of them all."""
    copy = shutil.copytree(bundled.TEMPLATES, tmp_path / "release" / "templates")
    monkeypatch.setattr(bundled, "TEMPLATES", copy)
    bundled.templates.cache_clear()

    def change(name, edit):
        path = bundled.templates()[name]
        text = path.read_text(encoding="utf-8")
        assert edit(text) != text
        path.write_text(edit(text), encoding="utf-8")

    yield change
    bundled.templates.cache_clear()


def as_an_earlier_release_wrote_it(name):
    """Its list is left with only the cards' looks."""
    stored = json.loads(card_list.read(Path(name)))
    del stored["says"]
    stored["settings"]["themed"] = True
    with pikepdf.open(name, allow_overwriting_input=True) as pdf:
        card_list.attach(pdf, json.dumps(stored).encode())
        pdf.save()


@pytest.mark.parametrize("is_earlier", [False, True], ids=["this release", "an earlier one"])
@pytest.mark.parametrize("flags", [[], ["--layout", "fold"], ["--manual-duplex"]], ids=str)
def test_a_better_stylesheet_prints_nothing(run, ours, is_earlier, flags):
    write("long.csv", f"Name,Text\nLedger,{LONG}\n,Go on :coin:.")
    decks = [
        "long.csv",
        "told.csv",
        "keth.yaml",
        "art",
        "rules.yaml",
        "waste-world/defences",
        *flags,
    ]
    run("deck", *decks, "-o", "old/old.pdf")
    olds = sorted(Path("old").glob("*.pdf"))
    if is_earlier:
        for old in olds:
            as_an_earlier_release_wrote_it(old)
    ours("card.css", lambda css: css + BETTER_STYLES)
    result = run("deck", *decks, "--changed-since", olds[0], "-o", "new.pdf")
    assert (result.stdout, result.stderr) == (NOTHING, "")


def test_nor_does_a_better_template(run, ours):
    decks = ["a/set/war.csv", "alien-dawn/stun", "--only", "1-2"]
    run("deck", *decks, "-o", "old.pdf")
    header = re.compile(r"(  <header>.*?</header>\n)(.*</main>\n)", re.DOTALL)
    ours("card.html", lambda html: header.sub(r"<div>\2</div>\1", html))
    ours("plain-card.html", lambda html: html.replace("1.2 * unit", "2 * unit"))
    assert run("deck", *decks, "--changed-since", "old.pdf", "-o", "new.pdf").stdout == NOTHING


@pytest.mark.parametrize("is_earlier", [False, True], ids=["this release", "an earlier one"])
def test_backs_that_would_give_a_new_card_away_are_warned_of(run, ours, is_earlier):
    def said_of(rope):
        write("gear.csv", f"Name,Back\nLamp,Gear\n{rope},Gear")
        said = run("deck", "gear.csv", "--changed-since", "old.pdf", "-o", "new.pdf").stderr
        (printed,) = faces(Path("new.pdf"))
        assert rope.lower() in printed
        return said

    write("gear.csv", "Name,Back\nLamp,Gear\nRope,Gear")
    run("deck", "gear.csv", "-o", "old.pdf")
    if is_earlier:
        as_an_earlier_release_wrote_it("old.pdf")
    ours("card.css", lambda css: css + "header { letter-spacing: 0 }")
    assert said_of("Chain") == ""
    ours("back.html", lambda html: html.replace('stroke-width="0.13"', 'stroke-width="0.4"'))
    assert "old.pdf: warning: the design has changed, so the new cards' backs do not" in said_of(
        "Cord"
    )


def test_the_user_s_own_styles_count_for_nothing_and_its_words_and_pictures_do(run, game):
    def reprinted():
        Path("new.pdf").unlink(missing_ok=True)
        run("deck", deck, "--changed-since", "old.pdf", "-o", "new.pdf")
        return faces(Path("new.pdf")) if Path("new.pdf").exists() else []

    seal = '{% if card.number == 1 %}<img src="seal.png" style="width: 9mm">{% endif %}'
    Image.new("RGB", (8, 8), "red").save(game.folder / "seal.png")
    game.template("<p>{{ card.text }}</p>" + seal)
    deck = game.deck("Omens", ["Crow", "Fog"])
    run("deck", deck, "-o", "old.pdf")
    game.write("templates/note.css", "h2 { color: red }")
    game.template("<h2>{{ card.text }}</h2>" + seal)
    assert reprinted() == []
    game.template("<h2>{{ card.text }}{{ ' at dawn' if card.number == 2 }}</h2>" + seal)
    assert ["fogatdawn" in face for face in reprinted()] == [True]
    game.template("<h2>{{ card.text }}</h2>" + seal)
    Image.new("RGB", (8, 8), "blue").save(game.folder / "seal.png")
    assert ["crow" in face for face in reprinted()] == [True]
