import re

import pikepdf
import pytest
from paper import MM, pages, squeezed, text_of

import printer


def table(game, rows, dice="2d6"):
    """The first row is on line 8."""
    head = f"title: Travel\ntables:\n  weather:\n    title: Weather\n    dice: {dice}\n"
    head += "    columns: {roll: range, sky: text}\n    rows:\n"
    game.write("tables/travel.yaml", head + "".join(f"      - {row}\n" for row in rows))
    return game.folder


@pytest.mark.parametrize(
    ("dice", "rolls", "line", "message"),
    [
        ("2d6", ["2-6", "8-12"], 9, "gap: nothing covers 7"),
        ("2d6", ["2-7", "6-12"], 9, "overlap: 6 to 7 is covered twice"),
        ("2d6", ["3-12"], 8, "gap: nothing covers 2"),
        ("2d6", ["1-12"], 8, "1 is below the lowest result"),
        ("2d6", ["2-6", "7-11"], 9, "gap: nothing covers 12"),
        ("d6", ["1-3", "4-7"], 9, "7 is above the highest result"),
        ("d100", ["01-50", "51-99"], 9, "gap: nothing covers 100"),
        ("d66", ["11-16", "22-66"], 9, "gap: nothing covers 21"),
        ("2d6", ["2-6", "lots"], 9, "write a range like"),
    ],
)
def test_check_finds_gaps_and_overlaps(run, game, dice, rolls, line, message):
    said = run("check", table(game, [f"[{roll}, x]" for roll in rolls], dice), status=1).stderr
    assert re.search(rf"travel.yaml:{line}: .*{message}", said)


@pytest.mark.parametrize(
    ("dice", "rolls"),
    [("d100", ["01-99", "00"]), ("d66", ["11-36", "41-66"]), ("1d6-3", ["1+", "-2 to 0"])],
)
def test_a_whole_table_passes(game, dice, rolls):
    assert printer.check(f"{table(game, [f'[{roll}, x]' for roll in rolls], dice)}/weather") == []


def test_an_unquoted_comma_is_explained(run, game):
    said = run("check", table(game, ["[2-12, Grey, but dry]"]), status=1).stderr
    assert "travel.yaml:8: the row has 3 cells for 2 columns" in said


@pytest.fixture
def long_table(game):
    rows = [f"[{n}, start{n}x {'and so on ' * 9} end{n}x]" for n in range(1, 101)]
    return table(game, rows, "d100")


def test_rows_are_never_split_and_the_header_is_repeated(run, long_table, out):
    run("tables", long_table, "-o", out)
    sheets = pages(out)
    assert len(sheets) > 1
    found = []
    for page in sheets:
        middle = page.width / 2
        for column in ((0, 0, middle, page.height), (middle, 0, page.width, page.height)):
            text = page.text(column)
            starts = re.findall(r"start(\d+)x", text)
            assert starts == re.findall(r"end(\d+)x", text)
            assert not starts or "rollsky" in text
            found += starts
    assert found == [str(n) for n in range(1, 101)]


@pytest.mark.parametrize("flip", ["short", "long"])
def test_a_folded_booklet_reads_in_order(run, long_table, out, flip):
    run("tables", long_table, "--booklet", "--flip", flip, "-o", out)
    sides = pages(out)
    width, height = sides[0].width, sides[0].height
    assert (width / MM, height / MM) == pytest.approx((279.4, 215.9), abs=0.1)
    left, right = (0, 0, width / 2, height), (width / 2, 0, width, height)
    # Seen from behind, the half that backs the front's right half.
    behind_right, behind_left = (left, right) if flip == "short" else (right, left)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    order = [p for front, back in sheets for p in ((front, right), (back, behind_right))]
    order += [p for front, back in sheets[::-1] for p in ((back, behind_left), (front, left))]
    numbers = [
        sorted(map(int, re.findall(r"start(\d+)x", side.text(half)))) for side, half in order
    ]
    assert [n for page in numbers for n in page] == list(range(1, 101))
    assert {c.angle for c in sides[1].letters} == {0 if flip == "short" else 180}
    assert len(sheets) > 1


def test_contents_and_bookmarks_lead_to_each_table(run, out):
    run("tables", "alien-dawn", "-o", out)
    texts = [page.text().replace(".", "") for page in pages(out)]
    with pikepdf.open(out) as pdf, pdf.open_outline() as outline:
        marks = {
            item.title: pikepdf.Page(item.destination[0]).index
            for chapter in outline.root
            for item in chapter.children
        }
    assert len(marks) > 60
    for title, index in marks.items():
        assert squeezed(title) in texts[index]
        assert squeezed(f"{title}{index + 1}") in texts[0]
    whole = "".join(texts)
    assert "sword,longhaftedweapon+2−2–+4edge−23one" in whole
    assert "high5◆6◆5†2◆" in whole


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_screen_is_four_landscape_panels(run, out, paper):
    run("tables", "alien-dawn", "--screen", "--paper", paper, "-o", out)
    assert [page.width > page.height for page in pages(out)] == [True] * 4
    for words in ("meleeto-hit", "ameleeattack", "ashot", "ahitonavehicle", "scatter"):
        assert words in text_of(out)


def test_a_panel_that_cannot_fit_is_refused(run, game, long_table):
    game.write(
        "game.yaml", "title: Home\nscreen:\n  - {title: Sky, columns: [[weather], [], []]}\n"
    )
    said = run("tables", long_table, "--screen", status=1).stderr
    assert "game.yaml:3: the screen, Sky, cannot stay legible" in said
