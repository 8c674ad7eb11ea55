"""A picture prints in its true colours, whole, and with the pixels that the page can use."""

from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from paper import pages
from PIL import Image, ImageCms, ImageDraw

ENGINES = pytest.mark.parametrize(
    "engine", ["pluto", pytest.param("weasyprint", marks=pytest.mark.slow)]
)
RED, BLUE = (255, 0, 0), (0, 0, 255)


def images(path):
    with pikepdf.open(path) as pdf:
        streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        found = [each for each in streams if each.get("/Subtype") == "/Image"]
        return [
            (pikepdf.PdfImage(each).as_pil_image().copy(), each.read_raw_bytes()) for each in found
        ]


def swapped_profile():
    """sRGB under another name, with its red and its blue exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    return profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


@ENGINES
@pytest.mark.parametrize(
    ("name", "mode", "value", "colour"),
    [
        ("a.png", "I;16", 0x8080, (128, 128, 128)),
        ("a.tif", "CMYK", (255, 255, 0, 0), BLUE),
        ("a.jpg", "CMYK", (0, 255, 255, 0), RED),
        ("swapped.png", "RGB", RED, BLUE),
    ],
)
def test_every_picture_reaches_the_page_in_srgb(run, csv, out, engine, name, mode, value, colour):
    more = {"icc_profile": swapped_profile()} if "swapped" in name else {}
    Image.new(mode, (20, 20), value).save(name, **more)
    run("deck", csv(f"name,image\nA,{name}"), "-o", out, "--engine", engine)
    ((picture, _),) = images(out)
    assert picture.convert("RGB").getpixel((9, 9)) == pytest.approx(colour, abs=3)


@ENGINES
def test_a_photograph_is_embedded_as_it_is_even_when_turned(run, csv, out, engine):
    Image.effect_noise((700, 900), 40).convert("RGB").save("a.jpg", quality=90)
    Path("t.html").write_text(
        '<img src="{{ card.image }}" style="width: 30mm; transform: rotate(90deg)">'
    )
    run("deck", csv("name,image\nA,a.jpg"), "--template", "t.html", "-o", out, "--engine", engine)
    assert [raw for _, raw in images(out)] == [Path("a.jpg").read_bytes()]


@ENGINES
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.avif"])
def test_a_pictures_own_notes_stay_out_of_the_pdf(run, csv, out, engine, name):
    (exif := Image.Exif())[0x010E] = "Vampire"
    notes = {"exif": exif, "xmp": b"Vampire", "comment": b"Vampire", "progressive": True}
    Image.new("RGB", (40, 40), RED).save(name, **notes)
    if name == "a.jpg":
        Path(name).write_bytes(Path(name).read_bytes() + b"Vampire")
    run("deck", csv(f"name,image\nA,{name}"), "-o", out, "--engine", engine)
    ((picture, raw),) = images(out)
    assert picture.convert("RGB").getpixel((9, 9)) == pytest.approx(RED, abs=4)
    assert b"Vampire" not in raw + out.read_bytes()


def test_a_picture_that_is_cut_short_is_refused_by_row(run, csv):
    Image.effect_noise((200, 200), 40).save(file := BytesIO(), "JPEG")
    Path("a.jpg").write_bytes(file.getvalue()[:5000])
    said = run("deck", csv("name,image\nA,\nB,a.jpg"), status=1).stderr
    assert "loot.csv:3: a.jpg cannot be read as a picture, since it is damaged or cut short" in said


@ENGINES
@pytest.mark.parametrize("size", [(750, 1050), (1050, 750)])
def test_a_back_of_the_cards_shape_lands_on_the_trim(run, csv, engine, size):
    picture = Image.new("RGB", size, BLUE)
    ImageDraw.Draw(picture).rectangle((20, 20, size[0] - 21, size[1] - 21), RED)
    picture.save("b.png")
    run(
        "export",
        "png",
        csv("name,back\nA,b.png"),
        "--bleed",
        "0.1in",
        "-o",
        "x",
        "--engine",
        engine,
    )
    with Image.open("x/loot-back.png") as back:
        # A tenth of an inch is 30 pixels, and the border 20 more.
        red = back.getchannel("R").point(lambda value: 255 * (value > 128))
        assert red.getbbox() == pytest.approx((50, 50, 760, 1060), abs=2)
        assert back.getpixel((2, 2)) == BLUE


@pytest.mark.slow
def test_an_export_at_600_dpi_keeps_600(run, csv):
    # Lines two pixels wide, which half the resolution would blur to grey.
    Image.frombytes("L", (2250, 3150), (b"\0\0\0\xff\xff\xff" * 375) * 3150).save("b.png")
    run("export", "png", csv("name,back\nA,b.png"), "--dpi", 600, "-o", "x")
    with Image.open("x/loot-back.png") as back:
        darkest, lightest = back.convert("L").crop((700, 700, 740, 701)).getextrema()
    assert lightest - darkest > 170


def test_a_landscape_card_goes_to_a_shop_upright(run, csv):
    run("export", "game-crafter", csv("name\nA"), "--card", "3.5x2.5in", "-o", "x")
    with Image.open("x/loot-001-a.png") as front:
        assert front.size == (825, 1125)


def test_a_tiny_card_shrinks_its_picture_and_stays_one_card(run, csv, out):
    Image.new("RGB", (9, 9)).save("a.png")
    said = run("deck", csv("name,image\nTorch,a.png"), "--card", "1x1in", "-o", out)
    assert (said.stderr, "1 card " in said.stdout) == ("", True)


@pytest.mark.parametrize("way", ["<img src='{{ card.image }}'>", "<p class=dot></p>"])
def test_a_card_may_draw_one_picture_many_times(run, csv, out, way):
    Image.new("RGB", (9, 9), RED).save("a.png")
    style = "<style>.dot { height: 9pt; background: url(a.png) no-repeat }</style>"
    Path("t.html").write_text(f"{style}Torch{way * 12}")
    run("deck", csv("name,image\nA,a.png"), "--template", "t.html", "-o", out, "--engine", "pluto")
    (page,) = pages(out)
    assert "torch" in page.text()
    assert {colour: n for n, colour in page.picture(2).getcolors(10**6)}[RED] > 12 * 100
