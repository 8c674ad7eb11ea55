"""Each game's own cards, read back from the packet and checked against the rules' arithmetic."""

from textwrap import dedent

import pytest
from paper import squeezed, text_of

pytestmark = pytest.mark.slow


@pytest.fixture
def lacking(run, tmp_path):
    """Makes a character's packet, and gives the phrases that are not on its page of cards."""

    def check(character, *phrases):
        path = tmp_path / "typed.yaml"
        path.write_text("name: Kit\n" + dedent(character), encoding="utf-8")
        run("packet", path, "--parts", "cards", "-o", tmp_path / "packets", "--jobs", 1)
        text = text_of(tmp_path / "packets" / "kit.pdf")
        return [phrase for phrase in phrases if squeezed(phrase) not in text]

    return check


def test_btwe_cards_include_edges(lacking):
    assert not lacking(
        """
        game: btwe
        attributes: {MIND: 35, AWA: 41, BODY: 52, DEX: 63, ACC: 70}
        edges: [Deadly, Reflexes, Durable]
        skills: {Guns: 3}
        weapons: [{name: Rifle, ln: 3, rc: 4}, Knife]
        """,
        "To hit 85%",  # ACC 70 + 3 × 5
        "Your LN 4",
        "Damage 4d10†",
        "To hit 52%",  # (70 + 63) ÷ 2, up, less 15 untrained
        "Initiative 88",  # DEX 63 + 25
        "20 HP",  # (41 + 52) ÷ 10, up, + 10
        "one step more lethal",
    )


def test_interworld_cards_include_talents_and_powers(lacking):
    assert not lacking(
        """
        game: interworld
        mass: 50
        attributes: {IN: 12, WL: 21, PER: 11, ST: 9, AG: 14, FT: 13, SP: 8, TAL: 6}
        talents: [Psionics, Toughness 4]
        powers: {Pyrokinesis: 6}
        skills: {Long Sword: 4}
        weapons: [Long Sword, Shotgun]
        """,
        "To hit 23%",  # (12 + 14) ÷ 2 + 4 × 5, less 10 for a medium weapon
        "Damage to 3 m 4D6",
        "Hit Points 22",  # (21 + 13) ÷ 2 + 50 ÷ 50 + 4
        "To hit 43%",  # 13 + 6 × 5
        "Range 42 m",  # 2 × Will
        "4D6 damage",  # Will ÷ 5, down
        "Endurance 20 a use",  # 5 a die
    )


def test_waste_world_cards_add_strength_only_in_close_combat(lacking):
    assert not lacking(
        """
        game: waste-world
        attributes: {ST: 1, DX: 2, LF: 12, MR: 5}
        skills: {Rifle: 3, Axe: 1}
        armour: {Plate: 4}
        abilities: [{name: Thick hide, ar: 2}]
        weapons:
          - {name: Rifle, damage: 1M+2, close_range: 50, range: 500, type: X}
          - {name: Axe, damage: 2M}
        """,
        "Attack +5 Hits on 6+ Damage 1M+2",  # DX 2 + 3, to beat 10
        "+1 past 50 m",  # long range is −4
        "Attack +3 Hits on 8+ Damage 2M+1",
        "3, 5, 7, 9, 11",
        "Your AR 6",
    )


def test_star_frontiers_cards_give_each_band_and_the_race(lacking):
    assert not lacking(
        """
        game: star-frontiers
        race: Dralasite
        attributes: {STR: 60, STA: 60, DEX: 45, RS: 45, INT: 50, LOG: 50, PER: 45, LDR: 45}
        skills: {Beam Weapons: 3}
        weapons: [Laser pistol, {name: Club, modifier: 5}]
        """,
        "Point blank 53% to 5 m",  # 45 ÷ 2, up, + 3 × 10
        "Long 13% to 100 m",
        "To hit 35%",  # 60 ÷ 2 + 5
        "01–02, 10, 20, 30",
        "Lie Detection 5%",
        "5 limbs",  # 45 ÷ 10, up
    )
