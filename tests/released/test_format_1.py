"""Files of format 1 open whole. The expected values are the files' own, or worked from them."""

import csv
from pathlib import Path

import pikepdf
import pytest
from paper import MM, everything_in, faces, pages, squeezed, text_of
from ruamel.yaml import YAML

import printer

pytestmark = pytest.mark.usefixtures("format_1")

ROLLED = ["arden-fontaine", "mako-vesper-8", "marek-varga", "teal", "valeska-adeyemi"]


def lacking(text, *phrases):
    return [phrase for phrase in phrases if squeezed(phrase) not in text]


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert text.count(old) == 1
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


def fields(path):
    with pikepdf.open(path) as pdf:
        return {str(field.T): str(field.V) for field in pdf.Root.AcroForm.Fields}


def test_a_games_template_extends_imports_and_includes_bundled_ones(run, out):
    assert run("deck", "salt-marsh/omens", "-o", out).stderr == ""
    heron, fog, bell, extra, how_to = faces(out)
    assert not lacking(heron, "Omens 01", "Heron", "Luck +2", "They say: The ford is safe today.")
    assert not lacking(fog, "Fog", "Luck −1", "Lose the path for an hour.")
    assert not lacking(bell, "Bell", "Luck +3", "Someone rings from the drowned church.")
    assert not lacking(extra, "Your own omen")
    assert not lacking(how_to, "Draw one at dawn.", "Odile Fenn")
    front, back = pages(out)
    assert back.text().count("omenssaltmarsh") == 5
    left, bottom, right, top = front.cards[0]
    first = {c.text: c for c in reversed(front.letters_in(front.cards[0]))}
    # The grid sets the name and the luck side by side, against the order of the HTML.
    assert first["H"].x < (left + right) / 2 < first["+"].x
    assert abs(first["H"].y - first["+"].y) < 5
    assert (first["H"].size, first["+"].size) == pytest.approx((14, 12), abs=0.1)
    # The included stylesheet sets "Dawn only" in 10 pt, half way down.
    assert first["D"].size == pytest.approx(10, abs=0.1)
    assert first["D"].y < bottom + 0.55 * (top - bottom)


@pytest.mark.slow
def test_a_games_template_takes_a_bundled_ones_place_and_builds_on_it(run, out):
    run("deck", "salt-marsh/crafts", "-o", out)
    punting, fowling = faces(out, step=1)
    assert not lacking(punting, "Punting Uses ARM Taught in the marsh")
    assert not lacking(fowling, "Fowling Uses EYE Taught in the marsh")


@pytest.mark.slow
def test_a_games_tables(run, out):
    run("tables", "salt-marsh", "--quick-reference", "-o", out)
    # The hours are 2 × depth + 1.
    assert not lacking(text_of(out), "At the table", "1–4 Ebb 1 3", "5–6 Flood 3 7", "Fowling EYE")


def test_a_games_way_to_roll_gives_the_same_character(run):
    run("roll", "salt-marsh", "--seed", 5, "-o", "again")
    load = YAML(typ="safe").load
    assert load(Path("again/teal.yaml")) == load(Path("rolled/teal.yaml"))


@pytest.mark.slow
def test_a_game_from_printer_new(run):
    assert run("build", "new-game", "--strict", "-o", "made").stderr == ""
    gear = faces(Path("made/gear.pdf"))
    names = ["Lantern"] * 3 + ["Rope"] * 2 + ["Short sword", "Sling"] + ["Bitter tonic"] * 2
    for name, face in zip(names, gear, strict=True):
        assert not lacking(face, name)
    # 25 + 5 × −3 km.
    assert not lacking(text_of(Path("made/tables.pdf")), "2–3 Storm −3 10", "Sneaking LUCK")
    ada = text_of(Path("made/example-characters.pdf"))
    # 6 + up(7 ÷ 2), 10 + 2 × 7, and 9 + 2.
    assert not lacking(ada, "Ada Thorn", "Hearts 10", "Load (kg) 24", "Foraging LUCK 2 11")
    assert len(printer.roll("new-game", "party", number=3, seed=1)) == 3


