"""Characters from Foundry VTT and from the official form."""

import json
from pathlib import Path

import pytest
from paper import squeezed, text_of
from reportlab.pdfgen.canvas import Canvas

import printer

SCORES = {"str": 16, "dex": 14, "con": 14, "int": 8, "wis": 12, "cha": 10}
ROLLED = [{"type": "HitPoints", "value": {"1": "max", "2": 9, "3": "avg"}}]
RING = {"transfer": True, "changes": [{"key": "system.attributes.ac.bonus", "value": "+1"}]}
STORY = '<p>She <strong>rows</strong>.</p><section class="secret"><p>A royal heir.</p></section>'
FORM = {
    "CharacterName": "Oda Finch",
    "ClassLevel": "Cleric 3 (Life)",
    "Race ": "Hill Dwarf",
    **{"STR": "14", "DEX": "10", "CON": "14", "INT": "8", "CHA": "12"},
    **{"WIS": "+3", "WISmod": "16"},
    **{"AC": "18", "HPMax": "30", "ProfBonus": "+2", "Speed": "25 ft", "Insight": "+5"},
    **{"Wpn Name": "Mace", "Wpn1 AtkBonus": "+4", "Wpn1 Damage": "1d6+2 bludgeoning"},
    **{"Wpn Name 2": "Ladle", "Wpn2 AtkBonus ": "+2", "Wpn2 Damage ": "1d3 + 2"},
    "Equipment": "Chain mail\nShield\nA tin of buttons",
    "Features and Traits": "Never lost in a kitchen.",
    **{"Spells 1014": "Sacred Flame", "Spells 1015": "Bless", "Spells 1046": "Aid"},
    "Flaws": "Hums.",
    "GP": "12",
    "Check Box 29": True,
    "Check Box 30": False,
}


def item(kind, name, effects=(), **system):
    return {"_id": name, "type": kind, "name": name, "system": system, "effects": list(effects)}


def actor(rules="2014", kind="character"):
    system = {
        "abilities": {key: {"value": score} for key, score in SCORES.items()},
        "attributes": {"hp": {"value": 3, "max": None}, "ac": {"calc": "default"}},
        "skills": {"ath": {"value": 1}, "ste": {"value": 2}, "arc": {"value": 0}},
        "details": {"biography": {"value": STORY}},
    }
    items = [
        item("class", "Fighter", levels=3, advancement=ROLLED, source={"rules": rules}),
        item("feat", "Defense"),
        item("feat", "Sea Legs", description={"value": "<p>A deck never slows you.</p>"}),
        item("equipment", "Chain Mail", equipped=True, type={"value": "heavy"}),
        item("equipment", "Tin Ring", [RING], equipped=True, rarity="rare"),
        item("weapon", "Longsword", quantity=1, magicalBonus=1),
        item("weapon", "Kingslayer", identified=False, unidentified={"name": "Old sword"}),
    ]
    data = {"name": "Ansa Brook", "type": kind, "system": system, "items": items}
    data["effects"] = [{"name": "Giant’s Brew", "disabled": False}]
    Path("actor.json").write_text(json.dumps(data))
    return "actor.json"


def filled_form(values):
    canvas = Canvas("form.pdf")
    for name, value in values.items():
        if isinstance(value, bool):
            canvas.acroForm.checkbox(name=name, checked=value)
        else:
            canvas.acroForm.textfield(name=name, value=value, fieldFlags="multiline")
    canvas.showPage()
    canvas.save()
    return "form.pdf"


def totals(entries):
    return {entry["name"]: entry["total"] for entry in entries}


def test_a_foundry_actor_has_its_figures():
    ansa = printer.show(actor())
    assert ansa["derived"]["hit_points"] == 10 + 9 + 6 + 3 * 2
    assert ansa["derived"]["armor_class"] == 16 + 1 + 1
    assert (ansa["weapons"][0]["to_hit"], ansa["weapons"][0]["damage"]) == (3 + 2 + 1, "1d8 + 4")
    checks = totals(ansa["checks"])
    assert (checks["Athletics"], checks["Stealth"], checks["Arcana"]) == (5, 6, -1)
    assert "Sea Legs, Tin Ring, Giant’s Brew" in ansa["derived"]["left_out"]


def test_the_players_see_no_secret_of_an_actor():
    printer.print_packets(actor(), "out")
    players = squeezed(text_of(Path("out/players.pdf")))
    for words in ("She rows.", "A deck never slows you.", "Old sword"):
        assert squeezed(words) in players
    for words in ("royal heir", "Kingslayer"):
        assert squeezed(words) not in players
    assert squeezed("royal heir") in squeezed(text_of(Path("out/gm.pdf")))


def test_an_imported_character_is_the_same_and_can_gain_a_level():
    path = printer.import_character(actor()).path
    assert printer.show(path)["derived"] == printer.show("actor.json")["derived"]
    path.write_text(path.read_text().replace("level: 3", "level: 4"))
    assert printer.show(path)["derived"]["hit_points"] == 31 + 6 + 2
    # The edited file is not replaced.
    assert printer.import_character("actor.json").path != path


def test_the_official_form_keeps_only_the_figures_that_differ():
    path = printer.import_character(filled_form(FORM)).path
    oda = printer.show(path)
    assert oda["attributes"]["WIS"] == 16
    assert (oda["derived"]["armor_class"], oda["derived"]["hit_points"]) == (18, 30)
    assert "hit_points" in path.read_text()
    assert "armor_class" not in path.read_text()
    assert totals(oda["checks"])["Insight"] == 5
    assert [each["name"] for each in oda["skills"]] == ["Insight"]
    assert [(each["to_hit"], each["damage"]) for each in oda["weapons"]] == [
        (4, "1d6 + 2"),
        (2, "1d3 + 2"),
    ]
    levels = {each["name"]: each["level"] for each in oda["spells"]}
    assert [levels[name] for name in ("Sacred Flame", "Bless", "Aid")] == [0, 1, 2]
    printer.print_sheets("form.pdf", "oda.pdf")
    words = squeezed(text_of(Path("oda.pdf")))
    for typed in (
        "A tin of buttons",
        "Never lost in a kitchen.",
        "Hums.",
        "12 gp",
        "Preserve Life",
    ):
        assert squeezed(typed) in words


def other_file(data):
    Path("other.json").write_text(json.dumps(data))
    return "other.json"


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: actor(rules="2024"), "2024 rules"),
        (lambda: actor(kind="npc"), "Foundry VTT actor"),
        (lambda: filled_form(FORM | {"Features and Traits": "Weapon Mastery"}), "2024 rules"),
        (lambda: filled_form(FORM | {"STR": ""}), "not filled in"),
        (lambda: other_file({"success": True, "data": {"stats": [1], "classes": [1]}}), "Beyond"),
        (lambda: other_file({"schema_version": 2, "attribs": [{"name": "hp"}]}), "Roll20"),
        (lambda: other_file({"success": True, "build": {"ancestry": "Elf"}}), "Pathbuilder"),
    ],
)
@pytest.mark.parametrize("command", [printer.print_sheets, printer.import_character])
def test_what_cannot_be_printed_rightly_gets_one_line(make, words, command):
    with pytest.raises(printer.InputError, match=words) as caught:
        command(make())
    assert len(caught.value.problems) == 1
