"""Every value of another program's record is printed, or is of a kind that never is."""

import json
import random
from pathlib import Path

import pytest
from paper import faces, squeezed, text_of

import printer
from printer.files.foreign_text import without_markup


def saved(data, name="list.json"):
    Path(name).write_text(json.dumps(data, indent=1), encoding="utf-8")
    return name


def cards_of(data, name="list.json", **more):
    return printer.show(saved(data, name), **more)["cards"]


def block(text):
    """What is read from a note that has only this stat block."""
    Path("foe.yaml").write_text(text, encoding="utf-8")
    return printer.show("foe.yaml")


def others(shown):
    return {other["label"]: other["text"] for other in shown["others"]}


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[[Rope]], [[Gear/Rope#Silk|silk]], [[Gear/Rope#Silk]]", "Rope, silk, Rope, Silk"),
        ("See ![[the-killer.png|200]]this.", "See this."),
        ("Falls [prone](rules/a%20(b).md#Prone).", "Falls prone."),
        ('[>](rules.md#Acts "Single action") Leap', "(Single action) Leap"),
        ("Reach [5 ft.](melee) and [sic]", "Reach [5 ft.](melee) and [sic]"),
        ("⬻ ⬺ ⬽ ⬲ ⭓ `pf2:2`", "⬻ ⬺ ⬽ ⬲ ⭓ ⬺"),
        (
            "Takes `dice: 2d6|avg` or [[/r 1d4]] by @UUID[Item.x]{a whip}",
            "Takes 2d6 or 1d4 by a whip",
        ),
        ("<p>One <em>x</em> &amp; <foe></p><p>Two</p>", "One <i>x</i> & <foe>\nTwo"),
        ("<table><tr><td>1</td><td>2</td></tr></table>", "1 · 2"),
        ("3 < 4 & 5 > 2", "3 < 4 & 5 > 2"),
    ],
)
def test_markup_gives_way_to_its_words(typed, printed):
    assert without_markup(typed) == printed


def test_what_a_formula_skips_prints_under_its_own_label(game):
    game.write(
        "mappings/r.yaml",
        """
keys: [relic]
columns:
  title: relic
  Weight: numbers(weight)[0]
  Worth: price.gold * 2
  Guard: guards[0].name
  Made: first(year, age)
omit: [price.mint]
""",
    )
    relic = {
        "relic": "Key",
        "weight": "2 lb when wet",
        "price": {"gold": 40, "silver": 80, "mint": "Oss", "id": 9},
        "guards": [{"name": "Asp"}, {"name": "Owl"}],
        "year": 12,
        "age": 700,
        "hums": True,
        "glows": False,
    }
    shown = printer.show(saved([relic]), game=game.folder)
    assert shown["cards"][0]["values"] == {
        "Weight": "2",
        "Worth": "80",
        "Guard": "Asp",
        "Made": "12",
        "other weight": "2 lb when wet",
        "price": "silver: 80",
        "guards": "Owl",
        "age": "700",
        "hums": "yes",
    }


def test_a_repeat_prints_only_if_the_text_lacks_its_figures(game):
    game.write("mappings/r.yaml", "keys: [relic]\ncolumns: {text: relic}\nrepeats: [dice]")
    relics = [{"relic": "Roll 2d6.", "dice": "2d6"}, {"relic": "Roll.", "dice": "3d8"}]
    shown = printer.show(saved(relics), game=game.folder)
    assert [card["values"] for card in shown["cards"]] == [{}, {"dice": "3d8"}]


def test_a_kind_with_its_own_template_takes_the_rest_among_its_notes(game):
    game.write("sheets/beast.yaml", "title: Beast\nfields: {legs: integer}")
    game.write("mappings/b.yaml", "keys: [beast]\nkind: beast\ncolumns: {name: beast, legs: legs}")
    path = saved([{"beast": "Asp", "legs": 0, "lair": "A jar", "gm_notes": "Tame"}])
    shown = printer.show(path, game=game.folder)
    assert (shown["notes"], shown["secret"]) == ("**Lair.** A jar", "Tame")


def _strew(value, rng, words):
    """Add a key that no mapping knows to some of the objects in a record."""
    for item in list(value.values() if isinstance(value, dict) else value):
        if isinstance(item, dict | list):
            _strew(item, rng, words)
    if isinstance(value, dict) and rng.random() < 0.6:
        words.append(word := "q" + "".join(rng.choices("bcdfgk", k=8)))
        key = "z" + "".join(rng.choices("aeiou", k=5))
        value[key] = rng.choice([word, [word], {"inner": word}, [{"name": "N", "desc": word}]])


