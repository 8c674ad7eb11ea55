"""Lists that are added once, and then used by name."""

import json
from pathlib import Path

import pytest
from paper import squeezed, text_of
from project import ROOT

import printer
from printer.game.added import list_files, lists_folder

SPELLS = ROOT / "examples/fifth-edition/spells.json"
SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
ORACLE = {
    "name": "Fen Oracle",
    "slug": "fen-oracle",
    "armor_class": 15,
    "hit_points": 65,
    "speed": {"walk": 30, "swim": 20},
    **dict.fromkeys(SCORES, 12),
    "wisdom_save": 4,
    "strength_save": None,
    "skills": {"animal_handling": 4},
    "challenge_rating": "4",
    "actions": [{"name": "Staff", "desc": "It raps one foe."}],
    "reactions": "",
    "document__slug": "fens",
    "document__title": "The Book of Fens",
    "document__license_url": "http://example.com/legal",
}
IN_A_DUMP = {key: value for key, value in ORACLE.items() if key not in ("speed", "actions")} | {
    "speed_json": json.dumps(ORACLE["speed"]),
    "actions_json": json.dumps(ORACLE["actions"]),
}
SECOND_VERSION = {
    "name": "Fen Oracle",
    "document": {"name": "The Book of Fens", "key": "fens"},
    "armor_class": 15,
    "hit_points": 65,
    "speed": {"walk": 30, "unit": "feet", "swim": 20},
    "ability_scores": dict.fromkeys(SCORES, 12),
    "saving_throws": {"wisdom": 4},
    "skill_bonuses": {"animal_handling": 4},
    "challenge_rating_text": "4",
    "actions": [{"name": "Staff", "desc": "It raps one foe.", "action_type": "ACTION"}],
}


def saved(name, data):
    Path(name).write_text(json.dumps(data))
    return name


def add_oracle(name="fens.json", **changes):
    heron = ORACLE | {"name": "Grey Heron"}
    return printer.add_lists(saved(name, {"count": 2, "results": [ORACLE | changes, heron]}))


@pytest.mark.parametrize(
    "data",
    [
        {"results": [ORACLE]},
        [{"model": "api.monster", "pk": "fen-oracle", "fields": IN_A_DUMP}],
        {"results": [SECOND_VERSION]},
    ],
)
def test_each_form_of_open5e_gives_the_same_monster(data):
    printer.add_lists(saved("fens.json", data))
    oracle = printer.show("fifth-edition/fen-oracle")
    assert (oracle["armor_class"], oracle["speed"]) == (15, "30 ft., swim 20 ft.")
    assert [(each["name"], each["total"]) for each in oracle["saves"]] == [("Wisdom", 4)]
    assert [(each["name"], each["total"]) for each in oracle["skills"]] == [("Animal Handling", 4)]
    assert oracle["actions"][0]["text"] == "It raps one foe."
    assert "The Book of Fens" in oracle["notice"]


def test_an_open5e_spell_carries_its_source():
    spell = {"name": "Mire", "desc": "Mud rises.", "school": "Conjuration", "level": "2nd-level"}
    spell |= {"level_int": 2, "casting_time": "1 action", "duration": "1 hour", "components": "V"}
    spell |= {"dnd_class": "Druid", "document__slug": "fens", "document__title": "Book of Fens"}
    printer.add_lists(saved("magic.json", {"results": [spell]}))
    printer.print_decks("fifth-edition/mire", "mire.pdf")
    words = squeezed(text_of(Path("mire.pdf")))
    assert squeezed("Mud rises.") in words
    assert squeezed("From Book of Fens") in words


def test_a_foe_goes_by_its_name_after_its_file_is_gone():
    add_oracle()
    Path("fens.json").unlink()
    Path("old.yaml").write_text(
        "game: fifth-edition\nname: Old Oracle\nbased_on: fifth-edition/fen-oracle\nhit_points: 9"
    )
    old = printer.show("old.yaml")
    assert (old["armor_class"], old["hit_points"]) == (15, 9)
    printer.print_decks("fifth-edition/fen-oracle", "card.pdf")
    assert squeezed("It raps one foe.") in squeezed(text_of(Path("card.pdf")))
    Path("note.md").write_text("::: creature fifth-edition/grey-heron\n")
    printer.print_handouts("note.md", "note.pdf")
    assert squeezed("It raps one foe.") in squeezed(text_of(Path("note.pdf")))


def test_until_a_list_is_added_the_message_says_where_to_get_one():
    with pytest.raises(printer.InputError, match=r"printer add.*5e-SRD-Monsters\.json"):
        printer.show("fifth-edition/goblin")


