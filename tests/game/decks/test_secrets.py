"""The GM's text goes on a card's back or nowhere, and never on a front."""

import json

import pytest
from openpyxl import Workbook
from paper import everything_in, faces, pages, squeezed, text_of
from project import write
from working import work_for

import printer
from printer.aids.decks.plan import card_files, find_decks

SECRET = "The lodger poisoned the well"


def sides(target, **flags):
    """The HTML of a deck's fronts and of its backs, whose PDF it is, and what was marked."""
    work = work_for(**flags)
    (run,) = card_files(find_decks([str(target)], work), work)
    fronts = "".join(copy.front.html for copy in run.copies)
    backs = "".join(copy.gm_back.html for copy in run.copies if copy.gm_back)
    return fronts, backs, run.audience, [each.text.strip() for each in work.run.secrets]


LISTS = {
    "a.csv": f"Name,Text,GM's notes\nWell,Deep.,{SECRET}",
    "b.yaml": f"- {{name: Well, text: Deep., secrets: [{SECRET}]}}",
    "c.yaml": f"- {{name: Well, text: Deep., water: {{taste: flat, dm_only: {SECRET}}}}}",
    "d.json": json.dumps([{"name": "Well", "text": [{"desc": "Deep.", "gmNotes": SECRET}]}]),
    "e.json": json.dumps({"places": [{"name": "Well", "text": "Deep."}], "secrets": [SECRET]}),
    "f.csv": f'Name,Text\nWell,"Deep.\n::: gm\n{SECRET}\n:::"',
    "g.csv": f'Name,Text\nWell,"> [!secret]\n> {SECRET}\n\nDeep."',
    "h.yaml": f"kind: npc\nname: Well\nlook: Deep.\nsecret: {SECRET}",
}


@pytest.mark.parametrize("name", LISTS)
def test_a_secret_in_any_list_is_on_the_gm_s_side(name):
    fronts, backs, audience, marked = sides(write(name, LISTS[name]))
    assert "Deep." in fronts
    assert "lodger" not in fronts
    assert SECRET in backs
    assert "For the GM" in backs
    assert (audience, marked) == ("gm", [SECRET])


@pytest.mark.parametrize("entry", ["{name: GM notes, desc: %s}", "{desc: %s, hidden: true}"])
def test_so_is_an_entry_that_calls_itself_secret(entry):
    fronts, backs, *_ = sides(write("a.yaml", f"- name: Well\n  parts: [Rope, {entry % SECRET}]"))
    assert ("Rope" in fronts, "lodger" in fronts, SECRET in backs) == (True, False, True)


def test_a_workbook_s_too():
    book = Workbook()
    for row in (["Name", "Spoiler"], ["Well", SECRET]):
        book.active.append(row)
    book.save("a.xlsx")
    fronts, backs, *_ = sides("a.xlsx")
    assert ("lodger" in fronts, SECRET in backs) == (False, True)


@pytest.mark.parametrize(
    "hidden",
    [
        "<span hidden>{}</span>",
        "<div style='color: red; DISPLAY: none'><div></div>{}</div>",
        "<section class='block secret'>{}</section>",
        "<gm>{}</gm>",
        "||{}||",
        "[spoiler]{}[/spoiler]",
    ],
)
def test_what_a_cell_hides_is_on_the_gm_s_side(hidden):
    cell = f"Depth 5{hidden.format(SECRET)} m"
    fronts, backs, _, marked = sides(write("a.csv", f'Name,Text\nWell,"{cell}"'))
    assert ("Depth 5 m" in fronts, "lodger" in fronts, SECRET in backs) == (True, False, True)
    assert marked == [SECRET]


@pytest.mark.parametrize("hidden", ["<!-- {} -->", "%%{}%%", "{{>>{}<<}}"])
def test_a_cell_s_comment_prints_nowhere(hidden):
    cell = f"Depth 5{hidden.format(SECRET)} m"
    card = {"name": cell, "text": cell, "size": [cell], "secret": cell}
    fronts, backs, _, marked = sides(write("a.json", json.dumps([card])))
    assert "lodger" not in fronts + backs
    assert (fronts.count("Depth 5 m"), backs.count("Depth 5 m")) == (3, 2)
    assert SECRET in marked


