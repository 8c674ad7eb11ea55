"""One function says what any target is, and its file is read only once in a run."""

import json
from collections import Counter
from pathlib import Path

import chardet
import openpyxl
import pytest
from event_files import event
from paper import text_of
from PIL import Image

import printer
from printer.core.run import Run
from printer.files import table_lines, yaml_files
from printer.files.note_tree.note import Note
from printer.game.loader import GameLoader
from printer.game.targets.classify import TargetKind, classify

WOLF = {"name": "Wolf", "ac": 13, "hp": 11, "stats": [12, 15, 12, 3, 12, 6]}
BEAR = WOLF | {"name": "Bear"}
FILES = {
    "loot.csv": ("Name,Text\nRope,Ten metres\n", "DECK"),
    "loot.yaml": ("cards: [{name: Rope}]", "DECK"),
    "stun.csv": ("deck,number,text\nalien-dawn/stun,1,\n", "EXPORTED_DECK"),
    "decks.csv": ("deck,number,text\nRed,1,Go\n", "DECK"),
    "party.csv": ("Name,Game\nAnn,btwe\n", "ROSTER"),
    "cast.csv": ("Name,Kind,Want\nAnn,NPC,Gold\n", "CAST"),
    "ann.yaml": ("game: btwe\nname: Ann", "SHEET"),
    "smith.yaml": ("kind: npc\nname: Bo\nschedule: At the forge till dusk", "SHEET"),
    "con.yaml": ("name: Con\nschedule: s.csv", "EVENT"),
    "mine.yaml": ("encounters: [{name: Rats, foes: [btwe/raider]}]", "ADVENTURE"),
    "letter.md": ("# Dear Ann", "NOTE"),
    "wolf.md": ("```statblock\nname: Wolf\nhp: 11\n```\n", "STAT_BLOCK_NOTE"),
    "cave.dd2vtt": ("{}", "MAP"),
    "wolf.json": (json.dumps(WOLF), "FOREIGN_STAT_BLOCK"),
    "zoo.json": (json.dumps([WOLF, BEAR]), "FOREIGN_STAT_BLOCKS"),
    "cards.json": ('[{"title": "Rope", "contents": ["text | Long"]}]', "FOREIGN_CARDS"),
    "herbs.json": ('{"herbs": [{"name": "Rue"}, {"name": "Sage"}]}', "LIST"),
    "door.sign": ("Keep out", "OTHER_FILE"),
    "torn.yaml": ("cards: [", "UNREADABLE"),
}


def kind_of(target, game=None):
    games = GameLoader(Run())
    return classify(games, target, games.optional_game(game)).kind.name


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_known_by_what_it_holds(name):
    text, kind = FILES[name]
    Path(name).write_text(text)
    assert kind_of(name) == kind


def test_games_folders_and_pictures(game):
    game.write("tables/weather.yaml", "title: Weather\ntables: {}")
    for folder in ("art", "party", "empty"):
        Path(folder).mkdir()
    Image.new("RGB", (4, 4)).save("art/wolf.png")
    Path("party/ann.yaml").write_text(FILES["ann.yaml"][0])
    expected = {
        "btwe": "GAME",
        game.folder: "GAME",
        game.folder / "game.yaml": "GAME",
        game.folder / "tables/weather.yaml": "GAME_PART",
        "btwe/raider x3": "GAME_PART",
        "art": "PICTURE_FOLDER",
        "art/wolf.png": "PICTURE",
        "party": "SHEET_FOLDER",
        "empty": "OTHER_FOLDER",
        "absent.yaml": "MISSING",
    }
    assert {target: kind_of(target) for target in expected} == expected


def test_the_result_has_the_part_and_the_count():
    Path("zoo.json").write_text(FILES["zoo.json"][0])
    found = classify(GameLoader(Run()), "zoo.json#Bear x3")
    assert found.kind is TargetKind.FOREIGN_STAT_BLOCK
    assert (found.path, found.part, found.count) == (Path("zoo.json"), "Bear", 3)


def test_faults_are_given_and_warnings_are_left_to_the_reader():
    Path("torn.csv").write_text('Name\n"Rope\n')
    Path("old.csv").write_bytes("Name\nÉpée de fer\n".encode("cp1252"))
    games = GameLoader(Run())
    (problem,) = classify(games, "torn.csv").problems
    assert str(problem).startswith("torn.csv:2: a quote is opened")
    assert classify(games, "old.csv").kind is TargetKind.DECK
    assert games.run.problems == []
    (warning,) = printer.show("old.csv")["warnings"]
    assert "Windows-1252" in warning


