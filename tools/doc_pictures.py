"""Draw docs/cards.png from a real print run."""

import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

import printer

SCALE, GAP, ACROSS = 2, 26, 5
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


def card_picture(deck, number, side):
    # Paper that holds one card, with a bleed that keeps the cutting guides off it.
    options = printer.Options(only=str(number), paper="3x4in", margin="0", bleed="2mm")
    with tempfile.TemporaryDirectory() as folder:
        (printout,) = printer.print_decks(f"alien-dawn/{deck}", folder, options=options)
        page = pdfium.PdfDocument(printout.path.read_bytes())[side]
    return page.render(scale=SCALE, crop=(18, 18, 18, 18)).to_pil()


def main():
    cards = [card_picture(*card) for card in CARDS]
    width, height = cards[0].width + GAP, cards[0].height + GAP
    corners = Image.new("L", cards[0].size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *cards[0].size), 8 * SCALE, fill=255)
    table = Image.new("RGB", (ACROSS * width + GAP, 2 * height + GAP), "#d9d8d2")
    for i, card in enumerate(cards):
        table.paste(card, (GAP + i % ACROSS * width, GAP + i // ACROSS * height), corners)
    table.quantize(256).save(Path(__file__).parent.parent / "docs/cards.png", optimize=True)


if __name__ == "__main__":
    main()