def test_signs_that_hide_nothing_are_printed_and_an_endless_comment_is_refused(run):
    assert (
        "100%% if &lt;foe is hidden&gt;"
        in sides(write("a.csv", "Name\n100%% if <foe is hidden>"))[0]
    )
    said = run("show", write("b.csv", f"Name\nWell\nPump <!-- {SECRET}"), status=1).stderr
    assert "b.csv:3: this comment never ends" in said


@pytest.mark.parametrize("hidden", ["%%{}%%", "::: gm\n{}\n:::", "||{}||"])
def test_a_lone_ornament_is_printed_and_shields_nothing_after_it(hidden):
    text = f"Deep\n~~~\nDark\n{hidden.format(SECRET)}"
    fronts, *_ = sides(write("a.json", json.dumps([{"name": "Well", "text": text}])))
    assert ("~~~" in fronts, "Dark" in fronts, "lodger" in fronts) == (True, True, False)


def test_no_template_gets_it(game):
    template = write("mine.html", "<p>{{ card.name }}/{{ card.secret }}/{{ card }}</p>")
    fronts, backs, *_ = sides(write("a.csv", f"Name,Secret\nWell,{SECRET}"), template=template)
    assert ("Well//" in fronts, "lodger" in fronts, SECRET in backs) == (True, False, True)
    game.template("{{ card.text }}/{{ card.secret }}/")
    head = "template: note.html\nfields: {text: text, secret: text}\n"
    game.write("decks/clues.yaml", f"{head}cards: [{{text: Well, secret: {SECRET}}}]")
    fronts, backs, *_ = sides(f"{game.folder}/clues")
    assert ("Well//" in fronts, "lodger" in fronts, SECRET in backs) == (True, False, True)
    (exported,) = printer.export("csv", f"{game.folder}/clues", "out")
    assert SECRET in exported.files[0].read_text("utf-8")


def test_a_character_s_is_on_the_back(mara):
    fronts, backs, audience, _ = sides(mara(f"secret: {SECRET}"))
    assert ("lodger" in fronts, SECRET in backs, audience) == (False, True, "gm")


def test_the_gm_s_own_data_keeps_it_and_can_choose_by_it():
    text = f"Name,Secret\r\nWell <!-- dry? -->,{SECRET}\r\nPump,\r\n"
    (exported,) = printer.export("csv", write("a.csv", text), "out")
    assert exported.files[0].read_bytes().decode("utf-8-sig") == text
    fronts, *_ = sides("a.csv", where="'lodger' in secret")
    assert ("Well" in fronts, "Pump" in fronts) == (True, False)


def test_a_column_may_be_made_secret_or_public_or_left_out():
    write("a.csv", f"Name,Secret,Twist\nWell,{SECRET},It is dry")
    deck = "file: a.csv\ncolumns: {text: Secret, secret: Twist}"
    fronts, backs, _, marked = sides(write("b.yaml", deck))
    assert (SECRET in fronts, "dry" in fronts, "dry" in backs) == (True, False, True)
    assert marked == ["It is dry"]
    fronts, backs, audience, _ = sides(write("c.yaml", "file: a.csv\nomit: [secret]"))
    assert ("lodger" in fronts, backs, audience) == (False, "", "players")


@pytest.mark.slow
def test_each_secret_is_behind_its_own_front_and_a_back_is_not_given_up(run, out):
    rows = ["Name,Qty,Back,Secret", "Well,1,,Poisoned", "Lamp,2,Loot,Haunted"]
    run("deck", write("a.csv", "\n".join(rows)), "-o", out)
    front, back = pages(out)
    behind = [back.text((back.width - r, b, back.width - a, t)) for a, b, r, t in front.cards]
    assert ["well" in each for each in faces(out)] == [True, False, False, False]
    assert behind == ["forthegmwellsecret:poisoned", "loot", "forthegmlampsecret:haunted", "loot"]
    run("deck", "a.csv", "--layout", "fronts", "-o", out)
    assert len(faces(out, step=1)) == 3
    assert "poisoned" not in everything_in(out)


