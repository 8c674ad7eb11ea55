"""Each game's page credits its author, and lists the keys that its sheets take.

A kind has a section whose heading holds `kind: NAME`. In it are a table of keys, a table of lists
and a paragraph of the figures that are worked out. Beside `attributes`, and beside a list, only
keys are set as code.
"""

import re
from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]
GAMES = sorted(path.parent.name for path in ROOT.glob("cards/*/game.yaml"))


@cache
def load(path):
    return YAML(typ="safe").load(path)


# A kind that only gives another one a different design has no keys of its own to list.
KINDS = sorted(
    (path.parents[1].name, path.stem)
    for path in ROOT.glob("cards/*/sheets/*.yaml")
    if load(path).keys() - {"format", "like", "title", "template"}
)


def page_of(game):
    """The game's page, and after it any that carry on from it."""
    pages = [ROOT / f"docs/games/{game}.md", *sorted(ROOT.glob(f"docs/games/{game}-*.md"))]
    return "\n".join(page.read_text(encoding="utf-8") for page in pages)


def kind_file(game, kind):
    own = load(ROOT / f"cards/{game}/sheets/{kind}.yaml")
    base = kind_file(game, own["like"]) if "like" in own else {}
    parts = ("attributes", "fields", "derived", "lists")
    return {part: base.get(part, {}) | own.get(part, {}) for part in parts}


def section_of(game, kind):
    sections = re.split(r"^#+ ", page_of(game), flags=re.MULTILINE)
    (section,) = (each for each in sections if f"`kind: {kind}`" in each.partition("\n")[0])
    return section


def code_in(text):
    return set(re.findall(r"`(\w+)`", text))


def table_in(section, first_heading):
    """Each key in the table's first column, with the keys that stand beside it."""
    blocks = (each for each in section.split("\n\n") if each.startswith(f"| {first_heading} |"))
    rows = (line.split("|")[1:3] for block in blocks for line in block.splitlines()[2:])
    return {key: code_in(beside) for keys, beside in rows for key in code_in(keys)}


def setting(field, key):
    """A field may be a bare word or formula, which sets nothing else."""
    return field.get(key) if isinstance(field, dict) else None


def inner_keys(field):
    parts = setting(field, "fields") or setting(setting(field, "items"), "fields") or {}
    return {key for name, part in parts.items() for key in (name, *inner_keys(part))}


def typed_figures(derived):
    """The derived figures that a file is expected to give: blanks and estimates."""
    return {
        name
        for name, each in derived.items()
        if isinstance(each, dict) and (each.get("estimate") or "formula" not in each)
    }


def catalogue_columns(game, listed):
    chapters = map(load, ROOT.glob(f"cards/{game}/tables/*.yaml"))
    tables = {name: table for chapter in chapters for name, table in chapter["tables"].items()}
    for name in listed.get("catalogues", ()):
        yield from list(tables[name]["columns"].items())[1:]


@pytest.mark.parametrize("game", GAMES)
def test_the_page_credits_the_author_and_names_the_games_kinds(game):
    page = page_of(game)
    assert load(ROOT / f"cards/{game}/game.yaml")["author"] in page.split("\n## ")[0]
    headings = "\n".join(line for line in page.splitlines() if line.startswith("#"))
    named = re.findall(r"`kind: ([\w-]+)`", headings)
    assert sorted(named) == [kind for owner, kind in KINDS if owner == game]


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_the_page_lists_a_kinds_attributes_and_fields(game, kind):
    file, keys = kind_file(game, kind), table_in(section_of(game, kind), "Key")
    assert keys.pop("attributes", set()) == set(file["attributes"])
    assert set(keys) == set(file["fields"]) | typed_figures(file["derived"])
    for name, field in file["fields"].items():
        assert inner_keys(field) <= keys[name], name


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_the_page_lists_the_figures_that_a_kind_works_out(game, kind):
    derived = kind_file(game, kind)["derived"]
    shown = {name for name, each in derived.items() if not setting(each, "hidden")}
    paragraph = re.search(r"^The sheet works out .*", section_of(game, kind), re.MULTILINE)
    assert code_in(paragraph[0]) == shown - typed_figures(derived)


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_the_page_lists_what_each_entry_takes(game, kind):
    lists, rows = kind_file(game, kind)["lists"], table_in(section_of(game, kind), "List")
    assert set(rows) == set(lists)
    for name, listed in lists.items():
        columns, derived = list(catalogue_columns(game, listed)), listed.get("derived", {})
        expected = set(listed.get("fields", ())) | typed_figures(derived)
        if not listed.get("every"):
            # Where the rows are fixed, nobody needs to type their columns.
            expected |= {
                key
                for key, column in columns
                if not setting(column, "hidden") and not setting(column, "formula")
            }
        possible = expected | set(derived) | {key for key, _ in columns}
        possible |= {alias for _, column in columns for alias in setting(column, "aliases") or ()}
        assert expected - rows[name] == set(), name
        assert rows[name] - possible == set(), name
