"""Rolled files, checked against the creation rules with none of the game's data."""

import pytest
from ruamel.yaml import YAML

import printer

DEAR = {"Multiple Focus", "Rapid Regeneration", "Very Deadly", "Very Durable"}
DEAR |= {"Very Quick", "Very Tough"}


def check_attributes(neo):
    made = neo["creation"]
    assert len(made["dice"]) == 5 and all(6 <= roll <= 60 for roll in made["dice"].values())
    assert sum(made["bonus"].values()) == 80
    assert all(0 <= bonus <= 30 for bonus in made["bonus"].values())
    scores = {key: roll + made["bonus"][key] for key, roll in made["dice"].items()}
    if "swap" in made:
        one, other = made["swap"]
        scores[one], scores[other] = scores[other], scores[one]
    for key, points in made.get("sold", {}).items():
        scores[key] -= points
    assert neo["attributes"] == scores


def check_budgets(neo):
    edges, levels, made = neo["edges"], neo["skills"].values(), neo["creation"]
    budget = 4 + sum(made.get("sold", {}).values()) / 10
    assert sum(3 if edge in DEAR else 1 for edge in edges) == budget
    assert len({edge.removeprefix("Very ").removeprefix("Rapid ") for edge in edges}) == len(edges)
    assert 3 <= sum(level or 0.5 for level in levels) == made["skill_points"] <= 12
    assert max(levels) <= 4 and neo["skills"].get("Run") != 0
    assert neo["luck"] in (0, 1, 2) and neo["money"] == 50


def check_weapons(neo):
    assert neo["weapons"] and all(weapon["skill"] in neo["skills"] for weapon in neo["weapons"])
    special = [weapon for weapon in neo["weapons"] if weapon.get("special")]
    assert len(special) == ("Special Weapon" in neo["edges"])
    for weapon in neo["weapons"]:
        if weapon in special:
            levels = weapon["ln"] + weapon["rc"] + weapon["an"] - (weapon["sz"] - 1)
            assert 6 <= levels == neo["creation"]["weapon_levels"] <= 10
        else:
            assert set(weapon) - {"ammo"} == {"name", "skill"}
    assert ("armour" in neo) == {"Tough", "Very Tough"}.isdisjoint(neo["edges"])


@pytest.mark.slow
def test_forty_neos(tmp_path):
    rolled = printer.roll("btwe", tmp_path, number=40, seed=1)
    party = [YAML(typ="safe").load(each.path) for each in rolled]
    assert len(party) == 40
    for neo in party:
        check_attributes(neo)
        check_budgets(neo)
        check_weapons(neo)
    assert all(neo["skills"]["Medic"] >= 1 for neo in party if neo["role"] == "medic")
    assert {"medic", "scout", "heavy"} <= {neo["role"] for neo in party}
    for choice in ("swap", "sold", "weapon_levels"):
        assert any(choice in neo["creation"] for neo in party)
