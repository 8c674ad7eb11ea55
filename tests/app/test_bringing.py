"""Lists and other programs' characters, dropped on the app."""

import json
from pathlib import Path

from project import ROOT

import printer

SPELLS = (ROOT / "examples/fifth-edition/spells.json").read_text()
ACTOR = {
    "name": "Ansa Brook",
    "type": "character",
    "system": {
        "abilities": {key: {"value": 14} for key in ("str", "dex", "con", "int", "wis", "cha")},
        "attributes": {"hp": {"value": 7}},
    },
    "items": [{"name": "Wizard", "type": "class", "system": {"levels": 2}}],
}


def kept():
    return [(each.game, each.name) for each in printer.added_lists()]


def test_a_dropped_list_joins_its_game_and_can_be_taken_out(app):
    app.drop({"magic.json": SPELLS})
    assert kept() == [("fifth-edition", "magic")]
    # The list is kept outside the app's folder, and must still be read.
    Path("a.yaml").write_text("game: fifth-edition\ndecks: [Salt Ward]\n")
    state = app.ask("/adventure/state", file="a.yaml", part="decks").data["html"]
    assert ("Cinder Cloak" in state, "outside" in state) == (True, False)
    app.post("/game/lists/remove", {"list": "fifth-edition/magic"}, game="fifth-edition")
    assert kept() == []
    assert Path("magic.json").read_text() == SPELLS


def test_a_table_that_is_dropped_on_a_game_is_that_games(app):
    app.drop({"loot.csv": "Name,Text\nKey,Iron."}, "/game/lists", game="btwe")
    assert kept() == [("btwe", "loot")]


def test_a_dropped_actor_becomes_a_file_to_edit(app):
    app.drop({"actor.json": json.dumps(ACTOR)})
    assert printer.show("ansa-brook.yaml")["derived"]["hit_points"] == 6 + 4 + 2 * 2


def test_a_party_is_rolled_at_a_level_only_in_a_game_that_has_them(app):
    for game in ("fifth-edition", "btwe"):
        app.post("/characters/roll", {"game": game, "number": 1, "level": 4, "party_name": game})
        assert len(list(Path(game).glob("*.yaml"))) == 1
    assert printer.show(next(Path("fifth-edition").glob("*.yaml")))["level"] == 4


def test_a_new_party_takes_the_place_of_one_that_the_file_rolls(app):
    Path("a.yaml").write_text("game: fifth-edition\nroll: 2\nlevel: 3\ndecks: [Holy Water]\n")
    assert (
        "rolling.yaml" not in app.ask("/adventure/state", file="a.yaml", part="party").data["html"]
    )
    app.post("/adventure/roll", {"number": 1, "level": 2}, file="a.yaml")
    assert (
        Path("a.yaml").read_text() == "game: fifth-edition\ndecks: [Holy Water]\nparty: [party]\n"
    )
