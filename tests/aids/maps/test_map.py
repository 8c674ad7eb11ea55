"""Maps: true scale, the fewest sheets, and tiles that join up again."""

import base64
import json
import random
from io import BytesIO
from itertools import pairwise

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import everything_in, pages, squeezed, strokes
from PIL import Image

import printer
from printer.core.units import PAPERS, Size
from printer.files.images import PICTURE_SUFFIXES
from printer.press.geometry.tiles import best_tiling

MM = 72 / 25.4


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


def tiles(path):
    """Each sheet's own picture, the size that it is drawn at, and the size of its window."""
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            drawn = page.Resources.XObject
            for image in (each for each in drawn.as_dict().values() if each.Subtype == "/Image"):
                steps = {}
                for step in pikepdf.parse_content_stream(page):
                    steps.setdefault(str(step.operator), step.operands)
                size, window = (
                    (float(steps["cm"][0]), float(steps["cm"][3])),
                    map(float, steps["re"][2:]),
                )
                yield pikepdf.PdfImage(image).as_pil_image().copy(), size, tuple(window)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_tiles_join_into_the_whole_picture(tmp_path, out, paper):
    (whole := noise(20 * 16, 23 * 16)).save(tmp_path / "cave.png")
    printer.print_map(
        "cave.png", out, across=20, square="25mm", options=printer.Options(paper=paper)
    )
    names = [squeezed(page.text())[:2].upper() for page in pages(out)[1:]]
    joined, starts = Image.new("RGB", whole.size), {}
    for name, (picture, size, _) in zip(names, tiles(out), strict=True):
        assert size == pytest.approx([side / 16 * 25 * MM for side in picture.size], abs=0.01)
        # Whole squares, and then an overlap of less than one.
        own = picture.width // 16 * 16, picture.height // 16 * 16
        left, top = starts.get(name[0], 0), starts.get(name[1], 0)
        starts |= {chr(ord(name[0]) + 1): left + own[0], str(int(name[1]) + 1): top + own[1]}
        assert (picture.width > own[0]) == (left + own[0] < whole.width)
        assert (
            picture.tobytes()
            == whole.crop((left, top, left + picture.width, top + picture.height)).tobytes()
        )
        joined.paste(picture, (left, top))
    assert joined.tobytes() == whole.tobytes()
    assert all(name.lower() in squeezed(pages(out)[0].text()) for name in names)


@pytest.mark.parametrize(
    ("across", "down", "paper", "sheets"),
    # Letter holds 8 × 10 inch squares, and A4 holds 7 × 11.
    [
        (8, 10, "letter", 1),
        (10, 8, "letter", 1),
        (24, 30, "letter", 9),
        (30, 16, "letter", 6),
        (21, 22, "a4", 6),
    ],
)
def test_the_fewest_sheets(across, down, paper, sheets):
    assert (
        len(best_tiling(Size(across * 72, down * 72), Size(72, 72), PAPERS[paper], 5 * MM).tiles)
        == sheets
    )


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.floats(1, 60), st.floats(1, 60), st.floats(20, 200), st.sampled_from(list(PAPERS.values()))
)
def test_tiles_cover_the_map_and_join_on_grid_lines(across, down, square, paper):
    tiling = best_tiling(Size(across * square, down * square), Size(square, square), paper, 5 * MM)
    assert sum(t.part.width * t.part.height for t in tiling.tiles) == pytest.approx(
        across * down * square**2
    )
    for tile in tiling.tiles:
        assert min(tile.part.width, tile.part.height) > 0
        assert (
            tile.printed.width < tiling.room.width + 1e-4
            and tile.printed.height < tiling.room.height + 1e-4
        )
        for edge in (tile.part.left, tile.part.top):
            assert edge / square == pytest.approx(round(edge / square))


def vtt(path, **resolution):
    noise(60, 40).save(picture := BytesIO(), "WEBP")
    image = base64.b64encode(picture.getvalue()).decode()
    path.write_text(json.dumps({"resolution": resolution, "image": image}), encoding="utf-8-sig")


@pytest.mark.parametrize(
    "sizes",
    [
        {"map_size": {"x": 12, "y": 4}, "pixels_per_grid": 10},
        {"map_size": {"x": 6, "y": 5}},
        {"map_size": {"x": 12, "y": 8}, "pixels_per_grid": 10},
    ],
)
def test_a_file_whose_sizes_disagree_is_refused_unless_its_squares_are_given(tmp_path, run, sizes):
    vtt(tmp_path / "inn.dd2vtt", **sizes)
    assert "its picture of 60 × 40 pixels is 6 × 4" in run("map", "inn.dd2vtt", status=1).stderr
    run("map", "inn.dd2vtt", "--across", 6)


