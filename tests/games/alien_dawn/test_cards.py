"""The Alien Dawn decks replay the rulebook's examples and keep to docs/games/alien-dawn-decks.md.

Expected values in the examples are typed from the rulebook, never taken from the data.
"""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from statistics import mean

import pytest
from project import ROOT

import printer

DOC = ROOT / "docs/games/alien-dawn-decks.md"

HUMANOID_ROWS = ("high", "central", "low", "random")
ROWS = (*HUMANOID_ROWS, "four_legged")
REGIONS = {
    "Head, neck": {"head", "neck"},
    "Chest, ribs, shoulders": {"chest", "ribs", "shoulder"},
    "Stomach, groin, hips": {"stomach", "groin", "hip joint"},
    "Arms": {"upper arm", "elbow", "lower arm", "hand"},
    "Legs": {"thigh", "knee", "calf", "ankle", "foot"},
}
BEAST_REGIONS = {
    "Head, neck": {"head", "neck"},
    "Chest, back, shoulders": {"chest", "back", "shoulder"},
    "Belly, flanks, haunches": {"belly", "flank", "haunch"},
    "Legs": {"foreleg", "hind leg"},
    "Wings, tail": {"wing", "tail"},
}
MIDLINE = {"head", "neck", "chest", "stomach", "groin", "back", "belly", "tail"}
SEVERITIES = ("light", "moderate", "serious", "critical")
EFFECTS = ("none", "stun", "unconscious", "death")
DEVICE_SYSTEMS = (
    "ammunition",
    "communications",
    "control",
    "fuel",
    "locomotion",
    "power",
    "primary weapon",
    "secondary weapon",
)
OCCUPANTS = ("occupant A", "occupant B", "occupant C", "occupant D")
SYSTEMS = (*DEVICE_SYSTEMS, "cargo", "structure", *OCCUPANTS)

FIREARMS = "Firearms and Machineguns"
STEP_5 = "Resolving Combat, Step 5"
STEP_6 = "Resolving Combat, Step 6"


def in_play(deck):
    return {card["number"]: card for card in deck if not card.get("extra")}


@pytest.fixture
def hits(cards):
    return in_play(cards("alien-dawn/hit-location"))


@pytest.fixture
def damage(cards):
    return in_play(cards("alien-dawn/damage"))


@pytest.fixture
def vehicle(cards):
    return in_play(cards("alien-dawn/vehicle"))


@pytest.fixture
def phases(cards):
    return [card["face"] for card in in_play(cards("alien-dawn/phase")).values()]


def part(location):
    return location.removeprefix("left ").removeprefix("right ")


def column(hits, row):
    return [card[row] for card in hits.values()]


def count_in(hits, row, parts):
    return sum(part(hit["location"]) in parts for hit in column(hits, row))


def loss(figure, edv):
    return figure["base"] + (edv if figure["plus_edv"] else 0)


def wound(card, edv):
    """The EDP, BDP and effect that a damage card deals at this EDV."""
    bdp = loss(card["bdp"], edv)
    (effect,) = (
        name
        for name, (low, high) in card["effects"].items()
        if low <= bdp and (high is None or bdp <= high)
    )
    return loss(card["edp"], edv), bdp, effect


def of_system(vehicle, *systems):
    return [card for card in vehicle.values() if card["system"] in systems]


def penetrated(vehicle, edv):
    return sum(edv >= card["penetration"] for card in vehicle.values())


@pytest.mark.parametrize(
    ("deck", "played", "printed"),
    [
        ("hit-location", 53, 60),
        ("damage", 27, 30),
        ("vehicle", 59, 60),
        ("phase", 66, 75),
        ("stun", 10, 10),
        ("body-balance", 5, 5),
    ],
)
def test_deck_sizes(cards, deck, played, printed):
    found = cards(f"alien-dawn/{deck}")
    assert [card["number"] for card in found] == list(range(1, printed + 1))
    assert list(in_play(found)) == list(range(1, played + 1))


