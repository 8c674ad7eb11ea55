"""An adventure is one kit: it prints whole, an event takes it whole, and it reprints in part."""

import json
from pathlib import Path

import pytest
from event_files import event
from paper import faces, pages, text_of
from PIL import Image
from project import write

import printer

pytestmark = pytest.mark.slow
LOOT = "Name,Copies,Text,Image\nTonic,2,Heal.,../art/dot.png\nKey,1,It opens.,\n"


def kit(more=""):
    """Its files name one another across its folders."""
    write(Path("kit/lists/loot.csv"), LOOT)
    write(Path("kit/cursed.csv"), "Name,Text,Secret\nRing,It shines.,It bites back.\n")
    write(Path("kit/party/ada.yaml"), "game: btwe\nname: Ada\nportrait: ../art/dot.png\n" + SCORES)
    write(Path("kit/keth.yaml"), "kind: npc\nname: Keth\nsecret: He cut the belt.\n")
    write(Path("kit/props/log.md"), "The pump failed. ![](../art/dot.png) ||It was sabotage.||\n")
    Path("kit/art").mkdir()
    Image.new("RGB", (300, 200), "teal").save("kit/art/dot.png")
    Image.new("RGB", (600, 400), "tan").save("kit/art/ambush.png")
    keys = (
        "title: The Weir\ngame: btwe\nparty: party\nnpcs: keth.yaml\nhandouts: props/log.md\n"
        "encounters: [{name: Towpath, foes: [raider x2], notes: They want the food.}]\n"
        "maps: [{file: art/ambush.png, across: 6}]\ndecks: [lists/loot.csv#Tonic x3, Ring]\n"
    )
    return write(Path("kit/adventure.yaml"), keys + more)


SCORES = "attributes: " + json.dumps(printer.show("btwe/raider")["attributes"]) + "\n"


def test_cards_are_counted_and_a_secret_one_is_the_gms():
    written = {each.path.name: each for each in printer.build(kit(), "out")}
    assert ["tonic" in face for face in faces(written["cards.pdf"].path, 1)] == [True] * 3
    assert written["gm-cards.pdf"].audience == "gm"
    assert "itbitesback" in text_of(written["gm-cards.pdf"].path)


@pytest.mark.parametrize(
    ("name", "words"),
    [("Rnig", "did you mean 'Ring'"), ("Key", "say which, as in `a.csv#Key`")],
)
def test_a_card_must_be_in_just_one_list(name, words):
    write(Path("a.csv"), "Name,Text\nKey,Iron.\nRing,Gold.\n")
    write(Path("b.csv"), "Name,Text\nKey,Brass.\n")
    with pytest.raises(printer.InputError, match=words):
        printer.show(write(Path("loot.yaml"), f"decks: [{name}]"))


def test_its_files_may_still_not_reach_outside_its_folder():
    path = kit()
    Image.new("RGB", (9, 9)).save("far.png")
    write(Path("kit/lists/loot.csv"), LOOT.replace("../art/dot", "../../far"))
    with pytest.raises(printer.InputError, match="outside"):
        printer.show(path)


def test_a_table_gets_each_part_on_its_stock_and_for_its_audience():
    kit()
    schedule = "Title,Slot,Table,GM,Seats\nWeir,Early,1,Gil,1\nWeir,Late,1,Gil,1\nGo,Late,2,Hal,3\n"
    file = event(schedule, "Name,Table\nAl,2\n", "tables: [{title: Weir, adventure: kit}]")
    printer.print_event(file, "out")
    shop = {name: text_of(Path(f"out/copy-shop/{name}.pdf")) for name in ("plain", "card", "gm")}
    shop["gm-card"] = text_of(Path("out/copy-shop/gm-card.pdf"))
    homes = {
        "thepumpfailed": {"plain", "gm"},
        "map6×4": {"plain"},
        "tonic": {"card"},
        "raider": {"card", "gm"},
        "theywantthefood": {"gm"},
        "itwassabotage": {"gm"},
        "hecutthebelt": {"gm", "gm-card"},
        "itbitesback": {"gm-card"},
        "ambush": set(),
    }
    assert {words: {name for name in shop if words in shop[name]} for words in homes} == homes
    assert shop["card"].count("tonic") == 2 * 3
    assert "ada" in text_of(Path("out/late-table-1/players.pdf"))
    assert "late·table1" in text_of(Path("out/late-table-1/maps.pdf"))
    wall = text_of(Path("out/schedule.pdf"))
    assert (wall.count("1seatfree"), wall.count("2seatsfree")) == (2, 1)
    assert pages(Path("out/blank-badges.pdf"))[0].text().count("name") == 6


def test_a_kit_of_another_game_is_refused():
    kit()
    with pytest.raises(printer.InputError, match=r"The Weir is for .*, not Alien Dawn"):
        printer.show(event("Game,Slot,Adventure\nalien-dawn,Early,kit/adventure.yaml\n"))


def test_only_the_changed_sheets_of_an_adventure_are_printed_again():
    path = kit()
    printer.build(path, "out")
    assert printer.build_changes(path, "out").printouts == ()
    path.write_text(path.read_text().replace("the food", "the boat").replace(", Ring", ""))
    again = printer.build_changes(path, "out")
    assert [each.path for each in again.printouts] == [Path("out/changes-1/encounters.pdf")]
    assert again.take_out == ("encounters.pdf: sheet 1 (Raider)", "gm-cards.pdf: all of it")
    assert "theywanttheboat" in text_of(Path("out/encounters.pdf"))
    assert not Path("out/gm-cards.pdf").exists()


@pytest.mark.parametrize("flags", [[], ["--manual-duplex", "--reverse-backs"], ["--fillable"]])
def test_one_changed_character_reprints_only_their_sheet(run, flags):
    for name in ("Ada", "Bea", "Cal"):
        write(Path(f"party/{name}.yaml"), f"game: btwe\nname: {name}\ngear: [Rope]\n{SCORES}")
    command = "packet", "party", "--parts", "cover,sheet", *flags
    run(*command, "-o", "out")
    write(Path("party/Ada.yaml"), f"game: btwe\nname: Ada\ngear: [Zither]\n{SCORES}")
    said = run(*command, "--changed-since", "out").stdout
    changed = sorted(Path("out/changes-1").glob("players*"))
    text = "".join(map(text_of, changed))
    assert sum(len(pages(path)) for path in changed) == 2
    assert ("ada" in text, "bea" in text) == (True, False)
    assert "zither" in text
    assert said.endswith(("players.pdf: sheet 1 (Ada)\n", "players-fronts.pdf: sheet 1\n"))


def test_a_folder_with_no_earlier_run_is_refused():
    with pytest.raises(printer.InputError, match="holds no earlier run"):
        printer.build_changes(
            write(Path("a.yaml"), "handouts: a.md"), write(Path("a.md"), "Hi").parent
        )
