"""Fifth edition's formulas, by the SRD's rules worked by hand, and the files that it knows."""

import json
from pathlib import Path

import pytest
from paper import faces, pages, squeezed, text_of
from project import ROOT

import printer

EXAMPLES = ROOT / "examples/fifth-edition"
LICENCE = "licensedunderthecreativecommonsattribution4.0"
NOTE = """# Cellar

```statblock
layout: Basic 5e Layout
name: Damp Wight
size: Large
ac: 13 (wet rags)
hp: 33
stats: [14, 15, 12, 8, 11, 7]
saves:
  - dexterity: 4
skillsaves:
  - {name: Stealth, desc: "+6"}
cr: 1/2
spells: [It knows two., {Cantrips: drip}]
actions:
  - {name: Wring, desc: "Hit: 6 (1d8 + 2) damage."}
```
"""
TOAD = {
    "index": "toad",
    "name": "Bog Toad",
    "size": "Small",
    "type": "beast",
    "armor_class": [{"type": "natural", "value": 12}],
    "hit_points": 9,
    "speed": {"walk": "10 ft.", "swim": "30 ft."},
    **dict.fromkeys(["strength", "constitution", "intelligence", "wisdom", "charisma"], 7),
    "dexterity": 14,
    "proficiencies": [
        {"value": 4, "proficiency": {"index": "saving-throw-dex", "name": "Saving Throw: DEX"}},
        {"value": 6, "proficiency": {"index": "skill-stealth", "name": "Skill: Stealth"}},
    ],
    "damage_immunities": ["poison"],
    "senses": {"darkvision": "30 ft.", "passive_perception": 8},
    "challenge_rating": 0.125,
    "actions": [{"name": "Spit", "desc": "Ugh.", "usage": {"type": "roll", "min_value": 5}}],
    "url": "/api/toad",
}


def hero(more):
    scores = "{STR: 8, DEX: 17, CON: 14, INT: 12, WIS: 15, CHA: 19}"
    Path("a.yaml").write_text(f"game: fifth-edition\nname: A\nattributes: {scores}\n{more}")
    shown = printer.show("a.yaml")
    return shown | shown["derived"]


def totals(entries, key="total"):
    return {entry["name"]: entry[key] for entry in entries}


@pytest.mark.parametrize(("level", "bonus"), [(1, 2), (4, 2), (5, 3), (12, 4), (13, 5), (20, 6)])
def test_proficiency_reaches_saves_skills_and_spells(level, bonus):
    bard = hero(f"class: Sorcerer\nlevel: {level}\nskills: [Perception]\nexpertise: [Stealth]")
    saves, checks = totals(bard["saving_throws"]), totals(bard["checks"])
    assert list(saves.values()) == [-1, 3, 2 + bonus, 1, 2, 4 + bonus]
    assert (checks["Stealth"], checks["Athletics"]) == (3 + 2 * bonus, -1)
    assert (bard["passive_perception"], bard["spell_dc"]) == (12 + bonus, 12 + bonus)
    assert bard["hit_points"] == 8 + 6 * (level - 1)


@pytest.mark.parametrize(
    ("typed", "ac"),
    [
        ("class: Rogue", 13),
        ("class: Rogue\narmor: Studded leather", 15),
        ("class: Cleric\narmor: Half plate\nshield: true", 19),
        ("class: Fighter\narmor: {name: Plate, bonus: 1}", 19),
        ("class: Barbarian\nshield: true", 17),
        ("class: Monk", 15),
    ],
)
def test_armor_class(typed, ac):
    assert hero(typed)["armor_class"] == ac


