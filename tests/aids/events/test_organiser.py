"""The organiser's paper, the copy shop's order, and late changes."""

import json
import re
import shutil

import pikepdf
import pytest
from paper import MM, everything_in, pages, tags, text_of
from project import ROOT

import printer
from printer.core import bundled

pytestmark = pytest.mark.slow

FILES = {
    "event.yaml": "name: Frost Con\nschedule: s.csv\nsignups: u.csv\n"
    "poster: a3\n"
    "badges: {size: 4x3in, grid: 2x3}\nprices: {currency: £, plain: 0.1, card: 0.25, badges: 1}\n"
    "tables: [{id: 1, scenario: plot.md}, {id: 2, notes: Bring a wombat.}]\n",
    "s.csv": "Id,Date,Start,End,Room,Table,Game,Title,GM,Seats,Age,Description\n"
    "2,2027-03-06,2 pm,6 pm,Attic,1,Go,Stones,Gus <gus@example.com>,2,,\n"
    "1,2027-03-06,9 am,1 pm,Hall,4,Chess,<b>Rooks</b>,Gus,3,13,Castles fall.\n",
    "u.csv": "Id,Name,Pronouns,Status,Email,Phone\n1,Ann Lee,she/her,,ann@example.com,5550101\n"
    "1,Bo Diaz,they/them,,bo@example.com,5550102\n1,Cy Roe,,Waitlist,,\n1,Di Fox,,Cancelled,,\n"
    "2,Ann Lee,,,ann@example.com,\n",
    "plot.md": "# The plot\nThe bishop is a quokka.\n",
}
MORNING = "sat-6-mar-9-00-am-hall-table-4"


@pytest.fixture(scope="module")
def made(run, once):
    def make(folder):
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")
        run("event", folder / "event.yaml", "--tagged", "-o", folder / "out")
        return folder / "out"

    return once("convention", make)


def test_a_sign_and_a_sign_in_sheet(made):
    sign = text_of(made / MORNING / "table-sign.pdf")
    assert (
        "halltable4sat6mar,9:00am–1:00pmchess<b>rooks</b>castlesfall.runbygus3seats·ages13andup"
        in sign
    )
    seated, waiting = text_of(made / MORNING / "sign-in.pdf").split("waitingforaseat")
    assert "2signedup,1seatfree" in seated
    assert "1annleeshe/her2bodiazthey/them3free" in seated
    assert "1cyroe" in waiting


def test_nothing_personal_or_cancelled_is_kept(made):
    held = [everything_in(path) for path in made.rglob("*.pdf")]
    for text in [*held, (made / "printed.json").read_text(encoding="utf-8")]:
        assert not any(word in text for word in ("example.com", "555010", "difox"))


def test_the_gms_pages_have_a_file_of_their_own(made):
    for word in ("quokka", "wombat"):
        holders = [path for path in made.rglob("*.pdf") if word in everything_in(path)]
        assert [path.name for path in holders] == ["gm.pdf"] * 2
        assert made / "copy-shop/gm.pdf" in holders


def test_each_badge_has_its_wearers_schedule_behind_it(made):
    front, back = pages(made / "badges.pdf")

    def box(column, row):
        """Six of 4 by 3 inches, in the middle of a Letter sheet."""
        return 18 + 288 * column, 504 - 216 * row, 306 + 288 * column, 720 - 216 * row

    assert front.text(box(0, 0)) == "frostconannleeshe/herplayer"
    assert max(letter.size for letter in front.letters_in(box(0, 0))) > 36
    assert back.text(box(1, 0)) == (
        "annleesat6mar,9:00am–1:00pm·hall,table4<b>rooks</b>sat6mar,2:00pm–6:00pm·attic,table1stones"
    )
    assert "waitlist" in back.text(box(1, 1))
    assert front.text(box(1, 1)) == "frostcongusgm"
    assert back.text(box(0, 1)).count("running") == 2


