"""A value of any file loses what it hides, just as a note does."""

import re
from pathlib import Path

import pytest
from event_files import event
from filling import fill
from paper import everything_in, text_of
from project import ROOT, write

import printer
from printer.aids.events.reading.reader import read_event
from printer.core.problems import Place
from printer.core.run import Run
from printer.files.hidden_text import may_hide, sort_text
from printer.files.yaml_files import read_yaml
from printer.game.loader import GameLoader


def sort(text):
    return sort_text(text, Place("a.csv", 4), Run())


@pytest.mark.parametrize(
    ("typed", "public", "secrets"),
    [
        ("A <!-- x --> **b** %%y%%.", "A **b**.", []),
        ("A\n[//]: # (x)\nb", "A\nb", []),
        ("A jar.\nGM only: x\n**Weight:** 3", "A jar.\n**Weight:** 3", ["GM only: x"]),
        ("A ||x|| {{gm y}} >!z!< {@dice 1d6}", "A {@dice 1d6}", ["x", "y", "z"]),
        ("A\n\n::: gm\n**x**\n- y\n:::\n\nB", "A\n\nB", ["**x**\n- y"]),
        ("<p>A</p><div class='secret'><p>x</p></div>", "<p>A</p>", ["x"]),
        ("- a\n- ||x||\n- b", "- a\n- b", ["- x"]),
        ("| a | Secret |\n|-|-|\n| b | x |", "| a | |\n|-|-|\n| b | |", ["Secret", "x"]),
        ("A\r\n```ad-secret\r\nx\r\n```", "A", ["x"]),
    ],
)
def test_the_players_get_the_rest_as_it_was_typed(typed, public, secrets):
    assert (sort(typed).public, sort(typed).secrets) == (public, secrets)


@pytest.mark.parametrize(
    "typed", ["a || b", "GM notes", "Secret door: left", "<b class='a'>b</b>  c", "---\na: ||"]
)
def test_a_text_that_hides_nothing_is_not_touched(typed):
    assert sort(typed).public == typed


@pytest.mark.parametrize("typed", ["a\nb ||x", "Hidden: a key", "<span hidden>x", "::: gm\nx"])
def test_a_doubt_stops_at_the_values_line(typed):
    with pytest.raises(printer.InputError, match=r"^a\.csv:4: "):
        sort(typed)


def texts_in(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item)
    elif isinstance(value, str):
        yield value


def test_no_bundled_table_or_stat_block_needs_the_parser():
    for pattern in ("*/game.yaml", "*/tables/*.yaml", "*/stat-blocks/*.yaml"):
        for path in (ROOT / "cards").glob(pattern):
            assert not list(filter(may_hide, texts_in(read_yaml(path, Run()).data))), path


HIDING = """
hook: A tinker. <!-- numbat -->
background: |
  Born at sea. %%numbat%%

  ::: gm
  She is the quokka.
  :::
gear: ["Rope x2 ||wombat||", "||bilby||", "Lamp %%numbat%%"]
secret: Owes money. ||To the dingo.||
"""


def test_a_characters_gm_parts_join_its_secret(mara):
    shown = printer.show(mara(HIDING))
    assert (shown["hook"], shown["background"]) == ("A tinker.", "Born at sea.")
    assert [each["name"] for each in shown["gear"]] == ["Rope", "Lamp"]
    lines = ["Owes money. To the dingo.", "She is the quokka.", "Rope x2: wombat", "bilby"]
    assert shown["secret"].split("\n") == lines


@pytest.mark.slow
def test_a_slip_has_the_secret_but_not_the_gms_parts(run, mara):
    run("packet", mara(HIDING), "--parts", "cover,sheet,secret", "-o", "out", "--engine", "pluto")
    animals = re.compile("numbat|quokka|wombat|bilby|dingo")
    assert "owesmoney" in text_of(Path("out/players.pdf"))
    assert not animals.findall(everything_in(Path("out/players.pdf")))
    assert animals.findall(text_of(Path("out/gm.pdf"))) == ["dingo", "quokka", "wombat", "bilby"]


