"""Draw the pictures in docs/pictures/ from real print runs.

With no arguments it draws them all. Otherwise name some: python tools/doc_pictures.py box handouts
"""

import re
import sys
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

import printer

ROOT = Path(__file__).resolve().parent.parent
TABLE_COLOUR, GAP = "#d9d8d2", 22
A4 = printer.Options(paper="a4")
# Deck, card number, and 1 for its back.
CARDS = [
    ("hit-location", 24, 0),
    ("damage", 20, 0),
    ("phase", 24, 0),
    ("vehicle", 48, 0),
    ("stun", 3, 0),
    ("hit-location", 1, 1),
    ("damage", 1, 1),
    ("phase", 1, 1),
    ("vehicle", 1, 1),
    ("body-balance", 1, 0),
]


def example(page, name, folder):
    """Save a file that a page of the guide shows, so that the picture is of that very file."""
    text = (ROOT / "docs/guide" / page).read_text(encoding="utf-8")
    block = re.search(rf"file={re.escape(name)}\n(.*?)```", text, re.DOTALL)
    (path := folder / name).write_text(block[1], encoding="utf-8")
    return path


def page_pictures(path, scale, crop=(0, 0, 0, 0)):
    pages = pdfium.PdfDocument(path.read_bytes())
    # Drawn large and then reduced, so that hairlines stay hairlines.
    large = (page.render(scale=3 * scale, crop=crop).to_pil() for page in pages)
    return [picture.convert("RGB").reduce(3) for picture in large]


def card_picture(deck, number, side, folder):
    # Paper that holds one card, with a bleed that keeps the cutting guides off it.
    options = printer.Options(only=str(number), paper="3x4in", margin="0", bleed="2mm")
    (printout,) = printer.print_decks(deck, folder, options=options)
    face = page_pictures(printout.path, 1.3, crop=(18, 18, 18, 18))[side]
    corners = Image.new("L", face.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), 11, fill=255)
    return Image.composite(face, Image.new("RGB", face.size, TABLE_COLOUR), corners)


def laid_out(pictures, across=5):
    """The pictures in rows, as if they lay on a table."""
    width = max(picture.width for picture in pictures) + GAP
    height = max(picture.height for picture in pictures) + GAP
    across = min(across, len(pictures))
    rows = -(-len(pictures) // across)
    table = Image.new("RGB", (across * width + GAP, rows * height + GAP), TABLE_COLOUR)
    for i, picture in enumerate(pictures):
        table.paste(picture, (GAP + i % across * width, GAP + i // across * height))
    return table


def cards(folder):
    return [card_picture(f"alien-dawn/{deck}", *face, folder) for deck, *face in CARDS]


def layouts(folder):
    def pages(layout, only):
        options = printer.Options(paper="a4", layout=layout, only=only)
        (printout,) = printer.print_decks("alien-dawn/damage", folder, options=options)
        return page_pictures(printout.path, 0.5)

    pictures = [*pages("duplex", "1-9"), *pages("fold", "1-4")]
    return [each.rotate(90, expand=True) if each.width > each.height else each for each in pictures]


def own_deck(folder):
    deck = example("own-decks.md", "loot.csv", folder)
    return [card_picture(deck, *face, folder) for face in ((1, 0), (4, 0), (5, 0), (1, 1))]


def box(folder):
    (printout,) = printer.print_boxes("alien-dawn/damage", folder, options=A4)
    return page_pictures(printout.path, 1.2, crop=(30, 180, 30, 180))


def sheet(folder):
    (printout,) = printer.print_sheets(
        example("sheets.md", "mara.yaml", folder), folder, options=A4
    )
    return page_pictures(printout.path, 1.2)[:1]


def packet(folder):
    character = ROOT / "examples/btwe/sister-suture.yaml"
    pages = page_pictures(printer.print_packets(character, folder, options=A4)[1].path, 0.5)
    return [pages[0], pages[1], *pages[-2:]]


def handouts(folder):
    report = example("handouts.md", "mill.md", folder)
    copies = [printer.print_handouts(report, folder, gm=gm, options=A4) for gm in (False, True)]
    return [page_pictures(each[0].path, 0.85, crop=(0, 230, 0, 0))[0] for each in copies]


PICTURES = {
    "cards": cards,
    "layouts": layouts,
    "own-deck": own_deck,
    "box": box,
    "sheet": sheet,
    "packet": packet,
    "handouts": handouts,
}


def main(names):
    for name in names or PICTURES:
        with tempfile.TemporaryDirectory() as folder:
            picture = laid_out(PICTURES[name](Path(folder)))
        small = picture.quantize(64, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