class TestWorkedExamples:
    @pytest.mark.parametrize(
        ("number", "row", "dv", "rdv", "location", "stun", "edv"),
        [
            pytest.param(24, "high", 12, 2, "head", True, 12, id="Marc"),
            pytest.param(13, "high", 12, 2, "left shoulder", False, 7, id="Marcus"),
            pytest.param(32, "high", 10, 2, "neck", False, 11, id="Dagor"),
            pytest.param(43, "random", 6, 0, "head", False, 10, id="Bert"),
            pytest.param(12, "random", 15, 0, "left hip joint", False, 12, id="commander"),
            pytest.param(33, "random", 10, 0, "left lower arm", False, 7, id="bear"),
            pytest.param(43, "four_legged", 8, 0, "head", False, 12, id="Gilbert"),
        ],
    )
    def test_hit(self, hits, number, row, dv, rdv, location, stun, edv):
        hit = hits[number][row]
        assert (hit["location"], hit["stun"], dv + hit["modifier"] - rdv) == (location, stun, edv)

    @pytest.mark.parametrize(
        ("number", "edv", "severity", "result"),
        [
            pytest.param(21, 12, "critical", (15, 18, "unconscious"), id="Marc"),
            pytest.param(20, 7, "critical", (10, 15, "unconscious"), id="Marcus"),
            pytest.param(23, 11, "critical", (15, 20, "unconscious"), id="Dagor"),
            pytest.param(23, 10, None, (14, 19, "unconscious"), id="Bert"),
            pytest.param(19, 12, None, (15, 19, "unconscious"), id="commander"),
            pytest.param(1, 7, "light", (1, 7, "none"), id="bear"),
            pytest.param(24, 12, "critical", (17, 22, "death"), id="Gilbert, 'card 74'"),
            pytest.param(24, 11, "critical", (16, 21, "death"), id="Gilbert, with the bear's RDV"),
        ],
    )
    def test_wound(self, damage, number, edv, severity, result):
        assert wound(damage[number], edv) == result
        assert severity in (None, damage[number]["severity"])

    def test_quoted_bands(self, damage):
        assert damage[1]["effects"]["none"] == [0, 24]
        assert damage[20]["effects"]["unconscious"] == [15, 25]
        assert damage[21]["effects"]["unconscious"] == [14, 23]

    def test_berts_first_shot_hits_the_wall(self, hits):
        assert hits[9]["random"]["location"] == "left foot"
        assert not hits[9]["random"]["stun"]

    def test_unnumbered_illustration(self, hits):
        assert {"location": "left upper arm", "modifier": -3, "stun": False} in column(hits, "high")

    def test_broken_bones(self, damage):
        assert [number for number, card in damage.items() if "rule" in card] == [27]
        assert damage[27]["severity"] in ("serious", "critical")
        assert "critical" in damage[27]["rule"]

    def test_device_columns(self, vehicle):
        first, other = vehicle[1], vehicle[24]
        assert (first["system"], first["devices"][:2], first["damage"]) == ("ammunition", [1, 2], 1)
        assert (other["system"], other["devices"][:2]) == ("locomotion", [2, 4])

    def test_seven_hits_on_the_cougar(self, vehicle):
        edv = 375 - 25
        assert (vehicle[3]["system"], vehicle[3]["penetration"]) == ("fuel", 380)
        assert (vehicle[30]["system"], edv * vehicle[30]["multiplier"]) == ("structure", 1750)
        assert vehicle[48]["penetration"] == 15
        for number, expected in {
            48: ("primary weapon", 1, 6),
            20: ("control", 2, 3),
            27: ("secondary weapon", 2, 3),
            10: ("locomotion", 6, 2),
        }.items():
            card = vehicle[number]
            assert (card["system"], card["devices"][0], card["damage"]) == expected
        assert all(vehicle[number]["penetration"] <= edv for number in (30, 48, 20, 27, 10))
        crew = of_system(vehicle, "occupant A")
        assert any(card["penetration"] <= edv and card["dv"] == 15 for card in crew)

    @pytest.mark.parametrize("drawn", ["5 M 8 6 3 10 7 10 7", "M 3 5 6 8 10 9"])
    def test_phases_drawn_in_one_turn(self, phases, drawn):
        assert Counter(drawn.split()) <= Counter(phases)