@pytest.mark.slow
def test_a_long_secret_runs_on_over_backs_alone(run, out):
    sentences = [f"Clue {n} is under the stone." for n in range(100)]
    run("deck", write("a.csv", f"Name,Secret\nWell,{' '.join(sentences)}"), "-o", out)
    front, back = pages(out)
    assert "clue" not in front.text()
    assert back.text().count("stone") == 100
    run("deck", "a.csv", "--layout", "fold", "-o", out)
    assert text_of(out).count("stone") == 100


@pytest.mark.slow
def test_a_handout_pulls_in_the_front_alone(run, game, md, out):
    game.write("decks/clues.csv", f"Name,Text,Secret\nWell,Deep and cold.,{SECRET}")
    run("handout", md("::: card clues Well"), "--game", game.folder, "-o", out)
    assert squeezed("Deep and cold.") in text_of(out)
    assert "lodger" not in everything_in(out)


def test_markdown_works_in_every_value():
    table = ["| d2 | Omen |", "|---|---|", "| 1 | A crow that follows the party for a week |"]
    card = {
        "name": "**Old** well",
        "type": "*Place*",
        "depth": "**9** m",
        "uses": "- drink\n- wash",
    }
    card |= {"owner": {"name": "Odo", "desc": "Damp."}, "omens": {"name": "Roll", "desc": table}}
    card["text"] = "> Drink deep\n***\nRoll | or not\n" + "\n".join([*table, "", *table])
    fronts, *_ = sides(write("a.json", json.dumps([card])))
    assert "*" not in fronts
    assert "&gt;" not in fronts
    assert (fronts.count("|"), fronts.count("<thead"), fronts.count('class="item"')) == (1, 3, 2)


def test_a_score_called_body_keeps_its_label():
    fronts, *_ = sides(write("a.csv", "Name,Mind,Body\nOdo,44,41"))
    assert "Body" in fronts


def test_a_dm_that_is_a_figure_is_a_modifier_and_no_secret():
    fronts, backs, audience, _ = sides(write("a.csv", "Name,DM\nScope,+17\nFog,-13"))
    assert ("+17" in fronts, backs, audience) == (True, "", "players")
    assert SECRET in sides(write("b.csv", f"Name,DM\nWell,{SECRET}"))[1]


@pytest.mark.parametrize("column", ["Secret agenda", "Flaw (hidden)", "Referee notes", "DM plans"])
def test_a_qualified_column_is_the_gm_s(run, column):
    fronts, backs, *_ = sides(write("a.csv", f"Name,Text,{column}\nSecret door,Low.,{SECRET}"))
    assert ("Secret door" in fronts, "lodger" in fronts, SECRET in backs) == (True, False, True)
    assert ("may mean a secret" in run("show", "a.csv").stderr) == (column == "DM plans")


def test_a_gm_column_is_public_in_a_schedule_and_is_otherwise_told_of(run):
    fronts, backs, *_ = sides(write("a.csv", "Name,Slot,GM\nWeir,Noon,Ada Okoro"))
    assert ("Ada Okoro" in fronts, backs) == (True, "")
    assert "Mimic" in sides(write("b.csv", "Name,GM\nChest,Mimic"))[1]
    assert "'GM' may mean a secret" in run("show", "b.csv").stderr


@pytest.mark.parametrize(
    "card", ["name: Plot, hidden: true", "name: Plot, visibility: gm", "name: Plot (GM only)"]
)
def test_a_card_that_says_it_is_the_gm_s_has_nothing_on_its_front(run, card):
    cards = f"- {{name: Hidden, text: Unseen., hidden: no}}\n- {{{card}, text: {SECRET}}}"
    fronts, backs, *_ = sides(write("a.yaml", cards))
    assert ("Unseen." in fronts, "Plot" in fronts, "lodger" in fronts) == (True, False, False)
    assert ("Unseen." in backs, "Plot" in backs, SECRET in backs) == (False, True, True)
    assert "a.yaml:2: warning: its " in run("show", "a.yaml").stderr


def test_a_qualified_key_of_a_stat_block_keeps_its_label_for_the_gm():
    block = "name: Eel\nhp: 4\nsecret_motive: Hunger\nlair: {size: 2, hidden_exit: Drain}"
    shown = printer.show(write("a.yaml", block))
    assert shown["secret"] == "Secret motive: Hunger\nHidden exit: Drain"