def test_the_newest_list_wins_and_says_so():
    add_oracle()
    (newer,) = add_oracle("bogs.json", armor_class=18)
    assert "fens has 2 of its names" in newer.warnings[0].fault
    assert printer.show("fifth-edition/fen-oracle")["armor_class"] == 18
    Path("old.yaml").write_text("game: fifth-edition\nname: Old\nbased_on: fens.json#Fen Oracle")
    with pytest.raises(printer.InputError, match=r"from bogs\.json, not fens\.json"):
        printer.show("old.yaml")
    assert printer.remove_list("bogs") == "fifth-edition/bogs"
    assert printer.show("fifth-edition/fen-oracle")["armor_class"] == 15
    assert printer.show("old.yaml")["armor_class"] == 15
    assert [(each.name, each.summary) for each in printer.added_lists()] == [
        ("fens", "2 stat blocks")
    ]


@pytest.mark.parametrize("game", [None, "alien-dawn"])
def test_an_added_deck_has_the_cards_of_its_file(game):
    Path("loot.csv").write_text('Name,Text,Cost,Secret\nVisor,"Dry.\n\nDim.",5,It is cursed.\n')
    file = Path("loot.csv") if game else SPELLS
    (kept,) = printer.add_lists(file, game=game)
    assert printer.show(f"{kept.game}/{kept.name}")["cards"] == printer.show(file)["cards"]


def test_a_list_of_no_game_needs_one():
    Path("loot.csv").write_text("Name,Text\nVisor,Dry.\n")
    with pytest.raises(printer.InputError, match="which game"):
        printer.add_lists("loot.csv")
    assert printer.added_lists() == []


def test_a_damaged_list_can_be_taken_out():
    add_oracle()
    list_files()[0].write_text("{")
    with pytest.raises(printer.InputError, match=r"remove.*fens"):
        printer.show("fifth-edition/fen-oracle")
    assert printer.remove_list("fens") == "fifth-edition/fens"


def test_a_list_that_was_kept_in_format_1_still_opens():
    scores = dict.fromkeys(["STR", "DEX", "CON", "INT", "WIS", "CHA"], 10)
    data = {"kind": "monster", "name": "Eel", "attributes": scores}
    block = {"data": data | {"armor_class": 11, "hit_points": 4}, "others": {"Lair": "A weir"}}
    kept = {"format": 1, "title": "Eels", "origin": "eels.json", "number": 1}
    (lists_folder() / "fifth-edition").mkdir(parents=True)
    saved(lists_folder() / "fifth-edition/eels.json", kept | {"stat_blocks": [block]})
    eel = printer.show("fifth-edition/eel")
    assert (eel["armor_class"], eel["others"][0]["text"]) == (11, "A weir")


def test_one_short_file_prints_a_party_a_fight_and_the_loot():
    add_oracle()
    printer.add_lists(SPELLS)
    Path("bell.yaml").write_text(
        "game: fifth-edition\nroll: 2\nlevel: 3\nroles: [wizard, fighter]\n"
        "encounters: {The ford: [fen oracle x2]}\ndecks: [Potion of Healing x3, Cinder Cloak]"
    )
    printer.build("bell.yaml", "out")
    players = squeezed(text_of(Path("out/players.pdf")))
    ward = next(each for each in json.loads(SPELLS.read_text()) if each["name"] == "Salt Ward")
    for words in ("Wizard 3", "Fighter 3", " ".join(ward["desc"][0].split()[:4])):
        assert squeezed(words) in players
    assert squeezed("It raps one foe.") in squeezed(text_of(Path("out/encounters.pdf")))
    cards = squeezed(text_of(Path("out/cards.pdf")))
    assert cards.count(squeezed("Potion of Healing")) == 3
    assert squeezed("Cinder Cloak") in cards


def test_a_block_in_a_note_builds_on_another():
    first = "name: Oracle\nac: 15\nhp: 65\nstats: [14, 12, 13, 16, 11, 15]\ncr: 4"
    second = "name: Armoured\nmonster: Oracle\nac: 20"
    Path("n.md").write_text(f"```statblock\n{first}\n```\n\n```statblock\n{second}\n```\n")
    armoured = printer.show("n.md#Armoured")
    assert (armoured["armor_class"], armoured["hit_points"]) == (20, 65)
    (printout,) = printer.print_handouts("n.md", "n.pdf")
    assert not printout.warnings
    assert text_of(Path("n.pdf")).count("1,100") == 2