class TestStatedMarks:
    """A figure is marked as stated exactly when the rulebook fixes it."""

    @staticmethod
    def marks(deck):
        return {number: card["stated"] for number, card in deck.items() if "stated" in card}

    @staticmethod
    def cite(section, paths):
        return dict.fromkeys(paths.split(), section)

    def test_hit_location(self, hits):
        high, random = "high.location high.modifier", "random.location random.modifier"
        assert self.marks(hits) == {
            9: self.cite(FIREARMS, "random.location"),
            12: self.cite(STEP_6, random),
            13: self.cite("Applying Damage", high),
            24: self.cite("Damage Card", "high"),
            32: self.cite("Example of Combat", high),
            33: self.cite("Combat Example", random),
            43: self.cite(FIREARMS, random)
            | self.cite("Combat Example", "four_legged.location four_legged.modifier"),
        }

    def test_damage(self, damage):
        banded = "severity edp bdp effects.unconscious effects.death"
        assert self.marks(damage) == {
            1: self.cite("Combat Example", "severity edp bdp effects.none"),
            19: self.cite(STEP_6, "edp bdp"),
            20: self.cite("Applying Damage", banded),
            21: self.cite("Damage Card", banded),
            23: self.cite("Example of Combat", "severity edp bdp"),
            24: self.cite("Combat Example", "severity edp bdp"),
            27: self.cite("Broken Bones", "rule"),
        }

    def test_vehicle(self, vehicle):
        occupants = {
            card["number"]: self.cite("Small Arms and Vehicles", "dv")
            for card in of_system(vehicle, *OCCUPANTS)
        }
        assert self.marks(vehicle) == occupants | {
            1: self.cite("Vehicle Cards", "system devices.0 devices.1 damage"),
            3: self.cite(STEP_6, "system penetration"),
            10: self.cite(STEP_6, "system damage"),
            20: self.cite(STEP_6, "system devices.0 damage"),
            24: self.cite(STEP_5, "system devices.0 devices.1"),
            27: self.cite(STEP_6, "system damage"),
            30: self.cite(STEP_6, "system multiplier"),
            48: self.cite(STEP_6, "system penetration devices.0 damage"),
        }


class TestHitLocation:
    @pytest.mark.parametrize(
        ("rows", "regions"), [(HUMANOID_ROWS, REGIONS), (("four_legged",), BEAST_REGIONS)]
    )
    def test_every_location_appears(self, hits, rows, regions):
        parts = set().union(*regions.values())
        paired = {f"{side} {name}" for name in parts - MIDLINE for side in ("left", "right")}
        found = {hit["location"] for row in rows for hit in column(hits, row)}
        assert found == paired | (parts & MIDLINE)

    @pytest.mark.parametrize("row", ROWS)
    def test_left_mirrors_right(self, hits, row):
        left, right = (
            Counter(
                (part(hit["location"]), hit["modifier"], hit["stun"], part(hit.get("fallback", "")))
                for hit in column(hits, row)
                if hit["location"].startswith(side)
            )
            for side in ("left", "right")
        )
        assert left == right

    def test_the_level_of_attack_limits_the_location(self, hits):
        assert count_in(hits, "high", REGIONS["Legs"] | REGIONS["Stomach, groin, hips"]) == 0
        assert count_in(hits, "central", REGIONS["Legs"] | REGIONS["Head, neck"]) == 0
        assert count_in(hits, "low", REGIONS["Head, neck"] | REGIONS["Chest, ribs, shoulders"]) == 0

    @pytest.mark.parametrize(("region", "area"), [("Head, neck", 9), ("Arms", 18), ("Legs", 36)])
    def test_random_row_follows_the_rule_of_nines(self, hits, region, area):
        share = 100 * count_in(hits, "random", REGIONS[region]) / len(hits)
        assert share == pytest.approx(area, abs=2.5)

    def test_modifiers_follow_how_vital_the_spot_is(self, hits):
        found = {}
        for row in ROWS:
            for hit in column(hits, row):
                assert -4 <= hit["modifier"] <= 4
                found.setdefault(part(hit["location"]), []).append(hit["modifier"])
        ranked = [mean(found[name]) for name in ("head", "chest", "ribs", "thigh", "calf", "foot")]
        assert ranked == sorted(ranked, reverse=True)
        assert all(len(set(found[name])) > 1 for name in found.keys() - {"tail"})

    def test_stuns_are_mostly_on_vital_spots(self, hits):
        stuns = [hit["location"] for row in ROWS for hit in column(hits, row) if hit["stun"]]
        vital = [name for name in stuns if name in ("head", "neck", "groin", "stomach", "belly")]
        assert len(vital) > 0.8 * len(stuns)

    def test_only_tails_and_wings_fall_back(self, hits):
        for hit in column(hits, "four_legged"):
            if hit["location"] == "tail":
                assert part(hit["fallback"]) in ("haunch", "hind leg")
            elif part(hit["location"]) == "wing":
                side = hit["location"].split()[0]
                assert hit["fallback"] in (f"{side} shoulder", f"{side} flank")
            else:
                assert "fallback" not in hit

    def test_locations_are_mixed(self, hits):
        for card in hits.values():
            assert len({card[row]["location"] for row in HUMANOID_ROWS}) == 4
        for row in ROWS:
            assert all(a["location"] != b["location"] for a, b in pairwise(column(hits, row)))


