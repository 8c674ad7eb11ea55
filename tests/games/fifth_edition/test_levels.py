"""What races, classes and levels give, by the SRD's rules worked by hand."""

from pathlib import Path

import pytest
from paper import squeezed, text_of

import printer

SCORES = "{STR: 16, DEX: 14, CON: 16, INT: 12, WIS: 13, CHA: 18}"


def hero(more):
    Path("a.yaml").write_text(f"game: fifth-edition\nname: A\nattributes: {SCORES}\n{more}")
    shown = printer.show("a.yaml")
    return shown | shown["derived"]


def named(entries, name):
    return next(entry for entry in entries if entry["name"] == name)


def test_a_hill_dwarf_who_duels():
    dwarf = hero(
        "race: Hill Dwarf\nclass: Fighter\nsubclass: Champion\nlevel: 3\narmor: Chain mail\n"
        "weapons: [Warhammer, Light crossbow]\nfeatures: ['Fighting Style: Dueling']"
    )
    assert (dwarf["speed"], dwarf["hit_points"]) == (25, 10 + 6 + 6 + 3 * 3 + 3)
    assert [weapon["damage"] for weapon in dwarf["weapons"]] == ["1d8 + 5", "1d8 + 2"]
    assert dwarf["left_out"] is None


@pytest.mark.parametrize(
    ("calling", "feature", "uses"),
    [
        ("Barbarian 1", "Rage", 2),
        ("Barbarian 6", "Rage", 4),
        ("Barbarian 20", "Rage", None),
        ("Bard 1", "Bardic Inspiration", 4),
        ("Fighter 17", "Action Surge", 2),
        ("Monk 7", "Ki", 7),
        ("Paladin 14", "Lay on Hands", 70),
    ],
)
def test_uses_follow_the_level(calling, feature, uses):
    assert named(hero(f"classes: [{calling}]")["features"], feature)["uses"] == uses


def test_a_feature_has_its_own_dice_and_comes_only_at_its_level():
    features = hero("classes: [Rogue 5]")["features"]
    assert "3d6" in named(features, "Sneak Attack")["text"]
    assert "Uncanny Dodge" in [each["name"] for each in features]
    assert "Evasion" not in [each["name"] for each in features]


def test_what_is_typed_wins():
    typed = hero("classes: [Monk 6]\nspeed: 30 (30 swim)\nfeatures: [{name: Ki, uses: 9}]")
    assert typed["speed"] == "30 (30 swim)"
    assert named(typed["features"], "Ki")["uses"] == 9


def test_a_weapon_that_the_class_lacks_adds_no_proficiency():
    weapons = hero("classes: [Wizard 1]\nweapons: [Greataxe, Quarterstaff]")["weapons"]
    assert [weapon["to_hit"] for weapon in weapons] == [3, 3 + 2]


def test_an_attack_cantrip_grows_with_the_level():
    (bolt,) = hero("classes: [Wizard 11]\nspells: [Fire Bolt, Light]")["spell_attacks"]
    assert (bolt["name"], bolt["to_hit"], bolt["damage"]) == ("Fire Bolt", 1 + 4, "3d10")


def test_the_cover_admits_what_is_not_counted():
    hero("race: Tortle\nclasses: [Rogue 1]\nexpertise: [Stealth]\nfeatures: [Sharp Elbows]")
    printer.print_packets("a.yaml", "out", parts="cover sheet")
    words = squeezed(text_of(Path("out/players.pdf")))
    assert words.count(squeezed("Not counted in the figures: Tortle, Sharp Elbows.")) == 2
    assert squeezed("every number worked out") not in words


def test_a_spell_with_its_own_text_gets_a_card():
    hero("classes: [Cleric 1]\nspells: [{name: Knell, level: 0, text: A bell that nobody rang.}]")
    printer.print_packets("a.yaml", "out", parts="cards")
    assert squeezed("A bell that nobody rang.") in squeezed(text_of(Path("out/players.pdf")))


@pytest.mark.parametrize("level", [1, 8, 20])
def test_a_rolled_party_has_every_class_and_nothing_left_to_choose(level):
    party = printer.roll("fifth-edition", "party", number=12, seed=5, level=level)
    shown = [printer.show(each.path) for each in party]
    assert len({each["classes"][0]["name"] for each in shown}) == 12
    for each in shown:
        assert each["derived"]["total_level"] == level
        assert each["derived"]["left_out"] is None
        assert all(weapon["proficient"] for weapon in each["weapons"])


@pytest.mark.parametrize("seed", range(4))
def test_a_party_of_four_has_a_healer_and_a_mage(seed):
    roles = {each.role for each in printer.roll("fifth-edition", "party", number=4, seed=seed)}
    assert len(roles & {"bard", "cleric", "druid"}) == 1
    assert len(roles & {"sorcerer", "warlock", "wizard"}) == 1


@pytest.mark.parametrize(
    ("game", "level", "words"), [("fifth-edition", 21, "1 to 20"), ("btwe", 2, "no levels")]
)
def test_a_level_that_the_game_lacks_is_refused(game, level, words):
    with pytest.raises(printer.PrinterError, match=words):
        printer.roll(game, "party", level=level)