@pytest.mark.slow
def test_house_rules_change_cards_and_a_template(run):
    run("deck", "house/damage", "house/stun", "--only", "1,3", "-o", "made")
    changed, kept = faces(Path("made/damage.pdf"))
    assert not lacking(changed, "Stubbed toe", "house card")
    assert lacking(kept, "Damage 03", "house card") == ["house card"]
    assert 2 not in [card["number"] for card in printer.show("house/damage")["cards"]]
    assert not lacking(faces(Path("made/stun.pdf"))[0], "Seeing stars", "Stuns add up")


@pytest.mark.slow
def test_house_rules_change_a_formula_and_a_row(run, out):
    run("sheet", "typed/mara.yaml", "--game", "house", "-o", out)
    # 3 × END 8 + HLH 9.
    assert not lacking(text_of(out), "EDP 33§", "With house rules by Sam")
    rows = {row["name"]: row["block"] for row in printer.show("house/shields")["rows"]}
    assert rows["Large"] == 19


@pytest.mark.slow
def test_typed_characters(run):
    run("sheet", "typed/mara.yaml", "typed/wren.yaml", "--strict", "-o", "made")
    mara = everything_in(Path("made/mara-voss.pdf"))
    # 2 × END 8 + HLH 9.
    assert not lacking(mara, "Mara Voss", "STR 10", "EDP 25", "Kept the trucks", "Tool roll")
    assert not lacking(mara, "Hafted Weapon 9 10", "Sword, Long")
    assert "zeppelin" not in mara
    wren = text_of(Path("made/wren-tolliver.pdf"))
    # 2 × 7 + up(9 ÷ 2), 7 + 2, and 9 + 3.
    assert not lacking(wren, "Wren Tolliver", "Breath 19", "Punting 2 9", "Fowling 3 12")


@pytest.mark.slow
@pytest.mark.parametrize("name", ROLLED)
def test_a_rolled_character(run, out, name):
    path = Path(f"rolled/{name}.yaml")
    written = YAML(typ="safe").load(path)
    assert printer.show(path, strict=True)["attributes"] == written["attributes"]
    run("sheet", path, "--strict", "-o", out)
    lists = ("skills", "crafts", "edges", "talents", "powers", "weapons", "gear")
    entries = [each for key in lists for each in written.get(key, ())]
    names = [each if isinstance(each, str) else each["name"] for each in entries]
    assert names
    assert not lacking(text_of(out), written["name"], written.get("hook", ""), *names)


@pytest.mark.slow
def test_a_roster(run):
    run("sheet", "roster.csv", "--game", "btwe", "-o", "made")
    # HP are up((AWA + BODY) ÷ 10), and a skill adds 5 a level to its attribute.
    nine = text_of(Path("made/unit-nine.pdf"))
    assert not lacking(nine, "Unit Nine", "Seat 1", "HP 10", "Quick", "Guns ACC 3 85")
    (second,) = Path("made").glob("zo*.pdf")
    assert not lacking(text_of(second), "Zoë, the Second", "Seat 2", "HP 12", "Strong")


@pytest.mark.slow
def test_a_handout(run):
    run("handout", "letter.md", "-o", "made")
    run("handout", "letter.md", "--gm", "-o", "made")
    for name, secret in (("letter", False), ("letter-gm", True)):
        said = everything_in(Path(f"made/{name}.pdf"))
        assert not lacking(said, "Marguerite", "Dagny", "Come before the thaw.", "Round (metal)")
        assert ("quokka" in said) == secret


@pytest.mark.slow
def test_an_event(run):
    run("event", "event.yaml", "-o", "made")
    first, second = Path("made/saturday-10-00-table-1"), Path("made/sunday-14-00-table-2")
    assert not lacking(text_of(first / "table-sign.pdf"), "Marsh Con", "Salt Run", "Theo Baptiste")
    assert not lacking(text_of(first / "players.pdf"), "Unit Nine", "Zoë, the Second")
    assert text_of(first / "handouts.pdf").count("beforethethaw") == 1
    assert not lacking(text_of(first / "gm.pdf"), "Owns a zeppelin", "The ferryman is a quokka.")
    assert not lacking(text_of(second / "players.pdf"), "Wader", "Punting")
    assert not lacking(text_of(second / "decks.pdf"), "Heron", "Fog", "Bell")
    assert not lacking(text_of(Path("made/copy-shop/job-ticket.pdf")), "Saturday", "Sunday")


