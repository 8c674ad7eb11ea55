"""Rolled characters, checked from their files against the rulebook's rules of creation."""

import pytest
from ruamel.yaml import YAML

import printer

FREE = {"Driving", "Swimming", "Cuisine", "Unarmed combat"}
GENERAL = {"Technology", "Medicine", "Mechanic"}
CAREER = {"Negotiation"}
RAISES = dict.fromkeys(["Great Strength", "Will of Iron"], 10) | {"Natural Athlete": 20}
RAISES |= {f"Heightened {each}": 10 for each in ("Agility", "Fitness", "Intelligence", "Speed")}


def entries(listed, shorthand):
    if isinstance(listed, dict):
        return {name: {shorthand: value} for name, value in listed.items()}
    records = [each if isinstance(each, dict) else {"name": each} for each in listed or []]
    assert len({each["name"] for each in records}) == len(records)
    return {each["name"]: each for each in records}


@pytest.mark.slow
def test_rolled_characters_keep_the_rules(tmp_path):
    party = printer.roll("interworld", tmp_path, number=60, seed=7)
    assert {"medic", "scout", "heavy", "psychic"} <= {each.role for each in party}
    for each in party:
        file = YAML(typ="safe").load(each.path)
        scores = dict(file["attributes"])
        gifted = scores.pop("TAL")
        talents, skills = entries(file.get("talents"), "roll"), entries(file["skills"], "level")
        powers = entries(file.get("powers"), "level")
        assert all(5 <= score <= 30 for score in scores.values())
        assert 4 <= file["characteristic_roll"] <= 24
        assert 4 <= file["skill_roll"] <= 40
        assert 20 <= file["age"] <= 50

        assert gifted > 0 or not talents
        assert (1 <= len(powers) <= 6) if "Psionics" in talents else not powers
        assert file.get("latent", False) == bool(powers)
        raised = {name: talents[name]["roll"] for name in talents if name in RAISES}
        assert all(roll <= RAISES[name] for name, roll in raised.items())

        on_scores = sum(scores.values()) + gifted - 70 - sum(raised.values())
        on_skills, genius = 0, talents.get("Genius", {})
        for name, skill in skills.items():
            level = skill["level"] - (genius["roll"] if genius.get("skill") == name else 0)
            assert 1 <= level <= 10
            assert "specialty" in skill or name not in CAREER or skill["level"] <= 5
            on_skills += (level - 4 * (name in FREE)) * (2 if name in GENERAL else 1)
        years = file["age"] - 20
        assert on_scores <= file["characteristic_roll"] + years
        assert on_scores + on_skills == file["characteristic_roll"] + file["skill_roll"] + years
        assert file["weapons"]
        assert set(file["weapons"]) <= set(skills)
