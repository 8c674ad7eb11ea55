"""What happens to the paper: it is turned over, or folded, and then cut."""

import re

import pikepdf
import pytest
from paper import MM, faces, pages

NAMES = ("Amber", "Birch", "Cedar", "Delta", "Ember")


@pytest.fixture
def five(game):
    """Five cards, each with a different back."""
    return [game.deck(name, [f"front of {name}"]) for name in NAMES]


def turned(box, page, about_upright_axis):
    left, bottom, right, top = box
    if about_upright_axis:
        return page.width - right, bottom, page.width - left, top
    return left, page.height - top, right, page.height - bottom


def medallion(page, box):
    """Where the deck's title is centred across the card, from the card's own centre."""
    title = [c.x for c in page.letters_in(box) if c.size > 10]
    return (min(title) + max(title)) / 2 - (box[0] + box[2]) / 2


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("flags", "landscape"),
    [
        (["--paper", "letter"], False),
        (["--paper", "a4"], False),
        (["--paper", "a4", "--bleed", "3mm"], True),
        (["--paper", "legal"], True),
    ],
)
def test_each_back_lies_on_its_front_upright(run, five, out, flip, flags, landscape):
    run("deck", *five, "-o", out, "--flip", flip, *flags)
    front, back = pages(out)
    assert (front.width > front.height) == landscape
    upright_edge = "short" if landscape else "long"
    assert len(front.cards) == 5
    for name, box in zip(NAMES, front.cards, strict=True):
        behind = turned(box, front, flip == upright_edge)
        assert f"frontof{name.lower()}" in front.text(box)
        assert back.text(behind) == f"{name.lower()}homegame"
        assert {c.angle for c in back.letters_in(behind)} == {0 if flip == upright_edge else 180}
        assert medallion(back, behind) == pytest.approx(0, abs=2.5)
    with pikepdf.open(out) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "upright_fold"), [("poker", True), ("bridge", True), ("mini-us", False)]
)
def test_a_fold_lays_each_back_on_its_front(run, five, out, card, upright_fold):
    run("deck", *five[:3], "-o", out, "--layout", "fold", "--card", card)
    (page,) = pages(out)
    fronts = [box for box in page.cards if "frontof" in page.text(box)]
    for name, box in zip(NAMES[:3], fronts, strict=True):
        behind = turned(box, page, upright_fold)
        assert page.text(behind) == f"{name.lower()}homegame"
        assert {c.angle for c in page.letters_in(behind)} == {0 if upright_fold else 180}
    assert "foldhere" in page.text()


def test_a_deck_without_backs_leaves_its_slots_empty(run, game, out):
    plain, backed = game.deck("Plain", ["a", "b"], more=""), game.deck("Backed", ["c", "d"])
    run("deck", plain, backed, "-o", out)
    front, back = pages(out)
    behind = [back.text(turned(box, front, True)) for box in front.cards]
    assert behind == ["", "", "backedhomegame", "backedhomegame"]


@pytest.mark.slow
@pytest.mark.parametrize(("count", "sheets"), [(8, 1), (9, 1), (10, 2), (18, 2)])
def test_sheet_counts(run, game, out, count, sheets):
    said = run("deck", game.deck("Plain", map(str, range(count)), more=""), "-o", out).stdout
    assert len(pages(out)) == sheets
    assert len(faces(out, step=1)) == count
    assert re.search(rf"\b{sheets} sheets?\b", said)
    assert "one-sided" in said


@pytest.mark.slow
@pytest.mark.parametrize("flip", ["long", "short"])
def test_offset_moves_backs_right_and_down_and_nothing_else(run, five, tmp_path, flip):
    run("deck", five[0], "-o", "a.pdf", "--flip", flip)
    run("deck", five[0], "-o", "b.pdf", "--flip", flip, "--offset", "1.5mm,-2mm")
    (front, back), (same, moved) = pages(tmp_path / "a.pdf"), pages(tmp_path / "b.pdf")
    assert front.letters == same.letters
    before, after = (next(c for c in page.letters if c.size > 10) for page in (back, moved))
    assert (after.x - before.x) / MM == pytest.approx(1.5, abs=0.01)
    assert (after.y - before.y) / MM == pytest.approx(2, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "size"),
    [
        ("poker", (63.5, 88.9)),
        ("bridge", (57.15, 88.9)),
        ("tarot", (69.85, 120.65)),
        ("mini-us", (41, 63)),
        ("mini-euro", (44, 68)),
        ("index", (76.2, 127)),
        ("59x92mm", (59, 92)),
    ],
)
@pytest.mark.parametrize("bleed", ["0", "0.125in"])
def test_cards_are_true_size(run, game, out, card, size, bleed):
    run("deck", game.deck("Size", "abc"), "-o", out, "--card", card, "--bleed", bleed)
    boxes = [box for page in pages(out)[::2] for box in page.cards]
    assert len(boxes) == 3
    for left, bottom, right, top in boxes:
        assert ((right - left) / MM, (top - bottom) / MM) == pytest.approx(size, abs=0.05)


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "margin"), [("letter", 5), ("a4", 5), ("a4", 12)])
def test_nothing_is_printed_in_the_margin(run, game, out, paper, margin):
    deck = game.deck("Full", "abcdefghi")
    run("deck", deck, "-o", out, "--paper", paper, "--margin", f"{margin}mm")
    for page in pages(out):
        left, top, right, bottom = page.picture(2).point(lambda v: 255 * (v < 200)).getbbox()
        nearest = min(left, top, page.width * 2 - right, page.height * 2 - bottom)
        assert nearest / 2 / MM > margin - 0.3


@pytest.mark.slow
def test_backs_run_into_the_bleed(run, game, out):
    run("deck", game.deck("Bled", "ab"), "-o", out, "--bleed", "3mm", "--flip", "short")
    front, back = pages(out)
    _, bottom, right, top = turned(front.cards[1], front, True)
    strip = (right + 2, back.height - top + 20, right + 7, back.height - bottom - 20)
    assert back.picture().crop(strip).convert("L").getextrema()[0] < 200


def test_sheets_are_labelled(run, game, out):
    run("deck", game.deck("Omens", "abcdefghij"), "-o", out)
    text = pages(out)[2].text()
    for words in ("omens·sheet2of2", "a.player", "50mm", "actualsize", "longedge"):
        assert words in text


@pytest.mark.slow
def test_a_how_to_card_takes_only_a_spare_slot(run, game, out):
    for count, expected in ((9, 0), (8, 1), (3, 1)):
        run("deck", game.deck("Help", "x" * count, more="how_to: [Shuffle.]"), "-o", out)
        assert len(pages(out)) == 1
        assert sum("shuffle" in face for face in faces(out, 1)) == expected
