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
CHARACTERS = [
    "alien-dawn/wren-halloway.yaml",
    "btwe/big-tuesday.yaml",
    "interworld/anselm-voss.yaml",
    "waste-world/big-odile.yaml",
    "star-frontiers/oolo-drummel.yaml",
]
# Deck, card number, and 1 for its back.
GALLERY_CARDS = [
    ("alien-dawn/hit-location", 24, 0),
    ("btwe/edges", 1, 1),
    ("interworld/psionic-powers", 3, 0),
    ("waste-world/actions", 1, 1),
    ("star-frontiers/creatures", 1, 0),
]
STORY = "The convoy left at dawn with nine carts, and came back with two. "
STORY += "Nobody who went will say what they met at the mill.\n\n"
PROPS = {
    "dossier": f"title: The miller\nfrom: Sabre\nto: Roake\n---\n"
    f"{STORY}## Advice\n\nDo not go alone.",
    "aged": f"from: Marguerite\ndate: Thawday\nto: Dear Dagny\n---\n{STORY}Burn this.",
    "newspaper": f"title: Seven Carts Lost\nfrom: The Ford Courier\ndate: 3 May\n"
    f"columns: 2\n---\n{STORY * 5}",
    "wanted": "title: The Miller of Kettle Ford\nfrom: the Reeve\n---\n"
    "For the theft of seven carts and a mule. Armed, and very polite.\n\n"
    "## Reward: 500 crowns",
    "terminal": f"title: Relay 7\nfrom: GLOSUR\ndate: 03:12\n---\n{STORY}## End of signal",
}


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


def card_picture(deck, number, side, folder, scale=1.3):
    # Paper that holds one card, with a bleed that keeps the cutting guides off it.
    options = printer.Options(only=str(number), paper="3x4in", margin="0", bleed="2mm")
    (printout,) = printer.print_decks(deck, folder, options=options)
    face = page_pictures(printout.path, scale, crop=(18, 18, 18, 18))[side]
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


def designs(folder):
    pictures = []
    for design in ("item", "creature", "full-art", "event", "tile"):
        options = printer.Options(design=design, only="Wyvern", layout="fronts", bleed="0")
        deck = ROOT / "examples/skirmish/skirmish.yaml"
        (export,) = printer.export("press", deck, folder / design, options=options)
        pictures.append(page_pictures(export.files[0], 1.1)[0])
    return pictures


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
    return page_pictures(printer.print_packets(character, folder, options=A4)[1].path, 0.5)


def props(folder):
    pictures = []
    for style, text in PROPS.items():
        (path := folder / f"{style}.md").write_text(
            f"---\nstyle: {style}\n{text}", encoding="utf-8"
        )
        options = printer.Options(paper="120x165mm", margin="0")
        pictures += page_pictures(
            printer.print_handouts(path, folder, options=options)[0].path, 0.8
        )[:1]
    return pictures


def adventure(folder):
    printer.build(
        ROOT / "examples" / "adventure" / "adventure.yaml",
        folder,
        options=printer.Options(paper="letter"),
    )
    shown = {"encounters": 2, "standees": 0, "pump-house-map": 0}
    return [page_pictures(folder / f"{name}.pdf", 0.6)[page] for name, page in shown.items()]


def event(folder):
    letter = printer.Options(paper="letter")
    printer.print_event(ROOT / "examples/event/event.yaml", folder, options=letter)
    table = next(folder.glob("sat*10-00*hall-table-1")).name
    shown = f"{table}/table-sign", f"{table}/sign-in", "badges", "itineraries"
    return [page_pictures(folder / f"{name}.pdf", 0.55)[0] for name in shown]


def gallery(folder):
    """A row each of character sheets, of the GM's pages and of cards."""

    def first(printouts, index=0):
        return page_pictures(printouts[0].path, 0.52)[index]

    sheets = [
        first(printer.print_sheets(ROOT / "examples" / name, folder, options=A4))
        for name in CHARACTERS
    ]
    packet = printer.print_packets(
        ROOT / "examples" / CHARACTERS[0], folder, parts="cards,tent,standee", options=A4
    )
    (poster := folder / "poster.md").write_text(
        f"---\nstyle: wanted\n{PROPS['wanted']}", encoding="utf-8"
    )
    others = [
        first(printer.print_sheets("alien-dawn", folder / "bestiary.pdf", options=A4)),
        first(printer.print_sheets("waste-world", folder / "foes.pdf", options=A4)),
        first(packet[1:]),
        first(printer.print_tables("interworld", folder, form="quick-reference", options=A4)),
        first(printer.print_handouts(poster, folder, options=A4)),
    ]
    width = sheets[0].width
    faces = (card_picture(*face, folder, width / 180) for face in GALLERY_CARDS)
    return [*sheets, *others, *(face.resize((width, round(width * 1.4))) for face in faces)]


def handouts(folder):
    report = example("handouts.md", "mill.md", folder)
    copies = [printer.print_handouts(report, folder, gm=gm, options=A4) for gm in (False, True)]
    return [page_pictures(each[0].path, 0.85, crop=(0, 230, 0, 0))[0] for each in copies]


PICTURES = {
    "adventure": adventure,
    "event": event,
    "gallery": gallery,
    "props": props,
    "layouts": layouts,
    "own-deck": own_deck,
    "designs": designs,
    "box": box,
    "sheet": sheet,
    "packet": packet,
    "handouts": handouts,
}


def main(names):
    for name in names or PICTURES:
        with tempfile.TemporaryDirectory() as folder:
            picture = laid_out(PICTURES[name](Path(folder)))
        small = picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        small.save(ROOT / f"docs/pictures/{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