def test_the_grid_has_each_table_under_its_slot_and_beside_its_room(made):
    (page,) = pages(made / "schedule.pdf")

    def at(words):
        return page.letters["".join(c.text for c in page.letters).casefold().index(words)]

    for title, slot, room in (("<b>rooks", "9:00am", "hall"), ("stones", "2:00pm", "attic")):
        assert abs(at(title).x - at(slot).x) < 3 * MM
        assert 0 < at(room).y - at(title).y < 10 * MM
    # A3 is twice A4, and Letter is shorter.
    assert 2 < len(pages(made / "poster.pdf")) <= 4


def test_itineraries_are_tagged_and_say_so(made):
    text = text_of(path := made / "itineraries.pdf")
    assert [text.count(name) for name in ("annlee", "bodiaz", "cyroe", "thegm")] == [1, 1, 1, 2]
    assert all({"/H1", "/TH", "/TD"} <= kinds for kinds in tags(path)[2])
    with pikepdf.open(path) as pdf:
        assert pdf.check_pdf_syntax() == []
        assert pdf.open_metadata()["pdfuaid:part"] == "1"


def test_the_ticket_totals_and_prices_each_stock(made):
    def count(*names):
        return sum(len(pages(made / f"{name}.pdf")) for name in names)

    plain = count("copy-shop/plain", "copy-shop/gm") // 2 + count(
        "schedule", "poster", "itineraries"
    )
    ticket = text_of(made / "copy-shop/job-ticket.pdf")
    assert f"g/m²{plain}£0.10£{plain / 10:.2f}" in ticket
    assert "g/m²2£0.25£0.50cardorperforatedbadgestock2£1.00£2.00" in ticket
    assert f"inall{plain + 4}£{plain / 10 + 2.5:.2f}" in ticket


def test_a_ticket_with_an_unpriced_stock_has_no_total_and_names_each_gms_file(run, tmp_path):
    (tmp_path / "loot.csv").write_text("Name,Text,Secret\nRing,It shines.,It is cursed.\n")
    table = "{slot: A, game: Go, gm: Gus, notes: Bring a wombat., decks: loot.csv}"
    keys = f"name: Con\nprices: {{currency: £, plain: 1, card: 1}}\ntables: [{table}]"
    (tmp_path / "e.yaml").write_text(keys, encoding="utf-8")
    run("event", "e.yaml", "-o", "out", "--engine", "pluto")
    ticket = text_of(tmp_path / "out/copy-shop/job-ticket.pdf")
    assert re.search(r"badgestock2nopriceinall\d+nototal,sinceastockhasnoprice", ticket)
    gms = {path.name for path in (tmp_path / "out/copy-shop").glob("gm*.pdf")}
    assert {*re.search("keep(gm.*)apart", ticket)[1].split("and")} == gms


def test_a_badge_name_is_printed_wherever_the_name_would_be(run, tmp_path):
    hero = (ROOT / "examples/alien-dawn/dagny-roake.yaml").read_text(encoding="utf-8")
    hero = re.sub(r"(?m)^(player|portrait):.*\n", "", hero) + "player: Quentin Voss\n"
    (tmp_path / "hero.yaml").write_text(hero, encoding="utf-8")
    (tmp_path / "u.csv").write_text(
        "Id,Name,Badge Name,Role\n1,Quentin Voss,Queenie,\n,Wilbur Yates,Wizard,GM\n"
        "1,Xan Moor,,Observer\n"
    )
    table = "{id: 1, slot: A, game: alien-dawn, gm: Wilbur Yates, characters: hero.yaml}"
    (tmp_path / "e.yaml").write_text(f"name: Con\nsignups: u.csv\ntables: [{table}]")
    run("event", "e.yaml", "-o", "out", "--engine", "pluto")
    out = tmp_path / "out"
    for path in out.rglob("*.pdf"):
        assert not re.search("quentin|wilbur", everything_in(path)), path
    for name in ("a-table-1/table-sign", "a-table-1/sign-in", "schedule", "itineraries", "badges"):
        assert "wizard" in text_of(out / f"{name}.pdf"), name
    assert "1queeniedagnyroake" in text_of(out / "a-table-1/sign-in.pdf")
    assert "xanmoorobserver" in text_of(out / "badges.pdf")
    assert "notplaying" in text_of(out / "itineraries.pdf")