class TestAiming:
    @staticmethod
    def drops(hits, damage, attack, dv):
        """The chance at each level that one blow leaves an unarmoured human out or dying."""
        to_hit = {r["name"].lower(): r[attack] for r in printer.show("alien-dawn/to-hit")["rows"]}
        chances = {}
        for row in HUMANOID_ROWS:
            rolls = sum(a + b <= to_hit[row] for a, b in product(range(1, 7), repeat=2))
            pairs = sum(
                wound(card, dv + hit["modifier"])[2] in ("unconscious", "death")
                for hit, card in product(column(hits, row), damage.values())
            )
            chances[row] = Fraction(rolls * pairs, 36 * len(hits) * len(damage))
        return chances

    @pytest.mark.parametrize("dv", [8, 12, 17])
    def test_low_is_best_for_a_hack_and_random_for_a_slash(self, hits, damage, dv):
        for attack, best in (("hack", "low"), ("slash", "random")):
            chances = self.drops(hits, damage, attack, dv)
            assert max(chances, key=chances.get) == best
            assert chances[best] < Fraction(5, 4) * chances["random"]

    @pytest.mark.parametrize(("attack", "dv"), [("hack", 12), ("slash", 8), ("thrust", 14)])
    def test_the_manual_gives_the_real_chances(self, hits, damage, attack, dv):
        cells = (f"{float(each):.0%}" for each in self.drops(hits, damage, attack, dv).values())
        manual = DOC.with_name("alien-dawn.md").read_text(encoding="utf-8")
        assert f"| {attack.capitalize()}, DV {dv} | {' | '.join(cells)} |" in manual


class TestDamage:
    def test_severity_never_falls(self, damage):
        ranks = [SEVERITIES.index(card["severity"]) for card in damage.values()]
        assert ranks == sorted(ranks)
        assert set(ranks) == {0, 1, 2, 3}

    def test_bands_have_no_gap_or_overlap(self, damage):
        for card in damage.values():
            assert tuple(card["effects"]) == EFFECTS
            bands = list(card["effects"].values())
            assert (bands[0][0], bands[-1][1]) == (0, None)
            assert all(low <= high == above - 1 for (low, high), (above, _) in pairwise(bands))

    def test_every_band_can_be_reached(self, damage):
        for card in damage.values():
            assert {wound(card, edv)[2] for edv in range(1, 51)} == set(EFFECTS)

    @pytest.mark.parametrize(("milder", "worse"), list(pairwise(SEVERITIES)))
    def test_a_worse_severity_is_never_kinder(self, damage, milder, worse):
        def results(severity, edv):
            found = (wound(card, edv) for card in damage.values() if card["severity"] == severity)
            return zip(*((edp, bdp, EFFECTS.index(name)) for edp, bdp, name in found), strict=True)

        # Below EDV 3 the flat EDP of a light wound can exceed a moderate wound's.
        for edv in range(3, 51):
            for low, high in zip(results(milder, edv), results(worse, edv), strict=True):
                assert max(low) <= min(high)

    def test_wounds_are_distinct_and_fit_the_card(self, damage):
        assert len({card["wound"] for card in damage.values()}) == len(damage)
        for card in damage.values():
            if "rule" in card:
                assert len(card["wound"]) < 50
                assert len(card["rule"]) <= 90
            else:
                assert 60 <= len(card["wound"]) <= 95


