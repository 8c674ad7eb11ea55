"""Work that takes too much time or memory is stopped."""

import threading

import pytest

import printer
from printer import watchdog
from printer.render import weasy

ENDLESS = "{% set r = range(99999) %}\n{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}"


def test_a_template_that_never_ends_is_stopped_at_its_line(run, game, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 1)
    game.template(ENDLESS)
    deck = game.deck("A", "ab")
    assert "note.html:4: the template took over 1 s" in run("deck", deck, status=1).stderr
    found = []
    # Off the main thread there is no timer, as on Windows.
    thread = threading.Thread(target=lambda: found.extend(printer.check(deck)))
    thread.start()
    thread.join()
    assert [(p.place.line, p.fault) for p in found] == [(4, "the template took over 1 second")]


@pytest.mark.slow
def test_a_template_that_fills_the_memory_is_stopped(run, game, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_GROWTH", 100_000_000)
    game.template(
        "{% set s = 'x' * 9999 %}{% for a in range(99999) %}"
        "{% for b in range(9) %}{{ s }}{{ a }}{% endfor %}{% endfor %}"
    )
    assert "over 100 MB of memory" in run("deck", game.deck("A", "a"), status=1).stderr


@pytest.mark.slow
def test_a_layout_that_never_ends_is_stopped(run, game, monkeypatch):
    monkeypatch.setattr(weasy, "LAYOUT_SECONDS", 1)
    game.template('<p style="border: 0.00001pt dashed; border-radius: 9pt; width: 9999999pt">x</p>')
    said = run("deck", game.deck("A", "a"), "--jobs", "1", status=1).stderr
    assert "laying out the A deck took over 1 s" in said


@pytest.mark.slow
def test_formulas_that_never_end_are_stopped(run, game, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 1)
    slow = "sum(sum(range(1, 9999)) for n in range(1, 9000))"
    game.write("sheets/character.yaml", f"title: Hero\nderived:\n  a: {slow}\n")
    hero = game.write("hero.yaml", "game: .\nname: A\n")
    assert (
        "hero.yaml:1: working out the character's figures took over"
        in run("show", hero, status=1).stderr
    )