def test_a_printer_profile(run, out):
    run("deck", "loot.csv", "--profile", "inkjet", "-o", out)
    flags = ["--paper", "a4", "--margin", "7mm", "--flip", "short", "--offset", "1mm,-0.5mm"]
    run("deck", "loot.csv", *flags, "-o", "flagged.pdf")
    front, _ = pages(out)
    assert sorted((front.width / MM, front.height / MM)) == pytest.approx([210, 297], abs=0.1)
    assert "shortedge" in front.text()
    assert out.read_bytes() == Path("flagged.pdf").read_bytes()


@pytest.mark.slow
def test_an_exported_csv(run, out):
    with Path("exported/damage.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    cards = printer.show("exported/damage.csv")["cards"]
    assert len(cards) == len(rows) == 30
    for row, card in zip(rows[:27], cards[:27], strict=True):
        assert (card["wound"], card["edp"]["base"]) == (row["wound"], int(row["edp.base"]))
    run("deck", "exported/damage.csv", "--only", 1, "-o", out)
    (face,) = faces(out)
    assert not lacking(face, rows[0]["wound"], "0–24 No effect", "45+ Death")


@pytest.mark.parametrize(
    ("old", "deck", "flags"),
    [
        ("omens", "salt-marsh/omens", []),
        ("loot", "loot.csv", []),
        ("stun", "alien-dawn/stun", ["--only", "1-3"]),
    ],
)
def test_nothing_has_changed_since_a_released_pdf(run, out, old, deck, flags):
    result = run("deck", deck, *flags, "--changed-since", f"printed/{old}.pdf", "-o", out)
    assert not out.exists(), result.stdout
    assert "Take out" not in result.stdout
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("old", "deck", "file", "words", "card"),
    [
        ("omens", "salt-marsh/omens", "salt-marsh/decks/omens.yaml", "an hour", "Omens, card 2"),
        ("loot", "loot.csv", "loot.csv", "Blunt", "Loot, card 3"),
    ],
)
def test_one_edit_since_a_released_pdf_is_one_card(run, out, old, deck, file, words, card):
    edit(file, words, "a fortnight")
    said = run("deck", deck, "--changed-since", f"printed/{old}.pdf", "-o", out).stdout
    (face,) = faces(out)
    assert "afortnight" in face
    (taken,) = said.partition("old cards:\n")[2].splitlines()
    assert card in taken


@pytest.mark.slow
def test_one_edit_since_a_bundled_decks_released_pdf_is_one_card(run, out):
    Path("mine/templates/alien-dawn").mkdir(parents=True)
    Path("mine/game.yaml").write_text("extends: alien-dawn")
    Path("mine/templates/alien-dawn/stun.html").write_text(
        '{% extends "bundled:alien-dawn/stun.html" %}'
        '{% block face %}{{ "Ouch" if card.number == 2 else super() }}{% endblock %}'
    )
    since = ["--changed-since", "printed/stun.pdf"]
    said = run("deck", "mine/stun", "--only", "1-3", *since, "-o", out).stdout
    (face,) = faces(out)
    assert face.startswith("stun02ouch")
    assert said.partition("old cards:\n")[2].split() == ["Stun,", "card", "2"]


@pytest.mark.slow
def test_a_fillable_sheet_keeps_its_fields_names_and_values(run, out):
    old = fields("printed/wren.pdf")
    expected = {"name": "Wren Tolliver", "ARM": "7", "breath": "19", "Fowling: target": "12"}
    assert expected.items() <= old.items()
    assert sum(name.startswith("breath lost") for name in old) == 19
    run("sheet", "typed/wren.yaml", "--fillable", "-o", out)
    assert fields(out) == old
    assert text_of(out) == text_of(Path("printed/wren.pdf"))