@pytest.mark.parametrize("ending", [each for each in PICTURE_SUFFIXES if each != ".svg"])
def test_every_kind_of_picture_is_a_map(out, ending):
    Image.new("RGB", (40, 20), (255, 0, 0)).save(f"cave{ending}")
    printer.print_map(f"cave{ending}", out, across=4)
    ((picture, size, _),) = tiles(out)
    assert size == (4 * 72, 2 * 72)
    assert picture.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.slow
def test_a_maps_sheets_have_the_name_that_it_was_given_and_never_its_files(tmp_path, run):
    noise(60, 40).save("mimic-lair.jpg", comment="Mimic")
    maps = "[{file: mimic-lair.jpg, across: 12}, {file: mimic-lair.jpg, across: 12, name: Vault}]"
    (tmp_path / "a.yaml").write_text(f"maps: {maps}")
    run("build", "a.yaml", "-o", "out")
    for name, title in (("mimic-lair", "map12×8"), ("vault", "vault")):
        path = tmp_path / f"out/{name}-map.pdf"
        assert all(title in page.text() for page in pages(path))
        assert "mimic" not in everything_in(path) and b"Mimic" not in path.read_bytes()


@pytest.mark.slow
def test_a_universal_vtt_file_gives_its_own_scale(tmp_path, out):
    vtt(tmp_path / "inn.dd2vtt", map_size={"x": 6, "y": 4}, pixels_per_grid=10)
    printer.print_map("inn.dd2vtt", out, game="alien-dawn")
    ((_, size, _),) = tiles(out)
    assert size == pytest.approx((120 * MM, 80 * MM), abs=0.01)


def test_a_photograph_is_turned_upright_and_its_name_may_give_its_squares(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    noise(60, 40).save(tmp_path / "inn [4x6].jpg", exif=exif)
    shown = printer.show("inn [4x6].jpg")
    assert (shown["across"], shown["down"], shown["square_mm"]) == (4, 6, 25.4)


@pytest.mark.slow
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_blank_paper_is_true_to_scale(run, out, grid):
    run("map", "--grid", grid, "--square", "20mm", "-o", out)
    lines = [line for line, _ in strokes(out, 0)]
    uprights = sorted(
        {round(x / MM, 2) for x, y, x2, y2 in lines if x == x2 and abs(y2 - y) > 11 * MM}
    )
    steps = [round(b - a) for a, b in pairwise(uprights)]
    assert len(pages(out)) == 1 and set(steps) - {0} == {20 if grid == "square" else 10}


@pytest.mark.parametrize(
    ("name", "flags", "said"),
    [
        ("cave.png", [], "give that number as --across"),
        ("cave.png", ["--across", "6x9"], "is 4.0 down"),
        ("cut.png", ["--across", "6"], "damaged or cut short"),
        ("bad.dd2vtt", [], "not a whole Universal VTT file"),
    ],
)
def test_a_map_that_cannot_be_right_is_refused(tmp_path, run, name, flags, said):
    noise(60, 40).save(tmp_path / "cave.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cave.png").read_bytes()[:3000])
    (tmp_path / "bad.dd2vtt").write_text('{"image": ""}')
    assert said in run("map", name, *flags, status=1).output


def sold_maps(path):
    """A cover, and then a wide page that is red in its top left quarter."""
    with pikepdf.new() as pdf:
        pdf.add_blank_page()
        page = pdf.add_blank_page(page_size=(600, 400))
        page.obj.Contents = pdf.make_stream(
            b"0 0 1 rg 0 0 600 400 re f 1 0 0 rg 0 200 300 200 re f"
        )
        pdf.save(path)
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("crop", "inches", "far_corner"),
    [(None, (6, 4), (0, 0, 255)), ("0 0 50 50", (6, 4), (255, 0, 0))],
)
def test_a_page_of_a_pdf_is_a_map_the_right_way_up(tmp_path, out, crop, inches, far_corner):
    printer.print_map(sold_maps(tmp_path / "maps.pdf"), out, across=6, page=2, crop=crop)
    ((picture, size, _),) = tiles(out)
    assert size == pytest.approx([side * 72 for side in inches], abs=0.5)
    assert picture.getpixel((20, 20)) == (255, 0, 0)
    assert picture.getpixel((picture.width - 20, picture.height - 20)) == far_corner


@pytest.mark.parametrize("page", [None, 3])
def test_no_page_of_a_longer_pdf_is_assumed(tmp_path, out, page):
    with pytest.raises(printer.InputError, match="the PDF has 2 pages"):
        printer.print_map(sold_maps(tmp_path / "maps.pdf"), out, across=6, page=page)
