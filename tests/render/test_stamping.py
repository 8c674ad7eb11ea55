"""Stamped pages against the same pages laid out one by one, by their letters and their pixels."""

import csv
import random
from pathlib import Path

import pytest
from paper import faces, pages
from PIL import Image, ImageChops
from project import ROOT

import printer
from printer.render import shapes, workers

BENCHMARK = ROOT / "tools/benchmark/game"
SAMPLE = "a of the AVA Toy office well-known either/or 1,200 d6+2 (rare) Żółć Привет ½ − & <b> it’s"
WORDS = SAMPLE.split()


@pytest.fixture
def both_ways(monkeypatch, tmp_path):
    """Prints twice, compares, and gives the number of parts that were stamped."""

    def compare(call, *arguments, **options):
        stamped, lay_out = [], workers._lay_out

        def counted(job):
            proof = lay_out(job)
            stamped.extend(filter(None, proof.pages if job.stamped else ()))
            return proof

        given = printer.Options(cache=False, layout="fronts", **options)
        fast, slow = tmp_path / "fast.pdf", tmp_path / "slow.pdf"
        with monkeypatch.context() as patch:
            patch.setattr(workers, "_lay_out", counted)
            (printed,) = call(*arguments, fast, options=given)
            if not stamped:
                return 0
            patch.setattr(shapes, "runs", lambda parts: ())
            assert call(*arguments, slow, options=given)[0].warnings == printed.warnings
        for ours, theirs in zip(pages(fast), pages(slow), strict=True):
            assert ours.text() == theirs.text()
            for a, b in zip(ours.letters, theirs.letters, strict=True):
                assert abs(a.x - b.x) + abs(a.y - b.y) + abs(a.size - b.size) < 0.02
            apart = ImageChops.difference(ours.picture(1.5), theirs.picture(1.5)).convert("L")
            # A glyph that lies on a pixel's edge may be smoothed a third of a pixel either way.
            assert sum(apart.histogram()[1:]) < 0.0005 * apart.width * apart.height
        return len(stamped)

    return compare


def write(rows, name="d.csv"):
    with Path(name).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return name


def phrase(dice, least, most):
    return " ".join(dice.choices(WORDS, k=dice.randint(least, most)))


@pytest.mark.parametrize("game", [each.target for each in printer.list_games()])
def test_every_bundled_deck(both_ways, game):
    decks = [aid.target for aid in printer.list_aids(game) if aid.kind == "deck"]
    stamped = {deck: both_ways(printer.print_decks, deck) for deck in decks if has_a_run(deck)}
    assert game != "alien-dawn" or stamped["alien-dawn/stun"] >= 8


def has_a_run(target):
    from printer.aids.cards.faces import Faces
    from printer.aids.cards.plan import find_decks

    drawn = Faces(*find_decks(target, printer.Options())[0], printer.Options())
    return any(shapes.runs([drawn.front(card).html for card in drawn.deck.cards]))


def test_prose_on_the_built_in_card(both_ways):
    dice = random.Random(1)
    rows = [{"Name": f"Card {n}", "Cost": n * 7, "Text": phrase(dice, 48, 56)} for n in range(36)]
    assert both_ways(printer.print_decks, write(rows)) >= 24


def test_the_benchmarks_card_and_sheet(both_ways, game):
    dice = random.Random(2)
    levels = ("high", "central", "low", "random", "beast")
    rows = [
        {"name": n}
        | {k: dice.choice(WORDS) for k in levels}
        | {f"{k}_mod": dice.randint(-9, 20) for k in levels}
        for n in range(18)
    ]
    assert (
        both_ways(printer.print_decks, write(rows), template=BENCHMARK / "templates/hit.html") == 18
    )
    game.write("templates/figures.html", (BENCHMARK / "templates/figures.html").read_text())
    game.write(
        "sheets/character.yaml", "title: Hero\ntemplate: figures.html\nattributes: {A: A, B: B}"
    )
    rows = [{"name": f"Hero {n}", "game": game.folder, "A": n * 13, "B": -n} for n in range(9)]
    assert both_ways(printer.print_sheets, write(rows)) == 9


