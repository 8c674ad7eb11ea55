"""The calibration sheet, printer profiles, and turning the stack by hand."""

import re
from pathlib import Path

import pikepdf
import pytest
from paper import MM, pages, strokes

import printer


def reading(file, flip, drift):
    """What someone reads from a printer that puts the back page `drift` mm right and down."""
    front, back = pages(file)

    def through(x, y):
        return (front.width - x, y) if flip == "long" else (x, front.height - y)

    lines = [(*through(*line[:2]), *through(*line[2:])) for line, _ in strokes(file, 0)]
    right, up = drift[0] * MM, -drift[1] * MM
    found = []
    for axis, moved in enumerate((right, up)):
        along = 1 - axis

        def lying(line, axis=axis):
            return abs(line[axis] - line[axis + 2]) < 0.01

        def length(line, along=along):
            return abs(line[along] - line[along + 2]) / MM

        (guide,) = [line for line in lines if lying(line) and length(line) > 130]
        steps = [line for line, _ in strokes(file, 1) if lying(line) and length(line) < 4]
        step = min(steps, key=lambda line: abs(line[axis] + moved - guide[axis]))
        assert abs(step[axis] + moved - guide[axis]) <= 0.126 * MM
        level = (step[along] + step[along + 2]) / 2
        assert min(guide[along::2]) < level + (right, up)[along] < max(guide[along::2])
        label = [
            c.text
            for c in back.letters
            if abs((c.x, c.y)[along] - level) < 1.5 * MM
            and abs((c.x, c.y)[axis] - step[axis]) < 23 * MM
            and c.size < 8
            and c.angle % 180 == 90 * axis
        ]
        found.append(float("".join(label).replace("−", "-")))
    return tuple(found)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_known_drift_is_read_back_and_its_reading_cures_it(run, out, paper, flip):
    run("calibrate", "--paper", paper, "--flip", flip, "-o", out)
    for drift in ((0, 0), (1.25, -0.5), (-5, 5), (5.75, -6), (0.3, 0.45)):
        assert reading(out, flip, drift) == tuple(-round(each * 4) / 4 for each in drift)
    run("calibrate", "--paper", paper, "--flip", flip, "--offset", "-1.25mm,0.5mm", "-o", out)
    assert reading(out, flip, (1.25, -0.5)) == (-1.25, 0.5)
    assert reading(out, flip, (2, 0)) == (-2, 0)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_rulers_are_true_and_the_dot_tells_the_flip(run, out, flip):
    run("calibrate", "--flip", flip, "-o", out)
    lengths = {round(abs(x1 - x0) / MM, 2) for (x0, y0, x1, y1), _ in strokes(out, 0) if y0 == y1}
    assert {100, 101.6} <= lengths
    front, back = pages(out)
    solid = front.picture().convert("L").reduce(6).point(lambda value: 255 * (value < 20))
    left, top, right, bottom = solid.getbbox()
    x, y = 3 * (left + right), front.height - 3 * (top + bottom)
    spots = {"long": (front.width - x, y), "short": (x, front.height - y)}
    for turned, (x, y) in spots.items():
        near = back.text((x - 80 * MM, y - 5 * MM, x + 80 * MM, y + 5 * MM))
        assert near == ("" if turned == flip else f"adothere:thesheetturnedonits{turned}edge.")


@pytest.fixture
def deck():
    Path("d.csv").write_text("Name,Back\n" + "".join(f"f{n}x,b{n}x\n" for n in range(20)))
    return "d.csv"


