"""The Alien Dawn tables replay the rulebook's examples and keep to docs/games/alien-dawn.md.

Expected values are typed from the rulebook, never taken from the data.
"""

from functools import cache

import pytest
from project import ROOT

import printer

DOC = ROOT / "docs/games/alien-dawn.md"

ATTACKS = ("hack", "slash", "swing", "thrust")
STATED_TO_HIT = {
    ("High", "hack"): 5,
    ("High", "slash"): 6,
    ("High", "thrust"): 2,
    ("Central", "slash"): 8,
    ("Central", "thrust"): 3,
    ("Random", "hack"): 7,
    ("Random", "slash"): 9,
    ("Average", "slash"): 8,
}


@cache
def table(name):
    return printer.show(f"alien-dawn/{name}")


def row(name, first):
    key = table(name)["columns"][0]["key"]
    (found,) = (each for each in table(name)["rows"] if each[key] == first)
    return found


def cells(name, first, *keys):
    return tuple(row(name, first)[key] for key in keys)


def column(name, key):
    return [each[key] for each in table(name)["rows"]]


def modifier(name, first):
    return row(name, first)["modifier"]


def to_hit_cells(mark):
    return {
        (each["name"], attack): each[attack]
        for each in table("to-hit")["rows"]
        for attack in ATTACKS
        if each["marks"][attack] == mark
    }


def test_eight_to_hit_cells_are_stated_and_the_rest_reconstructed():
    assert to_hit_cells("stated") == STATED_TO_HIT
    assert len(to_hit_cells("reconstructed")) == 24


def test_reconstructed_to_hit_cells_follow_the_manual():
    cells = to_hit_cells("reconstructed")
    assert cells.pop(("Low", "hack")) == 8
    for (name, attack), chance in cells.items():
        slash = row("to-hit", name)["slash"]
        rule = {"hack": slash - 2, "slash": slash, "swing": slash - 1, "thrust": (slash - 1) // 2}
        assert chance == rule[attack], (name, attack)
    manual = DOC.read_text(encoding="utf-8")
    for each in table("to-hit")["rows"]:
        shown = (
            f"**{each[attack]}**" if (each["name"], attack) in STATED_TO_HIT else str(each[attack])
            for attack in ATTACKS
        )
        assert f"| {each['name']} | {' | '.join(shown)} |" in manual


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("melee-weapons", 32),
        ("missile-weapons", 15),
        ("weapon-quality", 3),
        ("shields", 4),
        ("range-bands", 5),
        ("aim", 3),
        ("balance", 4),
        ("automatic-fire", 3),
        ("spray-fire", 3),
        ("sustained-fire", 3),
        ("shotguns", 2),
        ("scatter", 6),
        ("mines", 3),
        ("vehicle-damage", 6),
        ("shock", 10),
        ("drugs", 5),
        ("alien-drugs", 3),
        ("bleeding", 4),
        ("diseases", 12),
        ("radiation", 4),
        ("transfusions", 8),
        ("aging", 7),
        ("drazil-temperature", 6),
        ("encounter-ratings", 4),
        ("encounters", 15),
        ("creature-combat", 13),
        ("creature-attacks", 13),
        ("creature-attributes", 13),
        ("alien-attributes", 3),
        ("alien-skills", 8),
        ("alien-vehicles", 7),
        ("spaceships", 6),
        ("vehicle-devices", 8),
        ("timeline", 17),
    ],
)
def test_row_counts(name, count):
    assert len(table(name)["rows"]) == count


def test_the_other_surviving_tables_exist():
    others = {
        *(
            "melee-modifiers",
            "defences",
            "stun-penalties",
            "natural-weapons",
            "explosions",
            "grenades",
        ),
        *("explosive-mishaps", "indirect-fire", "atgm-defences", "vehicle-systems"),
        *("vehicle-repair", "healing", "falling", "hazards", "starvation", "alien-weapons"),
    }
    assert others <= set(printer.show("alien-dawn")["tables"])


@pytest.mark.parametrize(
    "name", ["phase-cards", "melee-attack", "shot", "applying-damage", "vehicle-hit"]
)
def test_step_lists_are_short(name):
    assert 5 <= len(table(name)["steps"]) <= 8


def test_a_kneeling_slash_at_a_dodging_defender():
    kneeling = row("to-hit", "Central")["slash"] + modifier("melee-modifiers", "Attacker kneeling")
    assert (kneeling, kneeling + row("defences", "Dodge")["made"]) == (7, 5)


def test_dagor_fights_the_alien():
    assert cells("shields", "Round (metal)", "block", "hits") == (7, 30)
    advanced = modifier("melee-modifiers", "Attacker has just advanced")
    assert row("to-hit", "High")["slash"] + advanced == 4
    assert 6 + row("melee-weapons", "Pole-Arm")["parry"] == 3
    assert row("to-hit", "High")["thrust"] + row("defences", "Parry")["failed"] == 4


def test_berts_shot():
    chance = 7 + modifier("range-bands", "Long") + modifier("shooting-modifiers", "Target running")
    assert (chance, chance + modifier("aim", "General")) == (5, 2)
    assert cells("firearms", "C7", "dv", "rof", "medium") == (6, 2, 200)


def test_a_40_mm_grenade():
    assert cells("explosions", "Grenade", "calibre", "inner", "outer", "dv") == (40, 8, 24, 4)
    assert cells("explosions", "WP grenade", "inner", "outer", "dv") == (4, 12, 8)


def test_c4_against_a_stone_wall():
    assert cells("charges", "C4, 20 kg", "dv", "stone") == (2 * 7000, 1750)