def test_stamped_sheets_go_to_their_own_files(run, game):
    game.write("templates/hero.html", "<p>{{ sheet.name }}</p>")
    game.write("sheets/character.yaml", "title: Hero\ntemplate: hero.html")
    run("sheet", write([{"name": f"Hero {n}", "game": game.folder} for n in range(9)]), "-o", ".")
    for n in range(9):
        (page,) = pages(Path(f"hero-{n}.pdf"))
        assert page.text() == f"hero{n}1of1"


A, B = "{{ card.a }}", "{{ card.b }}"
STAMPED = {
    "centred": f'<p style="text-align: center">{A}</p><p style="text-align: right">{B}</p>',
    "capitals": f'<p style="text-transform: uppercase; letter-spacing: 1pt; color: #c008">{A}</p>',
    "after a label": f"<p><b>Cost</b> {A}</p><p>Worth: <i>{B}</i></p>",
    "underlined": f'<p style="text-decoration: underline">{A}</p>',
    "hung on the right": f'<p style="position: absolute; right: 9pt">{A}</p>',
    "turned": f'<p style="transform: rotate(20deg); margin-top: 50pt">{A}</p>',
    "under a patch": f'<p>{A}</p><div style="position: absolute; top: 9pt;'
    ' width: 9pt; height: 30pt; background: red"></div>',
    "over pictures": f'<img src="art.png"><p style="background: linear-gradient(red,tan)">{A}</p>',
    "narrow paragraphs": f'<p style="width: 60pt">{A} {B}</p><hr><p>After</p>',
}
NOT_STAMPED = {
    "a box round it": f'<p><span style="border: 1pt solid">{A}</span></p>',
    "words after it": f"<p><b>{A}</b> points</p>",
    "two on a line": f"<p><b>{A}</b> <i>{B}</i></p>",
    "an elastic table": f"<table><tr><td>{A}</td><td>{B}</td></tr></table>",
    "flex": f'<div style="display: flex"><p>{A}</p><p>{B}</p></div>',
    "a float": f'<p style="float: left">{A}</p><p>{B}</p>',
    "a least width": f'<p style="position: absolute; right: 9pt; min-width: 30pt">{A}</p>',
    "see-through": f'<p style="opacity: 0.5">{A}</p>',
    "in a drawing": f'<svg height="20"><text y="15" font-family="Source Sans">{A}</text></svg>',
    "a drop capital": f"<style>p::first-letter {{ font-size: 20pt }}</style><p>{A}</p>",
}


@pytest.mark.parametrize("case", [*STAMPED, *NOT_STAMPED])
def test_a_layout_that_a_value_could_disturb_goes_the_general_way(both_ways, case):
    dice = random.Random(3)
    Image.new("RGB", (30, 30), "green").save("art.png")
    Path("t.html").write_text((STAMPED | NOT_STAMPED)[case])
    rows = [
        {"name": n, "a": f"{phrase(dice, 1, 2)}{n}", "b": phrase(dice, 1, 2)} for n in range(18)
    ]
    count = both_ways(printer.print_decks, write(rows), template="t.html")
    assert count >= 12 if case in STAMPED else count == 0


def test_an_odd_value_among_plain_ones_loses_nothing(both_ways, tmp_path):
    Path("t.html").write_text('<p style="text-align: center">{{ card.name }}</p><p>End</p>')
    odd = ["wraps " * 30, "soft\u00adhyphen", "long " * 230]
    names = [*(f"plain {n}" for n in range(9)), *odd]
    assert (
        both_ways(printer.print_decks, write([{"name": each} for each in names]), template="t.html")
        == 9
    )
    assert faces(tmp_path / "fast.pdf", step=1)[-1] == "long" * 230 + "end"
    for value, message in (
        ("\u0378", r"card 10: no font .*U\+0378"),
        ("x" * 200, "card 10, cannot stay"),
    ):
        deck = write([{"name": each} for each in [*names[:9], value]])
        with pytest.raises(printer.InputError, match=message):
            both_ways(printer.print_decks, deck, template="t.html")
