"""Starting a game: the tutorial, `printer new` and the schemas."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from paper import faces, squeezed, text_of
from ruamel.yaml import YAML

import printer

ROOT = Path(__file__).parent.parent


def test_the_tutorial(run):
    """Each block is a file, named in the sentence before it, or commands."""
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    said = ""
    for before, language, block in re.findall(r"([^\n]*)\n\n```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "text":
            assert all(line in said for line in block.splitlines()), said
        elif language != "sh":
            Path(re.findall(r"`([\w/-]+\.\w+)`", before)[-1]).write_text(block, encoding="utf-8")
        for command, *arguments in (
            shlex.split(line, comments=True) for line in block.splitlines() if language == "sh"
        ):
            if command == "mv":
                shutil.move(*arguments)
            elif arguments[0] == "preview":
                run("check", *arguments[1:])
            else:
                said = run(*arguments).stdout
    assert len(faces(Path("output/spells.pdf"))) == 2 + 1 + 3
    assert squeezed("Hedge Magic") in faces(Path("output/hedge-magic/spells.pdf"))[0]
    sheet = text_of(Path("output/hedge-magic/wren-ashby.pdf"))
    # 6 + up(5 / 2), 2 × 9 + 6, and 9 + 3.
    for expected in ("Wren Ashby", "Hearts: 9", "Mana: 24", "Lore: rank 3 · target 12"):
        assert squeezed(expected) in sheet


def test_a_new_game_works_whole(run):
    run("new", "My Games/Été")
    assert printer.check("My Games/Été") == []
    run("roll", "My Games/Été", "-n", "20", "--seed", "3", "-o", "party")
    for hero in printer.show("party", strict=True)["characters"]:
        assert hero["derived"]["load"] == 10 + 2 * hero["attributes"]["GRIT"]
        assert sum(skill["rank"] for skill in hero["skills"]) == 5


def test_new_replaces_nothing(run):
    Path("mine/tables").mkdir(parents=True)
    Path("mine/tables/rules.yaml").write_text("mine")
    assert "already there" in run("new", "mine", status=1).stderr
    assert [path.name for path in Path("mine").rglob("*.*")] == ["rules.yaml"]


def faults(schema, data):
    validator = Draft202012Validator(json.loads(Path(schema).read_text(encoding="utf-8")))
    validator.check_schema(validator.schema)
    return [error.message[:200] for error in validator.iter_errors(data)]


def loaded(path):
    return json.loads(json.dumps(YAML(typ="safe").load(path), default=str))


def test_the_published_schemas_are_current(run):
    run("schema", "-o", "fresh")
    fresh = {path.name: json.loads(path.read_bytes()) for path in Path("fresh").iterdir()}
    kept = {path.name: json.loads(path.read_bytes()) for path in (ROOT / "schemas").iterdir()}
    assert fresh == kept, "run: printer schema -o schemas"


@pytest.mark.parametrize("name", ["game", "rolling", "decks", "tables", "sheets", "event"])
def test_every_bundled_file_fits_its_schema_and_a_misspelt_key_does_not(name):
    schema = ROOT / "schemas" / f"{name}.json"
    files = [*ROOT.glob(f"cards/*/{name}/*.yaml"), *ROOT.glob(f"[ce]*/*/{name}.yaml")]
    assert files
    for path in files:
        assert faults(schema, loaded(path)) == [], path
    assert faults(schema, loaded(files[0]) | {"titel": "x"})


@pytest.mark.parametrize("extends", [[], ["--extends", "alien-dawn"]])
def test_each_new_file_names_a_schema_that_it_fits(run, extends):
    run("new", "mine", *extends)
    files = list(Path("mine").rglob("*.yaml"))
    assert len(files) > 3
    for path in files:
        schema = re.match(
            r"# yaml-language-server: \$schema=(\S+)", path.read_text(encoding="utf-8")
        )
        assert faults(path.parent / schema[1], loaded(path)) == []


@pytest.mark.parametrize("game", [each.target for each in printer.list_games()])
def test_a_games_schema_knows_its_characters(run, game):
    run("schema", game, "-o", ".")
    heroes = [
        data
        for data in map(loaded, (ROOT / "examples" / game).glob("*.yaml"))
        if "kind" not in data
    ]
    for hero in heroes:
        assert faults("character-sheet.json", hero) == []
    attribute = next(iter(heroes[0]["attributes"]))
    assert faults("character-sheet.json", {"attributes": {attribute: "high"}})