SCORES = {"str": 9, "dex": 14, "con": 12, "int": 3, "wis": 11, "cha": 5}
LONG_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
FORMATS = {
    "5e-database": {
        **dict(zip(LONG_NAMES, SCORES.values(), strict=True)),
        "armor_class": [{"type": "natural", "value": 12}],
        "hit_points": 9,
        "speed": {"walk": "10 ft."},
        "senses": {"passive_perception": 10},
        "proficiencies": [
            {"value": 4, "proficiency": {"index": "skill-a", "name": "Skill: Arcana"}}
        ],
        "challenge_rating": 1,
        "actions": [{"name": "Nip", "desc": "Ow.", "usage": {"type": "per day", "times": 2}}],
    },
    "5etools": {
        **SCORES,
        "ac": [{"ac": 12, "from": ["hide"]}],
        "hp": {"average": 9, "formula": "2d8"},
        "type": {"type": "beast"},
        "cr": {"cr": "1"},
        "action": [{"name": "Nip", "entries": [{"type": "list", "items": ["a", "b"]}]}],
    },
    "improved-initiative": {
        "HP": {"Value": 9},
        "AC": {"Value": 12},
        "Abilities": dict(SCORES),
        "Skills": [{"Name": "Arcana", "Modifier": 4}],
        "Actions": [{"Name": "Nip", "Content": "Ow."}],
    },
    "tetra-cube": {
        **{f"{name}Points": score for name, score in SCORES.items()},
        "size": "small",
        "hitDice": 2,
        "cr": "1",
        "skills": [{"name": "arcana"}],
        "languages": [{"name": "Frog"}],
        "actions": [{"name": "Nip", "desc": "Ow."}],
    },
    "statblocks": {
        "ac": 12,
        "hp": 9,
        "cr": 1,
        "stats": list(SCORES.values()),
        "skillsaves": [{"name": "Arcana", "desc": 4}],
        "actions": [{"name": "Nip", "desc": "Ow."}],
    },
    "spells": {
        "level": 1,
        "school": {"name": "Illusion"},
        "casting_time": "Now",
        "components": ["V"],
        "desc": ["Ow."],
        "classes": [{"name": "Bard"}],
        "damage": {"damage_type": {"name": "Cold"}},
    },
}


@pytest.mark.parametrize("name", FORMATS)
def test_no_unknown_key_is_lost_at_any_depth(name):
    rng, records, words = random.Random(23), [], []
    for number in range(12):
        record = json.loads(json.dumps(FORMATS[name])) | {"name": f"Newt {number}"}
        words.append([])
        _strew(record, rng, words[-1])
        records.append(record)
    shown = printer.show(saved(records))
    made = shown.get("characters") or shown["cards"]
    for each, own in zip(made, words, strict=True):
        assert [word for word in own if word not in str(each)] == []


def test_the_gms_text_is_found_at_any_depth():
    shown = block("""
name: Miller
hp: 9
dm_notes: Owes money.
gear: {purse: 3, secret: It is stolen.}
traits:
  - {name: GM notes, desc: Wears a wig.}
  - {name: Bite, desc: Only at night., hidden: true}
  - {name: Keen, desc: "Smells well.%%He fakes it.%%"}
""")
    for words in ("Owes money", "It is stolen", "Wears a wig", "Only at night"):
        assert words in shown["secret"]
    assert others(shown) == {"Gear": "purse 3", "Traits": "**Keen.** Smells well."}
    assert "fakes" not in str(shown)


@pytest.mark.slow
def test_a_stat_blocks_secret_is_only_on_the_gms_pages(run, md, out):
    path = md("```statblock\nname: Miller\nhp: 9\ngm_notes: Drowned his twin.\n```\n")
    for command, has_it in ((["handout"], False), (["sheet"], False), (["encounter"], True)):
        run(*command, path, "-o", out)
        assert ("drownedhistwin" in text_of(out)) == has_it


@pytest.mark.slow
def test_a_block_that_calls_itself_secret_is_not_handed_out(run, md, out):
    path = md("A\n\n```statblock\nname: Eel\nhp: 4\nhidden: true\n```\n")
    for command, has_it in (
        (["handout"], False),
        (["handout", "--gm"], True),
        (["deck", "--layout", "fronts"], False),
        (["deck"], True),
    ):
        run(*command, path, "-o", out, "--engine", "pluto")
        assert ("eel" in text_of(out)) == has_it


OLD_SCHOOL = "name: Eel\nac: 7\nhp: 5\nmorale: 8\nstats: [9, 12, 8, 4, 10, 6]\nsaves: [12, 13, 15]"
PATHFINDER = """layout: Pathfinder 2e Creature Layout
name: Eel
level: Creature 1
modifier: 6
attributes: [{str: 2}, {dex: 0}, {int: -5}]
ac: 16
hp: 20
attacks: [{name: __Melee__ ⬺ jaws, bonus: 9, damage: 1d6+2 piercing}]
"""