def test_any_list_is_cards_to_a_command_that_asks_for_cards(run):
    Path("road.yaml").write_text("encounters: [{name: Toll, text: Pay two coins}]")
    run("export", "csv", "road.yaml", "-o", "out")
    assert "Pay two coins" in Path("out/road.csv").read_text(encoding="utf-8")


@pytest.mark.slow
def test_with_a_game_a_file_with_a_name_is_a_sheet(run, game, out):
    game.write("sheets/character.yaml", "title: Traveller\nfields: {trade: text}")
    Path("bo.yaml").write_text("name: Bo Reed\ntrade: Ferryman")
    assert "is not a deck" in run("deck", "bo.yaml", status=1).stderr
    run("deck", "bo.yaml", "--game", game.folder, "-o", out)
    assert "boreed" in text_of(out)
    run("export", "csv", "bo.yaml", "--game", game.folder, "-o", "cards")
    (written,) = Path("cards").glob("*.csv")
    assert "Bo Reed" in written.read_text(encoding="utf-8")


@pytest.fixture
def counts(monkeypatch):
    """How often each step is taken on a file with the word Quince in it."""
    counted = Counter()

    def count(owner, name, step, is_ours):
        real = getattr(owner, name)

        def counting(*arguments, **named):
            if is_ours(*arguments) and named.get("mode") != "w":
                counted[step] += 1
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, counting)

    def is_whole_split(text, _, most):
        return "Quince" in text and most > table_lines.MOST_ROWS

    count(Path, "open", "read", lambda path, *_: path.stem == "quince")
    count(chardet, "detect", "decode", lambda content: b"Quince" in content)
    count(table_lines, "split_lines", "parse", is_whole_split)
    count(openpyxl, "load_workbook", "parse", lambda _: True)
    count(yaml_files, "_parsed_json", "parse", lambda path, *_: path.stem == "quince")
    count(yaml_files, "_parsed_yaml", "parse", lambda path, *_: path.name == "quince.yaml")
    count(Note, "__init__", "parse", lambda _, path, *rest: path.stem == "quince")
    return counted


ONCE = {"read": 1, "decode": 1, "parse": 1}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quince.csv", "Name;Text\nQuince;Sour, and hard\n"),
        ("quince.csv", "Name,Kind,Want\nQuince,NPC,Gold\n"),
        ("quince.yaml", "cards: [{name: Quince}]"),
        ("quince.yaml", "kind: npc\nname: Quince"),
        ("quince.json", '[{"name": "Quince"}]'),
        ("quince.json", json.dumps([WOLF, WOLF | {"name": "Quince"}])),
    ],
)
@pytest.mark.parametrize("command", [["show"], ["export", "csv"]])
def test_a_file_is_read_decoded_and_parsed_once(run, counts, command, name, text):
    Path(name).write_text(text)
    run(*command, name)
    assert counts == ONCE


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quince.yaml", "name: Quince\ntables: [{slot: Sun, title: Ferry}]"),
        ("quince.yaml", "encounters: [{name: Quince, foes: [btwe/raider]}]"),
        ("quince.md", "---\nstyle: letter\n---\n# Quince"),
    ],
)
def test_so_is_an_event_an_adventure_or_a_note(counts, name, text):
    Path(name).write_text(text)
    printer.show(name)
    assert counts == ONCE


def test_so_is_a_workbook(counts):
    book = openpyxl.Workbook()
    book.active.append(["Name"])
    book.active.append(["Rope"])
    book.save("quince.xlsx")
    assert printer.show("quince.xlsx")["cards"][0]["name"] == "Rope"
    assert counts == {"read": 1, "parse": 1}


def test_so_is_a_file_that_many_tables_name(counts):
    Path("quince.csv").write_text("Name\nQuince\nSloe\n")
    rows = "Slot,Game,Decks\nA,Go,quince.csv\nB,Go,quince.csv#Sloe\nC,Go,quince.csv\n"
    assert len(printer.show(event(rows))["tables"]) == 3
    assert counts == ONCE