def test_a_rosters_list_is_not_cut_inside_what_it_hides():
    row = 'waste-world,Ada,1,2,12,5,"Rope %%old, frayed%%, Lamp ||hot, cursed||"'
    (shown,) = printer.show(write("a.csv", f"Game,Name,ST,DX,LF,MR,Gear\n{row}"))["characters"]
    assert [each["name"] for each in shown["gear"]] == ["Rope", "Lamp"]
    assert shown["secret"] == "Lamp: hot, cursed"


def test_a_key_that_hides_something_is_refused(mara):
    with pytest.raises(printer.InputError, match="this key has hidden text in it"):
        printer.show(mara('gear: {"Rope %%x%%": 2}'))


@pytest.mark.slow
def test_an_npc_and_a_table_in_a_handout(run, game, md, out):
    write("a.yaml", "kind: npc\nname: Pell\nrole: Cook %%numbat%%\nlook: Tall. ||quokka||")
    rows = '[[Ale, "2 cp <!-- numbat -->"], [Pie, "4 cp ||wombat||"]]'
    table = f"{{title: Menu, columns: {{dish: text, cost: text}}, rows: {rows}}}"
    game.write("tables/inn.yaml", f"title: Inn\ntables:\n  menu: {table}")
    flags = (md("::: npc a.yaml\n::: table menu"), "--game", game.folder, "--engine", "pluto")
    for more, found in (([], []), (["--gm"], ["quokka", "wombat"])):
        run("handout", *flags, *more, "-o", out)
        assert "pie4cp" in text_of(out)
        assert re.findall("numbat|quokka|wombat|%", text_of(out)) == found


def test_an_events_gm_parts_join_their_tables_notes():
    schedule = 'Slot,Title,Blurb\nSat,Weir %%numbat%%,"A swim. GM only: eels"'
    path = event(schedule, "Name,Title\nAda <!-- numbat -->,Weir", 'poster: "a.example %%numbat%%"')
    read = read_event(Path(path), GameLoader(Run()))
    (table,) = read.tables
    assert (table.title, table.blurb, table.notes) == ("Weir", "A swim.", "GM only: eels")
    assert ([person.name for person in read.people], read.file.poster) == (["Ada"], "a.example")


def test_an_adventures_gm_parts_join_its_encounters_notes_or_are_told_of(run):
    fight = '{name: "Ford ||a trap||", foes: alien-dawn/giant-rat}'
    path = write("a.yaml", f'title: "Weir %%numbat%% ||eels||"\nencounters: [{fight}]')
    shown = printer.show(path)
    assert (shown["title"], shown["encounters"][0]["name"]) == ("Weir", "Ford")
    assert "a.yaml:1: warning: the GM's part of this value" in run("show", path).stderr


@pytest.mark.slow
def test_an_update_keeps_what_the_player_never_saw(mara):
    notes = "notes: |\n  Owes Odo <!-- numbat --> five tins.\n\n  GM only: quokka"
    path = mara(f'{notes}\ngear: ["Rope x2 %%frayed%%", "Lamp ||cursed||", Chalk]')
    options = printer.Options(fillable=True, engine="pluto")
    (made,) = printer.print_sheets(path, "a.pdf", options=options)
    assert "numbat" not in everything_in(made.path)
    typed = {"notes": "Owes Odo nine tins.", "Rope: quantity": "3", "Lamp: name": ""}
    printer.update(path, fill(made.path, typed))
    data = read_yaml(Path(path), Run()).data
    assert data["notes"].strip() == "Owes Odo <!-- numbat --> nine tins.\n\nGM only: quokka"
    assert (data["gear"], data["secret"]) == (["Rope x3 %%frayed%%", "Chalk"], "||cursed||")
