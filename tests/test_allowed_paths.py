"""A game from a stranger is untrusted. Every file and server here is made by its test."""

import base64
import re
import socket
import threading
import zipfile
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from paper import everything_in, faces, pages
from PIL import Image

import printer
from printer import watchdog
from printer.render import weasy

GREEN = (0, 255, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="40" height="40">{}</svg>'


@pytest.fixture
def private(tmp_path):
    (folder := tmp_path / "private").mkdir()
    Image.new("RGB", (8, 8), GREEN).save(folder / "photo.png")
    (folder / "style.css").write_text("p { color: red }")
    (folder / "diary.md").write_text("Dear diary")
    (folder / "deck.yaml").write_text("cards: [{name: Dear diary}]")
    return folder


WAYS_IN = {
    "img": '<img src="{at}/photo.png">',
    "background": '<p style="background: url({at}/photo.png)">x</p>',
    "import": '<style>@import url("{at}/style.css");</style>x',
    "link": '<link rel="stylesheet" href="{at}/style.css">x',
    "font": '<style>@font-face {{ font-family: F; src: url("{at}/photo.png") }}</style>x',
    "svg image": SVG.format('<image href="{at}/photo.png" width="9" height="9"/>'),
    "attachment": '<link rel="attachment" href="{at}/diary.md">x',
    "link attachment": '<a rel="attachment" href="{at}/diary.md">x</a>',
    "object": '<object data="{at}/photo.png">x</object>',
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_page_reads_nothing_outside_its_folder(run, game, private, out, way):
    game.template(WAYS_IN[way].format(at=private.as_uri()))
    said = run("deck", game.deck("A", "a"), "-o", out, status=1).stderr
    assert "is outside the game's folder; move it in, or add --allow" in said
    assert not out.exists()


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_page_opens_no_connection(run, game, way):
    with socket.create_server(("127.0.0.1", 0)) as server:
        game.template(WAYS_IN[way].format(at=f"http://127.0.0.1:{server.getsockname()[1]}"))
        assert "is not a local file" in run("deck", game.deck("A", "a"), status=1).stderr
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_an_svg_file_is_held_to_the_same_folder(run, game, private):
    game.write(
        "art.svg", SVG.format(f'<image href="{private.as_uri()}/photo.png" width="9" height="9"/>')
    )
    game.template('<img src="art.svg">')
    assert "outside the game's folder" in run("deck", game.deck("A", "a"), status=1).stderr


def test_allow_opens_a_folder_for_that_run_only(run, game, private, out):
    (game.folder / "art.png").symlink_to(private / "photo.png")
    game.template('<img src="art.png" style="width: 50mm">')
    deck = game.deck("A", "a")
    run("deck", deck, "--allow", private, "-o", out)
    assert pages(out)[0].picture().getpixel((120, 120)) == GREEN
    assert "outside" in run("deck", deck, status=1).stderr
    assert "not a folder" in run("deck", deck, "--allow", "nowhere", status=2).stderr


@pytest.mark.parametrize(
    ("link", "to"),
    [
        ("decks/A.yaml", "deck.yaml"),
        ("templates/note.html", "diary.md"),
        ("templates/note.css", "style.css"),
    ],
)
def test_a_games_own_files_cannot_link_out(run, game, private, link, to):
    deck = game.deck("A", "a")
    (game.folder / link).unlink(missing_ok=True)
    (game.folder / link).symlink_to(private / to)
    said = run("deck", deck, status=1).stderr
    assert "outside the game's folder" in said
    assert "Dear diary" not in said
    run("deck", deck, "--allow", private)


@pytest.mark.parametrize(
    "name", ["../../../private/diary.md", "{private}/diary.md", "bundled:../README.md"]
)
def test_a_template_cannot_include_an_outside_file(run, game, private, name):
    game.template(f'{{% include "{name.format(private=private.as_posix())}" %}}')
    said = run("deck", game.deck("A", "a"), status=1).stderr
    assert re.search("note.html:3: (the template .* is outside|there is no template)", said)


def test_a_spreadsheets_pictures(run, private, tmp_path, out):
    (tmp_path / "deck").mkdir()
    Path("deck/d.csv").write_text("Name,Image\nA,../private/photo.png\n")
    assert "d.csv:2: the picture" in run("deck", "deck/d.csv", status=1).stderr
    run("deck", "deck/d.csv", "--allow", "private", "-o", out)
    assert GREEN in {colour for _, colour in pages(out)[0].picture().getcolors(10**6)}


def test_an_event_tells_of_an_outside_handout_and_takes_no_other_file(run, private, tmp_path):
    (folder := tmp_path / "con").mkdir()
    (private / "key").write_text("secret")
    (folder / "link.md").symlink_to(private / "diary.md")

    def shown(name, *flags, status=0):
        table = f"{{slot: Sat, game: btwe, handouts: [{name}]}}"
        (folder / "event.yaml").write_text(f"name: Con\ntables:\n- {table}")
        return run("show", "con/event.yaml", *flags, status=status).stderr

    assert "event.yaml:3: warning: '../private/diary.md' is outside" in shown("../private/diary.md")
    assert shown("../private/diary.md", "--allow", private) == ""
    assert "outside" in shown("../private/key", status=1)
    assert "outside" in shown("link.md", status=1)


def test_no_code_in_a_game_runs(run, game, tmp_path):
    ran = tmp_path / "ran"
    for name in ("__init__.py", "sitecustomize.py", "templates/note.py"):
        game.write(name, f"open({str(ran)!r}, 'w')")
    deck = game.deck("A", "a", more=f"icon: !!python/object/apply:builtins.open [{ran}, w]")
    run("deck", deck, status=1)
    (game.folder / "art.png").write_bytes(
        b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n%%EndComments\n"
    )
    game.template('<img src="art.png">')
    assert "cannot be read as a picture" in run("deck", game.deck("A", "a"), status=1).stderr
    assert not ran.exists()


@pytest.mark.parametrize(
    "face",
    [
        "{{ cycler.__init__.__globals__ }}",
        "{{ tint.__self__.__class__ }}",
        "{{ tables._game.folder }}",
        "{{ '{0.__class__.__mro__}'.format(card) }}",
        "{{ card | attr('__class__') | attr('__base__') }}",
        "{{ card.clear() }}",
    ],
)
def test_a_template_cannot_reach_python(run, game, face):
    game.template(face)
    assert re.search(
        r"note.html:3: .*(unsafe|no table)|has no table",
        run("deck", game.deck("A", "a"), status=1).stderr,
    )


@pytest.mark.parametrize(
    "face",
    [
        "{{ 'x' * 10**10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ [range(9999) | list] * 10**8 }}",
        "{{ 'x' | center(10**10) }}",
        "{{ 'x'.ljust(10**10) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ '{:>9999999999}'.format(1) }}",
        "{{ ('x' * 99999) | replace('x', 'y' * 99999) }}",
        "{{ ('x' * 99999).join(range(99999) | map('string')) }}",
        "{{ range(10**9) }}",
    ],
)
def test_a_template_cannot_make_a_huge_value(run, game, face):
    game.template(face)
    said = run("deck", game.deck("A", "a"), status=1).stderr
    assert re.search("note.html:3: the template failed .*(over 5,000,000|too large|too big)", said)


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


def test_a_template_that_fills_the_memory_is_stopped(run, game, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_GROWTH", 100_000_000)
    game.template(
        "{% set s = 'x' * 9999 %}{% for a in range(99999) %}"
        "{% for b in range(9) %}{{ s }}{{ a }}{% endfor %}{% endfor %}"
    )
    assert "over 100 MB of memory" in run("deck", game.deck("A", "a"), status=1).stderr


def test_a_layout_that_never_ends_is_stopped(run, game, monkeypatch):
    monkeypatch.setattr(weasy, "LAYOUT_SECONDS", 1)
    game.template('<p style="border: 0.00001pt dashed; border-radius: 9pt; width: 9999999pt">x</p>')
    said = run("deck", game.deck("A", "a"), "--jobs", "1", status=1).stderr
    assert "laying out the A deck took over 1 s" in said


def test_formulas_that_never_end_are_stopped(run, game, monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_SECONDS", 1)
    slow = "sum(sum(range(1, 9999)) for n in range(1, 9000))"
    game.write("sheets/character.yaml", f"title: Hero\nderived:\n  a: {slow}\n")
    hero = game.write("hero.yaml", "game: .\nname: A\n")
    assert (
        "hero.yaml:1: working out the character's figures took over"
        in run("show", hero, status=1).stderr
    )


def test_a_picture_of_too_many_pixels(run, game):
    Image.new("1", (8000, 8000)).save(file := BytesIO(), "PNG")
    (game.folder / "big.png").write_bytes(file.getvalue())
    for source in (
        "big.png",
        "data:image/png;base64," + base64.b64encode(file.getvalue()).decode(),
    ):
        game.template(f'<img src="{source}">')
        assert "over 60,000,000 pixels" in run("deck", game.deck("A", "a"), status=1).stderr


def laughs():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join(["a0: &a0 [x]", *lines])


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("d.yaml", laughs, "aliases make over 1,000,000 values"),
        ("d.yaml", lambda: "cards: " + "[" * 99 + "]" * 99, "nest over 40 deep"),
        (
            "d.yaml",
            lambda: "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99)),
            "nest over 40 deep",
        ),
        ("d.csv", lambda: "Name\n" + "x" * 20_000_000, "over 20 MB"),
        ("d.csv", lambda: "Name\n" + "x\n" * 30_000, "over 20,000 rows"),
        (
            "d.csv",
            lambda: "Name,Qty\n" + "x,9000\n" * 2,
            "d.csv:3: the deck would have over 10,000",
        ),
        ("d.csv", lambda: f"Name,Image\nA,{'x' * 999}.png", "there is no picture"),
    ],
)
def test_files_past_a_limit(run, name, make, message):
    Path(name).write_text(make())
    assert message in run("deck", name, status=1).stderr


def test_workbooks_past_a_limit(run):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", "x"
    book.save("far.xlsx")
    assert "row 1,048,576 and column 16,384" in run("deck", "far.xlsx", status=1).stderr
    with (
        zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.xml", "w") as part,
    ):
        for _ in range(201):
            part.write(bytes(10**6))
    assert "unpacks to over 200 MB" in run("deck", "bomb.xlsx", status=1).stderr


def test_a_cell_is_only_ever_text(run, private, out):
    cells = [
        f'<img src="{private.as_uri()}/photo.png">',
        "{{ 7 * 7 }}",
        "![a](photo.png)",
        ":../photo:",
    ]
    quoted = [cell.replace('"', '""') for cell in cells]
    Path("d.csv").write_text(
        "Name,Type,Text,Back\n" + "".join(f'"{c[:12]}","{c[:9]}","{c}",B\n' for c in quoted)
    )
    run("deck", "d.csv", "-o", out)
    for cell, face in zip(cells, faces(out), strict=True):
        assert "".join(cell.casefold().split()) in face
    assert "49" not in everything_in(out).replace(private.as_uri().casefold(), "")