def test_ten_sticks_of_dynamite():
    found = cells("charges", "Dynamite, 10 sticks", "dv", "inner", "outer", "hit")
    assert found == (1250, 5, 15, 13)


def test_a_carl_gustav_hits_a_btr_70():
    edv = row("big-guns", "Carl Gustav")["dv"] - row("vehicle-armour", "BTR-70")["front_heat"]
    assert edv == 375
    assert row("internal-hits", "HEAT round")["cards"] == "EDV ÷ 20"


def test_a_leopard_hits_a_cougar():
    gun = row("big-guns", "Leopard II")
    assert 8 + gun["modifier"] == 9
    assert gun["dv"] - row("vehicle-armour", "Cougar")["front_ap"] == 350


def test_machineguns_against_an_m113():
    armour = row("vehicle-armour", "M113")["side_ap"]
    assert row("firearms", "C6")["dv"] - armour == 0
    assert row("firearms", "M2HB")["dv"] - armour == 4
    assert row("automatic-fire", row("firearms", "M2HB")["rof"])["hits"] == "1d6"


def test_the_cougars_damaged_devices():
    assert cells("vehicle-damage", 3, "loss", "fails") == (40, "1–3")
    assert row("vehicle-damage", 1)["repairable"] == "3+"
    assert row("vehicle-damage", 6)["repairable"] is None


def test_ivans_mortar():
    first = modifier("indirect-fire", "First, observer fails")
    step = modifier("indirect-fire", "Each good correction")
    assert (first, first + step, 8 + first + 2 * step) == (-6, -5, 4)


def test_pentaline():
    restores, points = cells("drugs", "Pentaline", "restores", "points")
    assert (restores - 1, points) == (4, "BDP")
    assert "doses ÷ 5" in table("drugs")["notes"][0]


def test_a_falling_rock():
    assert row("falling-objects", 40)["from_10"] == 14


def test_a_fall_is_half_a_point_for_each_foot_past_five():
    # 6.6, 9.8, 13.1, 19.7, 29.5, 39.4, 49.2 and 68.9 feet.
    assert column("falling", "metres") == [2, 3, 4, 6, 9, 12, 15, 21]
    assert column("falling", "dv") == [1, 2, 4, 7, 12, 17, 22, 32]


def test_distilling_takes_the_printed_time():
    assert "135 litres in 3–4 days" in table("distilling")["intro"]


def test_the_places_that_can_be_severed():
    places = set(row("injuries", "Can be severed")["rule"].lower().split(", "))
    arm = {"hand", "lower arm", "elbow", "upper arm", "shoulder"}
    assert places == arm | {"foot", "calf", "knee", "neck", "head"}


def test_the_hourly_finds_are_on_the_rolls_that_scavenging_names():
    ignored = ("Animal", "Travellers", "Weather")
    finds = (r["hourly"] for r in table("encounters")["rows"] if r["name"] not in ignored)
    rolls = ", ".join(map(str, filter(None, finds))).split(", ")
    assert sorted(map(int, rolls)) == [2, 3, 4, 9]


@pytest.mark.parametrize(
    ("name", "first", "key"),
    [
        ("surprise", "From behind, unseen", "effect"),
        ("melee-modifiers", "Attacker prone", "modifier"),
        ("vehicle-armour", "M1", "front_ap"),
        ("encounters", "Aliens", "daily"),
        ("alien-skills", "Bectraa explorer", "traps"),
        ("alien-combat", "Drazil", "land"),
        ("alien-vehicles", "Newt shuttle", "crew"),
    ],
)
def test_our_figures_are_marked(name, first, key):
    assert row(name, first)["marks"][key] in ("reconstructed", "estimate")


def test_the_figures_beside_them_are_not():
    assert set(row("alien-skills", "Bectraa explorer")["marks"]) == {"traps"}
    assert not {"crew", "passengers", "range"} & set(row("alien-vehicles", "Heavy tank")["marks"])
    assert row("creature-combat", "Bear")["marks"] == {}


def test_a_days_food():
    assert column("food", "points") == [1700, 500, 400, 400]
    assert "3000 points" in table("food")["intro"]


def test_shock():
    assert column("shock", "edp") == list(range(-10, -20, -1))
    assert column("shock", "survive") == list(range(11, 1, -1))


def test_diseases_that_modify_the_save():
    saves = {each["name"]: each["save"] for each in table("diseases")["rows"] if each["save"]}
    assert saves == {"Green fever": -3, "Plague": -3, "Typhus": 1}


def test_transfusions():
    rulebook = [
        "+ +* + +* + +* + +*",
        "+ + + + + + + +",
        "- - + +* - - + +*",
        "- - + + - - + +",
        "- - - - + +* + +*",
        "- - - - + + + +",
        "- - - - - - + +*",
        "- - - - - - + +",
    ]
    signs = {"yes": "+", "once": "+*", None: "-"}
    keys = [each["key"] for each in table("transfusions")["columns"][1:]]
    rows = table("transfusions")["rows"]
    assert [" ".join(signs[each[key]] for key in keys) for each in rows] == rulebook


def test_the_bear():
    found = cells("creature-combat", "Bear", "defends_as", "effect_modifier", "edge", "edp", "bdp")
    assert found == ("average", "lower", 1, 40, 350)
    assert row("effect-modifiers", "Lower")["death"] == "Unconscious"


def test_lost_ranges_and_scatter_are_marked():
    c7 = row("firearms", "C7")
    assert c7["marks"]["long"] == "reconstructed"
    assert {marks["direction"] for marks in column("scatter", "marks")} == {"reconstructed"}
