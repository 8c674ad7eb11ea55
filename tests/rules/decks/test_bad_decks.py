import os

import pytest

HEAD = """\
title: Omens
template: note.html
fields:
  text: text
  rank: {type: integer, min: 1, max: 6, default: 1}
  suit: {type: choice, choices: [cups, swords], optional: true}
  luck: {type: bands, choices: [bad, good], min: 0, optional: true}
cards:
"""


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("{txet: a}", "unknown key 'txet'; did you mean 'text'?"),
        ("{rank: 2}", "'text' is missing"),
        ("{text: a, rank: two}", "rank is 'two'; make it a whole number"),
        ("{text: a, rank: true}", "rank is true; make it a whole number"),
        ("{text: a, rank: 7}", "rank is 7; make it 6 or less"),
        ("{text: a, suit: sowrds}", "suit is 'sowrds'; did you mean 'swords'?"),
        ("{text: a, luck: {bad: [0, 3], good: [6, null]}}", "luck: gap: nothing covers 4 to 5"),
        ("{text: a, luck: {bad: [0, 3], good: [3, null]}}", "luck: overlap: 3 is covered twice"),
        ("{text: a, luck: {bad: [0, 3], good: [4, 9]}}", "luck: gap: nothing covers 10 or more"),
        ("{text: a, luck: {bad: 3}}", "bad is 3; write [first, last]"),
        ("{text: a, number: 1}", "card 1 is already on line 9"),
        ("{text: a, text: b}", "'text' is already given on line 10"),
        ("{text: a, stated: {txet: Intro}}", "stated names 'txet'"),
        ("{text: a", "this is not YAML"),
        ("{text: *star}", "*star refers to nothing"),
        ("just words", "cards is 'just words'"),
    ],
)
def test_a_faulty_card_is_told_by_line(run, game, card, message):
    game.write("decks/omens.yaml", f"{HEAD}  - {{text: fine}}\n  - {card}\n  - {{text: fine}}\n")
    for command in ("check", "deck"):
        (line,) = run(command, game.folder / "omens", status=1).stderr.splitlines()
        assert f"omens.yaml:10: {message}" in line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("color: red", "unknown key 'color'; did you mean 'colour'?"),
        ("colour: red", "colour is 'red'; make it a colour in quotes"),
        ("deal: {players: 1}", "unknown key 'players'; did you mean 'player'?"),
        ("format: 2", "format 2 is newer than this release reads"),
        ("extras: -1", "extras is -1; make it greater than or equal to 0"),
        ("back: wavs", "there is no template 'backs/wavs.html'; did you mean 'backs/waves.html'?"),
    ],
)
def test_a_faulty_key_is_told_by_line(run, game, line, message):
    assert f"Omens.yaml:4: {message}" in run("deck", game.deck("Omens", "a", line), status=1).stderr


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: A\ndeal:\n\tgm: 1\n", "indented with a tab"),
        ("title:\u00a0A\ntemplate: b\n", "no-break space"),
        ("```yaml\ntitle: A\n```\n", "Markdown fence"),
    ],
)
def test_a_cause_that_is_hard_to_see_is_named(run, game, text, cause):
    game.write("decks/omens.yaml", text)
    assert cause in run("show", game.folder / "omens", status=1).stderr


def test_every_problem_is_told_at_once_and_nothing_is_written(run, game, tmp_path):
    game.deck("good", "a")
    game.write("decks/one.yaml", HEAD + "  - {text: a, rank: 0}\n  - {text: a, rank: 9}\n")
    game.write("decks/two.yaml", HEAD + "  - {}\n")
    assert len(run("build", game.folder, status=1).stderr.splitlines()) == 3
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(cards, game, encoding):
    text = (HEAD + "  - {text: Épée – 1.50, suit: Cups}\n  - {text: 1.50}").replace("\n", "\r\n")
    game.write("decks/omens.yaml", "").write_bytes(text.encode(encoding))
    assert cards(f"{game.folder}/omens") == [
        {"number": 1, "text": "Épée – 1.50", "rank": 1, "suit": "cups"},
        {"number": 2, "text": "1.50", "rank": 1},
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["deck", "alien-down/stun"], 1, "did you mean 'alien-dawn'?"),
        (["deck", "alien-dawn/stunn"], 1, "did you mean 'stun'?"),
        (["deck", "absent.yaml"], 1, "there is no such file"),
        (["build", "."], 1, "the folder has no game.yaml"),
        (["--only", "9-12"], 1, "there is no card 12; choose from 1 to 10"),
        (["--card", "300x400mm"], 1, "no 300 × 400 mm card fits Letter"),
        (["--margin", "120mm"], 1, "no poker"),
        (["--card", "20x30mm"], 1, "the stun deck cannot stay legible on 20 × 30 mm cards"),
        (["--only", "9-1"], 2, "--only"),
        (["--paper", "leter"], 2, "did you mean 'letter'?"),
        (["--bleed", "3"], 2, "has no unit"),
        (["--bleed", "-3mm"], 2, "is negative"),
        (["--offset", "1mm"], 2, "is not two lengths"),
        (["--offset", "0,9mm"], 2, "off the paper"),
        (["--copies", "0"], 2, "give 1 to 1000"),
        (["--players", "1000000"], 2, "give 1 to 100"),
    ],
)
def test_a_wrong_command_says_what_to_do(run, arguments, status, message):
    if arguments[0].startswith("--"):
        arguments = ["deck", "alien-dawn/stun", *arguments]
    assert message in run(*arguments, status=status).stderr


def test_a_locked_output_is_left_whole(run, game, out, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    out.write_bytes(b"the old file")
    monkeypatch.setattr(os, "replace", locked)
    assert "open in a viewer" in run("deck", game.deck("A", "a"), "-o", out, status=1).stderr
    assert out.read_bytes() == b"the old file"
    assert not list(out.parent.glob(".*.part"))