def test_a_profile_stands_for_its_flags(run, deck, tmp_path):
    flags = ["--paper", "a4", "--margin", "7mm", "--flip", "short", "--offset", "1mm,-0.5mm"]

    def made(*more):
        run("deck", deck, "--only", "1", "-o", "a.pdf", *more)
        return Path("a.pdf").read_bytes()

    plain, flagged = made(), made(*flags)
    run("calibrate", "--save", "Home", *flags)
    assert (tmp_path / ".config/profiles/home.yaml").is_file()
    assert made("--profile", "home") == flagged != plain == made()
    run("calibrate", "--save", "home", "--default")
    assert made() == flagged
    assert made("--profile", "none") == plain
    assert made("--margin", "5mm", "--offset", "0,0") == made(
        "--profile", "none", *flags[:2], *flags[4:6]
    )
    # The drift was measured for one flip edge, and a fold has none.
    for other in (["--flip", "long"], ["--layout", "fold"]):
        assert made(*other) == made("--profile", "none", *flags[:6], *other)
    assert "home (the default): paper a4" in run("calibrate", "--list").stdout
    assert "did you mean 'home'" in run("deck", deck, "--profile", "hom", status=2).stderr
    assert printer.Options().paper is None
    assert printer.Options(profile="default").paper == "a4"


def test_a_profile_of_format_1_opens_and_a_faulty_one_is_told_by_line(run, deck, tmp_path):
    (folder := tmp_path / ".config/profiles").mkdir(parents=True)
    (folder / "a.yaml").write_text(
        'format: 1\npaper: "legal"\noffset: "1mm,2mm"\nmanual_duplex: true\n'
    )
    options = printer.Options(profile="a")
    assert (options.paper, options.manual_duplex) == ("legal", True)
    (folder / "a.yaml").write_text("paper: a4\noffset: 1,2\n")
    assert (
        "a.yaml:2: offset: '1' has no unit" in run("deck", deck, "--profile", "a", status=1).stderr
    )
    assert "cannot be a profile's name" in run("calibrate", "--save", "../x", status=2).stderr


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_profiles_offset_holds_on_a_sheet_that_would_be_landscape(run, deck, out, flip):
    def backs(offset):
        run("calibrate", "--save", "p", "--margin", "7mm", "--flip", flip, "--offset", offset)
        run("deck", deck, "--profile", "p", "--only", "1-8", "-o", out)
        front, back = pages(out)
        assert front.width < front.height
        return front, back, [c for c in back.letters if c.size > 10]

    _, _, before = backs("0.001mm,0")
    front, _, after = backs("1mm,2mm")
    for old, new in zip(before, after, strict=True):
        assert ((new.x - old.x) / MM, (old.y - new.y) / MM) == pytest.approx((1, 2), abs=0.01)
    for n in range(8):
        digit = next(c for c in front.letters if c.text == str(n) and c.size > 10)
        x, y = (
            (front.width - digit.x, digit.y)
            if flip == "long"
            else (digit.x, front.height - digit.y)
        )
        behind = min(
            (c for c in after if c.text.isdigit()), key=lambda c: abs(c.x - x) + abs(c.y - y)
        )
        assert behind.text == str(n)
        # Through the paper, both sides' tops point the same way.
        assert behind.angle == (-digit.angle + (0 if flip == "long" else 180)) % 360


@pytest.mark.parametrize("reverse", [False, True])
def test_without_duplex_the_fronts_and_backs_are_two_files(run, deck, out, reverse):
    run("deck", deck, "-o", out)
    said = run("deck", deck, "--manual-duplex", *["--reverse-backs"] * reverse).stdout
    assert "turned over about its long edge" in said
    assert re.search(r"^3 sheets of Letter in all", said, re.MULTILINE)
    both = [page.picture().tobytes() for page in pages(out)]
    fronts, backs = (pages(Path(f"output/d-{side}.pdf")) for side in ("fronts", "backs"))
    assert [page.picture().tobytes() for page in fronts] == both[::2]
    assert [page.picture().tobytes() for page in backs] == both[1::2][:: -1 if reverse else 1]
    with pikepdf.open("output/d-backs.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/Simplex"


def test_packets_and_builds_follow_a_printer_without_duplex(run):
    run("new", "mine")
    run("calibrate", "--save", "default", "--manual-duplex")
    run("packet", "mine/examples", "-o", "p")
    assert len(pages(Path("p/players-fronts.pdf"))) == len(pages(Path("p/players-backs.pdf")))
    run("build", "mine")
    assert "gear-backs.pdf" in pages(Path("output/mine/00-start-here.pdf"))[0].text()
