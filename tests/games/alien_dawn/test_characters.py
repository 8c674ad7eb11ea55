"""A character's figures, against the rulebook's formulas and worked examples."""

from decimal import Decimal

import pytest

import printer

SAMPLE = """
skills:
  Hafted Weapon: {level: 9, sst: 10}
  Moving in Armour: {level: 8, sst: 9}
  Mechanic: 7
weapons:
  - Sword, Long
  - Bow, Light
"""


def dvs(weapon, pattern="{}_dv"):
    return [weapon[pattern.format(attack)] for attack in ("hack", "slash", "swing", "thrust")]


def test_the_sample(run, mara):
    data = printer.show(mara(SAMPLE))
    expected = {"edp": 25, "bdp": 105, "wdp": 21, "random_action": 7}
    expected |= {"stability": 9, "dodge": 8, "retreat": 7, "disengage": 6}
    assert expected.items() <= data["derived"].items()
    sword, bow = data["weapons"]
    assert (dvs(sword), sword["parry_chance"], bow["missile_dv"]) == ([12, 8, None, 14], 8, 9)
    assert "EDP = 2 × 8 + 9 = 25" in run("show", mara(SAMPLE)).stdout


def test_peters_bastard_sword(mara):
    # The example's hack is one higher than the weapon table's; the table is followed.
    (sword,) = printer.show(mara("weapons: [bastard sword]"))["weapons"]
    assert dvs(sword) == [10, 7, None, 13]
    assert dvs(sword, "two_handed_{}") == [15, 12, 16, 18]
    assert dvs(sword, "off_hand_{}") == [5, 2, None, 8]


def test_halves_of_strength_round_up(mara):
    (sword,) = printer.show(mara("weapons: [bastard sword]", STR=9))["weapons"]
    assert (sword["two_handed_hack"], sword["off_hand_hack"]) == (14, 5)


def test_the_aliens_halberd_parries_on_three(mara):
    (halberd,) = printer.show(mara("skills: {Pole-Arm: {level: 5, sst: 6}}\nweapons: [Halberd]"))[
        "weapons"
    ]
    assert halberd["parry_chance"] == 3
    assert dvs(halberd) == [None] * 4
    assert dvs(halberd, "two_handed_{}") == [14, 10, 14, 16]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "bonus", "aim"), [(10, 0, 0), (12, 0, 0), (13, 1, 0), (16, 2, 1)]
)
def test_skill_bonuses(mara, level, bonus, aim):
    skills = ", ".join(
        f"{name}: {{level: {level}, sst: 11}}" for name in ("Hafted", "Bow", "Crossbow")
    )
    data = printer.show(mara(f"skills: {{{skills}}}\nweapons: [Sai, Heavy bow, Heavy crossbow]"))
    sai, bow, crossbow = data["weapons"]
    assert (sai["thrust_dv"], bow["missile_dv"], crossbow["missile_dv"]) == (
        11 + bonus,
        11 + bonus,
        15,
    )
    assert bow["chances"] == [n + aim for n in (14, 12, 11, 10, 8)]
    assert sai["parry_chance"] == 9


def test_berts_rifle(mara):
    (rifle,) = printer.show(mara("skills: {Rifle: {level: 6, sst: 7}}\nweapons: [C7]"))["weapons"]
    assert (rifle["missile_dv"], rifle["rof"], rifle["medium"], rifle["chances"][3]) == (
        6,
        2,
        200,
        6,
    )
    assert rifle["medium"] < 270 <= rifle["long"]
    assert (rifle["marks"].get("medium"), rifle["marks"]["long"]) == (None, "reconstructed")


def test_quality_and_metal(mara):
    weapons = "weapons: [{name: Mace, quality: poor}, {name: Mace, quality: superior, dv_bonus: 3}]"
    poor, fine = printer.show(mara("skills: {Weighted: {level: 5, sst: 7}}\n" + weapons))["weapons"]
    assert (poor["parry_chance"], poor["break_number"], poor["hack_dv"]) == (3, 6, 10)
    assert (fine["parry_chance"], fine["break_number"], fine["hack_dv"]) == (5, 4, 13)


def test_athen_advances_on_six_and_riders_use_their_own_numbers(mara):
    skills = "skills: {MiA: {level: 8, sst: 8}, Riding: {level: 9, sst: 10}}\n"
    assert printer.show(mara(skills))["derived"]["retreat"] == 6
    derived = printer.show(mara(skills + "encumbrance_modifier: -2"))["derived"]
    steps = ("stability", "dodge", "retreat", "disengage")
    assert [derived[step] for step in steps] == [6, 5, 4, 3]
    assert [derived[f"riding_{step}"] for step in steps] == [8, 7, 6, 5]


def test_gadgets_drugs(mara):
    drugs = (
        "drugs: {Pentaline: {doses: 13, resistance: 1}, Markinol: 2, Antibiotic A: {resistance: 2}}"
    )
    pentaline, markinol, antibiotic, *_ = printer.show(mara(drugs))["drugs"]
    assert (pentaline["resistance_chance"], markinol["resistance_chance"]) == (3, 1)
    assert (pentaline["effect"], antibiotic["effect"]) == (4, Decimal("0.25"))


def test_the_phase_strip(mara):
    skills = "skills: {Hafted: {level: 12, sst: 11}, Pick Lock: {level: 10, sst: 8}, MiA: 8}"
    phases = {
        p["number"]: p for p in printer.show(mara(skills + "\nweapons: [Sai]", DEX=14))["phases"]
    }
    assert list(phases) == list(range(2, 12))

    def on(key):
        return {number: phase[key] for number, phase in phases.items() if phase[key]}

    assert on("attacks") == {10: ["Sai"], 11: ["Sai"]}
    assert on("off_hand") == {6: ["Sai"]}
    assert on("uses") == {8: ["Pick Lock"]}
    assert on("random_action") == {10: True, 11: True}