class TestVehicle:
    def test_every_system_and_cargo_area_appears(self, vehicle):
        assert {card["system"] for card in vehicle.values()} == set(SYSTEMS)
        areas = Counter(card["area"] for card in of_system(vehicle, "cargo"))
        assert areas == {"forward": 2, "middle": 2, "rear": 2}

    def test_each_kind_of_card_has_its_own_figures(self, vehicle):
        for card in vehicle.values():
            figures = {
                key for key in ("devices", "damage", "area", "dv", "multiplier") if card.get(key)
            }
            if card["system"] in DEVICE_SYSTEMS:
                assert figures == {"devices", "damage"}
                assert sorted(card["devices"]) == [1, 2, 3, 4, 5, 6]
                assert 1 <= card["damage"] <= 6
            elif card["system"] == "cargo":
                assert figures == {"area", "damage"}
                assert 1 <= card["damage"] <= 10
            elif card["system"] == "structure":
                assert figures == {"multiplier"}
            else:
                assert figures == {"dv"}
                assert card["dv"] == 15

    def test_low_devices_lead_most_often(self, vehicle):
        leads = Counter(card["devices"][0] for card in of_system(vehicle, *DEVICE_SYSTEMS))
        counts = [leads[device] for device in range(1, 7)]
        assert counts == sorted(counts, reverse=True)
        assert counts[0] > counts[-1] > 0

    def test_neighbours_differ(self, vehicle):
        assert all(a["system"] != b["system"] for a, b in pairwise(vehicle.values()))

    def test_light_and_heavy_rounds_both_matter(self, vehicle):
        counts = [penetrated(vehicle, edv) for edv in (0, 10, 25, 50, 115, 200, 350, 400)]
        assert all(a < b for a, b in pairwise(counts))
        assert (counts[0], counts[-1]) == (0, len(vehicle))


class TestPhase:
    def test_a_turn_is_sixty_seconds(self, phases):
        assert sum(face != "R" for face in phases) == 60

    def test_faces_in_serial_order(self, phases):
        numbers = [str(n) for n in range(2, 11) for _ in range(n)]
        assert phases == [*numbers, "11", *"MMMMM", *"RRRRRR"]


def percent(count, deck):
    return f"{100 * count / len(deck):.0f}%"


def span(values):
    low, high = min(values), max(values)
    return str(low) if low == high else f"{low}\N{EN DASH}{high}"


def odds_tables(hits, damage, vehicle, phases):
    """The manual's tables of odds, as rows of cells, by the heading of their first column."""

    def locations(rows, regions):
        columns = [column(hits, row) for row in rows]
        return [
            *(
                [name, *(percent(count_in(hits, row, parts), hits) for row in rows)]
                for name, parts in regions.items()
            ),
            ["Stun", *(percent(sum(hit["stun"] for hit in c), hits) for c in columns)],
            ["Mean modifier", *(f"{mean(hit['modifier'] for hit in c):+.1f}" for c in columns)],
        ]

    def severity(name):
        found = [card for card in damage.values() if card["severity"] == name]
        return [
            name.capitalize(),
            span([card["number"] for card in found]),
            *(
                span([card[key]["base"] for card in found])
                + (" + EDV" if all(card[key]["plus_edv"] for card in found) else "")
                for key in ("edp", "bdp")
            ),
            *(
                span([card["effects"][effect][0] - card["bdp"]["base"] for card in found])
                for effect in EFFECTS[1:]
            ),
        ]

    def outcome(edv):
        edp, bdp, effects = zip(*(wound(card, edv) for card in damage.values()), strict=True)
        shares = (percent(effects.count(effect), damage) for effect in EFFECTS)
        return [str(edv), f"{mean(edp):.0f}", f"{mean(bdp):.0f}", *shares]

    def system(name, *systems):
        found = of_system(vehicle, *systems)
        thresholds = span([card["penetration"] for card in found])
        return [name, str(len(found)), percent(len(found), vehicle), thresholds]

    rounds = (10, 25, 50, 115, 200, 350, 400)
    return {
        "Humanoid": locations(HUMANOID_ROWS, REGIONS),
        "Beast": locations(["four_legged"], BEAST_REGIONS),
        "Severity": [severity(name) for name in SEVERITIES],
        "EDV": [outcome(edv) for edv in (1, 4, 7, 10, 15, 20, 30)],
        "System": [system(name[0].upper() + name[1:], name) for name in SYSTEMS],
        "Round's EDV": [[str(edv), percent(penetrated(vehicle, edv), vehicle)] for edv in rounds],
        "Face": [["Cards", *map(str, Counter(phases).values())]],
    }


def test_the_manual_gives_the_real_odds(hits, damage, vehicle, phases):
    printed = {}
    for block in DOC.read_text(encoding="utf-8").split("\n\n"):
        if block.startswith("|"):
            header, _, *rows = (
                [cell.strip() for cell in line.strip("|").split("|")] for line in block.splitlines()
            )
            printed[header[0]] = rows
    for heading, rows in odds_tables(hits, damage, vehicle, phases).items():
        assert printed[heading] == rows, heading