def test_a_weapon_uses_the_right_ability():
    weapons = hero("class: Rogue\nweapons: [Rapier, Javelin, {name: Longbow, bonus: 1}]")["weapons"]
    assert [(w["to_hit"], w["damage"]) for w in weapons] == [
        (5, "1d8 + 3"),
        (1, "1d6 − 1"),
        # A rogue is not trained in the longbow.
        (4, "1d8 + 4"),
    ]


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ("Wizard 5", "4, 3, 2"),
        ("Paladin 1", None),
        ("Paladin 5", "4, 2"),
        ("Ranger 4, Wizard 3", "4, 3, 2"),
        ("Paladin 3, Cleric 1", "3"),
        ("Fighter 3, Paladin 3", "3"),
    ],
)
def test_spell_slots(classes, slots):
    assert hero(f"classes: [{classes}]")["spell_slots"] == slots


def test_pact_magic_and_a_bards_half_proficiency():
    both = hero("classes: [Warlock 11, Bard 2]")
    assert (both["pact_slots"], both["pact_level"], both["initiative"]) == (3, 5, 3 + 2)


def test_spells_print_whole_with_the_licences_notice(run, out):
    path = EXAMPLES / "spells.json"
    assert not run("deck", path, "--where", "level <= 2 and 'Wizard' in classes", "-o", out).stderr
    *cards, notice = faces(out, 1)
    for face, spell in zip(cards, json.loads(path.read_text())[:2], strict=True):
        for text in (spell["name"], *spell["desc"], spell["range"], spell["school"]):
            assert squeezed(text) in face
    assert LICENCE in notice


def test_a_casters_packet_has_their_own_spells(run):
    Path("s.json").write_bytes((EXAMPLES / "spells.json").read_bytes())
    hero("class: Wizard\nspell_file: s.json\nspells: [salt ward]")
    run("packet", "a.yaml", "-o", "out")
    text = text_of(Path("out/a.pdf"))
    assert ("fistfulofseasalt" in text, "candle" in text, LICENCE in text) == (True, False, True)
    run("packet", "a.yaml", "--large-print", "-o", "out")
    assert "fistfulofseasalt" in text_of(Path("out/a.pdf"))
    hero("class: Wizard\nspell_file: s.json\nspells: [Slat Ward]")
    assert (
        "a.yaml:6: s.json has no 'Slat Ward'; did you" in run("packet", "a.yaml", status=1).stderr
    )


@pytest.mark.parametrize("command", ["deck", "sheet", "handout", "encounter"])
def test_a_notes_stat_block_prints_everywhere(run, md, out, command):
    assert not run(command, md(NOTE), "-o", out).stderr
    for words in ("Damp Wight", "wet rags", "DEX +4", "Stealth +6", "100 XP", "Cantrips: drip"):
        assert squeezed(words) in text_of(out)
    assert "wring.hit:6(1d8+2)damage." in text_of(out)


def test_a_file_of_monsters_gives_cards_a_fight_and_tokens(run, out):
    Path("m.json").write_text(json.dumps([TOAD, TOAD | {"name": "Newt", "challenge_rating": 5}]))
    assert not run("deck", "m.json", "--where", "cr < 1", "--card", "tarot", "-o", out).stderr
    toad, _ = faces(out, 1)
    for words in ("10 ft., swim 30 ft.", "DEX +4", "1/8 (25 XP", "Spit (Recharge 5–6). Ugh."):
        assert squeezed(words) in toad
    run("encounter", "m.json#newt x3", "--party", EXAMPLES / "borrik-tallow.yaml", "-o", out)
    (page,) = pages(out)
    assert "1,800xp,proficiency+3" in page.text()
    assert "toad" not in page.text()
    run("tokens", "m.json#newt x3", "-o", out)
    assert text_of(out).count("newt") == 3
    assert "did you mean 'Newt'?" in run("sheet", "m.json#Nwet", status=1).stderr


def test_a_spreadsheet_takes_the_spell_card_only_when_the_game_is_named(run, csv, out):
    path = csv(
        "Name,Level,School,Casting Time,Components,Text,Ritual,Page\nA,1,Illusion,Now,V,b,no,7\n"
    )
    run("deck", path, "-o", out)
    assert LICENCE not in text_of(out)
    run("deck", path, "--game", "fifth-edition", "-o", out)
    card, _ = faces(out, 1)
    assert "page.7" in card
    assert "ritual" not in card