def test_resistance_by_location(mara):
    armour = """
    armor:
      - {name: Vest, covers: torso, bullet: 4, impact: 1, edge: 2, puncture: 2}
      - {name: Coat, covers: [chest, arms], bullet: 0, impact: 1, edge: 1, puncture: 1}
      - {name: Helmet, covers: head, bullet: 3, impact: 3, edge: 3, puncture: 3}
    resistance: {foot: {edge: 1}}
    """
    edge = {spot["name"]: spot["edge"] for spot in printer.show(mara(armour))["resistance"]}
    assert [edge[name] for name in ("head", "neck", "chest", "ribs", "hand", "knee", "foot")] == [
        *(3, 0, 3, 2, 1, 0, 1)
    ]


def test_an_estimate_is_marked_and_so_is_all_that_rests_on_it(mara):
    data = printer.show(mara("skills: {Driving: 7, MiA: 5, Bow: {level: 3, sst: 9}}"))
    driving, _, bow = data["skills"]
    # Half of (7 + the mean of OBS 8 and COR 8) is 7.5.
    assert (driving["sst"], driving["marks"]["sst"]) == (8, "estimate")
    assert (bow["sst"], bow["marks"].get("sst")) == (9, None)
    assert data["marks"]["dodge"] == "estimate"
    assert "edp" not in data["marks"]


@pytest.mark.parametrize("typed", ["stability: 7", "derived: {Stability: 7}"])
def test_a_typed_figure_wins_and_is_marked(mara, typed):
    data = printer.show(mara(SAMPLE + typed))
    assert (data["derived"]["stability"], data["derived"]["dodge"]) == (7, 6)
    assert (data["marks"]["stability"], data["marks"].get("dodge")) == ("typed", None)


@pytest.mark.parametrize(
    "weapons", ["[Sword, Long]", "['sword,long']", "[LONG SWORD]", "longsword", "{Long Sword: }"]
)
def test_names_match_as_people_write_them(mara, weapons):
    text = (
        mara(f"Weapons: {weapons}")
        .read_text()
        .replace("STR", "strength")
        .replace("LAB", "Learning Ability")
    )
    path = mara()
    path.write_text(text)
    assert [(w["name"], w["hack_dv"]) for w in printer.show(path)["weapons"]] == [
        ("Sword, Long", 12)
    ]


def test_outsiders_that_give_their_figures(mara):
    data = printer.show(
        mara("""
        skills: {Machete: {level: 6, sst: 8}}
        weapons:
          - {name: Machete, skill: Machete, hack: 1, slash: 0, thrust: -2, type: edge, parry: -2, break: 4}
          - {name: Pipe gun, skill: Pistol, dv: 5}
        """)  # noqa: E501
    )
    machete, gun = data["weapons"]
    assert (dvs(machete), machete["parry_chance"], gun["missile_dv"]) == ([11, 10, None, 8], 6, 5)
    (warning,) = data["warnings"]
    assert "for: Pipe gun (Point blank, Short, Medium, Long, Maximum, ROF, Clip);" in warning


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("weapons: [Lnog sword]", "did you mean 'Sword, Long'?"),
        ("weapons: [{name: Zzz, hack: 1}]", "give its skill, slash, thrust, type"),
        ("weapons: [{name: Mace, clip: 3}]", "unknown key 'clip'"),
        ("weapons: [{hack: 1}]", "has no name"),
        ("skills: {Mechanik: 3}", "did you mean 'Mechanic'?"),
        ("skills: {Mechanic: high}", "level is 'high'; make it a whole number"),
        ("skills: {MiA: 3, Moving in Armour: 4}", "Moving in Armour is already on line 4"),
        ("skils: {Mechanic: 3}", "did you mean 'skills'?"),
        ("blood_type: C", "use one of: O+"),
        ("shield: [Small, Large]", "give at most 1"),
        ("kind: creatur", "did you mean 'creature'?"),
        ("based_on: baer", "did you mean 'bear'?"),
    ],
)
def test_a_malformed_file_is_an_error(run, mara, more, message):
    (line,) = run("sheet", mara(more), status=1).stderr.splitlines()
    assert "mara.yaml:4: " in line
    assert message in line


@pytest.mark.slow
def test_all_faults_are_told_at_once(run, mara):
    path = mara("age: old", STR="ten", game="alien-dawn")
    path.write_text(path.read_text().replace(", EDC: 5", ""))
    said = run("check", path, status=1).stderr
    for words in (":3: STR is 'ten'", ":4: age is 'old'", ":3: the attributes lack EDC"):
        assert words in said


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("skills: {Bow: {level: 20, sst: 14}}", "Bow has an SST of 14"),
        ("skills: {Basket weaving: 3}", "'Basket weaving' is not among the game's skills"),
        ("rads: 950", "950 rads are fatal"),
    ],
)
def test_a_broken_limit_is_a_warning_unless_strict(run, mara, more, message):
    assert f"mara.yaml:4: warning: {message}" in run("show", mara(more)).stderr
    assert f"mara.yaml:4: {message}" in run("show", mara(more), "--strict", status=1).stderr


def test_encumbrance_is_unknown_while_that_of_any_piece_is(mara):
    helm = "armour:\n  - {name: Helm, covers: head, encumbrance: 2}\n"
    assert printer.show(mara(helm))["derived"]["encumbrance"] == 2
    vest = "  - {name: Quilted vest, covers: torso}\n"
    assert printer.show(mara(helm + vest))["derived"].get("encumbrance") is None