def test_a_late_change_prints_only_what_differs(run, made, tmp_path):
    shutil.copytree(made.parent, folder := tmp_path / "con")
    command = "event", folder / "event.yaml", "--tagged", "--changed-since", folder / "out"
    assert "nothing to print" in run(*command).stdout
    (folder / "u.csv").write_text(FILES["u.csv"].replace("Bo Diaz", "Ed Gray"))
    said = run(*command).stdout
    changes = {path.stem: path for path in (folder / "out/changes-1").iterdir()}
    assert changes.keys() == {"job-ticket", "plain", "badges", "itineraries", "who-to-tell"}
    assert len(pages(changes["plain"])) == 2
    for name in ("plain", "badges", "itineraries"):
        assert "edgray" in text_of(changes[name])
        assert ("annlee" in text_of(changes[name])) == (name == "plain")
    assert said.split("Throw away:\n")[1].splitlines()[:-1] == [
        "  Sat 6 Mar, 9:00 AM · Hall, Table 4, plain paper: sheet 1 (Sign-in sheet)",
        "  The old badge of: Bo Diaz",
        "  The old itinerary of: Bo Diaz",
    ]
    (folder / "plot.md").write_text("# The plot\nThe bishop is a quokka!\n")
    tagged = printer.Options(tagged=True)
    again = printer.print_event_changes(folder / "event.yaml", folder / "out", options=tagged)
    assert [(each.path.parent.name, each.path.name) for each in again.printouts[1:]] == [
        ("changes-2", "gm.pdf")
    ]
    # The separator is as it was.
    assert again.printouts[1].sheets == 1
    assert again.take_out == (
        "Sat 6 Mar, 9:00 AM · Hall, Table 4, the GM’s pages: sheet 2 (The plot)",
    )


def test_changes_need_the_files_that_were_printed(run, made, tmp_path):
    old = shutil.copytree(made, tmp_path / "old")
    command = "event", made.parent / "event.yaml", "--changed-since", old
    (old / "schedule.pdf").write_bytes(b"")
    assert "schedule.pdf: this is not the file that was printed" in run(*command, status=1).stderr
    (old / "printed.json").write_text(json.dumps({"format": 2}))
    assert "no printed.json" in run(*command, status=1).stderr


def test_the_events_own_font_is_on_all_its_pages(run, tmp_path):
    shutil.copy(bundled.font_file("Marcellus-Regular"), tmp_path / "own.ttf")
    table = "{slot: A, game: btwe, gm: Gus}"
    (tmp_path / "e.yaml").write_text(f"name: Con\ntheme: {{font: own.ttf}}\ntables: [{table}]")
    run("event", "e.yaml", "-o", "out", "--engine", "pluto")
    for name in ("badges", "schedule", "itineraries", "a-table-1/table-sign"):
        with pikepdf.open(f"out/{name}.pdf") as pdf:
            held = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
            assert any("Marcellus" in str(each.get("/BaseFont")) for each in held), name


def test_perforated_stock_may_reach_the_edge_of_the_sheet(run, tmp_path):
    keys = "badges: {size: a7, grid: 2x4}\ntables: [{slot: A, game: Go, gm: Gus & Flo}]"
    (tmp_path / "e.yaml").write_text(f"name: Con\n{keys}")
    run("event", "e.yaml", "-o", "out", "--engine", "pluto", "--paper", "a4")
    front = pages(tmp_path / "out/badges.pdf")[0]
    assert front.text((105 * MM, 223 * MM, 210 * MM, 297 * MM)) == "congusgm"