@pytest.mark.slow
def test_another_games_stat_block_prints_plainly(run, md, out):
    path = md(f"```statblock\n{OLD_SCHOOL}\n```\n\n```statblock\n{PATHFINDER}```\n")
    assert not run("handout", path, "-o", out).stderr
    text = text_of(out)
    for words in ("9, 12, 8, 4, 10, 6", "12, 13, 15", "Melee jaws. +9 Damage 1d6+2 piercing"):
        assert squeezed(words) in text
    for words in ("morale", "creature1", "+6", "−5"):
        assert words in text
    assert "passive" not in text
    assert "_" not in text


def test_a_list_that_only_resembles_a_format_is_plain_cards():
    eel = {"name": "Eel", "ac": 12, "hp": 5, "stats": {"str": "+1"}}
    (card,) = cards_of([eel])
    assert card["values"] == {"ac": "12", "hp": "5", "stats": "str: +1"}


def test_a_block_that_its_game_cannot_read_prints_plainly_and_says_why(run):
    eel = FORMATS["statblocks"] | {"name": "Eel", "saves": [{"dex": 1}, {"dex": 2}]}
    shown = printer.show(saved([eel]))
    assert (shown["kind"], others(shown)["Saves"]) == ("stat-block", "dex 1, dex 2")
    assert "prints as a plain stat block, since Dexterity is already" in shown["warnings"][0]


@pytest.mark.parametrize(
    "data",
    [
        [{"model": "a.spell", "pk": "fog", "fields": {"name": "Fog", "level": 1}}],
        {"records": [{"id": "r", "createdTime": "now", "fields": {"Name": "Fog", "level": 1}}]},
        {"success": True, "build": {"name": "Fog", "level": 1, "feats": []}},
        {"_meta": {"by": [{"a": 1}]}, "spell": [{"name": "Fog", "level": 1}]},
    ],
)
def test_a_record_is_found_in_whatever_wraps_it(data):
    shown = printer.show(saved(data))
    assert [(card["name"], card["values"]) for card in shown["cards"]] == [("Fog", {"level": "1"})]
    assert "warnings" not in shown


def test_a_record_with_lists_of_its_own_is_one_card():
    (card,) = cards_of({"name": "Eel", "hp": 5, "moves": [{"name": "Nip"}, {"name": "Coil"}]})
    assert card["values"] == {"hp": "5", "moves": "Nip, Coil"}


def test_a_named_object_beside_a_list_is_a_card_too():
    data = {"version": 2, "minions": [{"name": "Rat"}], "boss": {"name": "King"}}
    assert [card["name"] for card in cards_of(data)] == ["Rat", "King"]


@pytest.mark.parametrize("name", ["a.cards", "a.txt"])
def test_json_is_known_under_any_ending(name):
    saved([{"name": "Fog"}, {"name": "Hail"}], name)
    assert [card["name"] for card in printer.show(f"{name}#hail")["cards"]] == ["Hail"]


@pytest.mark.slow
def test_rpg_cards_tables_are_drawn_whatever_is_beside_them(run, out):
    contents = [
        r"text | Hit \| miss | graze",
        "dndstats | 8 | 10 | 12 | 14 | 16 | 18",
        "table_row | a | b",
        "table_row | c | d | e",
        "html | <!-- one",
        "html | marrow -->",
        "p2e_activity | Nip | 2 | Ow. | Twice.",
        "omen | dire",
    ]
    assert not run("deck", saved([{"title": "Eel", "contents": contents}]), "-o", out).stderr
    face = faces(out, 1)[0]
    table = "strdexconintwischa81012141618−1+0+1+2+3+4"
    assert f"hit|miss·graze{table}abcdenipow.·twice.omen.dire" in face
    assert "marrow" not in text_of(out)


def test_a_decks_own_keys_hold_for_cards_that_a_mapping_knows():
    spell = FORMATS["spells"] | {"name": "Drip", "page": 4, "book": "Mine"}
    shown = printer.show(saved({"title": "Wet", "omit": ["page"], "cards": [spell]}))
    values = shown["cards"][0]["values"]
    assert (shown["title"], "page" in values, values["book"]) == ("Wet", False, "Mine")


def test_any_list_of_creatures_gives_stat_blocks(run, out):
    path = saved([{"name": "Eel", "hp": 5, "morale": 8}, {"name": "Pike", "hp": 7}])
    run("encounter", f"{path}#eel x2", "-o", out)
    assert ("morale" in text_of(out), "pike" in text_of(out)) == (True, False)


@pytest.mark.parametrize("data", [{"a": 1, "b": 2}, [FORMATS["spells"] | {"name": "Drip"}]])
@pytest.mark.parametrize("command", ["deck", "encounter"])
def test_a_file_that_is_there_is_never_called_missing(run, command, data):
    told = run(command, f"{saved(data)}#Eel", status=1).stderr
    assert told.startswith("list.json:")
    assert "no such file" not in told
